/* A call that may throw stays when a trace drops the last use of its result.  */
/* { dg-do run { target c++ } } */
/* { dg-additional-options "-fno-delete-dead-exceptions" } */

typedef unsigned long u64;

__attribute__ ((pure, noipa)) u64
checked (u64 x)
{
  if (x == 42)
    throw 1;
  return x;
}

__attribute__ ((noipa)) u64
add (u64 *r, const u64 *a, u64 x)
{
  u64 unread = checked (x), t[8] = { x, x, x, x, x, x, unread }, carry = 0;
  for (int i = 0; i < 6; i++)
    {
      unsigned __int128 sum = (unsigned __int128) a[i] + t[i] + carry;
      r[i] = sum;
      carry = sum >> 64;
    }
  return carry;
}

int
main ()
{
  u64 r[6], a[6] = {};
  try
    {
      __builtin_printf ("%lu\n", add (r, a, 42));
    }
  catch (int)
    {
      __builtin_puts ("thrown");
    }
}

/* { dg-final { same-output-as-stock } } */
