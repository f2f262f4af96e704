/* _FORTIFY_SOURCE still knows how much room is left at an address.  Its level 3
   came with GCC 12.  */
/* { dg-do run { target gcc>=12 } } */
/* { dg-additional-options "-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3 -w" } */

#include <signal.h>
#include <string.h>
#include <unistd.h>
#include "wide-buffer.h"

struct { uint8_t data[16], guard[64]; } buffer;

KERNEL uint32_t
read_then_fill (int i, size_t n)
{
  uint32_t word = buffer.data[i] | buffer.data[i + 1] << 8;
  memset (&buffer.data[i + 1], 1, n);
  return word;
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
  close (2);
  read_then_fill (3, 76);
  write (1, "fits\n", 5);
  read_then_fill (3, 77);
  return 1;
}

/* { dg-output "fits.*caught" } */
/* { dg-final { scan-function read_then_fill {__memset_chk} } } */
/* { dg-final { scan-function read_then_fill {ldrh|movzwl} } } */
