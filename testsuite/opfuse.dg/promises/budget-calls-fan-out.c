/* Three levels of routines that each pass a limb count on to the next, many times over.
   The search for a count worth a copy must not visit every path of calls.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=widemul" } */

typedef unsigned long u64;
#define TIMES5(x) x x x x x
#define TIMES50(x) TIMES5 (TIMES5 (x x))
#define ROUTINE(name) __attribute__ ((noinline)) void name (u64 *r, const u64 *a, int n)

ROUTINE (add)
{
  u64 carry = 0;
  for (int i = 0; i < n; i++)
    {
      unsigned __int128 t = (unsigned __int128) r[i] + a[i] + carry;
      r[i] = t;
      carry = t >> 64;
    }
}

ROUTINE (step) { TIMES50 (add (r, a, n);) }
ROUTINE (round_of_steps) { TIMES50 (step (r, a, n);) }
ROUTINE (ladder) { TIMES50 (round_of_steps (r, a, n);) }

void ladder_384 (u64 *r, const u64 *a) { ladder (r, a, 6); }
void ladder_512 (u64 *r, const u64 *a) { ladder (r, a, 8); }

/* { dg-final { scan-dump widemul_traces {used up its budget} } } */
