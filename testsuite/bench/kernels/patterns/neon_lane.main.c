/* Driver: prints one checksum per kernel. */
#include "../lane-driver.h"

void k_hgemm_4x8(__fp16 *restrict c, const __fp16 *a, const __fp16 *b);
void k_hpredict(__fp16 *restrict err, const __fp16 *x, const __fp16 *taps,
                int n);
void k_eliminate(float *restrict rows, const float *pivot, const float *mult,
                 int n);
void k_reflect(double *restrict y, const double *x, const double *coef, int n);
void k_lane_dot(float *restrict out, const float *a, const float *b, int n);
void k_back_subst(double *restrict x, const double *rhs, const double *u,
                  int n);
void k_weight_rows(int32_t *restrict acc, const int16_t *x, const int16_t *w,
                   int n);
void k_qgemm_4x4(int32_t *restrict c, const int8_t *a, const int8_t *b);
void k_hchebyshev(_Float16 *restrict t, const _Float16 *x, int n);

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    static __fp16 c[SIZE];
    static __fp16 a[SIZE];
    static __fp16 b[SIZE];
    FILL_REAL(c);
    FILL_REAL(a);
    FILL_REAL(b);
    k_hgemm_4x8(c, a, b);
    HASH_REAL(c);
  }
  report("k_hgemm_4x8");

  for (int round = 0; round < ROUNDS; round++) {
    static __fp16 err[SIZE];
    static __fp16 x[SIZE];
    static __fp16 taps[SIZE];
    FILL_REAL(err);
    FILL_REAL(x);
    FILL_REAL(taps);
    k_hpredict(err, x, taps, N);
    HASH_REAL(err);
  }
  report("k_hpredict");

  for (int round = 0; round < ROUNDS; round++) {
    static float rows[SIZE];
    static float pivot[SIZE];
    static float mult[SIZE];
    FILL_REAL(rows);
    FILL_REAL(pivot);
    FILL_REAL(mult);
    k_eliminate(rows, pivot, mult, N);
    HASH_REAL(rows);
  }
  report("k_eliminate");

  for (int round = 0; round < ROUNDS; round++) {
    static double y[SIZE];
    static double x[SIZE];
    static double coef[SIZE];
    FILL_REAL(y);
    FILL_REAL(x);
    FILL_REAL(coef);
    k_reflect(y, x, coef, N);
    HASH_REAL(y);
  }
  report("k_reflect");

  for (int round = 0; round < ROUNDS; round++) {
    static float out[SIZE];
    static float a[SIZE];
    static float b[SIZE];
    FILL_REAL(out);
    FILL_REAL(a);
    FILL_REAL(b);
    k_lane_dot(out, a, b, N);
    HASH_REAL(out);
  }
  report("k_lane_dot");

  for (int round = 0; round < ROUNDS; round++) {
    static double x[SIZE];
    static double rhs[SIZE];
    static double u[SIZE];
    FILL_REAL(x);
    FILL_REAL(rhs);
    FILL_REAL(u);
    k_back_subst(x, rhs, u, N);
    HASH_REAL(x);
  }
  report("k_back_subst");

  for (int round = 0; round < ROUNDS; round++) {
    static int32_t acc[SIZE];
    static int16_t x[SIZE];
    static int16_t w[SIZE];
    FILL_INT(acc);
    FILL_INT(x);
    FILL_INT(w);
    k_weight_rows(acc, x, w, N);
    HASH_INT(acc);
  }
  report("k_weight_rows");

  for (int round = 0; round < ROUNDS; round++) {
    static int32_t c[SIZE];
    static int8_t a[SIZE];
    static int8_t b[SIZE];
    FILL_INT(c);
    FILL_INT(a);
    FILL_INT(b);
    k_qgemm_4x4(c, a, b);
    HASH_INT(c);
  }
  report("k_qgemm_4x4");

  for (int round = 0; round < ROUNDS; round++) {
    static _Float16 t[SIZE];
    static _Float16 x[SIZE];
    FILL_REAL(t);
    FILL_REAL(x);
    k_hchebyshev(t, x, N);
    HASH_REAL(t);
  }
  report("k_hchebyshev");

  return 0;
}
