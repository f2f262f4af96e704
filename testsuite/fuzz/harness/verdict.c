/* Whether the results of two builds differ, and whose fault that is.  */

#include "testsuite/fuzz/harness/harness.h"
#include <fenv.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

/* Returns whether all were finite.  */
static bool
normalize (void *array, int bytes)
{
  bool is_finite = true;
  for (char *at = array; at < (char *)array + OUTPUT_LENGTH * bytes;
       at += bytes)
    {
      u64 bits = 0;
      memcpy (&bits, at, bytes);
      is_finite &= finite_p (bits, bytes);
      bits = canonical_float (bits, bytes);
      memcpy (at, &bits, bytes);
    }
  return is_finite;
}

static bool
normalize_floats (struct outputs *out)
{
  bool is_finite = normalize (out->f64s, sizeof (f64));
  is_finite &= normalize (out->f32s, sizeof (f32));
  is_finite &= normalize (out->f16s, sizeof (f16));
  return is_finite;
}

static bool
same_values_p (const void *result, const void *other)
{
  return !memcmp (result, other, offsetof (struct result, exceptions));
}

static bool
values_agree_p (struct result *expected, struct result *actual)
{
  if (same_values_p (expected, actual))
    return true;
  bool is_finite = normalize_floats (&expected->out);
  normalize_floats (&actual->out);
  /* An infinity may also have gone to the huge arrays.  */
  for (int i = 0; i < EXCEPTION_NOTES; i++)
    is_finite &= !(expected->exceptions.notes[i] & FE_OVERFLOW);
  return (modes.loose_floats && !is_finite) || same_values_p (expected, actual);
}

/* On each flag that differs, one of the builds agrees with -O0.  */
static const char *
culprit_of_exceptions (const struct result *screen, const struct result *stock,
                       const struct result *plugin)
{
  const char *culprit = NULL;
  for (int i = 0; modes.exceptions && i < EXCEPTION_NOTES; i++)
    {
      int actual = plugin->exceptions.notes[i];
      int differing = stock->exceptions.notes[i] ^ actual;
      if (!differing)
        continue;
      if (!screen || differing & (screen->exceptions.notes[i] ^ actual))
        return "plugin";
      culprit = "stock";
    }
  return culprit;
}

const char *
find_culprit (struct result *screen, struct result *stock,
              struct result *plugin, bool has_floats)
{
  if (stock->stop)
    return screen || stock->stop == plugin->stop ? "stock" : "plugin";
  if (values_agree_p (stock, plugin))
    return culprit_of_exceptions (screen, stock, plugin);
  if (!screen || values_agree_p (screen, stock))
    return "plugin";
  if (!has_floats)
    return "stock";
  /* -O0 fuses no product and sum, so it judges floats only where no build may,
     and then only in favour of a build that it agrees with.  */
  return modes.unfused && values_agree_p (screen, plugin) ? "stock" : "plugin";
}

static void
print_exceptions (const struct exceptions *stock,
                  const struct exceptions *plugin)
{
  int note = 0;
  while (note < EXCEPTION_NOTES - 1
         && stock->notes[note] == plugin->notes[note])
    note++;
  printf ("reading %d of the exception flags is %#x, and %#x with the plugin\n",
          note + 1, stock->notes[note], plugin->notes[note]);
}

void
print_difference (const struct result *stock, const struct result *plugin)
{
#define PART(member)                                                           \
  {                                                                            \
#member, offsetof(struct result, member)                                   \
  }
  static const struct
  {
    const char *name;
    size_t offset;
  } parts[]
      = { PART (out.u64s), PART (out.u32s), PART (out.u16s), PART (out.u8s),
          PART (out.f64s), PART (out.f32s), PART (out.f16s), PART (out.calls),
          PART (limbs),    PART (stores),   PART (history) };
  if (stock->stop || plugin->stop)
    {
      printf ("stock ends with signal %ld, the plugin's with %ld\n",
              stock->stop, plugin->stop);
      return;
    }
  if (same_values_p (stock, plugin))
    {
      print_exceptions (&stock->exceptions, &plugin->exceptions);
      return;
    }
  const u64 *expected = (const u64 *)stock, *actual = (const u64 *)plugin;
  size_t word = 0, part = COUNT (parts) - 1;
  while (expected[word] == actual[word])
    word++;
  while (parts[part].offset > word * sizeof (u64))
    part--;
  printf ("the word at byte %zu of %s is %#lx, and %#lx with the plugin\n",
          word * sizeof (u64) - parts[part].offset, parts[part].name,
          expected[word], actual[word]);
}
