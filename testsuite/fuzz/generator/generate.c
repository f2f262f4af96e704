/* Writes a batch of random functions to standard output.

     generate SEED FIRST COUNT FAMILY [FEATURE...]

   A function depends only on the seed, its number, the family and the
   features, so any one can be written again alone.  */

#include "testsuite/fuzz/generator/pieces.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint64_t random_state;

static void
vector_or_loop_piece (void)
{
  if (dialect.neon && one_in (3))
    lane_piece ();
  else
    (one_in (4) ? element_loop_piece : vector_piece) ();
}

struct family
{
  const char *name;
  piece *write;
  preparation *begin;
  /* Whether some inputs would make its behaviour undefined.  */
  bool is_screened;
  bool has_floats;
  /* The arrays may overlap in one function of this many; 0 for none.  */
  int overlap_odds;
};

/* A mixed function draws on two of the first few.  */
enum
{
  MIXABLE_FAMILIES = 4
};

static const struct family families[] = {
  { "limbs", limb_piece, begin_limbs, .overlap_odds = 2 },
  { "indices", index_piece, begin_indices, .is_screened = true,
    .overlap_odds = 2 },
  { "floats", float_piece, .has_floats = true, .overlap_odds = 2 },
  { "vectors", vector_or_loop_piece, .overlap_odds = 2 },
  { "float-arrays", float_array_piece, begin_float_arrays, .is_screened = true,
    .has_floats = true, .overlap_odds = 5 },
  { "exceptions", exception_piece, .has_floats = true },
  { "vector-arrays", vector_array_piece, .has_floats = true },
  { "narrow", narrow_piece, .overlap_odds = 0 },
  { "locals", local_piece, .is_screened = true },
  { "packed", packed_piece, begin_packed, .is_screened = true },
  { "streams", stream_piece, .has_floats = true },
  { "sums", sum_piece, begin_sums, .is_screened = true },
  { "wrapping", wrapping_piece, begin_wrapping, .is_screened = true,
    .overlap_odds = 4 },
  { "structures", structure_piece, begin_structures, .overlap_odds = 0 },
};

/* FAMILY is null for a mix.  */
static void
write_function (uint64_t seed, unsigned number, const struct family *family)
{
  random_state = scramble (scramble (seed) + number);
  begin_function ();
  miss_odds = one_in (2) ? 0 : 4 << below (4);
  const struct family *first = family, *last = family;
  if (!family)
    {
      int one = below (MIXABLE_FAMILIES);
      first = &families[one];
      last = &families[(one + between (1, MIXABLE_FAMILIES - 1))
                       % MIXABLE_FAMILIES];
    }
  bool is_screened = first->is_screened || last->is_screened;
  struct signature signature
      = { .number = number,
          .may_overlap = one_in (first->overlap_odds),
          .has_floats = first->has_floats || last->has_floats,
          .p_type = "void",
          .q_type = "void" };
  const char *qualifier
      = !signature.may_overlap && !one_in (4) ? "__restrict" : "";

  line ("\n#if %s", is_screened ? "1" : "!SCREENED_ONLY");
  if (first->begin)
    first->begin (&signature);
  if (last != first && last->begin)
    last->begin (&signature);
  open_scope (text ("static void test%u (PARAMETERS (%s, %s, %s))", number,
                    signature.p_type, signature.q_type, qualifier));
  write_region (first->write);
  if (last != first)
    write_region (last->write);
  close_scope ();
  line ("#define CASE%u (case_function *) test%u", number, number);
  line ("#else\n#define CASE%u 0\n#endif", number);
  line ("#define FLAGS%u (%s%s%s%s)", number,
        signature.contents ? signature.contents : "0",
        is_screened ? " | SCREENED" : "",
        signature.may_overlap ? " | MAY_OVERLAP" : "",
        signature.has_floats ? " | HAS_FLOATS" : "");
  release_text ();
}

static uint64_t
parse_number (const char *argument)
{
  char *end;
  uint64_t number = strtoull (argument, &end, 10);
  if (*end || end == argument)
    fail ("not a number", argument);
  return number;
}

/* Returns null for "mixed".  */
static const struct family *
parse_family (const char *name)
{
  for (size_t i = 0; i < COUNT (families); i++)
    if (!strcmp (name, families[i].name))
      return &families[i];
  if (strcmp (name, "mixed") != 0)
    fail ("unknown family", name);
  return NULL;
}

static void
enable_feature (const char *name)
{
  static const struct
  {
    const char *name;
    bool *flag;
  } features[] = {
    { "neon", &dialect.neon }, { "half", &dialect.half },
    { "dot", &dialect.dot },   { "bitint", &dialect.bitint },
    { "c++", &dialect.cxx },   { "loose-floats", &dialect.loose_floats }
  };
  for (size_t i = 0; i < COUNT (features); i++)
    if (!strcmp (name, features[i].name))
      {
        *features[i].flag = true;
        return;
      }
  fail ("unknown feature", name);
}

int
main (int argc, char **argv)
{
  if (argc < 5)
    fail ("usage", "generate SEED FIRST COUNT FAMILY [FEATURE...]");
  uint64_t seed = parse_number (argv[1]);
  unsigned first = parse_number (argv[2]), end = first + parse_number (argv[3]);
  const struct family *family = parse_family (argv[4]);
  for (int i = 5; i < argc; i++)
    enable_feature (argv[i]);

  /* arm_neon.h is slow to read, so a screen that has no use for it does not. */
  line ("#define NEON (%d%s)", dialect.neon,
        family ? " && !SCREENED_ONLY" : "");
  line ("#define HALF %d", dialect.half);
  line ("#include \"testsuite/fuzz/prelude.h\"");
  for (unsigned number = first; number < end; number++)
    write_function (seed, number, family);
  line ("\nEXPORTED const struct test_case CASES[] = {");
  for (unsigned number = first; number < end; number++)
    line ("  { CASE%u, %u, FLAGS%u },", number, number, number);
  line ("  { 0, 0, LAST }\n};");
  return 0;
}
