/* Showing GCC's passes that accesses are adjacent.

   The passes that merge loads, merge stores and vectorize straight-line code
   all look for one base with consecutive offsets.  They do not find it in
   buf[i], buf[i + 1], ..., nor store merging in what ivopts leaves.  Just ahead
   of each, the runs of accesses that it could merge get such a base.

   Legality.  The new base is the lowest of the addresses.  The accesses
   are in one block and span, so the one at that address happens whenever any
   does.  The base is therefore inside the object, as that of a MEM_REF must be.
   It is made as a pointer plus one integer, never as a sum plus a positive
   constant, which GCC would fold back into the references.  It never points
   into a local variable (locals.h), or into one that is too small for a merged
   access (room.h).  */

#include "passes/address/dump.h"
#include "passes/address/locals.h"
#include "passes/address/room.h"
#include "passes/address/target.h"
#include "passes/common/dead-code.h"
#include "passes/gepsplit/accesses.h"
#include "passes/gepsplit/sinking.h"
#include "passes/gepsplit/stages.h"
#include "plugin/report.h"

namespace
{

/* The most conversions and shifts between a load and the value made of it.  */
const unsigned MAX_STEPS = 4;

/* A shorter vector seldom beats a pair of scalars.  */
const int64_t MIN_VECTOR_BYTES = 16;

/* Loads, or stores, of one size that cover an interval with no gap, from the
   lowest address to the highest.  */
typedef array_slice<memory_access> run;

/* Sorts ACCESSES and appends their runs to RUNS.  */
void
find_runs (cluster accesses, vec<run> &runs)
{
  memory_access origin = accesses[0];
  std::sort (accesses.begin (), accesses.end (),
             [&] (const memory_access &a, const memory_access &b) {
               if (a.store != b.store || a.size != b.size)
                 return a.store != b.store ? b.store : a.size < b.size;
               if (distance (a, b))
                 return distance (origin, a) < distance (origin, b);
               return gimple_uid (a.stmt) < gimple_uid (b.stmt);
             });

  for (unsigned start = 0, end = 1; start < accesses.size (); start = end++)
    {
      const memory_access &first = accesses[start];
      for (; end < accesses.size (); end++)
        {
          int64_t step = distance (accesses[end - 1], accesses[end]);
          if (accesses[end].store != first.store
              || accesses[end].size != first.size
              || (step != 0 && step != first.size))
            break;
        }
      if (distance (first, accesses[end - 1]))
        runs.safe_push (run (&accesses[start], end - start));
    }
}

/* No access that is merged from ACCESSES is wider.  */
int64_t
span_in_bytes (cluster accesses)
{
  int64_t start = 0, end = 0;
  for (const memory_access &access : accesses)
    {
      start = MIN (start, distance (accesses[0], access));
      end = MAX (end, distance (accesses[0], access) + access.size);
    }
  return end - start;
}

template <typename Test>
bool
all_p (run accesses, Test test)
{
  return std::all_of (accesses.begin (), accesses.end (), test);
}

bool
same_expression_p (tree a, tree b)
{
  return a == b || (a && b && operand_equal_p (a, b, 0));
}

/* Whether the merging passes see one base as it is.  */
bool
one_base_p (cluster accesses)
{
  const address_parts &first = accesses[0].parts;
  return all_p (accesses, [&] (const memory_access &access) {
    return TREE_CODE (*access.ref) != TARGET_MEM_REF
           && same_expression_p (access.parts.pointer, first.pointer)
           && same_expression_p (access.parts.offset, first.offset);
  });
}

/* Emits before FIRST its address plus DISPLACEMENT.  */
tree
emit_base (const memory_access &first, int64_t displacement)
{
  tree offset = size_int (first.parts.constant + displacement);
  if (first.parts.offset)
    offset = size_binop (
        PLUS_EXPR, fold_convert (sizetype, unshare_expr (first.parts.offset)),
        offset);
  gimple_stmt_iterator gsi = gsi_for_stmt (first.stmt);
  offset = force_gimple_operand_gsi (&gsi, offset, true, NULL_TREE, true,
                                     GSI_SAME_STMT);

  tree pointer = unshare_expr (first.parts.pointer);
  tree base = make_ssa_name (TREE_TYPE (pointer));
  gassign *sum = gimple_build_assign (base, POINTER_PLUS_EXPR, pointer, offset);
  gimple_set_location (sum, gimple_location (first.stmt));
  gsi_insert_before (&gsi, sum, GSI_SAME_STMT);
  inherit_points_to (base, pointer);
  dump_statement ("new", sum);
  return base;
}

void
give_one_base (cluster accesses, const char *purpose, bitmap unused)
{
  const memory_access *first = &accesses[0], *lowest = first;
  for (const memory_access &access : accesses)
    {
      if (gimple_uid (access.stmt) < gimple_uid (first->stmt))
        first = &access;
      if (distance (*lowest, access) < 0)
        lowest = &access;
    }
  if (!all_p (accesses, [&] (const memory_access &access) {
        return !may_sink_into_arm_p (*first, access);
      }))
    return report_refusal (first->stmt, "an arm of an if may need an address");
  if (!claim_rewrite (first->stmt, "gave %u accesses one base, for %s",
                      (unsigned)accesses.size (), purpose))
    return;

  /* The pointer of a MEM_REF is known not to be below its object, so it can
     stay.  That of a TARGET_MEM_REF is not.  */
  tree base = first->parts.pointer;
  int64_t offset = first->parts.constant + distance (*first, *lowest);
  if (first->parts.offset || offset < 0
      || (offset > 0
          && TREE_CODE (get_base_address (*first->ref)) == TARGET_MEM_REF))
    {
      base = emit_base (*first, distance (*first, *lowest));
      offset = 0;
    }
  for (const memory_access &access : accesses)
    rebase_reference (access.stmt, access.ref,
                      { MEM_REF, unshare_expr (base), NULL_TREE, NULL_TREE,
                        (uint64_t)offset + distance (*lowest, access) },
                      unused);
}

/* What a stage chooses from.  */
struct candidates
{
  const form_reader &reader;
  const vec<cluster> &clusters;
  /* In the order of their clusters.  */
  const vec<run> &runs;
};

/* One of GCC's passes that merge accesses.  */
struct merger
{
  const char *purpose;
  /* It has nothing to do in a block without two such statements.  */
  bool (*starts_from_p) (gimple *);
  /* Lists the runs or clusters that it could merge.  */
  void (*select) (const candidates &, vec<cluster> &);
  /* Whether GCC has yet to check the sizes of accesses.  */
  bool may_warn;
};

/* Gives one base to each run or cluster that NEXT could merge.  */
unsigned
expose_runs (function *fn, const merger &next)
{
  auto_bitmap blocks;
  /* These check each access, and would check a merged one less well.  */
  if (sanitize_flags_p (SANITIZE_ADDRESS | SANITIZE_HWADDRESS | SANITIZE_THREAD)
      || !find_blocks_with (2, next.starts_from_p, blocks))
    return 0;

  code_layout layout (fn);
  form_reader reader (layout);
  cluster_list found (layout, reader, WITHIN_BLOCK, blocks);
  auto_vec<run> runs;
  auto_vec<cluster> chosen;
  for (cluster accesses : found.clusters)
    find_runs (accesses, runs);
  next.select ({ reader, found.clusters, runs }, chosen);
  if (chosen.is_empty ())
    return 0;

  local_objects locals (fn);
  auto_bitmap unused;
  for (cluster accesses : chosen)
    {
      int64_t span = span_in_bytes (accesses);
      if (!one_base_p (accesses)
          && all_p (accesses, [&] (const memory_access &access) {
               return !locals.may_contain_p (*access.ref)
                      && (!next.may_warn
                          || has_room_p (access.parts.pointer, span));
             }))
        give_one_base (accesses, next.purpose, unused);
    }
  remove_unused_names (unused);
  return 0;
}

bool
moves_narrow_integer_p (gimple *stmt)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  return INTEGRAL_TYPE_P (type) && int_size_in_bytes (type) < UNITS_PER_WORD;
}

