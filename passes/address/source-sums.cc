/* Taking the source at its word that i + 1 does not overflow.

     t = i + 1;                 w = (long) i;
     x = a[t];          ->      x = a[w + 1];

   Legality.  The function has just been put into SSA form, and nothing is
   inlined or optimized.  So a signed sum is one that the source computes at
   this point, under the function's own options; and if it is defined, the wide
   sum is equal to it.  No later stage believes a type.  They find the constant
   in wide arithmetic, where it needs no proof.

   Only the outermost constants move, as in 2 * i + 1 or 5 - i.  Programs that
   overflow on purpose do so in a difference of sequence numbers or in a hash,
   and those stay narrow.

   Timing.  Nothing changes where an arm could have reused a narrow sum, or what
   is loaded by it; see arms.h.

   Cost.  Alone, the wide sum is no cheaper than the narrow one.  It is made
   only beside a neighbour that differs by a constant, so that the two can share
   a base or an extension, and only if a narrow sum goes.  Nothing has been
   numbered yet, so neighbours are found by a hash of how they are spelled.  A
   wrong guess is harmless.  */

#include "passes/address/source-sums.h"
#include "passes/address/arms.h"
#include "passes/address/dump.h"
#include "passes/address/target.h"
#include "passes/common/dead-code.h"
#include "passes/common/definition.h"
#include "plugin/report.h"

namespace
{

/* How deep an expression is read.  */
const unsigned MAX_DEPTH = 8;

/* It takes one neighbour, or two if the base has to outlive a call.  */
const unsigned ENOUGH_SUPPORT = 2;

/* So small a factor cannot make the wide product overflow.  */
const uint64_t MAX_SCALE = 16;

/* A narrow value that STMT extends, and that equals SCALE * BASE + CONSTANT. */
struct extended_sum
{
  gimple *stmt;
  tree *value;
  tree base;
  uint64_t scale, constant;

  bool
  plain_p () const
  {
    return scale == 1 && !constant;
  }
};

/* The address of REF, or REF itself if it is a pointer that STMT passes on; or
   if REF is null, an extension that STMT stores.  Any other user might do the
   extension as part of its own work.  */
struct use_of_sums
{
  gimple *stmt;
  tree ref;
  /* A hash of all of it but the constant OFFSET.  */
  hashval_t terms;
  uint64_t offset;
  unsigned first_sum, end_sum;
  /* The first of its neighbours.  That one records the support of those at
   * other offsets, and whether any has a narrow sum that would go.  */
  unsigned leader, support;
  bool saves;
};

/* If SUM's base is a copy of a name, or a signed name plus or minus a constant,
   makes that name the base.  With SCALES, likewise for a name that is taken
   from a constant or multiplied by a power of two.  */
bool
peel (extended_sum *sum, bool scales)
{
  gassign *def = defining_assignment (sum->base);
  if (!def)
    return false;
  tree_code code = gimple_assign_rhs_code (def);
  tree name = gimple_assign_rhs1 (def), number = gimple_assign_rhs2 (def);
  bool negates
      = scales && code == MINUS_EXPR && TREE_CODE (name) == INTEGER_CST;
  if (negates)
    std::swap (name, number);
  if (TREE_CODE (name) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    return false;
  if (code != SSA_NAME)
    {
      if (!number || !tree_fits_shwi_p (number)
          || !INTEGRAL_TYPE_P (TREE_TYPE (sum->base))
          || !TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (sum->base)))
        return false;
      uint64_t scaled = sum->scale * tree_to_shwi (number);
      if (code == PLUS_EXPR || code == MINUS_EXPR)
        sum->constant += code == PLUS_EXPR || negates ? scaled : -scaled;
      else if (scales && code == MULT_EXPR && integer_pow2p (number)
               && absu_hwi (scaled) <= MAX_SCALE)
        sum->scale = scaled;
      else
        return false;
    }
  sum->scale = negates ? -sum->scale : sum->scale;
  sum->base = name;
  return true;
}

/* Whether PHI is stepped by each turn of LOOP, and in only one way.  */
bool
counter_p (gphi *phi, class loop *loop)
{
  if (gimple_bb (phi) != loop->header)
    return false;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    if (gassign *step = defining_assignment (gimple_phi_arg_def (phi, i)))
      if (gimple_assign_rhs_class (step) == GIMPLE_BINARY_RHS
          && gimple_assign_rhs1 (step) == gimple_phi_result (phi)
          && (gimple_assign_rhs_code (step) == PLUS_EXPR
              || gimple_assign_rhs_code (step) == MINUS_EXPR))
        return true;
  return false;
}

/* A hash of expressions as they are spelled, whatever their temporaries are
   called.  */
struct spelling : inchash::hash
{
  explicit spelling (gimple *at) : loop (gimple_bb (at)->loop_father) {}

