/* Driver: prints one checksum per kernel. */
#include "../limb-driver.h"

void k_carry_of_two(u64 *restrict r, const u64 *a, const u64 *b);
void k_wide_carry_in(u64 *restrict r, const u64 *a, const u64 *b);
void k_one_compare(u64 *restrict r, const u64 *a, const u64 *b);
void k_partial_escapes(u64 *restrict r, const u64 *a, const u64 *b);
void k_dropped_carry(u64 *restrict r, const u64 *a, const u64 *b);
void k_three_addends(u64 *restrict r, const u64 *a, const u64 *b);
void k_less_or_equal(u64 *restrict r, const u64 *a, const u64 *b);
void k_overlap(u64 *r, const u64 *a, const u64 *b);

int main(void) {
  RUN(k_carry_of_two, 100, (k_carry_of_two(r, a, b), 0));
  RUN(k_wide_carry_in, 100, (k_wide_carry_in(r, a, b), 0));
  RUN(k_one_compare, 100, (k_one_compare(r, a, b), 0));
  RUN(k_partial_escapes, 100, (k_partial_escapes(r, a, b), 0));
  RUN(k_dropped_carry, 100, (k_dropped_carry(r, a, b), 0));
  RUN(k_three_addends, 100, (k_three_addends(r, a, b), 0));
  RUN(k_less_or_equal, 100, (k_less_or_equal(r, a, b), 0));
  RUN(k_overlap, 100, (k_overlap(r + 2, r + i % 4, r + i % 7), 0));
  return 0;
}
