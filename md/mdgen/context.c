/* Errors, memory, symbol tables and checked access to the syntax tree.  */

#include "md/mdgen/syntax.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

struct block
{
  struct block *next;
  max_align_t data[];
};

void
fail (struct context *cx, struct location where, const char *format, ...)
{
  va_list arguments;
  fprintf (cx->errors, "%s:%u:%u: error: ", where.file, where.line,
           where.column);
  va_start (arguments, format);
  vfprintf (cx->errors, format, arguments);
  va_end (arguments);
  fputc ('\n', cx->errors);
  longjmp (cx->on_error, 1);
}

/* Zeroed memory that lasts for the run.  */
void *
allocate (struct context *cx, struct location where, size_t bytes)
{
  bytes += sizeof (struct block);
  cx->memory_used += bytes;
  if (cx->memory_used > MD_MAX_MEMORY)
    fail (cx, where, "the input expands to more than %d bytes", MD_MAX_MEMORY);
  struct block *block = calloc (1, bytes);
  if (!block)
    fail (cx, where, "out of memory");
  block->next = cx->blocks;
  cx->blocks = block;
  return block->data;
}

void
free_blocks (struct context *cx)
{
  while (cx->blocks)
    {
      struct block *next = cx->blocks->next;
      free (cx->blocks);
      cx->blocks = next;
    }
}

const char *
format_text (struct context *cx, struct location where, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  size_t size = (size_t)vsnprintf (NULL, 0, format, arguments) + 1;
  va_end (arguments);
  char *text = allocate (cx, where, size);
  va_start (arguments, format);
  vsnprintf (text, size, format, arguments);
  va_end (arguments);
  return text;
}

const struct symbol *
find_symbol (const struct symbol *list, const char *name)
{
  while (list && strcmp (list->name, name) != 0)
    list = list->next;
  return list;
}

void
define_symbol (struct context *cx, struct symbol **list,
               const struct expr *name, const struct expr *definition)
{
  const struct symbol *old = find_symbol (*list, name->text);
  if (old)
    fail (cx, name->where, "'%s' is already defined at %s:%u", name->text,
          old->definition->where.file, old->definition->where.line);
  if (++cx->definition_count > MD_MAX_DEFINITIONS)
    fail (cx, name->where, "more than %d definitions", MD_MAX_DEFINITIONS);
  struct symbol *symbol = allocate (cx, name->where, sizeof *symbol);
  *symbol = (struct symbol){ name->text, definition, *list };
  *list = symbol;
}

const struct expr *
expect (struct context *cx, const struct expr *e, enum expr_kind kind)
{
  static const char *const names[] = { [EXPR_WORD] = "a name or a number",
                                       [EXPR_STRING] = "a string",
                                       [EXPR_LIST] = "'('",
                                       [EXPR_VECTOR] = "'['" };
  if (e->kind != kind)
    fail (cx, e->where, "expected %s", names[kind]);
  return e;
}

/* The word that opens LIST.  */
const char *
head_of (struct context *cx, const struct expr *list)
{
  if (expect (cx, list, EXPR_LIST)->count == 0)
    fail (cx, list->where, "empty expression");
  return expect (cx, list->items[0], EXPR_WORD)->text;
}

void
expect_arguments (struct context *cx, const struct expr *list, unsigned least,
                  unsigned most)
{
  const char *head = head_of (cx, list);
  if (list->count - 1 < least)
    fail (cx, list->where, "too few arguments to '%s'", head);
  if (list->count - 1 > most)
    fail (cx, list->items[most + 1]->where, "too many arguments to '%s'", head);
}

bool
identifier_p (const char *text)
{
  if (!*text || isdigit ((unsigned char)*text))
    return false;
  while (isalnum ((unsigned char)*text) || *text == '_')
    text++;
  return !*text;
}

const char *
identifier (struct context *cx, const struct expr *e)
{
  if (!identifier_p (e->text))
    fail (cx, e->where, "expected an identifier");
  return e->text;
}

bool
integer_p (const char *text, long long *value)
{
  char *end;
  errno = 0;
  *value = strtoll (text, &end, 10);
  return end != text && !*end && !errno;
}