  void read (tree, unsigned depth = 0, bool in_load = false);

  class loop *loop;
  /* Whether they step with LOOP, and so are for ivopts.  */
  bool counted = false;
};

void
spelling::read (tree expr, unsigned depth, bool in_load)
{
  gassign *def = defining_assignment (expr);
  if (def && depth < MAX_DEPTH)
    {
      if (!gimple_assign_ssa_name_copy_p (def))
        add_int (gimple_assign_rhs_code (def));
      for (unsigned i = 1; i < gimple_num_ops (def); i++)
        read (gimple_op (def, i), depth + 1, in_load || gimple_vuse (def));
    }
  else if (EXPR_P (expr))
    {
      for (int i = 0; i < TREE_OPERAND_LENGTH (expr); i++)
        if (TREE_OPERAND (expr, i))
          read (TREE_OPERAND (expr, i), depth + 1, in_load);
    }
  else
    {
      inchash::add_expr (expr, *this);
      if (TREE_CODE (expr) == SSA_NAME && !in_load)
        if (gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (expr)))
          counted |= counter_p (phi, loop);
    }
}

extended_sum
as_sum (gimple *stmt, tree *value, bool scales)
{
  extended_sum sum = { stmt, value, *value, 1, 0 };
  for (unsigned steps = 0; steps < MAX_DEPTH && peel (&sum, scales);)
    steps++;
  return sum;
}

uint64_t
key_of (const extended_sum &sum)
{
  spelling hash (sum.stmt);
  hash.read (sum.base);
  hash.add_hwi (sum.scale);
  hash.add_hwi (sum.constant);
  return HOST_WIDE_INT_1U << 32 | hash.end ();
}

/* Whether anything needs the narrow value NAME as it is.  */
bool
used_narrow_p (tree name, bool scales)
{
  imm_use_iterator iter;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iter, name)
    {
      gimple *user = USE_STMT (use);
      extended_sum outer
          = { user, nullptr,
              is_gimple_assign (user) ? gimple_assign_lhs (user) : NULL_TREE, 1,
              0 };
      bool subscript
          = gimple_assign_single_p (user) && gimple_assign_rhs1 (user) != name;
      if (!is_gimple_debug (user) && !subscript && !extension_p (user)
          && !(outer.base && peel (&outer, scales)))
        return true;
    }
  return false;
}

/* Takes one address or value apart.  */
struct use_reader
{
  void read_extended (gimple *, tree *value, uint64_t scale);
  void read_wide (tree, uint64_t scale, unsigned depth);
  void read_reference (gimple *, tree ref, unsigned depth);

  vec<extended_sum> &sums;
  bool indices;
  spelling terms;
  uint64_t offset;
};

/* *VALUE is narrow, and an operand of STMT.  */
void
use_reader::read_extended (gimple *stmt, tree *value, uint64_t scale)
{
  extended_sum sum = as_sum (stmt, value, indices);
  terms.read (sum.base);
  terms.add_hwi (sum.scale * scale);
  offset += sum.constant * scale;
  if (!sum.plain_p ())
    sums.safe_push (sum);
}

