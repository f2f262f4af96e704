"""Which conditional branches opfuse-diff finds a function to have gained."""

import shlex

import manual
from diffing import CC, MULHI, Project

ROW = '''
unsigned long
add (unsigned long *r, const unsigned long *a, const unsigned long *b, long n)
{
  unsigned __int128 t = 0;
  for (long i = 0; i < n; i++)
    r[i] = t = (t >> 64) + a[i] + b[i];
  return t >> 64;
}
'''
# With the plugin the loop's branch goes, so the function has no more branches than before.
SELECT = '''
unsigned long
add4 (unsigned long *restrict r, const unsigned long *a, const unsigned long *b, int secret,
      long x, long y)
{
  unsigned __int128 t = 0;
  for (int i = 0; i < 4; i++)
    r[i] = t = (t >> 64) + a[i] + b[i];
  __asm__ volatile ("" ::: "memory");
  if (secret)
    x = y;
  return x;
}
'''
# Stock GCC branches in the first use of pick alone, since only there the arm has a call.
TWO_USES = '''
#define BOTH pick (public, 1, x, y) ^ pick (secret, 0, y, x)
long twice (int public, int secret, long x, long y) { return BOTH; }
'''
PICK_MACRO = '''
void log_it (void);
#define CHOOSE(c, loud, x, y) ({ long r = x; if (c) { if (loud) log_it (); r = y; } r; })
'''
PICK_FUNCTION = PICK_MACRO + '''
#define INLINE static inline __attribute__ ((always_inline))
INLINE long choose (int c, int loud, long x, long y) { return CHOOSE (c, loud, x, y); }
INLINE long pick (int c, int loud, long x, long y) { return choose (c, loud, x, y); }
'''


class Branches(Project):
    def kinds(self, *arguments, **options):
        return {name: {branch['kind'] for branch in function['gained_branches']}
                for name, function in self.functions(*arguments, **options).items()}

    def leaking_compiler(self):
        """Makes no selects when it has a plugin."""
        return self.write('leak-gcc', f'''#!/bin/sh
            case "$*" in *-fplugin=*) set -- "$@" -fno-if-conversion -fno-if-conversion2;; esac
            exec {shlex.quote(CC)} "$@"''', 0o755)

    def test_none(self):
        self.write('a.c', MULHI + SELECT)
        self.assertEqual(self.kinds(CC, '-O2', 'a.c'), {'example': set(), 'add4': set()})
        self.assertIn('No function gains a conditional branch.',
                      self.diff('--fail-on-new-branch', CC, '-O2', 'a.c').stdout)

    def test_the_plugins_tests_pass(self):
        self.write('a.c', ROW + (manual.ROOT / 'docs/excerpts/signal.c').read_text())
        kinds = self.kinds('--fail-on-new-branch', CC, '-O3', 'a.c')
        for name in 'add', 'scale_row':
            self.assertEqual(kinds[name] - {'copy'}, {'test'}, name)
        for options in [], ['-f', 'add']:
            self.assertRegex(self.diff(*options, CC, '-O3', 'a.c').stdout,
                             r"\d+ opfuse's, on lengths and addresses: a.c:6")

    def test_a_select_that_becomes_a_branch_fails(self):
        self.write('a.c', SELECT)
        command = self.leaking_compiler(), '-O2', 'a.c'
        [branch] = self.functions(*command)['add4']['gained_branches']
        self.assertEqual((branch['kind'], branch['count'], branch['location']['line']),
                         ('other', 1, 10))
        done = self.diff('--fail-on-new-branch', *command, status=3)
        self.assertIn('add4 in a.c gains 1 OTHER, where stock GCC has no branch: a.c:10',
                      done.stderr)

    def test_one_use_of_a_helper_excuses_no_other(self):
        for helper in PICK_FUNCTION, PICK_MACRO + '#define pick CHOOSE':
            for flags in [], ['-ffunction-sections', '-gdwarf-4', '-P']:
                self.write('odd (1).c', helper + TWO_USES)
                found = self.functions('--fail-on-new-branch', self.leaking_compiler(), '-O2',
                                       *flags, 'odd (1).c', status=3)
                [branch] = found['twice']['gained_branches']
                self.assertEqual(branch['kind'], 'other')

    def test_a_branch_that_moves_to_another_use_is_new(self):
        self.write('a.c', PICK_FUNCTION + '''
            #if __has_attribute (no_opfuse)
            enum { MOVED = 1 };
            #else
            enum { MOVED = 0 };
            #endif
            long f (int public, int secret, long x, long y)
            { return pick (public, !MOVED, x, y) ^ pick (secret, MOVED, y, x); }''')
        self.assertEqual(self.kinds(CC, '-O2', 'a.c'), {'f': {'other'}})

    def test_inlined_versions_of_a_loop_pass(self):
        self.write('a.c', '''
            static inline void
            scale (short *r, const short *a, unsigned at, unsigned n)
            { for (unsigned i = 0; i < n; i++) r[at + i] = a[at + i] * 3; }
            void f (short *r, const short *a, unsigned at, unsigned n)
            { scale (r, a, at, n); scale (r, a, n, at); }''')
        self.assertEqual(self.kinds(CC, '-O3', 'a.c'), {'f': {'test', 'copy'}})
