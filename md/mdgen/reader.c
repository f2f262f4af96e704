/* Reads a file into a syntax tree, with the lexical rules of GCC's generators:
   ';' and C comments, quoted and braced strings, lists and vectors.  */

#include "md/mdgen/syntax.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

struct reader
{
  struct context *cx;
  const char *next;
  struct location where;
  char *scratch; /* Has room for any string of the file.  */
};

static char
advance (struct reader *r)
{
  char c = *r->next++;
  if (c == '\n')
    {
      r->where.line++;
      r->where.column = 1;
    }
  else
    r->where.column++;
  return c;
}

static void
skip_to (struct reader *r, const char *end)
{
  while (r->next < end)
    advance (r);
}

static void
skip_blanks (struct reader *r)
{
  for (;;)
    if (isspace ((unsigned char)*r->next))
      advance (r);
    else if (*r->next == ';')
      skip_to (r, r->next + strcspn (r->next, "\n"));
    else if (strncmp (r->next, "/*", 2) == 0)
      {
        const char *end = strstr (r->next + 2, "*/");
        if (!end)
          fail (r->cx, r->where, "unterminated comment");
        skip_to (r, end + 2);
      }
    else
      return;
}

/* Appends at OUT what the escape after a backslash stands for.  */
static char *
read_escape (struct reader *r, char *out)
{
  static const char next_instruction[] = "\\n\\t";
  switch (*r->next)
    {
    case '\n':
      advance (r);
      break;
    case '\\':
    case '"':
    case '\'':
      *out++ = advance (r);
      break;
    case ';':
      advance (r);
      for (const char *c = next_instruction; *c; c++)
        *out++ = *c;
      break;
    default:
      *out++ = '\\';
    }
  return out;
}

/* Like GCC, this counts the braces in C's strings and comments too.  */
static const char *
read_string (struct reader *r)
{
  struct location start = r->where;
  bool braced = advance (r) == '{';
  char *out = r->scratch;
  if (braced)
    *out++ = '{';
  for (unsigned depth = 1; depth;)
    {
      if (!*r->next)
        fail (r->cx, start, "unterminated %s", braced ? "C block" : "string");
      char c = advance (r);
      if (c == '\\')
        out = read_escape (r, out);
      else if (!braced && c == '"')
        depth = 0;
      else
        {
          *out++ = c;
          if (braced)
            depth += (c == '{') - (c == '}');
        }
    }
  *out = 0;
  return format_text (r->cx, start, "%s", r->scratch);
}

static const char *
read_word (struct reader *r)
{
  const char *start = r->next;
  while (isgraph ((unsigned char)*r->next) && !strchr ("()[]{}\";/", *r->next))
    advance (r);
  if (r->next == start)
    fail (r->cx, r->where,
          isgraph ((unsigned char)*start) ? "unexpected '%c'"
                                          : "unexpected byte 0x%02x",
          (unsigned char)*start);
  return format_text (r->cx, r->where, "%.*s", (int)(r->next - start), start);
}

static struct expr *read_expr (struct reader *, unsigned depth);

/* Reads PARENT's items up to the character CLOSE.  */
static void
read_items (struct reader *r, struct expr *parent, char close, unsigned depth)
{
  unsigned capacity = 0;
  for (skip_blanks (r); *r->next != close; skip_blanks (r))
    {
      if (!*r->next)
        fail (r->cx, parent->where, "missing '%c'", close);
      if (parent->count == capacity)
        {
          capacity = 2 * capacity + 4;
          struct expr **items
              = allocate (r->cx, r->where, capacity * sizeof *items);
          for (unsigned i = 0; i < parent->count; i++)
            items[i] = parent->items[i];
          parent->items = items;
        }
      parent->items[parent->count++] = read_expr (r, depth);
    }
}

static struct expr *
read_expr (struct reader *r, unsigned depth)
{
  struct expr *e = allocate (r->cx, r->where, sizeof *e);
  *e = (struct expr){ .where = r->where, .text = "" };
  switch (*r->next)
    {
    case '(':
    case '[':
      if (depth == MD_MAX_NESTING)
        fail (r->cx, r->where, "nested more than %d deep", MD_MAX_NESTING);
      e->kind = advance (r) == '(' ? EXPR_LIST : EXPR_VECTOR;
      read_items (r, e, e->kind == EXPR_LIST ? ')' : ']', depth + 1);
      advance (r);
      break;
    case '"':
    case '{':
      e->kind = EXPR_STRING;
      e->text = read_string (r);
      break;
    default:
      e->kind = EXPR_WORD;
      e->text = read_word (r);
    }
  return e;
}

/* The contents of PATH, with CRLF read as LF.  */
static const char *
load (struct context *cx, const char *path, struct location from)
{
  size_t room = MD_MAX_INPUT_BYTES - cx->input_bytes;
  if (!cx->input_buffer)
    cx->input_buffer = allocate (cx, from, MD_MAX_INPUT_BYTES + 1);
  char *text = cx->input_buffer;

  FILE *file = cx->options->open (path);
  if (!file)
    fail (cx, from, "cannot open '%s': %s", path, strerror (errno));
  size_t size = fread (text, 1, room + 1, file);
  int error = ferror (file) ? errno : 0;
  fclose (file);
  if (error)
    fail (cx, from, "cannot read '%s': %s", path, strerror (error));
  if (size > room)
    fail (cx, from, "more than %d bytes of input", MD_MAX_INPUT_BYTES);
  cx->input_bytes += size;

  size_t length = 0;
  for (size_t i = 0; i < size; i++)
    if (text[i] != '\r' || i + 1 == size || text[i + 1] != '\n')
      text[length++] = text[i];
  text[length] = 0;

  if (strlen (text) < length)
    {
      struct reader r = { cx, text, { path, 1, 1 }, NULL };
      skip_to (&r, text + strlen (text));
      fail (cx, r.where, "unexpected byte 0x00");
    }
  return text;
}

const struct expr *
read_file (struct context *cx, const char *path, struct location included_from)
{
  struct reader r
      = { cx, load (cx, path, included_from), { path, 1, 1 }, NULL };
  r.scratch = allocate (cx, r.where, 2 * strlen (r.next) + 1);
  struct expr *file = allocate (cx, r.where, sizeof *file);
  *file = (struct expr){ .kind = EXPR_VECTOR, .where = r.where, .text = "" };
  read_items (&r, file, 0, 0);
  return file;
}
