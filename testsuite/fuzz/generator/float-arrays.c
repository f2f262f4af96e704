/* Floating-point arithmetic on indexed arrays.  Which products GCC fuses, and
   which lanes it computes, depends on what it can prove about the indices.

   p and q hold floats here, of the type $T.  Most code reads p and writes q. */

#include "testsuite/fuzz/generator/pieces.h"

enum
{
  MAX_LANES = 8
};

static struct type element;
/* Records would give overlapping arrays an undefined meaning.  */
static bool has_records;
/* Helpers without floating-point arithmetic, or null.  Each covers a few
   neighbours.  */
static const char *spread, *gather;
static int helper_width;

/* SPREAD lists the indices of neighbours, and GATHER copies their values.  */
static void
write_helpers (unsigned function)
{
  struct bindings bindings = { 0 };
  bindings.text['T'] = type_name (element);
  bindings.text['I'] = choice ("{s32 or s32 or u32}");
  bindings.text['S'] = spread = text ("spread%u", function);
  bindings.text['G'] = gather = text ("gather%u", function);
  bindings.text['A']
      = choice ("static inline{ or  __attribute__ ((always_inline))} void");
  helper_width = 2 << below (2);
  open_scope (expand ("$A $S (s64 *to, $I at)", &bindings));
  for (int i = 0; i < helper_width; i++)
    line ("to[%d] = ADD (at, %d);", i, i);
  close_scope ();
  open_scope (expand ("$A $G ($T *to, const $T *from, $I at)", &bindings));
  for (int i = 0; i < helper_width; i++)
    line ("to[%d] = AT (from, ADD (at, %d));", i, i);
  close_scope ();
}

void
begin_float_arrays (struct signature *signature)
{
  element = (struct type){ FLOAT, one_in (3) ? 64 : 32, 0 };
  signature->p_type = signature->q_type = type_name (element);
  signature->contents = element.bits == 64 ? "F64_ARRAYS" : "F32_ARRAYS";
  has_records = !signature->may_overlap && one_in (2);
  spread = gather = NULL;
  if (one_in (4))
    write_helpers (signature->number);
  begin_limb_steps ();
}

/* A template in $C for the elements of ARRAY.  Each step of the walk moves on
   by STRIDE, and $C stays below COUNT.  */
static const char *
places (const char *array, const struct walk *walk, int stride, int count)
{
  if (has_records && stride == 2 && count == 2)
    return text ("MEMBER_$C (AT ((struct pair_%s *) %s, %s))",
                 type_name (element), array,
                 neighbour (walk_form (walk, 1), 0));
  const char *form = walk_form (walk, stride);
  if (!spread || count > helper_width || one_in (3))
    return text ("AT (%s, %s)", array, form);
  const char *indices = fresh_name ();
  line ("s64 %s[%d]; %s (%s, %s);", indices, helper_width, spread, indices,
        neighbour (form, 0));
  return text ("AT (%s, %s[$C])", array, indices);
}

/* Like places, for elements that are only read, and perhaps ahead of time.  */
static const char *
values (const struct walk *walk, int stride, int count)
{
  const char *array = one_in (8) ? "q" : "p", *copy = fresh_name ();
  if (gather && count <= helper_width && one_in (2))
    line ("%s %s[%d]; %s (%s, %s, %s);", type_name (element), copy,
          helper_width, gather, copy, array,
          neighbour (walk_form (walk, stride), 0));
  else
    {
      const char *form = places (array, walk, stride, count);
      if (!one_in (4))
        return form;
      line ("%s %s[%d];", type_name (element), copy, count);
      for (int i = 0; i < count; i++)
        line ("%s[%d] = %s;", copy, i, neighbour (form, i));
    }
  return text ("%s[$C]", copy);
}

static const char *
targets (const struct walk *walk, int stride, int count)
{
  return places (one_in (8) ? "p" : "q", walk, stride, count);
}

/* A number that is the same for all elements.  */
static const char *
gain (void)
{
  struct bindings bindings = { 0 };
  bindings.text['T'] = type_name (element);
  bindings.text['X'] = element.bits == 64 ? "x" : "y";
  return expand ("{$X or $X or ($T) {0.3 or -0.7 or 1.1}}", &bindings);
}

static const char *
temporary (const char *value)
{
  const char *name = fresh_name ();
  line ("%s %s = %s;", type_name (element), name, value);
  return name;
}

/* Sums and differences of two terms, lane by lane.  Where both are products,
   GCC fuses the one that is computed first.  */
static void
write_lanes (const struct walk *walk)
{
  int lanes = walk->counter ? 1 << below (3) : 2 << below (2);
  lanes *= setting.is_large ? MAX_LANES / 4 : 1;
  const char *terms[2], *sums[MAX_LANES];
  bool multiplies = !one_in (3);
  for (int i = 0; i < 2; i++)
    {
      terms[i] = values (walk, lanes, lanes);
      if (multiplies && (!i || one_in (2)))
        terms[i] = text ("%s * %s", terms[i],
                         one_in (2) ? gain () : values (walk, lanes, lanes));
    }
  const char *target = targets (walk, lanes, lanes);
  int signs = one_in (4) ? below (4) : between (1, 2);
  bool shuffles = one_in (2), stores_last = one_in (2);
  for (int lane = 0; lane < lanes; lane++)
    {
      const char *named[2];
      int first = shuffles ? below (2) : 0;
      named[first] = temporary (neighbour (terms[first], lane));
      named[!first] = temporary (neighbour (terms[!first], lane));
      sums[lane]
          = text ("%s %c %s", named[0], "+-"[signs >> lane % 2 & 1], named[1]);
      if (!stores_last)
        line ("STORE (%s, %s);", neighbour (target, lane), sums[lane]);
    }
  for (int lane = 0; stores_last && lane < lanes; lane++)
    line ("STORE (%s, %s);", neighbour (target, lane), sums[lane]);
}

