/* Structures of NEON vectors, which need consecutive registers, and the copies
   into and out of them.  A piece declares a pool of structures and vectors, and
   each step assigns to some of them, so its loops and branches make phis.

     $s, $t, $u   structures of $N vectors, of the type $Y; $H takes and
                  returns those
     $a to $c     vectors of the type $T, alone or in any structure
     $d, $e       the same, to be assigned
     $v           the $N vectors of a new structure; $r, those of $t in any
   order $I, $J       indices into $s; $L and $M, lanes; $K, a shift $P, $O
   addresses to read and to write

   $Q and $S make an intrinsic's name.  $B is $T as bytes, and $X is $t as
   bytes. $Z is $T as signed lanes of $W bits, twice its own.  */

#include "testsuite/fuzz/generator/pieces.h"
#include <ctype.h>

enum
{
  MAX_LENGTH = 4,
  /* Together more than the 32 registers.  */
  MAX_STRUCTURES = 10,
  MAX_VECTORS = 28,
  MAX_TRIPS = 5
};

enum need
{
  INTEGERS = 1, /* The bits of a NaN must not become those of a number.  */
  FLOATS = 2,
  NOT_64 = 4,
  WHOLE = 8, /* Vectors of 128 bits.  */
  HALF = 16,
  PAIR = 32,
  CALLS = 64
};

struct step
{
  int needs;
  const char *template;
};

#define BUILT "($Y) <% <% {$v or $v or $r} %> %>"
#define SOURCE "{$t or $t or $t or (" BUILT ")}"
/* Some indices are beyond the table.  */
#define INDICES "(($B) $b & {7 or 31 or 63 or 127})"

