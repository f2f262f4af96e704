/* Driver: prints one checksum per kernel. */
#define SEED 8837604
#include "../address-driver.h"

struct knot {
  int x, y, slope;
};
struct machine {
  int sp;
  long stack[64];
};
struct coder {
  long total[8];
  int next[1200];
  uint8_t length[1200];
};
struct knot knots[100];
int curve[260];
int board[120];
void k_sift_down(int *heap, int n, int i);
void k_segtree_set(int *tree, unsigned i, int v);
int k_knight_threats(int sq);
long k_span_length(const long *start, int i);
int k_member_tables(const struct coder *c, int sym, int n);
int k_knot_bend(int i);
void k_stack_rot(struct machine *m);
int k_curve_lookup(unsigned i, int frac);

static int a[1024];
static long starts[64];
static struct coder coder;
static struct machine vm;

int main(void) {
  FILL(a, pick(-9999, 9999));
  REPEAT(512) k_sift_down(a, 1023, 511 - r);
  mix_bytes(a, sizeof a);
  report("k_sift_down");

  REPEAT(100) k_segtree_set(a, pick(1, 1023), r - 50);
  mix_bytes(a, sizeof a);
  report("k_segtree_set");

  FILL(board, 1 << pick(0, 15));
  REPEAT(78) mix(k_knight_threats(21 + r));
  report("k_knight_threats");

  FILL(starts, lcg());
  REPEAT(63) mix(k_span_length(starts + 32, r - 32));
  report("k_span_length");

  FILL(coder.next, pick(0, 1199));
  FILL(coder.length, pick(1, 15));
  mix(k_member_tables(&coder, 7, 0));
  mix(k_member_tables(&coder, 7, 400));
  report("k_member_tables");

  REPEAT(100) {
    knots[r].x = pick(-999, 999);
    knots[r].y = pick(-999, 999);
    knots[r].slope = pick(-99, 99);
  }
  REPEAT(98) mix(k_knot_bend(r + 1));
  report("k_knot_bend");

  FILL(vm.stack, lcg());
  REPEAT(200) {
    vm.sp = pick(3, 64);
    k_stack_rot(&vm);
  }
  mix_bytes(vm.stack, sizeof vm.stack);
  report("k_stack_rot");

  FILL(curve, pick(-9999, 9999));
  REPEAT(257) mix(k_curve_lookup(r, lcg() & 255));
  report("k_curve_lookup");

  return 0;
}
