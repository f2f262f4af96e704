/* The functions that generated code calls.  Their history is a result.  */

#include "testsuite/fuzz/harness/harness.h"
#include <string.h>

enum
{
  /* More than the frame of a function with a few local arrays.  */
  FREE_STACK_WORDS = 192
};

volatile u64 signal_word;
static u64 history, escapes_left;
static struct exceptions exceptions;
static int exception_notes;

void
reset_outside (u64 escape_pattern)
{
  history = signal_word = 0;
  escapes_left = escape_pattern;
  exceptions = (struct exceptions){ 0 };
  exception_notes = 0;
}

u64
outside_history (void)
{
  return history ^ signal_word;
}

struct exceptions
noted_exceptions (void)
{
  return exceptions;
}

void
note_exceptions (int flags)
{
  exceptions.notes[exception_notes] |= flags;
  exception_notes += exception_notes < EXCEPTION_NOTES - 1;
}

void
interrupt (void)
{
  history = scramble (history + signal_word + 1);
}

void
observe (const u64 *value)
{
  history = scramble (history ^ *value);
}

int
escapes (void)
{
  interrupt ();
  escapes_left >>= 1;
  return escapes_left & 1;
}

void
maybe_longjmp (jmp_buf target)
{
  if (escapes ())
    longjmp (target, 1);
}

void
maybe_finish (void)
{
  if (escapes ())
    finish ();
}

void
scribble (void *bytes, u64 size)
{
  memset (bytes, 0xa5, size);
}

void
digest (const void *bytes, u64 size)
{
  u64 free_stack[FREE_STACK_WORDS];
  scribble (free_stack, sizeof free_stack);
  __asm__ volatile("" : : "r"(free_stack) : "memory");
  const u8 *at = bytes;
  for (u64 word; size >= sizeof word; size -= sizeof word, at += sizeof word)
    {
      memcpy (&word, at, sizeof word);
      history = scramble (history + word);
    }
  while (size--)
    history = scramble (history + *at++);
}

f32
pass_f32 (f32 value)
{
  return value;
}

f64
pass_f64 (f64 value)
{
  return value;
}
