"""Reads the manual's pages, for the tests that hold them to what the programs do."""

import os
import re
import subprocess
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob('*.md'), *ROOT.glob('docs/*.md')])
FENCED_BLOCK = re.compile(r'^ *```.*\n((?s:.*?))^ *```$', re.M)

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


def compiler_of_the_manual():
    """Whether TARGET_CC is AArch64 GCC 12, whose output the manual quotes."""
    machine, version = (subprocess.check_output([os.environ['TARGET_CC'], option], text=True)
                        for option in ('-dumpmachine', '-dumpfullversion'))
    return machine.startswith('aarch64') and version.startswith('12.')
