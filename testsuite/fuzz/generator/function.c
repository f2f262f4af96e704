/* Variables, scopes and results.  */

#include "testsuite/fuzz/generator/function.h"
#include "testsuite/fuzz/case.h"
#include "testsuite/fuzz/generator/pieces.h"
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

enum
{
  MAX_VARIABLES = 1 << 14,
  MAX_SCOPES = 64,
  /* Inputs start at most this far into their array.  */
  INPUT_OFFSETS = 16
};

struct variable
{
  const char *name;
  struct type type;
  bool is_read;
};

struct dialect dialect;
struct setting setting;

static struct variable variables[MAX_VARIABLES];
static int variable_count, scope_starts[MAX_SCOPES], scope_count, names;
/* By whether the array holds floats, and by its elements' bytes.  */
static int outputs_used[2][sizeof (u64) + 1];

const char *
element_name (struct type type)
{
  return text ("%c%d", "sufu"[type.kind], type.bits);
}

const char *
type_name (struct type type)
{
  static const char *const stems[] = { "int", "uint", "float", "uint" };
  return type.lanes
             ? text ("%s%dx%d_t", stems[type.kind], type.bits, type.lanes)
             : element_name (type);
}

struct type
with_kind (struct type type, enum kind kind)
{
  type.kind = kind;
  return type;
}

static bool
same_type_p (struct type a, struct type b)
{
  return a.kind == b.kind && a.bits == b.bits && a.lanes == b.lanes;
}

void
line (const char *format, ...)
{
  printf ("%*s", 2 * scope_count, "");
  va_list arguments;
  va_start (arguments, format);
  vprintf (format, arguments);
  va_end (arguments);
  putchar ('\n');
}

const char *
fresh_name (void)
{
  return text ("v%d", names++);
}

static const char *
supply_operand (const struct bindings *bindings, char key)
{
  const struct type *operands = bindings->context;
  if (isdigit (key))
    return fresh_name ();
  return operands && operands[(int)key].bits ? pick (operands[(int)key]) : NULL;
}

struct bindings
operand_bindings (const struct type operands[CHAR_MAX + 1])
{
  return (struct bindings){ .supply = supply_operand, .context = operands };
}

const char *
choice (const char *template)
{
  struct bindings none = { 0 };
  return expand (template, &none);
}

void
statement (const char *template, struct bindings *bindings)
{
  line ("%s", expand (template, bindings));
}

const char *
define (struct type type, const char *value)
{
  if (variable_count == MAX_VARIABLES)
    fail ("too many variables", value);
  const char *name = fresh_name ();
  line ("%s %s = %s;", type_name (type), name, value);
  variables[variable_count++] = (struct variable){ name, type, false };
  return name;
}

const char *
pick (struct type type)
{
  if (!one_in (6))
    for (int i = variable_count - 1; i >= 0; i--)
      if (same_type_p (variables[i].type, type)
          && (variables[i].is_read ? one_in (3) : !one_in (5)))
        {
          variables[i].is_read = true;
          return variables[i].name;
        }
  const char *name = define (type, new_input (type));
  variables[variable_count - 1].is_read = true;
  return name;
}

const char *
pick_existing (enum kind kind, struct type *found)
{
  const char *name = NULL;
  for (int i = 0, seen = 0; i < variable_count; i++)
    if (variables[i].type.kind == kind && !variables[i].type.lanes
        && one_in (++seen))
      {
        name = variables[i].name;
        *found = variables[i].type;
      }
  return name;
}

static const char *
array_element (const char *owner, struct type type, int first)
{
  const char *array
      = text ("%s->%c%ds", owner, type.kind == FLOAT ? 'f' : 'u', type.bits);
  const char *index = setting.trips == 1 ? ""
                      : type.lanes
                          ? text (" + %s * %d", setting.counter, type.lanes)
                          : text (" + %s", setting.counter);
  return text ("&%s[%d%s]", array, first, index);
}

const char *
input_address (struct type type)
{
  return array_element ("in", type, below (INPUT_OFFSETS));
}

const char *
output_address (struct type type)
{
  int *used = &outputs_used[type.kind == FLOAT][type.bits / CHAR_BIT];
  int size = setting.trips * (type.lanes ? type.lanes : 1);
  if (*used + size > OUTPUT_LENGTH)
    *used = 0;
  *used += size;
  return array_element ("out", type, *used - size);
}

void
output (struct type type, const char *value)
{
  const char *address = output_address (type);
  if (type.lanes)
    line ("PUT (%s, %s, %s);", type_name (type), address, value);
  else
    line ("%s = %s;", address + 1, value);
}

void
begin_function (void)
{
  variable_count = names = 0;
  for (size_t bytes = 0; bytes < COUNT (outputs_used[0]); bytes++)
    outputs_used[false][bytes] = outputs_used[true][bytes] = 0;
  setting
      = (struct setting){ .counter = "0", .trips = 1, .is_large = one_in (16) };
}

void
open_scope (const char *header)
{
  if (scope_count == MAX_SCOPES)
    fail ("too many scopes", header);
  line ("%s {", header);
  scope_starts[scope_count++] = variable_count;
}

/* Assigns INNER to one of the first COUNT variables, which makes a phi.  */
static bool
hand_outwards (const struct variable *inner, int count)
{
  for (int i = count - 1; i >= 0 && !setting.frozen; i--)
    if (same_type_p (variables[i].type, inner->type) && !one_in (3))
      {
        line ("%s = %s;", variables[i].name, inner->name);
        variables[i].is_read = false;
        return true;
      }
  return false;
}

void
close_scope (void)
{
  int start = scope_starts[scope_count - 1];
  for (int i = variable_count - 1; i >= start; i--)
    if ((!variables[i].is_read || one_in (12))
        && !hand_outwards (&variables[i], start))
      output (variables[i].type, variables[i].name);
  variable_count = start;
  scope_count--;
  line ("}");
}
