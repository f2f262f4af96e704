"""The manual's arguments against growth, on the kernels that grow most without them."""

import re

import manual
from diffing import CC, Project

[RECIPE] = re.findall(r'^-fplugin-arg-opfuse-disable=\S+$',
                      (manual.ROOT / 'docs/usage.md').read_text('utf-8'), re.M)
KERNELS = ['widemul/scalar.c', 'widemul-loops/overlap.c', 'widemul-loops/keep_carry.c',
           'address-loops/uloops.c']
A_FEW = 8


class SizeRecipe(Project):
    def changes(self, *flags):
        sources = [manual.ROOT / 'testsuite/bench/kernels' / name for name in KERNELS]
        if 'aarch64' in CC:
            sources.append(manual.ROOT / 'testsuite/bench/kernels/codec/unroll.c')
        return [function for file in self.results(CC, *flags, *sources)['files']
                for function in file['functions']]

    def largest_growth(self, functions):
        return max(function['instructions']['after'] - function['instructions']['before']
                   for function in functions)

    def test_a_few_instructions_at_most_and_the_chains_stay(self):
        self.assertGreater(self.largest_growth(self.changes('-O2')), 10 * A_FEW)
        functions = self.changes('-O2', RECIPE)
        self.assertLessEqual(self.largest_growth(functions), A_FEW)
        self.assertTrue(any(remark['text'].startswith('carry chains')
                            for function in functions for remark in function['remarks']))
