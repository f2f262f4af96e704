/* Checks RTL templates and prints them as arrays of md_node, in preorder.  */

#include "md/mdgen/syntax.h"

#include <string.h>

/* The rtx codes that a template may use, by their number of operands, and those
   that only a match_code may name.  Each has a space on both sides.  */
static const char *const codes_by_arity[] = {
  " reg subreg const_int const_double const_vector unspec parallel ",
  " neg not abs sqrt sign_extend zero_extend truncate ss_truncate us_truncate"
  " ss_neg ss_abs float_extend float_truncate float unsigned_float fix"
  " unsigned_fix popcount clz clrsb bswap vec_duplicate ",
  " plus minus mult div and ior xor ashift ashiftrt lshiftrt rotate rotatert"
  " smin smax umin umax ss_plus us_plus ss_minus us_minus ss_ashift us_ashift"
  " eq ne gt ge lt le gtu geu ltu leu vec_select vec_concat ",
  " fma vec_merge if_then_else ",
};

/* The state of one array.  */
struct printer
{
  struct context *cx;
  struct operand_set *operands;
  bool declaring; /* False in a replacement.  */
  bool prepared;  /* C code may have made more operands.  */
  unsigned node_count;
};

/* The number of operands of the code NAME; 0 if they are not expressions.  */
static unsigned
arity_of (struct context *cx, const struct expr *word, const char *name)
{
  const char *spaced = format_text (cx, word->where, " %s ", name);
  if (identifier_p (name))
    for (unsigned i = 0; i < sizeof codes_by_arity / sizeof (char *); i++)
      if (strstr (codes_by_arity[i], spaced))
        return i;
  fail (cx, word->where, "unknown or unsupported rtx code '%s'", name);
}

const char *
rtx_code_name (struct context *cx, const struct expr *word, const char *name)
{
  arity_of (cx, word, name);
  return uppercase (cx, word->where, name);
}

const char *
rtx_code_of (struct context *cx, const struct expr *list)
{
  const char *head = head_of (cx, list);
  return format_text (cx, list->where, "%.*s", (int)strcspn (head, ":"), head);
}

const char *
rtx_mode_name (struct context *cx, const struct expr *list)
{
  const char *colon = strchr (head_of (cx, list), ':');
  if (!colon)
    return "VOID";
  const char *mode = colon + 1, *element = mode;
  if (*element == 'V' && strspn (element + 1, "0123456789"))
    element += 1 + strspn (element + 1, "0123456789");
  if (strlen (element) != 2
      || !strstr (" QI HI SI DI TI HF BF SF DF ",
                  format_text (cx, list->where, " %s ", element)))
    fail (cx, list->items[0]->where, "unknown or unsupported mode '%s'", mode);
  return mode;
}

static unsigned
operand_number (struct context *cx, const struct expr *word)
{
  long long number;
  if (!integer_p (expect (cx, word, EXPR_WORD)->text, &number) || number < 0
      || number >= MD_MAX_OPERANDS)
    fail (cx, word->where, "expected an operand number from 0 to %d",
          MD_MAX_OPERANDS - 1);
  return (unsigned)number;
}

/* A number, or a name that GCC's headers or define_constants provide.  */
static const char *
integer_text (struct context *cx, const struct expr *word)
{
  long long number;
  if (integer_p (expect (cx, word, EXPR_WORD)->text, &number))
    return format_text (cx, word->where, "(HOST_WIDE_INT) %lluull",
                        (unsigned long long)number);
  if (!identifier_p (word->text))
    fail (cx, word->where, "expected a 64-bit decimal number or a constant");
  return word->text;
}

static const struct expr *
elements (struct context *cx, const struct expr *vector)
{
  if (expect (cx, vector, EXPR_VECTOR)->count == 0
      || vector->count > MD_MAX_ARITY)
    fail (cx, vector->where, "expected 1 to %d elements", MD_MAX_ARITY);
  return vector;
}

/* Prints the arguments that a match_operand and a match_operator share.  */
static void
declare_operand (struct printer *p, const struct expr *e)
{
  struct context *cx = p->cx;
  if (!p->declaring)
    fail (cx, e->where, "a replacement refers to operands with match_dup");
  unsigned number = operand_number (cx, e->items[1]);
  if (p->operands->declared[number])
    fail (cx, e->where, "operand %u is already declared: use match_dup",
          number);
  p->operands->declared[number] = e;

  const char *predicate = "nullptr";
  if (e->count > 2 && *expect (cx, e->items[2], EXPR_STRING)->text)
    predicate = identifier (cx, e->items[2]);
  print (cx, "%u, E_%smode, %s, ", number, rtx_mode_name (cx, e), predicate);
}

static void
print_operand (struct printer *p, const struct expr *e)
{
  struct context *cx = p->cx;
  expect_arguments (cx, e, 1, 3);
  print (cx, "  md_operand (");
  declare_operand (p, e);
  print_literal (cx, e->count > 3 ? expect (cx, e->items[3], EXPR_STRING)->text
                                  : "");
  print (cx, "),\n");
}

