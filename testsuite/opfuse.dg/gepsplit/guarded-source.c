/* An access under a guard does not supply the base of one ahead of the guard,
   where its index may have wrapped.  */
/* { dg-do run } */

#include "wide-buffer.h"

typedef uint8_t row[];

KERNEL long
new_sum (row *t, unsigned u, unsigned v, unsigned *out)
{
  unsigned s = u + v;
  *out = s;
  long r = (*t)[(long) u + v + 1];
  if (u < 100 && v < 100)
    r += (*t)[s];
  return r;
}

KERNEL long
present_address (row *t, unsigned u, uint8_t **out)
{
  unsigned s = u + 1;
  *out = &(*t)[s];
  long r = (*t)[(long) u + 2];
  if (u < 100)
    r += (*t)[s];
  return r;
}

int
main (void)
{
  row *t = (row *) wide_buffer ();
  unsigned sum;
  uint8_t *address;
  SHOW (new_sum (t, UINT32_MAX, 3, &sum));
  SHOW (new_sum (t, 5, 3, &sum));
  SHOW (present_address (t, UINT32_MAX, &address));
  SHOW (present_address (t, 5, &address));
}

/* { dg-final { same-output-as-stock } } */
