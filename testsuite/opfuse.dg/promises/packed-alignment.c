/* Copies 16-byte records, packed and aligned, that are members of a packed structure and so lie at odd addresses.
   The copies must not use aligned vector accesses.  */
/* { dg-do run } */

#include <stdio.h>

struct __attribute__ ((packed, aligned (16))) key { char kind; char text[15]; };
struct __attribute__ ((packed)) entry { char used; struct key key; };

__attribute__ ((noipa)) void
shift (struct entry *e, int i)
{
  e[i].key = e[i + 1].key;
  e[i + 1].key = e[i + 2].key;
  e[i + 2].key = e[i + 3].key;
}

struct entry table[8];

int
main (void)
{
  for (int i = 0; i < 8; i++)
    table[i].key.kind = i;
  shift (table, 1);
  for (int i = 0; i < 8; i++)
    printf ("%d\n", table[i].key.kind);
}

/* { dg-final { same-output-as-stock } } */
