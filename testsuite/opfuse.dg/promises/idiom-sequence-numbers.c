/* A window of packets is indexed by the difference of two int sequence numbers, which wrap.  The overflow is
   undefined, but such code is widespread and works with stock GCC.  */
/* { dg-do run } */

#include <limits.h>
#include <stdio.h>

__attribute__ ((noipa)) void
count_arrivals (int *restrict window, int first, const int *seq, int n)
{
  for (int i = 0; i < n; i++)
    window[seq[i] - first]++;
}

int
main (void)
{
  int window[6] = { 0 }, seq[] = { INT_MAX - 1, INT_MAX, INT_MIN, INT_MIN + 1, INT_MIN };
  count_arrivals (window, INT_MAX - 2, seq, 5);
  for (int i = 0; i < 6; i++)
    printf ("%d\n", window[i]);
}

/* { dg-final { same-output-as-stock } } */
