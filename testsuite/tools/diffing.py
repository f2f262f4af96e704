"""What the tests of opfuse-diff share."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import manual

TOOL = manual.ROOT / 'scripts/diff/opfuse-diff'
CC, PLUGIN = os.environ['TARGET_CC'], os.environ['PLUGIN']
# 13 instructions become 2 on AArch64, and about as few on x86-64.
MULHI = (manual.ROOT / 'docs/examples/mulhi.c').read_text().partition('\nint\nmain')[0]

sys.dont_write_bytecode = True
sys.path.insert(0, str(TOOL.parent))


def sibling_compiler(name):
    """The g++ or gfortran beside TARGET_CC; skips the test without it."""
    head, found, tail = CC.rpartition('gcc')
    if not found or not shutil.which(head + name + tail):
        raise unittest.SkipTest(f'no {name}')
    return head + name + tail


class Project(unittest.TestCase):
    """A test with a folder for the user's files, and one for temporary files."""

    def setUp(self):
        self.top = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.top)
        self.project, self.temporary = self.top / 'my projét', self.top / 'tmp'
        self.project.mkdir()
        self.temporary.mkdir()
        self.environment = {**os.environ, 'TMPDIR': str(self.temporary)}

    def write(self, name, content, mode=0o644):
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(os.fsencode(content))
        path.chmod(mode)
        return path

    def database(self, *entries):
        """An entry may be just its arguments."""
        records = [{'directory': '.', 'arguments': entry} if isinstance(entry, list) else entry
                   for entry in entries]
        return self.write('compile_commands.json', json.dumps(records, ensure_ascii=False))

    def files(self):
        return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes())
                for path in self.project.rglob('*')}

    def diff(self, *arguments, status=0, tool=(TOOL, '--plugin', PLUGIN, '--no-cycles')):
        """Every run must leave the user's files as they were, and no temporary file."""
        before = self.files()
        done = subprocess.run([*tool, *arguments], cwd=self.project, env=self.environment,
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn('Traceback', done.stderr)
        self.assertEqual(self.files(), before)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return done

    def results(self, *arguments, **options):
        return json.loads(self.diff('--json', '-', *arguments, **options).stdout)

    def functions(self, *arguments, **options):
        return {function['name']: function for file in self.results(*arguments, **options)['files']
                for function in file['functions']}

    def assert_gains(self, function):
        self.assertEqual(function['passes'], ['widemul'])
        self.assertLess(2 * function['instructions']['after'], function['instructions']['before'])
