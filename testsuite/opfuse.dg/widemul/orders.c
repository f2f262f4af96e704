/* Comparisons of several limbs, formulas that only look like them, and choices
   between arrays.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-disable=gepsplit" } */
#include "limbs.h"

#define BELOW(x, y) (((x) ^ (((x) ^ (y)) | (((x) - (y)) ^ (y)))) >> 63)

/* The limbs of X and Y are equal often enough for each to count.  */
#define ORDER(name, ...)                                                       \
  __attribute__ ((noipa)) u64 name (u64 x0, u64 x1, u64 x2, u64 x3, u64 y0,    \
                                    u64 y1, u64 y2, u64 y3)                    \
  {                                                                            \
    return __VA_ARGS__;                                                        \
  }                                                                            \
  TEST (run_##name) { r[0] = name (a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3]); }

ORDER (two, x1 < y1 || (x1 == y1 && x0 < y0))
ORDER (at_most, x2 < y2 || (x2 == y2 && (x1 < y1 || (x1 == y1 && x0 <= y0))))
ORDER (first_difference, x3 != y3 ? x3 > y3 : x2 != y2 ? x2 > y2 : x1 != y1 ? x1 > y1 : x0 > y0)
ORDER (flat, (x2 < y2) | ((x2 == y2) & (x1 < y1)) | ((x2 == y2) & (x1 == y1) & (x0 < y0)))
ORDER (conjunctive, (x2 <= y2) & ((x2 < y2) | ((x1 <= y1) & ((x1 < y1) | (x0 < y0)))))
ORDER (constant, (x2 < 2) | ((x2 == 2) & ((x1 < -2UL) | ((x1 == -2UL) & (x0 < 1UL << 63)))))
ORDER (mixed_directions, (x2 < y2) | ((x2 == y2) & ((x1 > y1) | ((x1 == y1) & (x0 < y0)))))

ORDER (other_equality, (x2 < y2) | ((x2 == y1) & ((x1 < y1) | ((x1 == y1) & (x0 < y0)))))
ORDER (signed_top, ((s64)x2 < (s64)y2) | ((x2 == y2) & ((x1 < y1) | ((x1 == y1) & (x0 < y0)))))
ORDER (narrow_equality, (x2 < y2) | (((u32)x2 == (u32)y2) & ((x1 < y1) | ((x1 == y1) & (x0 < y0)))))
ORDER (forgets_top, (x2 < y2) | ((x2 == y2) & (x1 < y1)) | ((x1 == y1) & (x0 < y0)))
ORDER (other_constant, (x2 < 1) | ((x2 == 2) & ((x1 < y1) | ((x1 == y1) & (x0 < y0)))))

TEST (from_the_top)
{
  u64 less = 0, same = 1;
  for (int i = 11; i >= 0; i--)
    {
      u64 x = a[i], y = b[i];
      less |= same & (x < y);
      same &= x == y;
    }
  r[0] = less;
}

/* It does not read the lower limbs unless it has to.  */
TEST (leaves_early)
{
  for (int i = 3; i >= 0; i--)
    if (a[i] != b[i])
      {
        r[0] = a[i] < b[i];
        return;
      }
}

TEST (lone_formula)
{
  u64 s = a[0] + b[0];
  r[0] = s, r[1] = BELOW (s, b[0]);
}

TEST (formula_on_product)
{
  u64 excess = b[0] * 5, x = a[0] + excess, c = BELOW (x, excess), y = a[1] + c;
  r[0] = x, r[1] = y, r[2] = a[2] + BELOW (y, c);
}

TEST (saturates)
{
  u64 s[3], mask = 0;
  for (int i = 0; i < 3; i++)
    {
      u64 t = a[i] + b[i];
      s[i] = t - mask;
      mask = -(u64)(t < a[i]) | -(u64)(s[i] < t);
    }
  for (int i = 0; i < 3; i++)
    r[i] = s[i] | mask;
}

/* A difference in T, and then one of two arms by its borrow.  */
#define ARMS(name, if_set, if_clear)                                           \
  ALIASED (name)                                                               \
  {                                                                            \
    u64 t[6], c = 0;                                                           \
    for (int i = 0; i < 6; i++)                                                \
      {                                                                        \
        u64 x = a[i], y = b[i];                                                \
        t[i] = x - y - c;                                                      \
        c = (x < y) | ((x == y) & c);                                          \
      }                                                                        \
    if (c)                                                                     \
      { if_set; }                                                              \
    else                                                                       \
      { if_clear; }                                                            \
  }
#define COPY(count) __builtin_memcpy (r, t, 8 * count)
ARMS (copies, INNER_EACH (i, 0, 6) r[i] = a[i], COPY (6))
ARMS (clears, __builtin_memset (r, 0, 48), COPY (6))
ARMS (copies_fewer, INNER_EACH (i, 0, 6) r[i] = a[i], COPY (5))
ARMS (copies_backwards, INNER_EACH (i, 0, 6) r[5 - i] = a[5 - i], COPY (6))
ARMS (copies_unread, INNER_EACH (i, 0, 6) r[i] = a[i + 6], COPY (6))

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function flat {(?:(?:adc|sbc|sbb)(?:.|\n)*){2}} } } */
/* { dg-final { scan-function conjunctive {(?:(?:adc|sbc|sbb)(?:.|\n)*){2}} } } */
/* { dg-final { scan-function mixed_directions {(?:(?:adc|sbc|sbb)(?:.|\n)*){2}} } } */
/* { dg-final { scan-function from_the_top {(?:sbc(?:.|\n)*){10}} { target aarch64*-*-* } } } */
/* { dg-final { scan-function saturates {(?:(?:adc|sbc|sbb)(?:.|\n)*){2}} } } */
/* { dg-final { scan-function formula_on_product {adc} } } */
/* { dg-final { scan-function-not lone_formula {lsr|shr} } } */
/* { dg-final { scan-function-not copies {\.L} { target aarch64*-*-* gcc>=12 } } } */
/* { dg-final { scan-function-not clears {\.L} { target aarch64*-*-* } } } */
/* { dg-final { scan-function copies_unread {\.L} } } */
/* { dg-final { functions-unchanged leaves_early } } */
