/* Values that live across setjmp's second return are left as they are.  */
/* { dg-do compile } */
/* { dg-additional-options "-w -fplugin-arg-opfuse-only=widemul" } */
typedef unsigned long u64;
typedef unsigned __int128 u128;
void *state[5];
void may_jump (void);
void use (u128);

/* T and C are in abnormal PHIs before and after the code.  */
#define ACROSS(name, ...)                                                      \
  void name (u64 *r, const u64 *a, u128 t, u64 c)                              \
  {                                                                            \
    if (__builtin_setjmp (state))                                              \
      use (t), use (c);                                                        \
    may_jump ();                                                               \
    __VA_ARGS__;                                                               \
    may_jump ();                                                               \
  }

#define STEP(i) t = (u128)a[i] + r[i] + (u64)(t >> 64), r[i] = t
ACROSS (chain, STEP (0); STEP (1))
ACROSS (loop, for (int i = 0; i < 8; i++) STEP (i))
ACROSS (quotient, t = t / 1000)
ACROSS (branch_result, u64 d = a[3], s = a[0] * a[1] + a[2]; r[0] = s; if (s < a[2]) d++; c = d)
ACROSS (branch_base, u64 d = c, s = a[0] * a[1] + a[2]; r[0] = s; if (s < a[2]) d++; r[1] = d)

/* { dg-final { functions-unchanged {chain loop quotient branch_result branch_base} } } */