static void print_node (struct printer *, const struct expr *);

static void
print_operator (struct printer *p, const struct expr *e)
{
  expect_arguments (p->cx, e, 3, 3);
  const struct expr *operands = elements (p->cx, e->items[3]);
  print (p->cx, "  md_operator (");
  declare_operand (p, e);
  print (p->cx, "%u),\n", operands->count);
  for (unsigned i = 0; i < operands->count; i++)
    print_node (p, operands->items[i]);
}

static void
print_duplicate (struct printer *p, const struct expr *e)
{
  expect_arguments (p->cx, e, 1, 1);
  unsigned number = operand_number (p->cx, e->items[1]);
  const struct expr *declared = p->operands->declared[number];
  if (!declared && !p->prepared)
    fail (p->cx, e->where, "operand %u is not declared before this", number);
  if (declared && strcmp (rtx_code_of (p->cx, declared), "match_operator") == 0)
    fail (p->cx, e->where, "an operator cannot be duplicated");
  if (number == 0 && p->declaring)
    fail (p->cx, e->where, "the destination cannot be read: tie an operand");
  print (p->cx, "  md_duplicate (%u),\n", number);
}

static void
print_operation (struct printer *p, const struct expr *e)
{
  struct context *cx = p->cx;
  const char *code = rtx_code_of (cx, e), *number = "0";
  unsigned arity = arity_of (cx, e->items[0], code);
  struct expr *const *operands = e->items + 1;
  bool unspec = strcmp (code, "unspec") == 0;
  if (arity)
    expect_arguments (cx, e, arity, arity);
  else if (strcmp (code, "const_int") == 0)
    {
      expect_arguments (cx, e, 1, 1);
      number = integer_text (cx, e->items[1]);
    }
  else if (strcmp (code, "subreg") == 0)
    {
      expect_arguments (cx, e, 2, 2);
      arity = 1;
      number = integer_text (cx, e->items[2]);
    }
  else if (unspec || strcmp (code, "parallel") == 0)
    {
      expect_arguments (cx, e, 1 + unspec, 1 + unspec);
      arity = elements (cx, e->items[1])->count;
      operands = e->items[1]->items;
      if (unspec)
        number = integer_text (cx, e->items[2]);
    }
  else
    fail (cx, e->where, "'%s' is not supported in a template: use an operand",
          code);

  print (cx, "  md_operation (%s, E_%smode, %u, %s),\n",
         uppercase (cx, e->where, code), rtx_mode_name (cx, e), arity, number);
  for (unsigned i = 0; i < arity; i++)
    print_node (p, operands[i]);
}

static void
print_node (struct printer *p, const struct expr *e)
{
  const char *code = rtx_code_of (p->cx, e);
  if (++p->node_count > MD_MAX_NODES)
    fail (p->cx, e->where, "more than %d nodes in one template", MD_MAX_NODES);
  if (strcmp (code, "match_operand") == 0)
    print_operand (p, e);
  else if (strcmp (code, "match_operator") == 0)
    print_operator (p, e);
  else if (strcmp (code, "match_dup") == 0)
    print_duplicate (p, e);
  else
    print_operation (p, e);
}

static void
print_set (struct printer *p, const struct expr *set)
{
  struct context *cx = p->cx;
  if (strcmp (head_of (cx, set), "set") != 0)
    fail (cx, set->where, "only 'set' is supported here");
  expect_arguments (cx, set, 2, 2);
  const char *destination = p->declaring ? "match_operand" : "match_dup";
  if (strcmp (rtx_code_of (cx, set->items[1]), destination) != 0)
    fail (cx, set->items[1]->where, "the destination must be a %s",
          destination);
  print_line_marker (cx, set->where);
  print (cx, "  md_operation (SET, E_VOIDmode, 2, 0),\n");
  print_node (p, set->items[1]);
  print_node (p, set->items[2]);
}

void
print_matched_rtl (struct context *cx, const struct expr *set,
                   struct operand_set *operands)
{
  struct printer p = { cx, operands, true, false, 0 };
  print_set (&p, set);
  if (operands->declared[0] != set->items[1]
      || !strchr (head_of (cx, set->items[1]), ':'))
    fail (cx, set->items[1]->where,
          "the destination must be operand 0, with a mode");
  const char *source = rtx_code_of (cx, set->items[2]);
  if (strcmp (source, "match_operand") == 0
      || strcmp (source, "const_int") == 0)
    fail (cx, set->items[2]->where, "the source must be an operation");
}

void
print_emitted_rtl (struct context *cx, const struct expr *sets,
                   struct operand_set *operands, bool prepared)
{
  struct printer p = { cx, operands, false, prepared, 0 };
  for (unsigned i = 0; i < sets->count; i++)
    print_set (&p, sets->items[i]);
}