/* Each step needs a term that the next one needs too.  */
static void
write_stencil (const struct walk *walk)
{
  int taps = 1 + few (3), steps = walk->counter ? 1 : 2 << below (2);
  int reach = taps + steps - 1;
  const char *term = values (walk, 1, reach);
  term = text ("%s * %s", term,
               one_in (3)   ? gain ()
               : one_in (3) ? term
                            : values (walk, 1, reach));
  const char *target = targets (walk, 1, steps);
  int signs = below (1 << taps);
  bool descends = one_in (2);
  for (int step = 0; step < steps; step++)
    {
      const char *sum = neighbour (term, step + (descends ? taps - 1 : 0));
      for (int tap = 1; tap < taps; tap++)
        sum = text ("%s %c %s", sum, "+-"[signs >> tap & 1],
                    neighbour (term, step + (descends ? taps - 1 - tap : tap)));
      line ("STORE (%s, %s);", neighbour (target, step), sum);
    }
}

/* $A + $B i and $E + $F i, whose result goes to $R + $I i.  */
static void
write_complex (const struct walk *walk)
{
  static const char *const operations[][2] = {
    { "$A * $E - $B * $F", "{$A * $F + $B * $E or $B * $E + $A * $F}" },
    { "$A * $E - $B * $F", "$A * $F {+ miss -} $B * $E" },
    { "$A * $E + $B * $F", "$B * $E - $A * $F" },
    { "$R + ($A * $E - $B * $F)", "$I + ($A * $F + $B * $E)" },
    { "$A - $F", "$B + $E" },
  };
  int count = walk->counter || one_in (2) ? 2 : 4;
  const char *left = values (walk, count, count);
  const char *right = values (walk, count, count);
  const char *target = targets (walk, count, count);
  const char *const *parts = ONE_OF (operations);
  for (int i = 0; i < count; i += 2)
    {
      struct bindings bindings = { 0 };
      for (int part = 0; part < 2; part++)
        {
          bindings.text['A' + part] = temporary (neighbour (left, i + part));
          bindings.text['E' + part] = temporary (neighbour (right, i + part));
        }
      bindings.text['R'] = neighbour (target, i);
      bindings.text['I'] = neighbour (target, i + 1);
      statement (text ("STORE ($R, %s); STORE ($I, %s);", parts[0], parts[1]),
                 &bindings);
    }
}

/* Dot products and their kin, which must be summed in order.  */
static void
write_reduction (void)
{
  static const char *const steps[] = { "$S += $A * $B;",
                                       "$S += $A * $B;",
                                       "$S -= $A * $B;",
                                       "$S += $A * {$A or $G};",
                                       "$S += ($A - $B) * ($A - $B);",
                                       "$S = $S * 0.25f + $A * $B;",
                                       "$S += $A * $B {+ or -} $G;",
                                       "if ($A > 0) $S += $A * $B;" };
  const char *sums[2], *step = ONE_OF (steps);
  sums[0] = temporary (one_in (2) ? "0" : gain ());
  sums[1] = one_in (3) ? temporary ("0") : sums[0];
  struct walk walk = begin_walk (!one_in (5));
  int count = !walk.counter ? 4 : one_in (4) ? 2 : 1;
  const char *left = values (&walk, count, count);
  const char *right = values (&walk, count, count);
  for (int i = 0; i < count; i++)
    {
      struct bindings bindings = { 0 };
      bindings.text['S'] = sums[i % 2];
      bindings.text['A'] = neighbour (left, i);
      bindings.text['B'] = neighbour (right, i);
      bindings.text['G'] = gain ();
      statement (step, &bindings);
    }
  end_walk (&walk);
  output (element, sums[0]);
  if (sums[1] != sums[0])
    output (element, sums[1]);
}

static void
write_integer_loop (void)
{
  struct bindings bindings = operand_bindings (NULL);
  statement ("u32 $0 = 0;", &bindings);
  struct walk walk = begin_walk (true);
  bindings.text['I'] = neighbour (walk_form (&walk, 1), below (3));
  statement (
      "$0 {+= or ^= or = 3 * $0 +} table_u32[WITHIN ($I, TABLE_LENGTH)];",
      &bindings);
  end_walk (&walk);
  statement ("out->calls += $0;", &bindings);
}

/* Integer code between a product and its sum.  They are fused only if GCC
   unrolls or threads that code until they share a block.  */
static void
write_interlude (void)
{
  struct walk walk = begin_walk (false);
  const char *operands = values (&walk, 4, 4);
  const char *product = temporary (
      text ("%s * %s", neighbour (operands, 0), neighbour (operands, 1)));
  (one_in (3) ? write_integer_loop : limb_loop_piece) ();
  output (element,
          text ("%s %c %s", product, "+-"[below (2)], neighbour (operands, 2)));
}

static void
write_map (void)
{
  static void (*const kernels[]) (const struct walk *)
      = { write_lanes, write_lanes, write_stencil, write_complex };
  struct walk walk = begin_walk (one_in (2));
  ONE_OF (kernels) (&walk);
  if (one_in (4))
    disturb ();
  end_walk (&walk);
}

void
float_array_piece (void)
{
  bool watches = !dialect.loose_floats && one_in (6);
  if (watches)
    line ("CLEAR_EXCEPTIONS;");
  (one_in (8) ? write_interlude : one_in (4) ? write_reduction : write_map) ();
  if (watches)
    line ("NOTE_EXCEPTIONS;");
  if (one_in (16))
    limb_loop_piece ();
}
