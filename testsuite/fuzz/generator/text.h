/* Strings, and the templates that the generator is written in.

     $x                 the text bound to the character x
     {A or B or C}      any one of these
     {A miss B miss C}  A, or now and then another: a near miss

   Choices nest.  C's own braces are written as the digraphs <% and %>.  */

#ifndef FUZZ_TEXT_H
#define FUZZ_TEXT_H

#include <limits.h>
#include <stdbool.h>

struct bindings
{
  const char *text[CHAR_MAX + 1];
  /* Asked for a character that has no text, and for one that is to miss.  */
  const char *(*supply) (const struct bindings *, char);
  const void *context;
};

/* One chance to miss in this many is taken; 0 for none.  */
extern int miss_odds;

/* Strings live until release_text.  */
const char *text (const char *format, ...)
    __attribute__ ((format (printf, 1, 2), returns_nonnull));
const char *expand (const char *template, struct bindings *);
void release_text (void);

_Noreturn void fail (const char *problem, const char *detail);

#endif
