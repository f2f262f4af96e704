/* What generated routines and their driver share.  */

#ifndef TIMING_ROUTINE_H
#define TIMING_ROUTINE_H

typedef unsigned long u64;
typedef unsigned __int128 u128;

enum
{
  MAX_LIMBS = 9
};

/* A and B are secret.  INVERSE is -1 / P modulo 2^64.  */
typedef void field_function (u64 *r, const u64 *a, const u64 *b, const u64 *p,
                             u64 inverse, int n);

struct routine
{
  field_function *function;
  int limbs;
  u64 inverse, modulus[MAX_LIMBS];
};

/* Ends with a null function.  */
extern const struct routine routines[];

#endif