bool
narrow_integers_p (run accesses)
{
  return all_p (accesses, [] (const memory_access &access) {
    return moves_narrow_integer_p (access.stmt);
  });
}

/* Whether STMT moves its first operand by whole bytes with SHIFT, or
   converts it.  */
bool
moves_bytes_p (gimple *stmt, tree_code shift)
{
  if (!is_gimple_assign (stmt))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  tree amount = gimple_assign_rhs2 (stmt);
  return CONVERT_EXPR_CODE_P (code)
         || (code == shift && tree_fits_uhwi_p (amount)
             && tree_to_uhwi (amount) % BITS_PER_UNIT == 0);
}

/* Whether all that happens to a loaded value is to be put in its place in a
   wider one.  Sets *SHIFTED if it is moved on the way.  */
bool
becomes_part_of_word_p (gimple *load, bool *shifted)
{
  tree value = gimple_assign_lhs (load);
  use_operand_p use;
  gimple *user;
  for (unsigned i = 0; i <= MAX_STEPS && single_imm_use (value, &use, &user)
                       && is_gimple_assign (user);
       i++)
    {
      tree_code code = gimple_assign_rhs_code (user);
      if (code == BIT_IOR_EXPR || code == BIT_XOR_EXPR || code == PLUS_EXPR)
        return true;
      if (!moves_bytes_p (user, LSHIFT_EXPR))
        break;
      *shifted |= code == LSHIFT_EXPR;
      value = gimple_assign_lhs (user);
    }
  return false;
}

