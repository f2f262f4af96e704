/* A body that widemul rewrites once: R = A + B, on three limbs.  */
#define ADD_LIMBS(r, a, b)                                                     \
  do                                                                           \
    {                                                                          \
      unsigned __int128 t0 = (unsigned __int128)a[0] + b[0];                   \
      unsigned __int128 t1 = (t0 >> 64) + a[1] + b[1];                         \
      unsigned __int128 t2 = (t1 >> 64) + a[2] + b[2];                         \
      r[0] = t0, r[1] = t1, r[2] = t2, r[3] = t2 >> 64;                        \
    }                                                                          \
  while (0)
#define PARAMETERS unsigned long *r, const unsigned long *a, const unsigned long *b
