/* Copies 16-byte records, packed and aligned, that are members of a packed structure and so lie at odd addresses.
   The copies must not use aligned vector accesses.  */
/* { dg-do run } */

#include <stdio.h>

struct __attribute__ ((packed, aligned (16))) key { unsigned long kind, text[1]; };
struct __attribute__ ((packed)) entry { char used; struct key key; };

__attribute__ ((noipa)) void
shift (struct entry *e, int i)
{
  e[i].key = e[i + 1].key;
  e[i + 1].key = e[i + 2].key;
  e[i + 2].key = e[i + 3].key;
}

/* Once the index is wide, GCC's ivopts would rebuild these references.  */
__attribute__ ((noipa)) void
shift_many (struct entry *restrict e, unsigned first, unsigned count)
{
  for (unsigned i = 0; i < count; i++)
    {
      struct key old = e[first + i].key;
      e[first + i].key = e[first + i + 2].key;
      e[first + i + 2].key = old;
    }
}

struct entry table[40];

int
main (void)
{
  for (int i = 0; i < 8; i++)
    table[i].key.kind = i;
  shift (table, 1);
  shift_many (table, 2, 35);
  for (int i = 0; i < 8; i++)
    printf ("%lu\n", table[i].key.kind);
}

/* { dg-final { same-output-as-stock } } */
