/* What generated functions and the harness agree on.

   A batch of functions is compiled three times and linked into one program:
   by stock GCC, with the plugin, and at -O0 as the screen.  The screen checks
   every signed operation and every index, and rejects the inputs on which a
   function's behaviour would be undefined.  The other two see only the rest. */

#ifndef FUZZ_CASE_H
#define FUZZ_CASE_H

#include <setjmp.h>

#ifdef __cplusplus
extern "C"
{
#endif

  typedef signed char s8;
  typedef unsigned char u8;
  typedef short s16;
  typedef unsigned short u16;
  typedef int s32;
  typedef unsigned u32;
  typedef long s64;
  typedef unsigned long u64;
  typedef __int128 s128;
  typedef unsigned __int128 u128;
#if HALF
  typedef _Float16 f16;
#else
typedef u16 f16;
#endif
  typedef float f32;
  typedef double f64;

  enum
  {
    INDEX_COUNT = 8,
    INPUT_LENGTH = 160,
    OUTPUT_LENGTH = 256,
    ROW_LENGTH = 40,
    TABLE_LENGTH = 300
  };

#define ARRAYS(length)                                                         \
  u64 u64s[length];                                                            \
  u32 u32s[length];                                                            \
  u16 u16s[length];                                                            \
  u8 u8s[length];                                                              \
  f64 f64s[length];                                                            \
  f32 f32s[length];                                                            \
  f16 f16s[length]

  struct inputs
  {
    ARRAYS (INPUT_LENGTH);
    s64 indices[INDEX_COUNT];
  };

  struct outputs
  {
    ARRAYS (OUTPUT_LENGTH);
    u64 calls;
  };

  /* P and Q point into the middle of huge arrays, and I and U are indices.  N
     is a small count.  R, A and B are limbs.  Q may overlap P, and R the other
     limbs, only in a function that is marked so.  */
  // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define PARAMETERS(p_type, q_type, qualifier)                                  \
  p_type *qualifier p, q_type *qualifier q, s32 i, u32 u,                      \
      struct outputs *__restrict out, const struct inputs *in, u32 n,          \
      u64 *qualifier r, const u64 *a, const u64 *b, f64 x, f32 y
  // NOLINTEND(bugprone-macro-parentheses)
#define COMMON_PARAMETERS                                                      \
  struct outputs *out, const struct inputs *in, s32 i, u32 u, u32 n

  typedef void case_function (PARAMETERS (void, void, ));

  enum case_flag
  {
    SCREENED = 1,
    MAY_OVERLAP = 2,
    HAS_FLOATS = 4,
    /* What p and q hold, if not any bits.  */
    F32_ARRAYS = 8,
    F64_ARRAYS = 16,
    LAST = 32
  };

  struct test_case
  {
    case_function *run;
    unsigned number, flags;
  };

#define FOR_EACH_ELEMENT_TYPE(apply)                                           \
  apply (s8) apply (u8) apply (s16) apply (u16) apply (s32) apply (u32)        \
      apply (s64) apply (u64)
#define DECLARE_TABLE(type) extern type table_##type[TABLE_LENGTH];
  FOR_EACH_ELEMENT_TYPE (DECLARE_TABLE)

  /* The world outside a function, which the compiler cannot see into.  */
  extern volatile u64 signal_word;
  void interrupt (void);
  void observe (const u64 *);
  int escapes (void);
  void maybe_longjmp (jmp_buf);
  /* May end the run, as exit would.  */
  void maybe_finish (void);
  void scribble (void *, u64 size);
  /* Makes the bytes a result, after it has overwritten the free stack.  */
  void digest (const void *, u64 size);
  /* Takes what fetestexcept returned.  */
  void note_exceptions (int flags);
  f32 pass_f32 (f32);
  f64 pass_f64 (f64);

  /* The screen's checks.  */
  void reject (void) __attribute__ ((noreturn));
  /* PROBE is TYPE_PROBE, converted to the result's type and shifted down by 31:
     -1 for int, less for long, and positive for an unsigned type.  */
#define TYPE_PROBE 0x8000000080000000
  u64 checked (char operation, s64, s64, s64 probe);
  int within (s64 index, int length);
  void *reach (const void *base, s128 index, u64 size);
  void *note_store (void *, u64 size);
  void tick (void);

#ifdef __cplusplus
}
#endif

#endif
