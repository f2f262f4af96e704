/* The accesses at a secret offset never happen, so no branch may depend on it.  */
/* { dg-do link } */
/* { dg-additional-options "-O3" } */

#include <stdlib.h>

__attribute__ ((noipa)) unsigned
k_after_exit (const char *p, const char *go, unsigned secret, unsigned n)
{
  unsigned sum = 0, i = 0;
  do
    {
      if (!go[i])
        break;
      sum += p[secret + i] * p[secret + i + 1] * p[secret + 2 * i];
    }
  while (++i < n);
  return sum;
}

__attribute__ ((noipa)) unsigned
k_times_zero (const char *p, size_t stride, unsigned secret, unsigned n)
{
  unsigned sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += p[stride * (secret + i)];
  return sum;
}

int
main (int argc, char **argv)
{
  unsigned secret = -20u * atoi (argv[1]);
  return k_after_exit ("", "", secret, 64) + k_times_zero ("", 0, secret, 64);
}

/* { dg-final { one-path-for-all-secrets } } */