static const struct step steps[] = {
  { 0, "$s = vld$N$Q_$S ($P);" },
  { 0, "$s = {vld1$Q_$S_x$N or vld$N$Q_dup_$S} ($P);" },
  { 0, "$s = vld$N$Q_lane_$S ($P, {$s or " SOURCE "}, $L);" },
  { 0, "$s = vld$N$Q_lane_$S ($P, vld$N$Q_lane_$S ($P + 1, $t, $M), $L);" },
  { 0, "{vst$N$Q_$S or vst$N$Q_$S or vst1$Q_$S_x$N} ($O, " SOURCE ");" },
  { 0, "vst$N$Q_lane_$S ($O, " SOURCE ", $L);" },
  { 0,
    "$s = " BUILT "; vst$N$Q_lane_$S ($O, $s, $L); {$s.val[$I] = $a; or  or }"
    " vst$N$Q_lane_$S ($O + $N, $s, $M);" },
  /* GCC 12 copies a pair of halves as one integer, and may fail to reload it.
   */
  { WHOLE, "{$s = GET ($Y, $P); or PUT ($Y, $O, $t);}" },
  { 0, "$d = vld1$Q_{$S ($P) or dup_$S ($P) or lane_$S ($P, $a, $L)};" },
  { 0, "{vst1$Q_$S ($O, $a) or vst1$Q_lane_$S ($O, $a, $L)};" },

  { 0, "$s = {$t or " BUILT "};" },
  { 0, "$s = $t; $s.val[$I] = {$a or $t.val[$J] + $a};" },
  { 0, "$Y $0 = $s; $s = $t; $t = {$0 or $u; $u = $0};" },
  { 0, "$T $0 = $d; $d = $e; $e = $0;" },
  { 0, "{$d or $s.val[$I]} = {$a or $t.val[$J]};" },
  { 0, "$s = {n & 1 or i < 5 or u > n} ? $t : {$u or " BUILT "};" },
  { 0, "{$d = $t.val[n % $N] or $s.val[u % $N] = $a};" },
  { 0, "for (int $0 = 0; $0 < $N; $0++) $s.val[$0] = $t.val[$0] + $a;" },
  { 0, "__asm__ {volatile or } (\"\" : \"+w\" ({$d or $s}));" },
  { PAIR | NOT_64, "$s = v{zip or uzp or trn}$Q_$S ({$a, $b or $t.val[$I],"
                   " $u.val[$J]});" },
  { CALLS, "$s = $H (out, in, i, u, n, " SOURCE ", $a, $u);" },

  { INTEGERS | WHOLE, "$d = ($T) vqtbl$Nq_u8 ($X, " INDICES ");" },
  { INTEGERS | WHOLE, "$d = ($T) vqtbx$Nq_u8 (($B) $a, $X, " INDICES ");" },
  { INTEGERS | WHOLE,
    "$d = ($T) vcombine_u8 (vqtbl$N_u8 ($X, vget_low_u8 (" INDICES ")),"
    " vqtbx$N_u8 (vget_low_u8 (($B) $a), $X, vget_high_u8 (" INDICES ")));" },
  { INTEGERS | HALF, "$d = ($T) vtbl$N_u8 ($X, " INDICES ");" },
  { INTEGERS | HALF, "$d = ($T) vtbx$N_u8 (($B) $a, $X, " INDICES ");" },
  { INTEGERS | WHOLE,
    "$d = ($T) {vqtbl1q_u8 ( or vqtbx1q_u8 (($B) $c,} ($B) $a, " INDICES ");" },
  { INTEGERS | HALF,
    "$d = ($T) {vtbl1_u8 ( or vtbx1_u8 (($B) $c,} ($B) $a, " INDICES ");" },

  /* The result overwrites an operand.  */
  { INTEGERS | NOT_64, "$d = v{mla or mls or aba}$Q_$S ({$d or $a}, $b, $c);" },
  { INTEGERS, "$d = vbsl$Q_$S ({$d or $a}, $b, $c);" },
  { INTEGERS, "$d = v{sli or sri or sra}$Q_n_$S ({$d or $a}, $b, $K);" },
  { INTEGERS | NOT_64 | WHOLE,
    "$d = vqmovun_high_s$W ({vget_low_$S ($a) or vqmovun_s$W (($Z) $a)},"
    " ($Z) $b);" },
  { INTEGERS | NOT_64 | WHOLE,
    "$d = vcombine_$S (vqmovun_s$W (($Z) $a), vqmovun_s$W (($Z) $b));" },
  { 0, "$d = vcopy$Q_lane$Q_$S ({$d or $a}, $L, $b, $M);" },
  { FLOATS, "$d = v{fma or fms}$Q_$S ({$d or $a}, $b, $c);" },
  { FLOATS, "$d = vfma$Q_lane$Q_$S ({$d or $a}, $b, $c, $L);" },
  { FLOATS, "$d = vbsl$Q_$S (vclt$Q_$S ($a, $b), $c, $d);" },

  { 0, "$d = $a {+ or -} $b;" },
  { 0, "$d = vext$Q_$S ($a, $b, $L);" },
  { WHOLE, "$d = vcombine_$S (vget_{low or high}_$S ($a),"
           " vget_{low or high}_$S ($b));" },
};

struct structure
{
  const char *name;
  int length;
};

static struct type vector;
/* By length.  Null within a helper.  */
static const char *helpers[MAX_LENGTH + 1];

static struct structure structures[MAX_STRUCTURES];
static const char *vectors[MAX_VECTORS];
static int structure_count, vector_count;

static const char *
structure_type (struct type part, int length)
{
  return text ("%s%dx%dx%d_t", part.kind == FLOAT ? "float" : "uint", part.bits,
               part.lanes, length);
}

/* LENGTH vectors, as a type of the inputs and outputs.  */
static struct type
room (int length)
{
  int bits = vector.kind == FLOAT ? vector.bits : 32;
  return (struct type){ vector.kind, bits,
                        length * vector.bits * vector.lanes / bits };
}

static const char *
source_address (void)
{
  return text ("((const %s *) %s)", element_name (vector),
               input_address (room (MAX_LENGTH)));
}

