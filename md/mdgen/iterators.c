/* Mode, code and int iterators and their attributes.  A definition has one
   instance for each combination of the values of the iterators in it.  */

#include "md/mdgen/syntax.h"

#include <string.h>

/* The iterators of a definition, each at one of its values.  */
struct instance
{
  const struct symbol *iterators[MD_MAX_ITERATORS];
  unsigned positions[MD_MAX_ITERATORS];
  unsigned count;
};

/* Both kinds of definition are (define_GROUP_... NAME [ENTRY...]), where an
   entry is VALUE or (VALUE "text").  */
static const struct expr *
entries (const struct symbol *symbol)
{
  return symbol->definition->items[2];
}

static const char *
entry_value (const struct expr *entry)
{
  return entry->kind == EXPR_LIST ? entry->items[0]->text : entry->text;
}

static const char *
entry_text (const struct expr *entry)
{
  return entry->kind == EXPR_LIST ? entry->items[1]->text : "";
}

static bool
in_group_p (const struct expr *definition, const char *group)
{
  const char *head = definition->items[0]->text + strlen ("define_");
  return strncmp (head, group, strlen (group)) == 0;
}

static const char *
group_of (const struct expr *definition)
{
  return in_group_p (definition, "mode")   ? "mode"
         : in_group_p (definition, "code") ? "code"
                                           : "int";
}

static void
define_table (struct context *cx, struct symbol **list, const struct expr *e)
{
  expect_arguments (cx, e, 2, 2);
  identifier (cx, expect (cx, e->items[1], EXPR_WORD));
  const struct expr *table = expect (cx, e->items[2], EXPR_VECTOR);
  if (table->count == 0)
    fail (cx, table->where, "'%s' has no values", e->items[1]->text);
  for (unsigned i = 0; i < table->count; i++)
    if (table->items[i]->kind != EXPR_WORD)
      {
        expect_arguments (cx, table->items[i], 1, 1);
        expect (cx, table->items[i]->items[1], EXPR_STRING);
      }
  define_symbol (cx, list, e->items[1], e);
}

void
define_iterator (struct context *cx, const struct expr *e)
{
  define_table (cx, &cx->iterators, e);
}

void
define_attribute (struct context *cx, const struct expr *e)
{
  define_table (cx, &cx->attributes, e);
}

static const struct expr *
current_entry (const struct instance *in, unsigned i)
{
  return entries (in->iterators[i])->items[in->positions[i]];
}

/* The attribute NAME of IN's iterator I, or null if it has none.  */
static const char *
attribute_of (struct context *cx, struct location where,
              const struct instance *in, unsigned i, const char *name)
{
  const char *group = group_of (in->iterators[i]->definition);
  const char *value = entry_value (current_entry (in, i));
  if (strcmp (group, "int") != 0)
    {
      if (strcmp (name, group) == 0)
        return lowercase (cx, where, value);
      if (strcmp (name, uppercase (cx, where, group)) == 0)
        return uppercase (cx, where, value);
    }
  const struct symbol *attribute = find_symbol (cx->attributes, name);
  if (attribute && in_group_p (attribute->definition, group))
    for (unsigned j = 0; j < entries (attribute)->count; j++)
      if (strcmp (entry_value (entries (attribute)->items[j]), value) == 0)
        return entry_text (entries (attribute)->items[j]);
  return NULL;
}

/* What <REFERENCE> stands for.  Null if it names no attribute, as in C's
   a<b>c.  */
static const char *
resolve (struct context *cx, struct location where, const struct instance *in,
         const char *reference)
{
  const char *colon = strchr (reference, ':');
  const char *name = colon ? colon + 1 : reference;
  const char *iterator = format_text (
      cx, where, "%.*s", (int)(colon ? colon - reference : 0), reference);
  const char *found = NULL;
  for (unsigned i = 0; i < in->count; i++)
    if (!colon || strcmp (in->iterators[i]->name, iterator) == 0)
      {
        const char *text = attribute_of (cx, where, in, i, name);
        if (text && found && strcmp (text, found) != 0)
          fail (cx, where, "'<%s>' is ambiguous: write <ITERATOR:%s>", name,
                name);
        found = text ? text : found;
      }
  const char *lower = lowercase (cx, where, name);
  if (!found
      && (find_symbol (cx->attributes, name) || strcmp (lower, "mode") == 0
          || strcmp (lower, "code") == 0))
    fail (cx, where, "'<%s>' has no value here", reference);
  return found;
}

