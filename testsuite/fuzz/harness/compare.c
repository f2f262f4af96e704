/* Runs each function of a batch as built with and without the plugin, and
   compares all that it can change.

     PROGRAM [rounding] [loose-floats]

   The first argument varies the rounding mode.  The second keeps the inputs
   finite and ignores the signs of zeros.  Each line of output is one of

     differs NUMBER CULPRIT: DETAILS
     compared FUNCTIONS TRIALS

   where the culprit is "stock" if its build disagrees with -O0, or if both
   builds die alike.  */

#define _DEFAULT_SOURCE
#include "testsuite/fuzz/harness/harness.h"
#include <fenv.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum
{
  TRIALS = 32,
  /* The screen rejects most inputs of some functions.  */
  MAX_ATTEMPTS = 5 * TRIALS,
  INPUT_SETS = 48,
  LIMB_ARRAY = 48,
  CPU_SECONDS_PER_FUNCTION = 5,
  REJECTED = -1
};

struct trial
{
  const struct inputs *in;
  char *p, *q;
  s64 i, u;
  u32 n;
  /* Where r, a and b start in the limbs.  */
  int r, a, b;
  int rounding;
  u64 escape_pattern;
};

struct result
{
  struct outputs out;
  u64 limbs[INPUT_LENGTH], stores, history;
  /* The signal that ended the run, REJECTED, or 0.  */
  s64 stop;
};

uint64_t random_state;
extern const struct test_case screen_cases[], stock_cases[], plugin_cases[];

static bool varies_rounding, loose_floats;
static struct inputs input_sets[INPUT_SETS];
static sigjmp_buf stop_target;

static void
stop (int reason)
{
  siglongjmp (stop_target, reason); // NOLINT(bugprone-signal-handler)
}

void
reject (void)
{
  siglongjmp (stop_target, REJECTED);
}

static struct trial
new_trial (unsigned flags, bool tame)
{
  static const int modes[]
      = { FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO };
  struct inputs *in = &ONE_OF (input_sets);
  for (int i = 0; i < INDEX_COUNT; i++)
    in->indices[i] = edge_index (tame && !one_in (4));
  struct trial trial
      = { .in = in, .a = LIMB_ARRAY + 8, .b = 2 * LIMB_ARRAY + 8 };
  trial.i = edge_index (tame && !one_in (4));
  trial.u = edge_index (tame && !one_in (4));
  trial.n = one_in (8) ? below (300) : below (40);
  trial.p = array_middle (0);
  trial.q = array_middle (1);
  if (one_in (8))
    trial.b = trial.a;
  if (flags & MAY_OVERLAP && one_in (2))
    {
      trial.q = trial.p + sizeof (u64) * between (-2, 2);
      trial.r = one_in (2) ? trial.a : trial.b;
      trial.r += one_in (2) ? 0 : between (-5, 5);
    }
  trial.rounding = varies_rounding ? ONE_OF (modes) : FE_TONEAREST;
  trial.escape_pattern = random_word ();
  trial.escape_pattern &= random_word ();
  return trial;
}

static void
run (const struct test_case *test, const struct trial *trial,
     struct result *result)
{
  const struct inputs *in = trial->in;
  memset (result, 0, sizeof *result);
  memcpy (result->limbs, in->u64s, sizeof result->limbs);
  reset_outside (trial->escape_pattern);
  fesetround (trial->rounding);
  int reason = sigsetjmp (stop_target, false);
  if (!reason)
    test->run (trial->p, trial->q, trial->i, trial->u, &result->out, in,
               trial->n, result->limbs + trial->r, result->limbs + trial->a,
               result->limbs + trial->b, in->f64s[INPUT_LENGTH - 1],
               in->f32s[INPUT_LENGTH - 1]);
  result->stop = reason;
  result->stores = undo_stores ();
  result->history = outside_history ();
}

/* Makes all NaNs alike, and all zeros if their signs are free.  Returns whether
   all were finite.  */
static bool
normalize (void *array, int bytes, int fraction_bits)
{
  u64 sign = 1ul << (8 * bytes - 1), infinity = sign - (1ul << fraction_bits);
  bool is_finite = true;
  for (char *at = array; at < (char *)array + OUTPUT_LENGTH * bytes;
       at += bytes)
    {
      u64 bits = 0;
      memcpy (&bits, at, bytes);
      u64 magnitude = bits & ~sign;
      is_finite &= magnitude < infinity;
      if (magnitude > infinity || (loose_floats && !magnitude))
        memset (at, magnitude ? 0xff : 0, bytes);
    }
  return is_finite;
}