static const char *
target_address (int length)
{
  struct type type = room (length);
  if (type.kind != FLOAT)
    type = (struct type){ UNSIGNED, 64, type.lanes / 2 };
  return text ("((%s *) %s)", element_name (vector), output_address (type));
}

static const char *
any_vector (void)
{
  if (one_in (2))
    return vectors[below (vector_count)];
  const struct structure *owner = &structures[below (structure_count)];
  return text ("%s.val[%d]", owner->name, below (owner->length));
}

static const char *
any_structure (int length)
{
  for (;;)
    {
      const struct structure *found = &structures[below (structure_count)];
      if (found->length == length)
        return found->name;
    }
}

/* LENGTH vectors: parts of OWNER if there is one, and with repeats.  */
static const char *
parts (const char *owner, int length)
{
  const char *list = "", *part = NULL;
  for (int i = 0; i < length; i++)
    {
      if (!part || !one_in (6))
        part = owner ? text ("%s.val[%d]", owner, below (length))
                     : any_vector ();
      list = text ("%s%s, ", list, part);
    }
  return list;
}

/* OWNER as a table of bytes, which may be built anew for each use.  */
static const char *
byte_table (const char *owner, int length)
{
  if (vector.bits == 8 && !one_in (3))
    return owner;
  struct type bytes = { UNSIGNED, 8, vector.bits * vector.lanes / 8 };
  const char *list = "";
  for (int i = 0; i < length; i++)
    list = text ("%s(%s) %s.val[%d], ", list, type_name (bytes), owner, i);
  return text ("((%s) { { %s} })", structure_type (bytes, length), list);
}

static const char *
supply (const struct bindings *bindings, char key)
{
  int length = *(const int *)bindings->context;
  if (isdigit (key))
    return fresh_name ();
  switch (key)
    {
    case 's':
    case 't':
    case 'u':
      return any_structure (length);
    case 'v':
      return parts (NULL, length);
    case 'r':
      return parts (bindings->text['t'], length);
    case 'I':
    case 'J':
      return text ("%d", below (length));
    case 'L':
    case 'M':
      return text ("%d", below (vector.lanes));
    case 'K':
      return text ("%d", between (1, vector.bits - 1));
    case 'P':
      return source_address ();
    case 'O':
      /* Two lanes of each vector, even if it has only one.  */
      return target_address (vector.lanes > 1 ? length : 2 * length);
    case 'X':
      return byte_table (bindings->text['t'], length);
    default:
      return islower (key) ? any_vector () : NULL;
    }
}

static void
write_template (const char *template, int length)
{
  int size = vector.bits * vector.lanes;
  struct bindings bindings = { .supply = supply, .context = &length };
  const char **bound = bindings.text;
  bound['t'] = any_structure (length);
  bound['N'] = text ("%d", length);
  bound['Y'] = structure_type (vector, length);
  bound['H'] = helpers[length];
  bound['T'] = type_name (vector);
  bound['S'] = element_name (vector);
  bound['Q'] = size == 128 ? "q" : "";
  bound['B'] = type_name ((struct type){ UNSIGNED, 8, size / 8 });
  bound['W'] = text ("%d", 2 * vector.bits);
  bound['Z']
      = type_name ((struct type){ SIGNED, 2 * vector.bits, vector.lanes / 2 });
  statement (template, &bindings);
}

static void
write_step (void)
{
  int length = structures[below (structure_count)].length;
  int unmet = (vector.kind == FLOAT ? INTEGERS : FLOATS)
              | (vector.bits == 64 ? NOT_64 : 0)
              | (vector.bits * vector.lanes == 128 ? HALF : WHOLE)
              | (length == 2 ? 0 : PAIR) | (helpers[length] ? 0 : CALLS);
  const struct step *step;
  do
    step = &ONE_OF (steps);
  while (step->needs & unmet);
  write_template (step->template, length);
  disturb ();
}

static void
write_steps (void)
{
  for (int left = between (1, 4); left > 0; left--)
    write_step ();
}