/* The value that a stored one is a piece of.  */
tree
whole_value (const memory_access &store)
{
  tree value = gimple_assign_rhs1 (store.stmt);
  for (unsigned i = 0;
       i < MAX_STEPS && TREE_CODE (value) == SSA_NAME
       && moves_bytes_p (SSA_NAME_DEF_STMT (value), RSHIFT_EXPR);
       i++)
    value = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (value));
  return value;
}

/* Whether neighbours A and B store constants, or pieces of one value.  */
bool
stores_join_p (const memory_access &a, const memory_access &b)
{
  tree x = gimple_assign_rhs1 (a.stmt), y = gimple_assign_rhs1 (b.stmt);
  return (CONSTANT_CLASS_P (x) && CONSTANT_CLASS_P (y))
         || (x != y && whole_value (a) == whole_value (b));
}

/* Whether the addresses step with the loop that they are in.  The loop
   vectorizer and ivopts see through those, and need their subscripts.  */
bool
steps_with_loop_p (const memory_access &access, const form_reader &reader)
{
  class loop *loop = gimple_bb (access.stmt)->loop_father;
  if (!loop_outer (loop))
    return false;
  for (unsigned i = 0; i < access.address.count; i++)
    for (uint32_t number :
         { access.address.terms[i].leaf, access.address.terms[i].factor })
      if (number && varies_in_loop_p (loop, reader.leaf (number))
          && !is_a<gphi *> (SSA_NAME_DEF_STMT (reader.leaf (number))))
        return false;
  return true;
}

bool
loads_part_of_word_p (gimple *stmt)
{
  bool shifted = false;
  return !gimple_vdef (stmt) && moves_narrow_integer_p (stmt)
         && becomes_part_of_word_p (stmt, &shifted);
}

void
select_for_bswap (const candidates &found, vec<cluster> &chosen)
{
  for (run loads : found.runs)
    {
      bool shifted = false;
      if (!loads[0].store && narrow_integers_p (loads)
          && all_p (loads,
                    [&] (const memory_access &load) {
                      return becomes_part_of_word_p (load.stmt, &shifted);
                    })
          && shifted)
        chosen.safe_push (loads);
    }
}

bool
stores_scalar_p (gimple *stmt)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  return gimple_vdef (stmt) && is_gimple_reg_type (type)
         && !VECTOR_TYPE_P (type);
}

