/* With -fwrapv a signed index needs a proof like any other.  */
/* { dg-do run } */
/* { dg-additional-options "-fwrapv" } */

#include "wide-buffer.h"

KERNEL uint32_t
wraps (const uint8_t *p, int i)
{
  return p[i] | p[i + 1] << 8 | p[i + 2] << 16 | (uint32_t) p[i + 3] << 24;
}

KERNEL int
rows_wrap (const uint8_t *p, int w, int y)
{
  return p[y * w] + 3 * p[(y + 1) * w] + 5 * p[(y + 2) * w] + 7 * p[(y + 3) * w];
}

KERNEL uint32_t
in_range (const uint8_t *p, int i)
{
  i >>= 1;
  return p[i] | p[i + 1] << 8 | p[i + 2] << 16 | (uint32_t) p[i + 3] << 24;
}

/* A sum with a positive constant that is not negative has not wrapped.  */
KERNEL int
not_negative (const uint8_t *p, int i, int j)
{
  i ^= j;
  return i + 1 >= 0 ? p[i] | p[i + 1] << 8 : 0;
}

int
main (void)
{
  uint8_t *p = wide_buffer ();
  for (int i = -5; i < 5; i++)
    {
      SHOW (wraps (p, INT32_MAX + i));
      SHOW (rows_wrap (p, 4, (1 << 29) + i));
      SHOW (in_range (p, i));
      SHOW (not_negative (p, i, 0) + not_negative (p, i, INT32_MAX));
    }
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged {wraps} } } */
/* { dg-final { scan-function-not in_range {ldrb|movzb} } } */
/* { dg-final { scan-function-not not_negative {ldrb|movzb} } } */
