/* Control flow around pieces: branches, loops, exceptions and setjmp.  */

#include "testsuite/fuzz/generator/pieces.h"

enum
{
  MAX_DEPTH = 2,
  /* The arrays hold this many vectors.  */
  SHORT_LOOP = 8
};

static const char *
condition (void)
{
  enum kind kind = between (SIGNED, LIMB);
  struct type type;
  struct bindings bindings = { 0 };
  bindings.text['a'] = pick_existing (kind, &type);
  if (!bindings.text['a'])
    return choice ("{n & 1 or n < 9 or i > 0 or i >= 0 or u < 1000 or u != 0"
                   " or u < n or i < (int) n or __builtin_expect (n & 2, 1)}");
  bindings.text['b'] = kind == LIMB || one_in (2) ? pick (type)
                       : kind == FLOAT            ? choice ("{0 or 1 or -2}")
                                                  : edge_constant ();
  return expand ("$a {< or <= or > or >= or < or > or == or !=} $b", &bindings);
}

static void
write_scope (const char *header, piece *body)
{
  open_scope (header);
  write_region (body);
  close_scope ();
}

static void
write_branch (piece *body)
{
  write_scope (text ("if (%s)", condition ()), body);
  if (one_in (4))
    write_scope ("else", body);
}

void
write_counted_loop (piece *body, int most)
{
  struct setting outer = setting;
  struct bindings bindings = operand_bindings (NULL);
  bindings.text['M'] = text ("%d", most);
  bindings.text['R'] = text ("%d", between (2, most));
  const char *header = expand ("for ({int or u32 or u64} $0 = 0; $0 < {$M or $M"
                               " or $R or (int) (n % $M)}; $0++)",
                               &bindings);
  setting.counter = bindings.text['0'];
  setting.trips = most;
  open_scope (header);
  body ();
  close_scope ();
  setting = outer;
}

static void
write_loop (piece *body)
{
  write_counted_loop (body, SHORT_LOOP);
}

/* The second return reads only variables that have not changed since the
   first, since the others are indeterminate.  */
static void
write_setjmp (piece *body)
{
  const char *buffer = fresh_name ();
  line ("jmp_buf %s;", buffer);
  struct setting outer = setting;
  setting.escape = text ("maybe_longjmp (%s);", buffer);
  setting.frozen = true;
  open_scope (text ("if (!setjmp (%s))", buffer));
  body ();
  line ("%s", setting.escape);
  close_scope ();
  setting = outer;
  write_scope ("else", body);
}

/* C has no handlers, but its cleanups have the same edges.  */
static void
write_handler (piece *body)
{
  struct setting outer = setting;
  setting.escape = dialect.cxx ? "maybe_throw ();" : NULL;
  open_scope (dialect.cxx ? "try" : "");
  if (!dialect.cxx || one_in (3))
    line ("u64 %s __attribute__ ((cleanup (observe))) = u;", fresh_name ());
  write_region (body);
  line ("%s", dialect.cxx ? setting.escape : "interrupt ();");
  close_scope ();
  setting = outer;
  if (dialect.cxx)
    write_scope ("catch (...)", body);
}

void
write_region (piece *body)
{
  static void (*const wrappers[]) (piece *)
      = { write_branch, write_branch, write_branch, write_branch,
          write_loop,   write_loop,   write_setjmp, write_handler };
  if (setting.depth == (setting.is_large ? MAX_DEPTH : 1)
      || !one_in (setting.is_large ? 2 : 5))
    {
      body ();
      return;
    }
  /* Values from before make the region's phis and live ranges.  */
  if (one_in (setting.is_large ? 2 : 5))
    body ();
  setting.depth++;
  (dialect.cxx && !one_in (3) ? write_handler : ONE_OF (wrappers)) (body);
  setting.depth--;
  if (setting.is_large && one_in (3))
    body ();
}

void
disturb (void)
{
  if (setting.escape && one_in (6))
    line ("%s", setting.escape);
  else if (one_in (40))
    line ("%s",
          choice ("{interrupt (); or if (n & 4) interrupt (); or BARRIER;"
                  " or CLOBBER_FLAGS; or signal_word = u; or out->calls += i"
                  " < 7 ? 3 : 5;}"));
}