static const char *
replace_attributes (struct context *cx, struct location where,
                    const struct instance *in, const char *text)
{
  const char *done = "";
  for (const char *open = strchr (text, '<'); open;
       open = strchr (open + 1, '<'))
    {
      int length = (int)strcspn (open + 1, "<> \t\n");
      if (open[length + 1] != '>')
        continue;
      const char *value = resolve (
          cx, where, in, format_text (cx, where, "%.*s", length, open + 1));
      if (value)
        {
          done = format_text (cx, where, "%s%.*s%s", done, (int)(open - text),
                              text, value);
          text = open + length + 2;
        }
    }
  return *done ? format_text (cx, where, "%s%s", done, text) : text;
}

/* A word is PART or CODE:MODE, and each part may be an iterator.  Returns the
   first part, and sets *SECOND to the other or to null.  */
static const char *
split_word (struct context *cx, const struct expr *word, const char **second)
{
  const char *text = word->text;
  const char *colon
      = strchr (*text == '<' ? text + strcspn (text, ">") : text, ':');
  *second = colon ? colon + 1 : NULL;
  return colon
             ? format_text (cx, word->where, "%.*s", (int)(colon - text), text)
             : text;
}

static void
note_iterator (struct context *cx, struct location where, struct instance *in,
               const char *name)
{
  const struct symbol *iterator = find_symbol (cx->iterators, name);
  if (!iterator)
    return;
  for (unsigned i = 0; i < in->count; i++)
    if (in->iterators[i] == iterator)
      return;
  if (in->count == MD_MAX_ITERATORS)
    fail (cx, where, "more than %d iterators in one definition",
          MD_MAX_ITERATORS);
  in->iterators[in->count++] = iterator;
}

static void
collect_iterators (struct context *cx, struct instance *in,
                   const struct expr *e)
{
  if (e->kind == EXPR_WORD)
    {
      const char *second;
      note_iterator (cx, e->where, in, split_word (cx, e, &second));
      if (second)
        note_iterator (cx, e->where, in, second);
    }
  for (unsigned i = 0; i < e->count; i++)
    collect_iterators (cx, in, e->items[i]);
}

static const char *
replace_part (struct context *cx, struct location where,
              const struct instance *in, const char *part)
{
  for (unsigned i = 0; i < in->count; i++)
    if (strcmp (in->iterators[i]->name, part) == 0)
      return entry_value (current_entry (in, i));
  return replace_attributes (cx, where, in, part);
}

static struct expr *
instantiate (struct context *cx, const struct instance *in,
             const struct expr *e)
{
  struct expr *copy = allocate (cx, e->where, sizeof *copy);
  *copy = *e;
  if (e->kind == EXPR_WORD)
    {
      const char *second;
      copy->text = replace_part (cx, e->where, in, split_word (cx, e, &second));
      if (second)
        copy->text = format_text (cx, e->where, "%s:%s", copy->text,
                                  replace_part (cx, e->where, in, second));
    }
  else if (e->kind == EXPR_STRING)
    copy->text = replace_attributes (cx, e->where, in, e->text);
  else
    {
      copy->items = allocate (cx, e->where, e->count * sizeof *copy->items);
      for (unsigned i = 0; i < e->count; i++)
        copy->items[i] = instantiate (cx, in, e->items[i]);
    }
  return copy;
}

void
for_each_instance (struct context *cx, const struct expr *e,
                   definition_compiler *compile)
{
  struct instance in = { 0 };
  collect_iterators (cx, &in, e);

  unsigned long long total = 1;
  for (unsigned i = 0; i < in.count; i++)
    if ((total *= entries (in.iterators[i])->count) > MD_MAX_INSTANCES)
      fail (cx, e->where, "the iterators make more than %d instances",
            MD_MAX_INSTANCES);

  for (unsigned number = 0; number < total; number++)
    {
      const char *condition = "true", *values = "";
      for (unsigned i = 0, rest = number; i < in.count; i++)
        {
          in.positions[i] = rest % entries (in.iterators[i])->count;
          rest /= entries (in.iterators[i])->count;
          const struct expr *entry = current_entry (&in, i);
          values = format_text (cx, e->where, "%s:%s", values,
                                entry_value (entry));
          if (*entry_text (entry))
            condition = format_text (cx, e->where, "%s && (%s)", condition,
                                     entry_text (entry));
        }
      compile (cx, instantiate (cx, &in, e), condition, values);
    }
}
