/* After renaming, every operand of a random program reads what it read before,
   on any path, and keeps to its constraints.  */

#include "passes/vcoalesce/core/function.h"
#include "testsuite/unit/unit.h"

#include <string.h>

enum
{
  PROGRAMS = 4000,
  MAX_BLOCKS = 5,
  MAX_INSNS = 14,
  BLOCKS_RUN = 12,
  /* So many writes give what lives past them too many rivals to move.  */
  BALLAST = 2100,
  WIDE_BYTES = 2 * VC_NARROW_BYTES,
  /* The programs use so many registers, of which a call keeps the last four and
     the lower halves of the four before.  */
  USED = 14,
  CLOBBERED = 0x3f,
  NARROWED = 0x3ff
};

static struct vc_function program;

static bool
one_in (unsigned odds)
{
  return !unit_random_below (odds);
}

static int
below (int limit)
{
  return (int)unit_random_below (limit);
}

static struct vc_operand
operand (int reg, int count, bool is_written)
{
  return (struct vc_operand){ .reg = reg,
                              .count = count,
                              .width = WIDE_BYTES,
                              .allowed = ~0U,
                              .tie = VC_NONE,
                              .is_written = is_written };
}

static struct vc_operand
any_operand (int count, bool is_written)
{
  struct vc_operand it = operand (below (USED + 1 - count), count, is_written);
  it.width = one_in (3) ? VC_NARROW_BYTES : WIDE_BYTES;
  it.allowed = one_in (16) ? 0 : vc_span (0, one_in (4) ? USED : USED + 2);
  return it;
}

static void
add_insn (struct vc_insn insn, const struct vc_operand *operands, int count)
{
  insn.first_operand = program.operands.count;
  for (int i = 0; i < count; i++)
    PUSH (program.operands, operands[i]);
  insn.end_operand = program.operands.count;
  PUSH (program.insns, insn);
}

static void
add_copy (struct vc_operand from, struct vc_operand to)
{
  to.width = from.width;
  add_insn ((struct vc_insn){ .is_copy = true },
            (struct vc_operand[]){ from, to }, 2);
}

static vc_mask
registers (struct vc_operand it)
{
  return vc_span (it.reg, it.count);
}

static void
add_operation (void)
{
  struct vc_operand a = any_operand (one_in (4) ? 2 + below (3) : 1, false),
                    b = any_operand (1, false),
                    result = any_operand (one_in (6) ? 2 : 1, true),
                    second = any_operand (1, true);
  if (one_in (4))
    {
      a.tie = 0;
      result = a;
      result.is_written = true;
    }
  vc_mask read = registers (b) | (a.tie == VC_NONE ? registers (a) : 0);
  result.is_early = one_in (4) && !(registers (result) & read);
  bool has_second = one_in (6) && !(registers (result) & registers (second));
  add_insn ((struct vc_insn){ 0 },
            (struct vc_operand[]){ a, b, result, second }, 3 + has_second);
}

static void
add_random_insn (void)
{
  if (one_in (2))
    add_copy (any_operand (1, false), any_operand (1, true));
  else if (one_in (10))
    add_insn ((struct vc_insn){ .forgets = CLOBBERED,
                                .clobbers = CLOBBERED,
                                .narrows = NARROWED },
              NULL, 0);
  else if (one_in (20))
    add_insn ((struct vc_insn){ .forgets = registers (any_operand (2, true)) },
              NULL, 0);
  else
    add_operation ();
}

static void
begin_block (int weight)
{
  PUSH (program.blocks, ((struct vc_block){ .first_insn = program.insns.count,
                                            .weight = weight,
                                            .allowed = ~0U }));
}

static void
end_block (void)
{
  program.blocks.at[program.blocks.count - 1].end_insn = program.insns.count;
}

static vc_mask
live_before (const struct vc_insn *insn, vc_mask live)
{
  live &= ~insn->forgets;
  for (int i = insn->end_operand; i-- > insn->first_operand;)
    {
      struct vc_operand it = program.operands.at[i];
      live = it.is_written ? live & ~registers (it) : live | registers (it);
    }
  return live;
}

static struct vc_gain
coalesce (void)
{
  for (int i = 0; i < program.blocks.count * MAX_BLOCKS; i++)
    {
      struct vc_block *block = &program.blocks.at[i % program.blocks.count];
      vc_mask live = 0;
      for (int j = 0; j < program.edges.count; j++)
        if (program.edges.at[j].from == i % program.blocks.count)
          live |= program.blocks.at[program.edges.at[j].to].live_in;
      for (int j = block->end_insn; j-- > block->first_insn;)
        live = live_before (&program.insns.at[j], live);
      block->live_in = live;
    }
  program.blocks.at[0].pinned = program.blocks.at[0].live_in;
  return vc_coalesce (&program);
}

