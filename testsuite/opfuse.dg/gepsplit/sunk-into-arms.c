/* GCC makes selects of these, since the arms have only addresses that are
   needed anyway.  So those must keep their other uses.  */
/* { dg-do compile { target aarch64*-*-* } } */

#define ARGUMENTS void **out, int *p, unsigned char *b, int secret, long i, long j

#define PICK(first, second)                                                    \
  void *r = out, *t = p;                                                       \
  if (secret)                                                                  \
    r = (first), t = (second);                                                 \
  return (long) r * (long) t + j

long
stored (ARGUMENTS)
{
  out[0] = &p[i * j];
  out[1] = &p[i * j + 1];
  out[2] = &p[i * j + 2];
  PICK (&p[i * j + 1], &p[i * j + 2]);
}

long
merged (ARGUMENTS)
{
  j = b[i] | b[i + 1] << 8 | b[i + 2] << 16 | b[i + 3] << 24;
  PICK (&b[i + 1], &b[i + 2]);
}

long
vectorized (ARGUMENTS)
{
  p[i] += 1, p[i + 1] += 2, p[i + 2] += 3, p[i + 3] += 4;
  PICK (&p[i + 1], &p[i + 2]);
}

extern int grid[40][25];

/* Only RTL passes see that the arm repeats the arithmetic of a load.  */
long
repeated (ARGUMENTS)
{
  int sum = grid[i][j] + grid[i + 1][j] + grid[i + 2][j];
  if (secret)
    p = &grid[i + 1][j];
  return (long) p * sum;
}

/* { dg-final { scan-function-not repeated {\t(cbn?z|beq|bne)\t} { target gcc<13 } } } */
/* { dg-final { scan-function-not stored {\t(cbn?z|beq|bne)\t} } } */
/* { dg-final { scan-function-not merged {\t(cbn?z|beq|bne)\t} } } */
/* Stock GCC 13 and 14 have this branch.  */
/* { dg-final { scan-function-not vectorized {\t(cbn?z|beq|bne)\t} { target gcc<13 } } } */
/* { dg-final { scan-function-not vectorized {\t(cbn?z|beq|bne)\t} { target gcc>=15 } } } */
