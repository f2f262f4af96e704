/* Registers that only held copies are not saved, and the frame stays put.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-only=vcoalesce -fplugin-arg-opfuse-dump=vcoalesce" } */
#include "vectors.h"

/* Twenty vectors, which are all live while four structures are built.  */
#define GET(i) uint8x16_t a##i = ~Q (4 * i), b##i = -Q (4 * i + 1), c##i = ~Q (4 * i + 2), d##i = -Q (4 * i + 3);
#define HOLD(i) __asm__ volatile ("" : "+w" (a##i), "+w" (b##i), "+w" (c##i), "+w" (d##i));
#define STORE(i) vst4q_u8 (to + 64 * i, ((uint8x16x4_t){ { a##i, b##i, c##i, d##i } }));
#define FIVE(X) FOUR (X) X (4)
#define WORK FIVE (GET) FIVE (HOLD) FIVE (STORE) FIVE (HOLD)

TEST (no_frame)
{
  uint8_t *to = out;
  WORK
}

APART void finish (uint8_t *out, const uint8_t *from) { __builtin_memcpy (out, from, 320); }

TEST (with_locals)
{
  uint8_t to[320];
  WORK
  finish (out, to);
}

APART void
many (int x0, int x1, int x2, int x3, int x4, int x5, int x6, int x7, uint8_t *to, const uint8_t *in)
{
  WORK
}

TEST (stack_arguments) { many (0, 0, 0, 0, 0, 0, 0, 0, out, in); }

__attribute__ ((optimize ("stack-protector-all"))) TEST (protected)
{
  uint8_t to[320];
  WORK
  finish (out, to);
}

TEST (growing_frame)
{
  uint8_t to[80 * n];
  volatile long before = n;
  WORK
  finish (out + before, to);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not no_frame {\tstp\td10} { target gcc>=12 } } } */
/* { dg-final { scan-function-not with_locals {\tstp\td10} { target gcc>=12 } } } */
/* { dg-final { scan-function-not many {\tstp\td10} { target gcc>=12 } } } */
/* { dg-final { scan-dump vcoalesce {saves removed: [1-9]} { target gcc>=12 gcc<14 } } } */