static bool
normalize_floats (struct outputs *out)
{
  bool is_finite = normalize (out->f64s, sizeof (f64), 52);
  is_finite &= normalize (out->f32s, sizeof (f32), 23);
  is_finite &= normalize (out->f16s, sizeof (f16), 10);
  return is_finite;
}

static bool
same_bits_p (const void *result, const void *other)
{
  return !memcmp (result, other, sizeof (struct result));
}

static bool
agree_p (struct result *expected, struct result *actual)
{
  if (same_bits_p (expected, actual))
    return true;
  bool is_finite = normalize_floats (&expected->out);
  normalize_floats (&actual->out);
  return (loose_floats && !is_finite) || same_bits_p (expected, actual);
}

static void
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

static void
print_trial (const struct trial *trial)
{
  printf ("i=%d u=%u n=%u q-p=%td r-a=%d rounding=%#x indices=", (s32)trial->i,
          (u32)trial->u, trial->n, trial->q - trial->p, trial->r - trial->a,
          trial->rounding);
  for (int i = 0; i < INDEX_COUNT; i++)
    printf ("%ld%s", trial->in->indices[i], i < INDEX_COUNT - 1 ? "," : ": ");
}

/* Returns the number of trials that agreed, or -1 after a difference.  */
static int
compare_function (int index)
{
  static struct result screen, stock, plugin;
  const struct test_case *test = &screen_cases[index];
  random_state = scramble (test->number);
  int trials = 0;
  for (int attempt = 0; attempt < MAX_ATTEMPTS && trials < TRIALS; attempt++)
    {
      struct trial trial = new_trial (test->flags, attempt % 3 == 2);
      begin_trial ();
      ticks = 0;
      if (test->run)
        run (test, &trial, &screen);
      if (test->run && screen.stop == REJECTED)
        continue;
      run (&stock_cases[index], &trial, &stock);
      run (&plugin_cases[index], &trial, &plugin);
      trials++;
      if (agree_p (&stock, &plugin) && !stock.stop)
        continue;
      /* -O0 does not contract products and sums, so it cannot judge floats.  */
      bool blames_stock = test->run && !screen.stop
                          && !(test->flags & HAS_FLOATS)
                          && !agree_p (&screen, &stock);
      blames_stock |= stock.stop && stock.stop == plugin.stop;
      printf ("differs %u %s: ", test->number,
              blames_stock ? "stock" : "plugin");
      print_trial (&trial);
      print_difference (&stock, &plugin);
      return -1;
    }
  return trials;
}

static void
catch_signals (void)
{
  static const int signals[]
      = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM };
  struct sigaction action = { .sa_handler = stop, .sa_flags = SA_NODEFER };
  for (size_t i = 0; i < COUNT (signals); i++)
    sigaction (signals[i], &action, NULL);
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      varies_rounding |= !strcmp (argv[i], "rounding");
      loose_floats |= !strcmp (argv[i], "loose-floats");
    }
  setvbuf (stdout, NULL, _IOLBF, 0);
  catch_signals ();
  fill_tables ();
  for (int i = 0; i < INPUT_SETS; i++)
    fill_inputs (&input_sets[i], loose_floats || i % 2);

  int functions = 0, all_trials = 0, status = EXIT_SUCCESS;
  for (int i = 0; !(screen_cases[i].flags & LAST); i++)
    {
      struct timeval limit = { .tv_sec = CPU_SECONDS_PER_FUNCTION };
      setitimer (ITIMER_VIRTUAL, &(struct itimerval){ limit, limit }, NULL);
      int trials = compare_function (i);
      if (screen_cases[i].flags & SCREENED && !release_memory () && trials >= 0)
        {
          printf ("differs %u plugin: a stray store\n", screen_cases[i].number);
          trials = -1;
        }
      functions += trials != 0;
      all_trials += trials > 0 ? trials : 0;
      status = trials < 0 ? EXIT_FAILURE : status;
    }
  printf ("compared %d %d\n", functions, all_trials);
  return status;
}
