/* Building a routine, and questions about its shape.  */

#include "passes/widemul/core/trace/routine.h"

#include <stdlib.h>

int
wm_add_op (struct wm_routine *routine, struct wm_op op)
{
  return PUSH (routine->ops, op);
}

int
wm_add_argument (struct wm_routine *routine, int op)
{
  return PUSH (routine->arguments, op);
}

int
wm_add_block (struct wm_routine *routine, struct wm_block block)
{
  return PUSH (routine->blocks, block);
}

int
wm_add_edge (struct wm_routine *routine, struct wm_edge edge)
{
  return PUSH (routine->edges, edge);
}

int
wm_add_object (struct wm_routine *routine, struct wm_object object)
{
  return PUSH (routine->objects, object);
}

void
wm_routine_release (struct wm_routine *routine)
{
  for (int i = 0; i < routine->objects.count; i++)
    free (routine->objects.at[i].constant);
  free (routine->ops.at);
  free (routine->arguments.at);
  free (routine->blocks.at);
  free (routine->edges.at);
  free (routine->objects.at);
  *routine = (struct wm_routine){ .parameter_count = 0 };
}

bool
wm_in_loop (const struct wm_routine *routine, int block, int header)
{
  int loop = routine->blocks.at[block].loop;
  while (loop > header)
    loop = routine->blocks.at[loop].outer_loop;
  return loop == header;
}

bool
wm_dominates (const struct wm_routine *routine, int block, int other)
{
  const unsigned *outer = routine->blocks.at[block].dominance,
                 *inner = routine->blocks.at[other].dominance;
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}

void
wm_mark_phi_arguments (const struct wm_routine *routine, int edge, bool *used)
{
  const struct wm_edge *way = &routine->edges.at[edge];
  const struct wm_block *block = &routine->blocks.at[way->to];
  for (int i = block->first_op;
       i < block->end_op && routine->ops.at[i].opcode == WM_PHI; i++)
    used[routine->arguments
             .at[routine->ops.at[i].first_argument + way->argument]]
        = true;
}

void
wm_mark_used_ops (const struct wm_routine *routine, const bool *blocks,
                  bool with_pure, bool *used)
{
  for (int i = 0; i < routine->edges.count; i++)
    if (blocks[routine->edges.at[i].from])
      wm_mark_phi_arguments (routine, i, used);
  for (int i = 0; i < routine->blocks.count; i++)
    if (blocks[i])
      {
        const struct wm_block *block = &routine->blocks.at[i];
        used[block->tested[0]] = used[block->tested[1]] = true;
        used[block->result] = true;
      }

  /* Operands come before their users.  */
  for (int i = routine->ops.count - 1; i > 0; i--)
    {
      const struct wm_op *op = &routine->ops.at[i];
      bool is_there = op->block == WM_NONE || blocks[op->block];
      if (!is_there || op->opcode == WM_PHI
          || (wm_is_pure (op->opcode) && !with_pure && !used[i]))
        continue;
      for (int j = 0; j < WM_MAX_OPERANDS; j++)
        used[op->operands[j]] = true;
      for (int j = 0; j < op->argument_count; j++)
        used[routine->arguments.at[op->first_argument + j]] = true;
    }
}
