/* All the values of a variable that lives across setjmp share a register, so
   the old I cannot be used once the new one is made.  */
/* { dg-do compile } */

extern int table[64];
void call (int);

void
jumping (void **context, int i)
{
  if (__builtin_setjmp (context))
    call (i);
  i ^= table[0];
  call (0);
  int a = i + 1, b = i + 5, c = i + 9, d = i + 13, e = i + 17;
  i *= 3;
  call (table[a] * table[b] * table[c] * table[d] * table[e]);
}

/* { dg-final { same-assembly-as-stock } } */
