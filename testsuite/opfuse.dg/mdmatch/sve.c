/* An instruction by element cannot take its lane from an SVE vector.  */
/* { dg-do assemble } */
/* { dg-additional-options "-march=armv8.2-a+sve -msve-vector-bits=256" } */

typedef __SVFloat32_t floats __attribute__ ((arm_sve_vector_bits (256)));

float
high_lane (float a, floats v)
{
  return a * v[6];
}

/* { dg-final { same-assembly-as-stock } } */
