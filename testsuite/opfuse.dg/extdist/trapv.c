/* With -ftrapv, an overflow in an index still traps.  */
/* { dg-do run } */
/* { dg-additional-options "-ftrapv" } */

#include <signal.h>
#include <unistd.h>
#include "../gepsplit/wide-buffer.h"

uint8_t table[64];

KERNEL int
narrow (int i)
{
  return table[i + 1] ^ table[i + 5] ^ table[i + 9];
}

KERNEL int
wide (const uint8_t *p, long i)
{
  return p[(i + 1) * 4] ^ p[(i + 2) * 4] ^ p[(i + 3) * 4];
}

static void
caught (int signal)
{
  write (1, "caught\n", 7);
  _exit (0);
}

int
main (void)
{
  signal (SIGABRT, caught);
  return narrow (1) + wide (table, 1) + wide (table, 1L << 62) + 1;
}

/* { dg-output "caught" } */
/* { dg-final { scan-function-times narrow {__addvsi3} 3 } } */
/* { dg-final { scan-function-times wide {__addvdi3} 3 } } */
