/* Renaming keeps to register classes, calls and asms.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-only=vcoalesce -fplugin-arg-opfuse-dump=vcoalesce" } */
#include "vectors.h"

/* As any callee may, it changes all but the lower halves of v8 to v15.  */
__asm__ (".pushsection .text\n.type spoil, %function\nspoil:\n"
         ".irp r, 0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
         "movi v\\r\\().16b, 9\n.endr\n"
         ".irp r, 8,9,10,11,12,13,14,15\nfmov d\\r, d\\r\n.endr\n"
         "ret\n.popsection");
void spoil (void);

#define COPIED_PAIR(i) vst2q_u8 (out + 32 * i, ((uint8x16x2_t){ { Q (i) + Q (9), ~Q (i) } }));

TEST (across_a_call)
{
  uint8x16_t wide = ~Q (0);
  uint8x8x2_t narrow = { { vget_low_u8 (wide), ~D (3) } };
  vst2_u8 (out + 512, narrow);
  COPIED_PAIR (1)
  spoil ();
  vst2_u8 (out + 600, narrow);
  vst2q_u8 (out + 700, ((uint8x16x2_t){ { wide, Q (7) } }));
}

APART uint8x16x2_t swapped (uint8x16_t a, uint8x16_t b, uint8x16_t c) { return (uint8x16x2_t){ { c + a, b } }; }

TEST (arguments)
{
  uint8x16x3_t t = vld3q_u8 (in);
  uint8x16x2_t u = swapped (t.val[2], t.val[0], t.val[1]);
  vst3q_u8 (out, ((uint8x16x3_t){ { u.val[1], ~u.val[0], u.val[0] } }));
}

/* A 16-bit lane must be in v0 to v15.  */
TEST (low_registers)
{
#define GET(i) uint16x8x3_t t##i = vld3q_u16 ((const uint16_t *)in + 24 * i);
#define PRODUCT(i, j) vmulq_laneq_u16 (t##i.val[0], t##j.val[1], i)
#define USE(i, j) vst3q_u16 ((uint16_t *)out + 24 * i, ((uint16x8x3_t){ { t##i.val[1], PRODUCT (i, j), t##j.val[2] } }));
  EIGHT (GET)
  __asm__ volatile ("" ::: "memory");
  USE (0, 7) USE (1, 6) USE (2, 5) USE (3, 4) USE (4, 3) USE (5, 2) USE (6, 1) USE (7, 0)
}

/* The constraint lacks its &, which does no harm with GCC's registers.  */
TEST (careless_asm)
{
  uint8x16x2_t t = vld2q_u8 (in);
  uint8x16_t sum;
  __asm__ ("movi %0.16b, 1\n\tadd %0.16b, %0.16b, %1.16b" : "=w" (sum) : "w" (t.val[1]));
  vst2q_u8 (out, ((uint8x16x2_t){ { t.val[0], sum } }));
}

void
early_clobber (uint8_t *out, const uint8_t *in)
{
  uint8x16x2_t t = vld2q_u8 (in);
  uint8x16_t any;
  __asm__ ("" : "=&w" (any) : "w" (t.val[1]));
  vst2q_u8 (out, ((uint8x16x2_t){ { t.val[0], any } }));
}

/* The second asm relies on what the first has left in a register.  */
TEST (named_register)
{
  __asm__ volatile ("ldr q16, [%0]" : : "r" (in) : "v16", "memory");
  EIGHT (COPIED_PAIR)
  __asm__ volatile ("str q16, [%0, 512]" : : "r" (out) : "memory");
}

/* It must save v8 to v23 for its callee, whether or not it uses them.  */
APART __attribute__ ((aarch64_vector_pcs)) void
keeps_more (uint8_t *out, const uint8_t *in)
{
  COPIED_PAIR (2)
  spoil ();
  COPIED_PAIR (3)
}

TEST (other_convention)
{
#define KEEP(i) uint8x16_t k##i = ~Q (i);
#define PUT_KEPT(i) PUT (20 + i, k##i);
  EIGHT (KEEP)
  __asm__ volatile ("" : "+w" (k0), "+w" (k1), "+w" (k2), "+w" (k3), "+w" (k4), "+w" (k5), "+w" (k6), "+w" (k7));
  keeps_more (out, in);
  EIGHT (PUT_KEPT)
}

TEST (for_the_unwinder)
{
  __builtin_unwind_init ();
  COPIED_PAIR (0)
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged named_register } } */
/* { dg-final { scan-function for_the_unwinder {\tstp\td14, d15} } } */
/* { dg-final { scan-dump vcoalesce {vector registers are not renamed: an asm names one of them} } } */
/* { dg-final { scan-dump-not vcoalesce {GCC rejects} } } */
