/* Writes a batch of random functions to standard output.

     generate SEED FIRST COUNT FAMILY [FEATURE...]

   A function depends only on the seed, its number, the family and the
   features, so any one can be written again alone.  */

#include "testsuite/fuzz/generator/pieces.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint64_t random_state;

enum family
{
  LIMBS,
  INDICES,
  FLOATS,
  VECTORS,
  MIXED,
  FAMILY_COUNT
};

static const char *const family_names[FAMILY_COUNT]
    = { "limbs", "indices", "floats", "vectors", "mixed" };

static void
vector_or_loop_piece (void)
{
  (one_in (4) ? element_loop_piece : vector_piece) ();
}

static piece *const pieces[MIXED]
    = { limb_piece, index_piece, float_piece, vector_or_loop_piece };

/* Returns the set of families that a function draws on.  */
static unsigned
choose_families (enum family family)
{
  unsigned families = family == MIXED ? 0 : 1u << family;
  while (family == MIXED && !(families & (families - 1)))
    families |= 1u << below (MIXED);
  return families;
}

static void
write_body (unsigned families)
{
  enum family first = below (MIXED);
  for (int i = 0; i < MIXED; i++)
    if (families >> (first + i) % MIXED & 1)
      write_region (pieces[(first + i) % MIXED]);
}

static void
write_function (uint64_t seed, unsigned number, enum family family)
{
  random_state = scramble (scramble (seed) + number);
  begin_function ();
  miss_odds = one_in (2) ? 0 : 4 << below (4);
  unsigned families = choose_families (family);
  bool is_screened = families >> INDICES & 1, may_overlap = one_in (2);
  const char *qualifier = !may_overlap && !one_in (4) ? "__restrict" : "";
  const char *p_type, *q_type;

  line ("\n#if %s", is_screened ? "1" : "!SCREENED_ONLY");
  begin_indices (may_overlap, &p_type, &q_type);
  if (families >> LIMBS & 1)
    begin_limbs (number);
  open_scope (text ("static void test%u (PARAMETERS (%s, %s, %s))", number,
                    p_type, q_type, qualifier));
  write_body (families);
  close_scope ();
  line ("#define CASE%u (case_function *) test%u", number, number);
  line ("#else\n#define CASE%u 0\n#endif", number);
  line ("#define FLAGS%u (0%s%s%s)", number, is_screened ? " | SCREENED" : "",
        may_overlap ? " | MAY_OVERLAP" : "",
        families >> FLOATS & 1 ? " | HAS_FLOATS" : "");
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

static enum family
parse_family (const char *name)
{
  for (int family = 0; family < FAMILY_COUNT; family++)
    if (!strcmp (name, family_names[family]))
      return family;
  fail ("unknown family", name);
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
  enum family family = parse_family (argv[4]);
  for (int i = 5; i < argc; i++)
    enable_feature (argv[i]);

  /* arm_neon.h is slow to read, so a screen that has no use for it does not. */
  line ("#define NEON (%d%s)", dialect.neon,
        family == MIXED ? "" : " && !SCREENED_ONLY");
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
