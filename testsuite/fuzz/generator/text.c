/* Strings and templates.  */

#include "testsuite/fuzz/generator/text.h"
#include "testsuite/fuzz/random.h"
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  ARENA_SIZE = 1 << 26,
  MAX_ALTERNATIVES = 32,
  /* An operand is mistaken less often than an operator, since there are
     more.  */
  OPERAND_MISS_FACTOR = 4
};

int miss_odds;

static char arena[ARENA_SIZE];
static size_t arena_used;

void
fail (const char *problem, const char *detail)
{
  fprintf (stderr, "generate: %s: %s\n", problem, detail);
  exit (EXIT_FAILURE);
}

const char *
text (const char *format, ...)
{
  char *result = arena + arena_used;
  va_list arguments;
  va_start (arguments, format);
  arena_used += vsnprintf (result, ARENA_SIZE - arena_used, format, arguments);
  va_end (arguments);
  if (++arena_used >= ARENA_SIZE)
    fail ("out of room for text", format);
  return result;
}

void
release_text (void)
{
  arena_used = 0;
}

static const char *
bound_text (struct bindings *bindings, char key)
{
  const char **slot = &bindings->text[(int)key];
  bool misses = islower (key) && one_in (miss_odds * OPERAND_MISS_FACTOR);
  const char *supplied = bindings->supply && (!*slot || misses)
                             ? bindings->supply (bindings, key)
                             : NULL;
  if (!*slot)
    *slot = supplied;
  if (!*slot)
    fail ("nothing is bound to", text ("$%c", key));
  return supplied ? supplied : *slot;
}

/* Returns one alternative of the choice that opens at *CURSOR, and moves that
   past the choice.  */
static const char *
choose (const char **cursor)
{
  const char *alternatives[MAX_ALTERNATIVES];
  const char *start = *cursor + 1, *at = start;
  int count = 0;
  bool usually_first = false;
  for (int depth = 0; depth || *at != '}'; at++)
    {
      if (!*at || count == MAX_ALTERNATIVES - 1)
        fail ("a choice does not end", *cursor);
      depth += (*at == '{') - (*at == '}');
      bool miss = !depth && !strncmp (at, " miss ", strlen (" miss "));
      if (miss || (!depth && !strncmp (at, " or ", strlen (" or "))))
        {
          alternatives[count++] = text ("%.*s", (int)(at - start), start);
          usually_first |= miss;
          start = at + strlen (miss ? " miss " : " or ");
          at = start - 1;
        }
    }
  alternatives[count++] = text ("%.*s", (int)(at - start), start);
  *cursor = at + 1;
  if (usually_first)
    return alternatives[one_in (miss_odds) ? between (1, count - 1) : 0];
  return alternatives[below (count)];
}

const char *
expand (const char *template, struct bindings *bindings)
{
  const char *result = "";
  while (*template)
    {
      int plain = strcspn (template, "${");
      const char *start = template, *part = "";
      template += plain;
      if (*template == '{')
        part = expand (choose (&template), bindings);
      else if (*template == '$')
        {
          part = bound_text (bindings, template[1]);
          template += 2;
        }
      result = text ("%s%.*s%s", result, plain, start, part);
    }
  return result;
}
