/* A product needs rax and rdx while register variables are live in them.  */
/* { dg-do run { target x86_64-*-* } } */
#include "limbs.h"

TEST (across_pieces)
{
  register u64 d __asm__ ("rdx") = a[3], e __asm__ ("rax") = a[4];
  __asm__ volatile ("" : "+r" (d), "+r" (e));
  u64 x = a[0], y = b[0];
  u64 partial = (x >> 32) * (u32)y + ((u64)(u32)x * (u32)y >> 32);
  u64 middle = (u32)partial + (u32)x * (y >> 32);
  r[0] = (x >> 32) * (y >> 32) + (partial >> 32) + (middle >> 32);
  __asm__ volatile ("lea (%1,%2,2), %0" : "=r" (r[1]) : "r" (d), "r" (e) : "memory");
}

TEST (as_outputs)
{
  register u64 d __asm__ ("rdx"), e __asm__ ("rax"), s __asm__ ("rsi");
  u64 p = a[0], q = a[1], carry = 0;
  __asm__ volatile ("mov %3, %0; mov %3, %1; not %1; mov %3, %2" : "=&r" (d), "=&r" (e), "=&r" (s) : "m" (b[7]));
  u64 factor = s, addends[4] = { p, q, d, e };
  EACH (i, 0, 4)
    r[i] = mac (addends[i], i & 1 ? p + i : q + i, factor, &carry);
  r[4] = carry;
}

TEST (as_inputs)
{
  u64 carry = 0, t[4];
  EACH (i, 0, 4)
    t[i] = mac (b[i + 1], a[i], b[0], &carry);
  register u64 d __asm__ ("rdx") = t[0], e __asm__ ("rax") = t[1], c __asm__ ("rcx") = t[2], s __asm__ ("rsi") = t[3] + carry;
  __asm__ volatile ("add %1, %0; xor %2, %0; sub %3, %0" : "+r" (s) : "r" (d), "r" (e), "r" (c));
  r[0] = s;
}

/* { dg-final { same-output-as-stock } } */
