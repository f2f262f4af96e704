/* Arrays of packed records, whose members lie at addresses that their types
   would not allow.  No record has padding, which a copy need not keep.  */

#include "testsuite/fuzz/generator/pieces.h"

enum
{
  MAX_MEMBERS = 3
};

struct member
{
  /* What can be copied, and an integer in it.  */
  const char *name, *integer;
};

static const char *record;
static struct member members[MAX_MEMBERS];
static int member_count;

/* Declares a structure with the member "word", and returns its name.  */
static const char *
write_inner_type (const char *tag)
{
  int size = one_in (2) ? 16 : 4 << below (4);
  struct bindings bindings = { 0 };
  bindings.text['G'] = tag;
  bindings.text['S'] = text ("%d", size);
  bindings.text['A'] = text ("%d", one_in (4) ? size / 2 : size);
  bindings.text['W'] = choice (size > 8 ? "{u8 or u16 or u32 or u64}" : "u16");
  statement ("struct {__attribute__ (({packed or aligned ($A)"
             " or packed, aligned ($A) or packed, aligned ($A)})) miss } $G"
             " <% $W word; {u8 rest[$S - sizeof ($W)]"
             " or $W rest[$S / sizeof ($W) - 1]}; %>;",
             &bindings);
  return text ("struct %s", tag);
}

/* Sets the member, and returns its declaration.  */
static const char *
new_member (int position)
{
  const char *name = text ("m%d", position);
  members[position] = (struct member){ name, name };
  if (one_in (4))
    return text ("%s %s;", choice ("{u16 or s32 or u32 or u64 or u128}"), name);
  if (one_in (5))
    {
      members[position].integer = text ("%s[1]", name);
      return text ("%s %s;", choice ("{uint32x4_t or uint16x4_t}"), name);
    }
  const char *type = write_inner_type (text ("%s_%s", record, name));
  bool is_array = one_in (5);
  if (is_array)
    members[position].name = text ("%s[%s]", name, choice ("{1 or n & 1}"));
  members[position].integer = text ("%s.word", members[position].name);
  return text ("%s %s%s;", type, name, is_array ? "[2]" : "");
}

void
begin_packed (struct signature *signature)
{
  record = text ("entry%u", signature->number);
  member_count = few (MAX_MEMBERS);
  const char *body
      = choice ("{u8 lead or u8 lead or u8 lead[{2 or 3 or 4 or 8}]"
                " or u8 low : 3, high : 5};");
  for (int i = 0; i < member_count; i++)
    body = text ("%s %s", body, new_member (i));
  if (one_in (4))
    line ("#pragma pack (push, 1)\nstruct %s { %s };\n#pragma pack (pop)",
          record, body);
  else
    line ("struct __attribute__ ((packed)) %s { %s };", record, body);
  signature->p_type = signature->q_type = text ("struct %s", record);
}

void
packed_piece (void)
{
  /* $A and $B are records; $M and $I are a member and its integer.  */
  static const char *const uses[] = {
    "CHANGES ($A); $A.$M = $B.$M;",
    "CHANGES ($A); $A.$M = $B.$M;",
    "CHANGES ($A); $A.$M = $B.$M;",
    "CHANGES ($A); $A = $B;",
    "CHANGES ($A); $A.$I = $B.$I ^ u;",
    "CHANGES ($A); $A.$M = (__typeof__ ($A.$M)) <% 0 %>;",
    "<% __typeof__ ($B.$M) $0 = $B.$M; digest (&$0, sizeof $0); %>",
    ("<% __typeof__ ($A.$M) $0 = $A.$M; CHANGES ($A); $A.$M = $B.$M;"
     " CHANGES ($B); $B.$M = $0; %>"),
    "out->calls = out->calls * 3 + $B.$I;",
  };
  struct walk walk = begin_walk (one_in (4));
  int count = walk.counter ? few (2) : 1 + few (3);
  int stride = one_in (4) ? 4 : 1, distance = between (-1, 2);
  const char *to = walk_form (&walk, stride);
  const char *from = one_in (2) ? to : walk_form (&walk, stride);
  const char *source = one_in (2) ? "p" : "q", *use = ONE_OF (uses);
  const struct member *member = &members[below (member_count)];
  for (int i = 0; i < count; i++)
    {
      struct bindings bindings = operand_bindings (NULL);
      if (one_in (6))
        member = &members[below (member_count)];
      bindings.text['A'] = text ("AT (p, %s)", neighbour (to, i));
      bindings.text['B']
          = text ("AT (%s, %s)", source, neighbour (from, i + distance));
      bindings.text['M'] = member->name;
      bindings.text['I'] = member->integer;
      statement (one_in (8) ? ONE_OF (uses) : use, &bindings);
      disturb ();
    }
  end_walk (&walk);
}