bool
fills_vector_p (run accesses)
{
  /* One vector of two lanes is as many instructions as a pair, and slower.  */
  int64_t size = accesses[0].size;
  int vectors = 2 * size == MIN_VECTOR_BYTES && target_pairs_p (size) ? 2 : 1;
  scalar_mode element;
  return span_in_bytes (accesses) >= vectors * MIN_VECTOR_BYTES
         && is_a<scalar_mode> (TYPE_MODE (TREE_TYPE (*accesses[0].ref)),
                               &element)
         && VECTOR_MODE_P (targetm.vectorize.preferred_simd_mode (element));
}

/* Vectorization starts from stores that fill a vector, and works back to the
   loads of their block.  Whole clusters are taken, since it must also see that
   the other accesses are not in the way.  */
void
select_for_slp (const candidates &found, vec<cluster> &chosen)
{
  auto suits_p = [&] (run accesses) {
    return fills_vector_p (accesses)
           && !steps_with_loop_p (accesses[0], found.reader);
  };
  auto_bitmap blocks;
  for (run accesses : found.runs)
    if (accesses[0].store && suits_p (accesses))
      bitmap_set_bit (blocks, gimple_bb (accesses[0].stmt)->index);

  const run *next = found.runs.begin ();
  for (cluster accesses : found.clusters)
    {
      bool suits = false;
      for (; next != found.runs.end () && next->begin () < accesses.end ();
           next++)
        suits |= suits_p (*next);
      if (suits && bitmap_bit_p (blocks, gimple_bb (accesses[0].stmt)->index))
        chosen.safe_push (accesses);
    }
}

/* Whether STMT stores a narrow integer, or loads one for a store.  */
bool
may_merge_p (gimple *stmt)
{
  use_operand_p use;
  gimple *user = stmt;
  return moves_narrow_integer_p (stmt)
         && (gimple_vdef (stmt)
             || single_imm_use (gimple_assign_lhs (stmt), &use, &user))
         && gimple_store_p (user);
}

/* Store merging joins constants, pieces of one value, and copies of adjacent
   loads.  */
void
select_for_merging (const candidates &found, vec<cluster> &chosen)
{
  const vec<run> &runs = found.runs;
  struct loaded
  {
    const memory_access *load;
    unsigned run;
  };
  hash_map<tree, loaded> loads;
  for (unsigned i = 0; i < runs.length (); i++)
    for (const memory_access &access : runs[i])
      if (!access.store && has_single_use (gimple_assign_lhs (access.stmt)))
        loads.put (gimple_assign_lhs (access.stmt), { &access, i });

  auto_bitmap wanted;
  for (unsigned i = 0; i < runs.length (); i++)
    {
      run stores = runs[i];
      if (!stores[0].store || !narrow_integers_p (stores))
        continue;
      for (unsigned j = 1; j < stores.size (); j++)
        {
          loaded *low = loads.get (gimple_assign_rhs1 (stores[j - 1].stmt));
          loaded *high = loads.get (gimple_assign_rhs1 (stores[j].stmt));
          bool copy = low && high && low->run == high->run
                      && distance (*low->load, *high->load) == stores[j].size
                      && !stmt_may_clobber_ref_p (stores[j - 1].stmt,
                                                  *high->load->ref);
          if (copy)
            bitmap_set_bit (wanted, low->run);
          if (copy || stores_join_p (stores[j - 1], stores[j]))
            bitmap_set_bit (wanted, i);
        }
    }
  for (unsigned i = 0; i < runs.length (); i++)
    if (bitmap_bit_p (wanted, i))
      chosen.safe_push (runs[i]);
}

} // namespace

unsigned
expose_loads_to_bswap (function *fn)
{
  const merger bswap
      = { "load merging", loads_part_of_word_p, select_for_bswap, true };
  return flag_expensive_optimizations ? expose_runs (fn, bswap) : 0;
}

unsigned
expose_runs_to_slp (function *fn)
{
  const merger slp = { "vectorization", stores_scalar_p, select_for_slp, true };
  return flag_tree_slp_vectorize ? expose_runs (fn, slp) : 0;
}

unsigned
expose_stores_to_merging (function *fn)
{
  const merger merging
      = { "store merging", may_merge_p, select_for_merging, false };
  return flag_store_merging ? expose_runs (fn, merging) : 0;
}
