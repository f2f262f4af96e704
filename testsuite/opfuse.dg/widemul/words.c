/* Arithmetic on 32-bit limbs is done on pairs of them.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=widemul" } */
#include "words.h"

static const struct
{
  u32 (*run) (u32 *, const u32 *, const u32 *, const u32 *);
  int may_overlap;
} routines[] = {
  { add8 }, { add7 }, { subtract8 }, { multiply8 }, { multiply5 }, { square6 },
  { montgomery8 }, { montgomery5 }, { montgomery_order }, { montgomery_prime },
  { add_modulo }, { subtract_modulo }, { signed_carry }, { compared_carry },
  { top_bit_carry }, { truncated }, { columns }, { folded }, { highest_first },
  { doubled_carry }, { missing_product }, { lost_carry },
  { in_place, 1 }, { two_results, 1 },
  { multiplied_row, 1 }, { compared_row, 1 }, { borrowing_row, 1 },
};

__attribute__ ((optimize (0))) int
main (void)
{
  static const u32 edges[] = { 0, -1, -1, 1, -2, 1u << 31, -1u >> 1 };
  u64 seed = 1;
  for (unsigned k = 0; k < sizeof routines / sizeof *routines; k++)
    {
      u64 checksum = 0;
      for (int round = 0; round < 1500; round++)
        {
          u32 memory[80], *a = memory + 25 + round % 2;
          for (int i = 0; i < 80; i++)
            {
              seed = seed * 6364136223846793005 + 1442695040888963407;
              u32 x = seed >> 32;
              memory[i] = round % 3 ? edges[x % (round % 3 == 1 ? 3 : 7)] : x;
            }
          u32 *r = routines[k].may_overlap ? a + round % 19 - 9 : memory + round / 2 % 2;
          checksum += routines[k].run (r, a, memory + 50, memory + 65);
          for (int i = 0; i < 80; i++)
            checksum = (checksum ^ checksum >> 31) * 0x9e3779b97f4a7c15 + memory[i];
        }
      __builtin_printf ("%u %lx\n", k, checksum);
    }
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-times add8 {\tadc[sq]} 3 { target aarch64*-*-* } } } */
/* { dg-final { scan-function-times subtract8 {\tsbcs} 3 { target aarch64*-*-* } } } */
/* { dg-final { scan-function-times compared_carry {\tadcs} 3 { target aarch64*-*-* } } } */
/* { dg-final { scan-function-times top_bit_carry {\tadcs} 2 { target aarch64*-*-* } } } */
/* { dg-final { scan-function-times multiply8 {\t(umulh|mulq)} 16 } } */
/* { dg-final { scan-function-times columns {\t(umulh|mulq)} 9 } } */
/* { dg-final { scan-function-times truncated {\t(umulh|mulq)} 1 } } */
/* { dg-final { scan-function-times montgomery8 {\t(umulh|mulq)} 32 } } */
/* GCC 14 and later make the choice with vectors.  */
/* { dg-final { scan-function-times add_modulo {\tcsel} 4 { target aarch64*-*-* gcc<14 } } } */
/* { dg-final { scan-function multiplied_row {\tumulh} { target aarch64*-*-* } } } */
/* { dg-final { scan-function compared_row {\tadcs\tx} { target aarch64*-*-* } } } */
/* { dg-final { scan-function borrowing_row {\tsbcs\tx} { target aarch64*-*-* } } } */
/* { dg-final { scan-dump widemul_traces {32-bit limbs in pairs} } } */
