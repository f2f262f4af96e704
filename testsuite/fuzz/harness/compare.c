/* Runs each function of a batch as built with and without the plugin, and
   compares all that it can change.

     PROGRAM [rounding] [loose-floats] [unfused] [exceptions]

   harness.h describes these modes.  Each line of output is one of

     differs NUMBER CULPRIT: DETAILS
     compared FUNCTIONS TRIALS

   where the culprit is "stock" or "plugin".  */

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
  REJECTED = -1,
  FINISHED = -2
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

uint64_t random_state;
extern const struct test_case screen_cases[], stock_cases[], plugin_cases[];

struct modes modes;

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

void
finish (void)
{
  siglongjmp (stop_target, FINISHED);
}

static struct trial
new_trial (unsigned flags, bool tame)
{
  static const int roundings[]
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
  if (flags & (F32_ARRAYS | F64_ARRAYS))
    {
      enum palette palette = below (PALETTES);
      trial.p = float_array (0, palette);
      trial.q = float_array (1, palette);
    }
  if (one_in (8))
    trial.b = trial.a;
  if (flags & MAY_OVERLAP && one_in (2))
    {
      trial.q = trial.p + sizeof (u64) * between (-2, 2);
      trial.r = one_in (2) ? trial.a : trial.b;
      trial.r += one_in (2) ? 0 : between (-5, 5);
    }
  trial.rounding = modes.rounding ? ONE_OF (roundings) : FE_TONEAREST;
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
  feclearexcept (FE_ALL_EXCEPT);
  int reason = sigsetjmp (stop_target, false);
  if (!reason)
    test->run (trial->p, trial->q, trial->i, trial->u, &result->out, in,
               trial->n, result->limbs + trial->r, result->limbs + trial->a,
               result->limbs + trial->b, in->f64s[INPUT_LENGTH - 1],
               in->f32s[INPUT_LENGTH - 1]);
  note_exceptions (fetestexcept (FE_ALL_EXCEPT));
  result->exceptions = noted_exceptions ();
  result->stop = reason == FINISHED ? 0 : reason;
  result->stores = undo_stores ();
  result->history = outside_history ();
}

/* A store that the screen did not make is not undone, and could change the
   results of the build that runs next.  */
static bool
repeats_p (const struct test_case *test, const struct trial *trial,
           const struct result *first)
{
  static struct result second;
  run (test, trial, &second);
  return !memcmp (first, &second, offsetof (struct result, exceptions));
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
compare_function (int index, const struct test_case *other_cases)
{
  static struct result screen, stock, plugin;
  const struct test_case *test = &screen_cases[index];
  random_state = scramble (test->number);
  set_float_size (test->flags & F32_ARRAYS   ? sizeof (f32)
                  : test->flags & F64_ARRAYS ? sizeof (f64)
                                             : 0);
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
      /* The rest of the function has not been screened.  */
      if (test->run && screen.stop)
        {
          printf ("differs %u stock: -O0 ends with signal %ld\n", test->number,
                  screen.stop);
          return -1;
        }
      run (&stock_cases[index], &trial, &stock);
      if (!stock.stop && !repeats_p (&stock_cases[index], &trial, &stock))
        {
          printf ("differs %u stock: its second run is not like its first\n",
                  test->number);
          return -1;
        }
      run (&other_cases[index], &trial, &plugin);
      trials++;
      const char *culprit = find_culprit (test->run ? &screen : NULL, &stock,
                                          &plugin, test->flags & HAS_FLOATS);
      if (!culprit)
        continue;
      printf ("differs %u %s: ", test->number, culprit);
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
      modes.rounding |= !strcmp (argv[i], "rounding");
      modes.loose_floats |= !strcmp (argv[i], "loose-floats");
      modes.unfused |= !strcmp (argv[i], "unfused");
      modes.exceptions |= !strcmp (argv[i], "exceptions");
    }
  setvbuf (stdout, NULL, _IOLBF, 0);
  catch_signals ();
  fill_tables ();
  static const int wild_odds[] = { 0, 12, 0, 3 };
  for (int i = 0; i < INPUT_SETS; i++)
    fill_inputs (&input_sets[i],
                 modes.loose_floats ? 0 : wild_odds[i % COUNT (wild_odds)]);
  fill_palettes ();

  int functions = 0, all_trials = 0, status = EXIT_SUCCESS;
  for (int i = 0; !(screen_cases[i].flags & LAST); i++)
    {
      struct timeval limit = { .tv_sec = CPU_SECONDS_PER_FUNCTION };
      setitimer (ITIMER_VIRTUAL, &(struct itimerval){ limit, limit }, NULL);
      int trials = compare_function (i, plugin_cases);
      if (screen_cases[i].flags & SCREENED && !release_memory () && trials >= 0)
        {
          /* Memory is checked only now, so stock GCC's code runs again alone.
           */
          compare_function (i, stock_cases);
          printf ("differs %u %s: a stray store\n", screen_cases[i].number,
                  release_memory () ? "plugin" : "stock");
          trials = -1;
        }
      functions += trials != 0;
      all_trials += trials > 0 ? trials : 0;
      status = trials < 0 ? EXIT_FAILURE : status;
    }
  printf ("compared %d %d\n", functions, all_trials);
  return status;
}