static void
begin_program (void)
{
  vc_function_release (&program);
  memset (&program, 0, sizeof program);
}

static void
make_random_program (void)
{
  begin_program ();
  int blocks = 2 + below (MAX_BLOCKS - 1);
  for (int i = 0; i < blocks; i++)
    {
      begin_block (1 + below (4));
      for (int reg = 0; !i && reg < USED; reg++)
        if (!one_in (4))
          add_insn ((struct vc_insn){ 0 },
                    (struct vc_operand[]){ operand (reg, 1, true) }, 1);
      for (int j = below (MAX_INSNS); j--;)
        add_random_insn ();
      for (int j = one_in (50) ? BALLAST : 0; j--;)
        add_insn ((struct vc_insn){ 0 },
                  (struct vc_operand[]){ operand (0, 1, true) }, 1);
      end_block ();
      for (int j = 0; j < 2; j++)
        PUSH (program.edges, ((struct vc_edge){ i, 1 + below (blocks - 1) }));
    }
  program.saved = one_in (2) ? vc_span (USED - 4, 4) : 0;
}

/* Each half of a register holds the number of a write, or 0 if it is junk.  */
struct machine
{
  int halves[VC_REGISTERS][2];
};

static void
write (struct machine *machine, struct vc_operand it, int reg, int number)
{
  for (int i = 0; i < it.count; i++)
    {
      machine->halves[reg + i][0] = number + i;
      machine->halves[reg + i][1] = it.width == WIDE_BYTES ? number + i : 0;
    }
}

static void
compare (const struct machine *old, const struct machine *new,
         struct vc_operand it)
{
  for (int i = 0; i < it.count; i++)
    for (int half = 0; half < it.width / VC_NARROW_BYTES; half++)
      {
        int expected = old->halves[it.reg + i][half];
        CHECK (!expected || new->halves[it.new_reg + i][half] == expected);
      }
}

static void
copy (struct machine *machine, int from, int to, int width)
{
  machine->halves[to][0] = machine->halves[from][0];
  machine->halves[to][1] = width == WIDE_BYTES ? machine->halves[from][1] : 0;
}

static void
spoil (struct machine *machine, vc_mask whole, vc_mask upper)
{
  for (int reg = 0; reg < VC_REGISTERS; reg++)
    for (int half = 0; half < 2; half++)
      if ((half ? whole | upper : whole) >> reg & 1)
        machine->halves[reg][half] = 0;
}

static void
step (struct machine *old, struct machine *new, const struct vc_insn *insn,
      int *writes)
{
  const struct vc_operand *it = program.operands.at + insn->first_operand;
  int count = insn->end_operand - insn->first_operand;
  if (insn->is_copy)
    {
      copy (old, it[0].reg, it[1].reg, it->width);
      if (!insn->is_needless)
        copy (new, it[0].new_reg, it[1].new_reg, it->width);
      return;
    }
  for (int i = 0; i < count; i++)
    if (!it[i].is_written)
      compare (old, new, it[i]);
  spoil (old, insn->forgets, insn->narrows);
  spoil (new, insn->clobbers, insn->narrows);
  for (int i = 0; i < count; i++)
    if (it[i].is_written)
      {
        write (old, it[i], it[i].reg, *writes);
        write (new, it[i], it[i].new_reg, *writes);
        *writes += it[i].count;
      }
}

static void
run_both (void)
{
  struct machine old;
  write (&old, operand (0, VC_REGISTERS, true), 0, 1);
  struct machine new = old;
  int writes = VC_REGISTERS + 1;
  for (int i = 0, block = 0; i < BLOCKS_RUN; i++)
    {
      const struct vc_block *it = &program.blocks.at[block];
      for (int j = it->first_insn; j < it->end_insn; j++)
        step (&old, &new, &program.insns.at[j], &writes);
      block = program.edges.at[2 * block + below (2)].to;
    }
}

