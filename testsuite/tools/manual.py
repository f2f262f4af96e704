"""Reads the manual's pages, for the tests that hold them to what the programs do."""

import os
import re
import sys
from collections import namedtuple
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / 'scripts'))
from lib.commands import ROOT, run  # noqa: E402

PAGES = sorted([*ROOT.glob('*.md'), *ROOT.glob('docs/*.md')])
FENCED_BLOCK = re.compile(r'^ *```.*\n((?s:.*?))^ *```$', re.M)
DIRECTIVE = re.compile(r'\.[a-z]\w*( |$)|(#|// ?)(NO_)?APP$')

MarkedBlock = namedtuple('MarkedBlock', 'place argument text')


def marked_blocks(page, kind):
    """The fenced blocks that follow a line <!-- KIND: ARGUMENT -->."""
    text = page.read_text(encoding='utf-8')
    for mark in re.finditer(rf'^ *<!--\s*{kind}\b:?(.*?)-->\s*\n', text, re.M):
        line = text.count('\n', 0, mark.start()) + 1
        place = f'{page.relative_to(ROOT)}:{line}'
        block = FENCED_BLOCK.match(text, mark.end())
        assert block, f'{place}: no fenced block follows the comment'
        yield MarkedBlock(place, mark[1].strip(), block[1])


def significant_lines(text):
    lines = (' '.join(line.split()) for line in text.splitlines())
    return [line for line in lines if line and not DIRECTIVE.match(line)]


def end_of_run(parts, lines, start):
    """The index after the first place from START at which LINES has the run PARTS, or None."""
    for first in range(start, len(lines) - len(parts) + 1):
        if all(f' {part} ' in f' {line} ' for part, line in zip(parts, lines[first:])):
            return first + len(parts)
    return None


def first_missing_line(excerpt, outputs):
    """The first line of EXCERPT that none of the texts OUTPUTS has in its place, or None."""
    outputs = [significant_lines(output) for output in outputs]
    positions = [0] * len(outputs)
    for parts in map(significant_lines, re.split(r'(?m)^\s*\.\.\.\s*$', excerpt)):
        ends = []
        for length, line in enumerate(parts, 1):
            ends = [end_of_run(parts[:length], *place) for place in zip(outputs, positions)]
            if not any(ends):
                return line
        for index, end in enumerate(ends):
            positions[index] = end or positions[index]
    return None


def compiler_of_the_manual():
    """Whether TARGET_CC is AArch64 GCC 12, whose output the manual quotes."""
    machine, version = (run([os.environ['TARGET_CC'], option]).require()
                        for option in ('-dumpmachine', '-dumpfullversion'))
    return machine.startswith('aarch64') and version.startswith('12.')
