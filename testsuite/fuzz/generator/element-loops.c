/* Scalar loops that the vectorizer turns into candidates for mdmatch.

   $a, $b and $c are elements of the type $T.  $W has twice its width and $L
   holds any sum of a few products, so nothing overflows.  */

#include "testsuite/fuzz/generator/pieces.h"

enum
{
  TRIPS = 64
};

static const char *const terms[] = {
  "$a",
  "($L) $a + $b",
  "($W) $a * {$b or $b or 77 or ($T) u}",
  "{__builtin_llabs or ABSOLUTE} (($L) $a - $b)",
  "$a {> or >= or <} $b ? ($L) $a - $b : ($L) $b - $a",
  "(($L) $a {+ or -} $b + {{0 or 1} miss 2}) >> {1 miss 2}",
  "(($L) $a + {(1l << ($N - 1)) miss (1l << $N) miss 1}) >> $N",
  "(({$L miss $U}) $a + $b + {{0 or (1l << ($N - 1))} miss 3}) >> $N",
  "$a >> $N",
  "$a < {{$Y or 0} miss 1} ? {$Y or 0} : $a > $Z ? {$Z miss $Z - 1} : $a",
  "$a & ~$Z ? ($T) (-($L) $a >> {31 or $B - 1}) & $Z : $a",
  "($a & $c) | ($b & {~ miss }$c)",
  "($U) $a << $N | {($U) miss } {$a or $b} >> ($B - $N)",
  "$P",
};

static struct type element, result;
static const char *sum;

static const char *
load (void)
{
  return text ("(%s) %s", type_name (element), input_address (element) + 1);
}

static void
write_body (void)
{
  struct bindings bindings = { 0 };
  const char **bound = bindings.text;
  for (int key = 'a'; key <= 'c'; key++)
    bound[key] = load ();
  bound['T'] = type_name (element);
  bound['U'] = type_name (with_kind (element, UNSIGNED));
  bound['W'] = type_name ((struct type){ element.kind, 2 * element.bits, 0 });
  bound['L'] = element.bits == 32 ? "s64" : "s32";
  bound['B'] = text ("%d", element.bits);
  bound['N'] = text ("%d", between (1, element.bits - 1));
  bound['Y'] = text ("-%d", 1 << (element.bits / 2 - 1));
  bound['Z'] = text ("%d", (1 << (element.bits / 2 - below (2))) - 1);
  bound['K'] = setting.counter;
  bound['P'] = expand ("($L) ($T) in->u$Bs[2 * $K] + ($T) in->u$Bs[2 * $K +"
                       " {1 miss 2}]",
                       &bindings);
  const char *target = sum ? sum : output_address (result) + 1;
  const char *assignment
      = choice (sum ? "{+= miss -= miss ^=}" : "{= or += or += or -=}");
  for (int i = one_in (5) ? 2 : 1; i > 0; i--)
    line ("%s %s (%s) (%s);", target, assignment,
          type_name (with_kind (result, UNSIGNED)),
          expand (ONE_OF (terms), &bindings));
}

void
element_loop_piece (void)
{
  element = (struct type){ one_in (2) ? SIGNED : UNSIGNED, 8 << below (3), 0 };
  result = (struct type){ UNSIGNED, element.bits << below (2), 0 };
  if (one_in (4))
    result.bits = 8 << below (4);
  sum = one_in (3) ? fresh_name () : NULL;
  if (sum)
    line ("%s %s = u;", type_name (result), sum);
  write_counted_loop (write_body, TRIPS);
  if (sum)
    output (result, sum);
}
