/* Calls each routine with the same addresses and many secrets, and prints a
   hash of its results.  Limbs are mostly those at which a carry starts or
   ripples, since random ones would never take a branch on equality.  */

#include "testsuite/timing/routine.h"

#include <stdio.h>

enum
{
  SECRETS = 200
};

static u64 state;

static u64
random_limb (void)
{
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

/* P is the limb of the modulus, and OTHER that of the other operand.  */
static u64
edge_limb (u64 choice, u64 p, u64 other)
{
  const u64 top = 1UL << 63, any = random_limb ();
  const u64 limbs[]
      = { 0,  1,      -1UL,  -2UL,   top,    top - 1,   p,   p - 1,
          ~p, p >> 1, other, ~other, -other, p - other, any, any };
  return limbs[choice % (sizeof limbs / sizeof *limbs)];
}

/* Runs of limbs of one kind let a carry ripple.  */
static void
choose_operand (const struct routine *routine, u64 *limbs, const u64 *other)
{
  u64 choice = random_limb (), run = 1 + random_limb () % 8;
  for (int i = 0; i < routine->limbs; i++)
    {
      if (random_limb () % run == 0)
        choice = random_limb ();
      limbs[i] = edge_limb (choice, routine->modulus[i], other[i]);
    }
}

/* tracer.c knows these three by name.  This file is not optimized, so they
   stay apart.  */
static void
begin_trace (void)
{
}

static void
end_trace (void)
{
}

static void
traced_call (const struct routine *routine, u64 *r, const u64 *a, const u64 *b)
{
  begin_trace ();
  routine->function (r, a, b, routine->modulus, routine->inverse,
                     routine->limbs);
  end_trace ();
}

static u64
hash_results (const struct routine *routine)
{
  u64 a[MAX_LIMBS] = { 0 }, b[MAX_LIMBS] = { 0 }, r[MAX_LIMBS] = { 0 };
  u64 hash = state = 0x9e3779b97f4a7c15;
  for (int secret = 0; secret < SECRETS; secret++)
    {
      choose_operand (routine, a, b);
      choose_operand (routine, b, a);
      traced_call (routine, r, a, b);
      for (int i = 0; i < MAX_LIMBS; i++)
        hash = (hash ^ (hash >> 32) ^ r[i]) * 0xff51afd7ed558ccd;
    }
  return hash;
}

int
main (void)
{
  for (const struct routine *routine = routines; routine->function; routine++)
    printf ("%lx\n", hash_results (routine));
  return 0;
}
