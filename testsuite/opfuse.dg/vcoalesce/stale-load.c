/* GCC 15 leaves a load of two lanes that it would not recognize again, so its
   register cannot change.  */
/* { dg-do compile } */
/* { dg-additional-options "-fvect-cost-model=unlimited" } */
#include <arm_neon.h>

#define AT(word) ((const uint64_t *)(in + word))

void
f (int i, uint64_t *out, const uint32_t *in)
{
  uint64x1x2_t v0 = vld2_u64 (AT (327));
  uint64x1x2_t v1 = vld2_u64 (AT (327));
  uint64x1x2_t v2 = vld2_u64 (AT (330));
  uint64x1x2_t v3 = vld2_u64 (AT (330));
  uint64x1x2_t v4 = vld2_u64 (AT (331));
  uint64x1_t v5 = vld1_u64 (AT (329));
  uint64x1_t v6 = vld1_u64 (AT (330));
  uint64x1_t v8 = vld1_u64 (AT (322));
  uint64x1_t v9 = vld1_u64 (AT (324));
  uint64x1_t v10 = vld1_u64 (AT (328));
  uint64x1_t v11 = vld1_u64 (AT (334));
  uint64x1_t v13 = vld1_u64 (AT (330));
  uint64x1_t v14 = vld1_u64 (AT (324));
  uint64x1_t v16 = vld1_u64 (AT (325));
  uint64x1_t v17 = vld1_u64 (AT (323));
  uint64x1_t v18 = vld1_u64 (AT (324));
  uint64x1_t v20 = vld1_u64 (AT (335));
  uint64x1_t v21 = vld1_u64 (AT (321));
  uint64x1_t v22 = vld1_u64 (AT (330));
  uint64x1_t v24 = vld1_u64 (AT (327));
  uint64x1_t v25 = vld1_u64 (AT (320));
  uint64x1_t v26 = vld1_u64 (AT (330));
  uint64x1_t v28 = vld1_u64 (AT (325));
  v3.val[0] = vext_u64 (v4.val[1], v3.val[0], 0);
  v1 = i < 5 ? v3 : v4;
  vst2_u64 (out + 0, v0);
  vst2_u64 (out + 2, v1);
  vst2_u64 (out + 4, v2);
  vst2_u64 (out + 6, v3);
  vst2_u64 (out + 8, v4);
  vst1_u64 (out + 10, v5);
  vst1_u64 (out + 11, v6);
  vst1_u64 (out + 12, v8);
  vst1_u64 (out + 13, v9);
  vst1_u64 (out + 14, v10);
  vst1_u64 (out + 15, v11);
  vst1_u64 (out + 16, v13);
  vst1_u64 (out + 17, v14);
  vst1_u64 (out + 18, v16);
  vst1_u64 (out + 19, v17);
  vst1_u64 (out + 20, v18);
  vst1_u64 (out + 22, v20);
  vst1_u64 (out + 23, v21);
  vst1_u64 (out + 24, v22);
  vst1_u64 (out + 25, v24);
  vst1_u64 (out + 26, v25);
  vst1_u64 (out + 27, v26);
  vst1_u64 (out + 28, v28);
}
