"""The fuzzer notices what it is there for.  A wrapper around the compiler plants the faults."""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Fuzzer(unittest.TestCase):
    def fuzz(self, sabotage, *arguments):
        """SABOTAGE is shell code that may change the arguments of the plugin's build."""
        scratch = tempfile.TemporaryDirectory(prefix='fuzz é ')
        self.addCleanup(scratch.cleanup)
        wrapper = Path(scratch.name, 'cc')
        wrapper.write_text(f'#!/bin/sh\ncase "$*" in *-fplugin=*) {sabotage};; esac\n'
                           f'exec {shlex.quote(os.environ["TARGET_CC"])} "$@"\n')
        wrapper.chmod(0o755)
        done = subprocess.run(
            [ROOT / 'testsuite/fuzz/campaign', '--cc', wrapper, '--plugin', os.environ['PLUGIN'],
             '--generator', os.environ['FUZZ_GENERATOR'], '--folder', scratch.name, '--seed', '2',
             *arguments], capture_output=True, text=True)
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        return done.stdout

    def test_a_wrong_index_leaves_a_reproducer(self):
        sabotage = 'sed "s/ADD (/1 + ADD (/" cases.c >wrong.c; ' \
                   'for a; do shift; [ "$a" = cases.c ] && a=wrong.c; set -- "$@" "$a"; done'
        output = self.fuzz(sabotage, '--family', 'indices', '--functions', '3')
        self.assertIn('FAULT of the plugin', output)
        script = Path(re.search(r'^  (.*/reproduce)$', output, re.M)[1])
        self.assertEqual(script.with_name('cases.c').read_text().count('static void test'), 1)
        again = subprocess.run([script], capture_output=True, text=True)
        self.assertEqual(again.returncode, 1)
        self.assertRegex(again.stdout, r'differs \d+ plugin')

    def test_a_crash_of_the_compiler_fails(self):
        output = self.fuzz('echo internal compiler error; exit 4', '--functions', '1')
        self.assertIn('FAULT of the plugin', output)

    def test_a_pass_that_never_fires_fails(self):
        output = self.fuzz('set -- "$@" -fplugin-arg-opfuse-limit=0', '--functions', '2')
        self.assertRegex(output, 'FAULT: extdist, gepsplit, widemul, fnegfold.* never fired')
        self.assertIn('1 failures', output)