void
use_reader::read_wide (tree value, uint64_t scale, unsigned depth)
{
  gassign *def = depth++ < MAX_DEPTH ? defining_assignment (value) : nullptr;
  tree_code code = def ? gimple_assign_rhs_code (def) : ERROR_MARK;
  tree first = def ? gimple_assign_rhs1 (def) : NULL_TREE;
  tree second = def ? gimple_assign_rhs2 (def) : NULL_TREE;
  if (TREE_CODE (value) == INTEGER_CST)
    offset += TREE_INT_CST_LOW (value) * scale;
  else if (def && extension_p (def))
    read_extended (def, gimple_assign_rhs1_ptr (def), scale);
  else if (code == ADDR_EXPR)
    read_reference (def, TREE_OPERAND (first, 0), depth);
  else if (code == SSA_NAME || code == NOP_EXPR)
    read_wide (first, scale, depth);
  else if (code == MULT_EXPR && TREE_CODE (second) == INTEGER_CST)
    read_wide (first, scale * TREE_INT_CST_LOW (second), depth);
  else if (code == PLUS_EXPR || code == POINTER_PLUS_EXPR)
    for (tree operand : { first, second })
      read_wide (operand, scale, depth);
  else
    terms.read (value);
}

void
use_reader::read_reference (gimple *stmt, tree ref, unsigned depth)
{
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF)
      {
        tree *index = &TREE_OPERAND (ref, 1);
        uint64_t scale = int_size_in_bytes (TREE_TYPE (ref));
        if (TREE_CODE (*index) == SSA_NAME
            && TYPE_PRECISION (TREE_TYPE (*index)) < LINEAR_PRECISION)
          read_extended (stmt, index, scale);
        else
          read_wide (*index, scale, depth);
      }
  if (TREE_CODE (ref) == MEM_REF)
    read_wide (TREE_OPERAND (ref, 0), 1, depth);
  else
    terms.read (ref);
}

struct sum_finder
{
  void add_use (gimple *, tree ref);
  void find_neighbours ();

  const code_layout &layout;
  bool indices;
  auto_vec<use_of_sums> uses;
  auto_vec<extended_sum> sums;
};

void
sum_finder::add_use (gimple *stmt, tree ref)
{
  unsigned first_sum = sums.length ();
  use_reader reader = { sums, indices, spelling (stmt), 0 };
  reader.terms.add_int (indices ? layout.region (stmt) : layout.span (stmt));
  if (ref && TREE_CODE (ref) != SSA_NAME)
    reader.read_reference (stmt, ref, 0);
  else
    reader.read_wide (ref ? ref : gimple_assign_rhs1 (stmt), 1, 0);
  if (!reader.terms.counted)
    uses.safe_push ({ stmt, ref, reader.terms.end (), reader.offset, first_sum,
                      sums.length (), 0, 0, false });
}

/* Whether B can be had from A for nothing, or for one instruction if they are
   values.  */
bool
within_reach_p (const use_of_sums &a, const use_of_sums &b)
{
  int64_t distance = b.offset - a.offset;
  return dominates_p (a.stmt, b.stmt)
         && (b.ref ? target_near_p (a.ref, b.ref, distance)
                   : !distance
                         || target_add_constant_p (LINEAR_PRECISION, distance));
}