static void
check_constraints (const struct vc_insn *insn, vc_mask freed)
{
  const struct vc_operand *all = program.operands.at;
  for (int i = insn->first_operand; i < insn->end_operand; i++)
    {
      struct vc_operand it = all[i];
      vc_mask now = vc_span (it.new_reg, it.count);
      CHECK (it.new_reg == it.reg || !(now & ~it.allowed));
      CHECK (!(now & freed));
      for (int j = insn->first_operand; j < insn->end_operand; j++)
        if (it.tie != VC_NONE && all[j].tie == it.tie)
          CHECK (all[j].new_reg == it.new_reg);
        else if (i != j
                 && (it.is_early || (it.is_written && all[j].is_written)))
          CHECK (!(now & vc_span (all[j].new_reg, all[j].count)));
    }
}

static void
test_random_programs (void)
{
  int copies = 0, freed = 0;
  for (int i = 0; i < PROGRAMS && !unit_failures; i++)
    {
      make_random_program ();
      struct vc_gain gain = coalesce ();
      copies += gain.copies;
      freed += gain.freed != 0;
      for (int j = 0; j < program.insns.count; j++)
        check_constraints (&program.insns.at[j], gain.freed);
      for (int j = 0; j < MAX_BLOCKS; j++)
        run_both ();
    }
  CHECK (copies > PROGRAMS);
  CHECK (freed > PROGRAMS / 10);
}

/* All registers are live, so the parts can only trade places with others.  */
static void
test_no_register_is_free (void)
{
  begin_program ();
  begin_block (1);
  for (int reg = 4; reg < VC_REGISTERS; reg++)
    add_insn ((struct vc_insn){ 0 },
              (struct vc_operand[]){ operand (reg, 1, true) }, 1);
  for (int part = 0; part < 4; part++)
    add_copy (operand (VC_REGISTERS - 1 - 7 * part, 1, false),
              operand (part, 1, true));
  for (int reg = 0; reg < VC_REGISTERS; reg += reg ? 1 : 4)
    add_insn ((struct vc_insn){ 0 },
              (struct vc_operand[]){ operand (reg, reg ? 1 : 4, false) }, 1);
  end_block ();
  CHECK (coalesce ().copies == 4);
}

/* A is copied to B, which loses its upper half in a call.  Then A is copied to
   C, which must not be taken for B.  */
static void
test_call_parts_equal_values (void)
{
  begin_program ();
  struct vc_operand a = operand (12, 1, false), b = operand (8, 1, true),
                    c = operand (9, 1, true);
  b.allowed = 0;
  c.allowed = vc_span (8, 2);
  begin_block (1);
  add_copy (a, b);
  add_insn ((struct vc_insn){ .narrows = NARROWED }, NULL, 0);
  add_copy (a, c);
  b.is_written = c.is_written = false;
  b.width = VC_NARROW_BYTES;
  add_insn ((struct vc_insn){ 0 }, (struct vc_operand[]){ b, c }, 2);
  end_block ();
  CHECK (coalesce ().copies == 0);
}

static struct vc_operand
confined (int reg, vc_mask allowed, bool is_written)
{
  struct vc_operand it = operand (reg, 1, is_written);
  it.allowed = allowed;
  return it;
}

/* Returns the number of the operand.  */
static int
mention (int reg, vc_mask allowed, bool is_written)
{
  struct vc_operand it = confined (reg, allowed, is_written);
  add_insn ((struct vc_insn){ 0 }, &it, 1);
  return program.operands.count - 1;
}

/* A copy's target could join its heavy source in register 0, if two others made
   way.  One of them can take register 1, and must give it back.  */
static void
test_failed_search_moves_nothing (void)
{
  const vc_mask first_two = 3, first_or_third = 5;
  for (int order = 0; order < 2; order++)
    {
      begin_program ();
      begin_block (1);
      mention (0, first_two, true);
      for (int i = 0; i < BALLAST; i++)
        mention (USED, 0, true);
      mention (2, 0, true);
      add_copy (confined (0, first_two, false), confined (1, first_two, true));
      int others[2];
      for (int i = 0; i < 2; i++)
        {
          mention (0, i == order ? first_two : first_or_third, true);
          others[i] = mention (0, ~0U, false);
        }
      int target = mention (1, first_two, false);
      mention (2, 0, false);
      end_block ();
      CHECK (coalesce ().copies == 0);
      CHECK (program.operands.at[others[order]].new_reg
             != program.operands.at[target].new_reg);
    }
}

int
main (void)
{
  RUN (test_random_programs);
  RUN (test_no_register_is_free);
  RUN (test_call_parts_equal_values);
  RUN (test_failed_search_moves_nothing);
  begin_program ();
  return unit_status ();
}
