"""The fuzzer notices what it is there for.  A wrapper around the compiler plants the faults."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from manual import ROOT

sys.path.insert(0, str(ROOT / 'testsuite/fuzz'))
from fuzzlib.options import FAMILIES, Abilities, choose_options  # noqa: E402

SEED_WITHOUT_TRAPS = '4'  # -fno-trapping-math


def edit(script):
    """Sabotage that compiles the functions as a sed script changes them."""
    return f'sed {shlex.quote(script)} cases.c >wrong.c; ' \
           'for a; do shift; [ "$a" = cases.c ] && a=wrong.c; set -- "$@" "$a"; done'


def on_entry(statement):
    return edit(f'/^static void test/s/$/ {statement}/')


RAISE = on_entry('feraiseexcept (FE_DIVBYZERO);')


class Fuzzer(unittest.TestCase):
    def fuzz(self, sabotage, *arguments, build='plugin', status=1):
        """SABOTAGE is shell code that may change the arguments of that build."""
        scratch = tempfile.TemporaryDirectory(prefix='fuzz é ')
        self.addCleanup(scratch.cleanup)
        wrapper = Path(scratch.name, 'cc')
        wrapper.write_text(f'#!/bin/sh\ncase "$*" in *={build}_cases*) {sabotage};; esac\n'
                           f'exec {shlex.quote(os.environ["TARGET_CC"])} "$@"\n')
        wrapper.chmod(0o755)
        done = subprocess.run(
            [ROOT / 'testsuite/fuzz/campaign', '--cc', wrapper, '--plugin', os.environ['PLUGIN'],
             '--generator', os.environ['FUZZ_GENERATOR'], '--folder', scratch.name, '--seed', '2',
             *arguments], capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def test_a_wrong_index_leaves_a_reproducer(self):
        output = self.fuzz(edit('s/ADD (/1 + ADD (/'), '--family', 'indices', '--functions', '3')
        self.assertIn('FAULT of the plugin', output)
        script = Path(re.search(r'^  (.*/reproduce)$', output, re.M)[1])
        self.assertEqual(script.with_name('cases.c').read_text().count('static void test'), 1)
        again = subprocess.run([script], capture_output=True, text=True)
        self.assertEqual(again.returncode, 1)
        self.assertRegex(again.stdout, r'differs \d+ plugin')

    def test_an_exception_flag_is_a_result(self):
        output = self.fuzz(RAISE, '--family', 'limbs', '--functions', '1')
        self.assertRegex(output, 'FAULT of the plugin.*\n.*reading 1 of the exception flags')

    def test_flags_are_read_inside_a_function(self):
        sabotage = edit('s/NOTE_EXCEPTIONS;/{ feraiseexcept (FE_DIVBYZERO); NOTE_EXCEPTIONS; '
                        'feclearexcept (FE_DIVBYZERO); }/')
        output = self.fuzz(sabotage, '--family', 'exceptions', '--functions', '3')
        self.assertRegex(output, 'FAULT of the plugin.*\n.*of the exception flags')

    def test_flags_that_the_options_give_up_are_ignored(self):
        self.fuzz(RAISE, '--family', 'limbs', '--functions', '1', '--seed', SEED_WITHOUT_TRAPS,
                  status=0)

    def test_flags_of_stock_gcc_are_no_failure_however_many(self):
        output = self.fuzz(RAISE, '--family', 'limbs', '--functions', '5', build='stock', status=0)
        self.assertIn('0 failures, and 5 faults of stock GCC', output)

    def test_only_a_few_faults_of_stock_gcc_are_shown(self):
        output = self.fuzz(on_entry('interrupt ();'), '--family', 'indices', '--functions', '6',
                           build='stock', status=0)
        self.assertEqual(output.count('FAULT of the stock'), 3)
        self.assertIn('6 faults of stock GCC', output)

    def test_a_screen_that_dies_is_a_fault_of_stock_gcc(self):
        output = self.fuzz(on_entry('__builtin_trap ();'), '--family', 'indices',
                           '--functions', '1', build='screen', status=0)
        self.assertRegex(output, 'FAULT of the stock.*\n.*-O0 ends with signal')

    def test_what_stock_gcc_leaves_behind_is_its_own_fault(self):
        sabotage = on_entry('static int calls; out->f32s[255] = calls++;')
        output = self.fuzz(sabotage, '--family', 'float-arrays', '--functions', '1',
                           build='stock', status=0)
        self.assertRegex(output, 'FAULT of the stock.*\n.*second run')

    def test_floats_are_judged_only_without_contraction(self):
        sabotage = on_entry('out->f32s[255] = 1;')
        arguments = ['--family', 'float-arrays', '--functions', '1']
        if_fused = f'case "$*" in *contract=off*) ;; *) {sabotage};; esac'
        self.assertIn('FAULT of the plugin', self.fuzz(if_fused, *arguments, build='stock'))
        output = self.fuzz(sabotage, *arguments, build='stock', status=0)
        self.assertIn('FAULT of the stock', output)

    def test_a_short_run_has_every_family(self):
        for architecture, families in FAMILIES.items():
            abilities = Abilities(architecture, False, False, None)
            drawn = {choose_options(seed, abilities, None).family for seed in range(1, 16)}
            self.assertEqual(drawn, set(families))

    def test_a_crash_of_the_compiler_fails(self):
        output = self.fuzz('echo internal compiler error; exit 4', '--functions', '1')
        self.assertIn('FAULT of the plugin', output)

    def test_a_pass_that_never_fires_fails(self):
        output = self.fuzz('set -- "$@" -fplugin-arg-opfuse-limit=0', '--functions', '2')
        self.assertRegex(output, 'FAULT: extdist, gepsplit, widemul, fnegfold.* never fired')
        self.assertIn('1 failures', output)
