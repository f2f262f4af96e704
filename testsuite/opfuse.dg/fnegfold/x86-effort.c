/* Trying the forms of one vhaddps takes over a megabyte, so a function with
   hundreds of them is left alone.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2 -mavx -fplugin-arg-opfuse-dump=fnegfold" } */

typedef float v8sf __attribute__ ((vector_size (32)));

v8sf
kept_horizontal_sums (v8sf a, v8sf *p)
{
#pragma GCC unroll 200
  for (int i = 0; i < 200; i++)
    a = -__builtin_ia32_haddps256 (a, a * p[i]);
  return a;
}

/* { dg-final { check-kernels } } */
/* { dg-final { scan-dump-times fnegfold {too many operations} 1 } } */
