/* Loads of elements are not merged into one that is less aligned than it must
   be.  */
/* { dg-do compile } */
/* { dg-additional-options "-mstrict-align" } */

typedef float floats __attribute__ ((vector_size (16)));

floats
split_load (floats a, floats b, const float *p)
{
  return (a + b * p[0]) + b * p[1];
}

/* { dg-final { same-assembly-as-stock } } */