void
sum_finder::find_neighbours ()
{
  hash_set<wide_key> needed;
  for (gimple *stmt : layout.statements ())
    if (is_gimple_assign (stmt))
      {
        extended_sum sum = as_sum (stmt, gimple_assign_lhs_ptr (stmt), indices);
        if (!sum.plain_p () && used_narrow_p (*sum.value, indices))
          needed.add (key_of (sum));
      }

  hash_map<wide_key, unsigned> leaders;
  for (unsigned i = 0; i < uses.length (); i++)
    {
      use_of_sums &use = uses[i];
      bool existed;
      unsigned &leader = leaders.get_or_insert (
          HOST_WIDE_INT_1U << 32 | use.terms, &existed);
      if (!existed || !within_reach_p (uses[leader], use))
        leader = i;
      use.leader = leader;
      if (uses[leader].offset != use.offset)
        uses[leader].support
            += layout.call_between_p (uses[leader].stmt, use.stmt)
                   ? 1
                   : ENOUGH_SUPPORT;
      for (unsigned j = use.first_sum; j < use.end_sum; j++)
        uses[leader].saves |= !needed.contains (key_of (sums[j]));
    }
}

void
widen (const extended_sum &sum, bitmap unused)
{
  gimple_seq code = nullptr;
  location_t location = gimple_location (sum.stmt);
  tree type = signed_type_for (size_type_node);
  tree wide = gimple_build (
      &code, location, PLUS_EXPR, type,
      gimple_build (&code, location, MULT_EXPR, type,
                    gimple_convert (&code, location, type, sum.base),
                    build_int_cst (type, sum.scale)),
      build_int_cst (type, sum.constant));
  gimple_stmt_iterator gsi = gsi_for_stmt (sum.stmt);
  gsi_insert_seq_before (&gsi, code, GSI_SAME_STMT);
  mark_used_names (sum.stmt, unused);
  dump_statement ("before", sum.stmt);
  *sum.value = wide;
  update_stmt (sum.stmt);
  dump_statement ("new", SSA_NAME_DEF_STMT (wide));
  dump_statement ("after", sum.stmt);
}

unsigned
widen_source_sums (function *fn, bool indices)
{
  /* A sanitizer is there to see what the source does.  */
  if (sanitize_flags_p (-1u))
    return 0;
  /* Near an arm, only a remark can come of it.  */
  bool is_near_arm = may_meet_arm_p (fn);
  if (is_near_arm && !dump_enabled_p ())
    return 0;

  code_layout layout (fn);
  sum_finder finder = { layout, indices, {}, {} };
  for (gimple *stmt : layout.statements ())
    if (indices)
      {
        for (tree *ref : movable_references (stmt))
          finder.add_use (stmt, *ref);
        for (tree *pointer : passed_addresses (stmt))
          finder.add_use (stmt, *pointer);
      }
    else if (stores_extension_p (stmt))
      finder.add_use (stmt, NULL_TREE);
  if (finder.sums.is_empty ())
    return 0;
  finder.find_neighbours ();

  auto_bitmap unused;
  for (const use_of_sums &use : finder.uses)
    if (finder.uses[use.leader].support >= ENOUGH_SUPPORT
        && finder.uses[use.leader].saves)
      for (unsigned i = use.first_sum; i < use.end_sum; i++)
        {
          const extended_sum &sum = finder.sums[i];
          if (is_near_arm)
            {
              report_refusal (sum.stmt, "sums stay narrow, since an arm of an "
                                        "if might reuse one");
              return 0;
            }
          /* Several uses may share one extension.  */
          if (!wide_type_p (TREE_TYPE (*sum.value))
              && claim_rewrite (sum.stmt, "moved an extension inside a sum"))
            widen (sum, unused);
        }
  remove_unused_names (unused);
  return 0;
}

} // namespace

bool
stores_extension_p (gimple *stmt)
{
  gassign *def = gimple_assign_single_p (stmt) && gimple_store_p (stmt)
                     ? defining_assignment (gimple_assign_rhs1 (stmt))
                     : nullptr;
  return def && extension_p (def) && !may_meet_arm_p (cfun);
}

unsigned
widen_source_indices (function *fn)
{
  return widen_source_sums (fn, true);
}

unsigned
widen_source_values (function *fn)
{
  return widen_source_sums (fn, false);
}
