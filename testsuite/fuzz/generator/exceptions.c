/* Floating-point operations between calls that clear and test the exception
   flags.  Their operands are ready early, and their blocks are short, so a
   scheduler would like to move them across the calls.  */

#include "testsuite/fuzz/generator/pieces.h"

enum
{
  MAX_TRIPS = 6
};

static struct type scalar, vector;

static const char *
sometimes (void)
{
  struct bindings bindings = { 0 };
  bindings.text['K'] = setting.counter;
  bindings.text['N'] = text ("%d", below (32));
  return expand ("if ({in->u8s[$N + $K] or in->u32s[$N + $K] & 1"
                 " or (n + $K) & {1 or 2 or 4}})",
                 &bindings);
}

/* $a and $c are scalars, and $v[$L] is a lane.  */
static const char *
lane_operation (void)
{
  struct type operands[CHAR_MAX + 1] = { 0 };
  operands['a'] = operands['c'] = scalar;
  operands['v'] = vector;
  struct bindings bindings = operand_bindings (operands);
  bindings.text['F'] = scalar.bits == 64 ? "" : "f";
  bindings.text['L'] = text ("%d", below (vector.lanes));
  bindings.text['R']
      = expand ("__builtin_{floor or ceil or trunc or fabs}$F ({ or - or -}$a)",
                &bindings);
  return expand (
      "{ or  or -}({$v[$L] * { or -}$a or $v[$L] * {$a or $R}"
      " or { or -}$v[$L] * {$a or $R} {+ or -} $c"
      " or __builtin_fma$F ({ or -}$v[$L], {$a or $R or $R}, { or -}$c)})",
      &bindings);
}

/* Work that ends before the flags are cleared, and leaves its values behind. */
static void
write_preparation (void)
{
  struct type operands[CHAR_MAX + 1] = { 0 };
  operands['a'] = scalar;
  operands['v'] = operands['w'] = vector;
  struct bindings bindings = operand_bindings (operands);
  /* The lane of a vector that is only loaded would be loaded alone.  */
  if (!one_in (4))
    output (vector, define (vector, expand ("$v {+ or - or *} $w", &bindings)));
  if (one_in (2))
    output (scalar,
            expand ("{1 / ($a + 2) / 3 or $a / 7 or $a * $a + 1}", &bindings));
}

static void
write_watched_operations (void)
{
  write_preparation ();
  /* Expanded here, so that its operands are loaded ahead of the call.  */
  const char *early = one_in (3) ? NULL : lane_operation ();
  line ("CLEAR_EXCEPTIONS;");
  /* Branches leave the operations a block without a call.  */
  bool branches = !one_in (3);
  if (branches)
    line ("%s out->calls = %s;", sometimes (), setting.counter);
  const char *result = early ? define (scalar, early) : NULL;
  if (result)
    output (scalar, result);
  for (int i = result ? one_in (3) : few (3); i > 0; i--)
    {
      struct type type = one_in (3) ? vector : scalar;
      output (type, write_float_operation (type));
      if (one_in (4))
        line ("%s", choice ("{NOTE or CLEAR}_EXCEPTIONS;"));
    }
  line ("%s NOTE_EXCEPTIONS;", branches && !one_in (4) ? sometimes () : "");
  if (one_in (2))
    output (scalar, text ("%s + %s", result ? result : "1", pick (scalar)));
}

void
exception_piece (void)
{
  scalar = (struct type){ FLOAT, one_in (2) ? 32 : 64, 0 };
  vector = (struct type){ FLOAT, scalar.bits, 128 / scalar.bits };
  if (one_in (2))
    pick (vector);
  if (!one_in (3))
    pick (scalar);
  if (one_in (4))
    {
      /* With no call in the function, more rewrites are allowed.  */
      write_preparation ();
      output (scalar, lane_operation ());
    }
  else if (setting.trips == 1 && !one_in (3))
    write_counted_loop (write_watched_operations, MAX_TRIPS);
  else
    write_watched_operations ();
}
