/* GCC merges TWIN and PICK, and so does not inline PICK between a product and its sum.  */
/* { dg-do run } */

#include <stdio.h>
int tab[64];
static int twin (int *p, int i) { int s = 0; 
#define L(k) if (tab[i + k] > p[k]) s += tab[i + k + 1] * 3; else s ^= p[k + 9];
#define BODY L(1) L(3) L(5) L(7) L(9) L(11) L(13) L(15)
BODY return s; }
static int pick (int *p, int i) { int s = 0; BODY return s; }
int other (int *p, int i) { return twin (p, i) + 1; }
double cell[1] = { 0.1 };
__attribute__((noipa)) double f (double a, double b, int *p, int i, int *r)
{
  double x = cell[0] * a;
  *r = pick (p, i);
  return x + b;
}
int main (void) { int p[32] = {0}, r; printf ("%a\n", f (10, -1, p, 0, &r)); }

/* { dg-final { same-output-as-stock } } */