static void
write_branch (void)
{
  open_scope (choice ("if ({n & 2 or n < 9 or i > 0 or u & 1})"));
  write_steps ();
  close_scope ();
  if (one_in (2))
    return;
  open_scope ("else");
  write_steps ();
  close_scope ();
}

static void
write_loop_body (void)
{
  write_steps ();
  if (one_in (3))
    write_branch ();
  write_steps ();
}

static void
write_helper (const char *name, int length)
{
  const char *type = structure_type (vector, length);
  structures[0] = (struct structure){ "first", length };
  structures[1] = (struct structure){ "second", length };
  vectors[0] = "single";
  structure_count = 2;
  vector_count = 1;
  open_scope (text (
      "static __attribute__ ((%s, unused)) %s %s (COMMON_PARAMETERS, %s first,"
      " %s single, %s second)",
      choice ("{noinline or noipa}"), type, name, type, type_name (vector),
      type));
  write_steps ();
  write_template ("return " SOURCE ";", length);
  close_scope ();
}

void
begin_structures (struct signature *signature)
{
  if (!dialect.neon)
    fail ("the family needs NEON", "structures");
  vector = !dialect.loose_floats && one_in (5)
               ? (struct type){ FLOAT, 32, 0 }
               : (struct type){ UNSIGNED, one_in (3) ? 8 : 8 << below (4), 0 };
  vector.lanes = (one_in (3) ? 64 : 128) / vector.bits;
  signature->has_floats = vector.kind == FLOAT;

  const char *names[MAX_LENGTH + 1] = { 0 };
  bool calls = one_in (3);
  for (int length = 2; length <= MAX_LENGTH; length++)
    helpers[length] = NULL;
  for (int length = 2; calls && length <= MAX_LENGTH; length++)
    {
      names[length] = text ("helper%u_%d", signature->number, length);
      write_helper (names[length], length);
    }
  for (int length = 2; length <= MAX_LENGTH; length++)
    helpers[length] = names[length];
}

static void
declare_pool (void)
{
  bool crowded = one_in (5);
  structure_count = crowded ? between (4, MAX_STRUCTURES) : between (1, 3);
  vector_count = crowded ? between (4, MAX_VECTORS) : between (1, 4);
  const char *q = vector.bits * vector.lanes == 128 ? "q" : "";
  int usual_length = between (2, MAX_LENGTH);
  for (int i = 0; i < structure_count; i++)
    {
      int length = one_in (4) ? between (2, MAX_LENGTH) : usual_length;
      structures[i] = (struct structure){ fresh_name (), length };
      line ("%s %s = vld%d%s_%s (%s);", structure_type (vector, length),
            structures[i].name, length, q, element_name (vector),
            source_address ());
    }
  for (int i = 0; i < vector_count; i++)
    {
      vectors[i] = fresh_name ();
      line ("%s %s = vld1%s_%s (%s);", type_name (vector), vectors[i], q,
            element_name (vector), source_address ());
    }
}

/* Some values die early, since a copy from a dying value is the one to go.  */
static void
output_pool (void)
{
  const char *q = vector.bits * vector.lanes == 128 ? "q" : "";
  for (int i = 0; i < structure_count; i++)
    if (i == 0 || !one_in (4))
      line ("vst%d%s_%s (%s, %s);", structures[i].length, q,
            element_name (vector), target_address (structures[i].length),
            structures[i].name);
  for (int i = 0; i < vector_count; i++)
    if (!one_in (4))
      line ("vst1%s_%s (%s, %s);", q, element_name (vector), target_address (1),
            vectors[i]);
}

void
structure_piece (void)
{
  declare_pool ();
  for (int left = setting.is_large ? between (4, 10) : between (1, 3); left > 0;
       left--)
    if (setting.trips == 1 && one_in (3))
      write_counted_loop (write_loop_body, MAX_TRIPS);
    else
      (one_in (4) ? write_branch : write_steps) ();
  output_pool ();
}
