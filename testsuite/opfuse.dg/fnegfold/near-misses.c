/* Code that differs by one thing from code that the pass improves.  */
/* { dg-do compile { target aarch64*-*-* } } */
/* { dg-options "-O2 -fno-math-errno -march=armv8.2-a+fp16+sve -fplugin-arg-opfuse-disable=vcoalesce" } */

#pragma GCC aarch64 "arm_sve.h"

typedef float v4f __attribute__ ((vector_size (16)));
typedef _Float16 half;

void call (void);

/* Zeros that a constant, a square or a function does not hide.  */
#define ZERO __builtin_fmax (-(a - b), c)
#define VECTOR_ZERO __builtin_aarch64_fmaxv4sf (-(a - b), c)

double gone_normal (double a, double b, double c) { return ZERO + 0x1p-1022; }
double kept_subnormal (double a, double b, double c) { return ZERO + 0x1p-1023; }
void kept_odd_call (double a, double b, double c, double *p) { *p = __builtin_sin (ZERO); }
v4f kept_one_lane (v4f a, v4f b, v4f c) { return VECTOR_ZERO + (v4f) { 1, -0.0, 1, 1 }; }

v4f
kept_rounded_constant (v4f a, v4f b, v4f c)
{
  return VECTOR_ZERO + __builtin_aarch64_btruncv4sf ((v4f) { -0.25, -0.25, -0.25, -0.25 });
}

svfloat64_t
kept_beside_square (svfloat64_t a, svfloat64_t b, svfloat64_t c)
{
  svbool_t all = svptrue_b8 ();
  return svmls_x (all, svmaxnm_x (all, svneg_x (all, svsub_x (all, a, b)), c), c, c);
}

/* An asm could be moved past the call.  */
void
kept_half_before_call (half a, half b, half *p)
{
  *p = -__builtin_fmaxf16 (a * b, 3);
  call ();
  p[1] = 0;
}

/* fnmul rounds the product before it negates it.  */
__attribute__ ((optimize ("rounding-math"))) half
kept_half_rounded (half a, half b)
{
  return -a * b;
}

/* Without the extension, a negation takes more than one instruction.  */
__attribute__ ((target ("arch=armv8-a"))) half
kept_half_unsupported (half *h, float *f, double *d)
{
  half x = *h;
  *f = -__builtin_floorf (x);
  *d = -__builtin_fmax (x, 2);
  return 0;
}

/* Calls that do not take a sign, or whose registers are not plainly copied.  */
void kept_negated_argument (double a, double *p) { *p = __builtin_sin (-a); }
void kept_indirect (double a, double (*f) (double), double *p) { *p = -f (a * a); }
void kept_not_odd (double a, double *p) { *p = -__builtin_exp (a * a); }
void kept_not_builtin (double a, double *p) { double other (double); *p = -other (a * a); }

double
kept_result_returned (double a, double *p)
{
  double r = __builtin_sin (-a / p[1]);
  __asm__ volatile ("");
  return r;
}

double
kept_result_passed_on (double a, double *p)
{
  return __builtin_exp (__builtin_sin (-a / p[1])) + 1;
}

/* The constants of the other arm are not opposite.  */
double
kept_unrelated_constants (double a, double *p, int n)
{
  double x = 2, y = 3;
  if (n)
    x = p[1], y = -x, p[2] = a;
  p[0] = y;
  return x;
}

/* The call may clear the exceptions that the second fma must raise again.  */
__attribute__ ((optimize ("no-signed-zeros"))) void
twice_around_call (v4f a, v4f b, v4f c, v4f *p)
{
  p[0] = a * b - c;
  call ();
  p[1] = p[2] / (c - a * b) / p[3];
  p[4] = p[4] / __builtin_aarch64_fmav4sf (-a, b, c);
}

/* A shared negation cannot precede the asm that makes its operand.  */
void
after_asm_goto (double *p)
{
  double x;
  __asm__ goto ("fmov\t%d0, 1.0" : "=w" (x) ::: other);
  p[0] = -p[0] / x, p[4] = -p[4] / x, p[8] = x;
  return;
other:
  p[2] = -p[2] / x, p[6] = -p[6] / x, p[10] = x;
}

/* { dg-final { check-kernels } } */
/* { dg-final { scan-function-not after_asm_goto {fneg.*\n(?:.*\n)*\tfmov\td\d+, 1} } } */
/* { dg-final { scan-function-times twice_around_call {fml[as]|fm[sa][bd]|fnm} 2 } } */
