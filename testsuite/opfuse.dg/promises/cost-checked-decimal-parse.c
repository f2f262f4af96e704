/* Parses a decimal number into 128 bits, checking for overflow.  The value is usually small.  */
/* { dg-do run } */

#include <stdio.h>
typedef unsigned __int128 u128;

__attribute__ ((noipa)) int
k_parse (const char *text, u128 *result)
{
  u128 value = 0;
  for (; *text; text++)
    if (__builtin_mul_overflow (value, 10, &value)
        || __builtin_add_overflow (value, *text - '0', &value))
      return 0;
  *result = value;
  return 1;
}

int
main (void)
{
  u128 value = 0;
  int valid = k_parse ("1234567890123456", &value);
  printf ("%d %lu\n", valid, (unsigned long) value);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { no-more-steps-than-stock } } */
