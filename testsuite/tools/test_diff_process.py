"""opfuse-diff as a process: where it finds the plugin, its progress, signals and pipes."""

import os
import pty
import shutil
import signal
import subprocess
from pathlib import Path

from diffing import CC, MULHI, PLUGIN, TOOL, Project

COMMAND = [TOOL, '--plugin', PLUGIN, '--no-cycles']


class Process(Project):
    def setUp(self):
        super().setUp()
        self.write('a.c', MULHI)

    def wrapper(self, case):
        """A compiler that is TARGET_CC but for one CASE of its arguments."""
        return str(self.write('cc', f'#!/bin/sh\ncase "$*" in {case};; esac\nexec {CC} "$@"\n',
                              0o755))

    def test_places_of_the_plugin(self):
        home, name = self.top / 'tree/scripts/diff', Path(PLUGIN).parent.name
        shutil.copytree(TOOL.parent, home, ignore=shutil.ignore_patterns('__pycache__'))
        link = self.top / 'link'
        link.symlink_to(home / TOOL.name)
        command = ['--no-cycles', self.wrapper(f'-print-file*) exec echo {self.top}/gcc'), '-O2',
                   'a.c']
        self.assertIn('make TARGET_CC=', self.diff(*command, tool=[link], status=1).stderr)
        for folder in (self.top / 'gcc', self.top / 'tree/build' / name, home / name):
            folder.mkdir(parents=True)
            (folder / 'opfuse.so').symlink_to(PLUGIN)
            self.assertEqual(self.results(*command, tool=[link])['files'][0]['plugin'],
                             str(folder / 'opfuse.so'))
        self.assertIn('cannot load', self.diff('--plugin=a.c', *command, tool=[link],
                                               status=1).stderr)
        self.assertEqual(list(home.rglob('__pycache__')), [])

    def test_progress_is_redrawn_only_on_a_terminal(self):
        self.assertEqual(self.diff(CC, '-O2', 'a.c').stderr.count('\r'), 0)
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        subprocess.run([*COMMAND, CC, '-O2', 'a.c'], cwd=self.project, check=True,
                       stdout=subprocess.DEVNULL, stderr=terminal)
        shown = b''
        while not shown.endswith(b'\r\033[K'):
            shown += os.read(reader, 1000)
        self.assertIn(b'\r[1/1] a.c', shown)

    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        done = subprocess.run([*COMMAND, '-q', CC, '-O2', 'a.c'], cwd=self.project, stdout=writer,
                              stderr=subprocess.PIPE)
        self.assertEqual((done.returncode, done.stderr), (-signal.SIGPIPE, b''))

    def test_compilers_run_in_parallel_and_end_with_an_interrupt(self):
        os.mkfifo(self.top / 'started')
        compiler = self.wrapper(f'*-S*) (echo; sleep 300) >{self.top}/started')
        tool = subprocess.Popen([*COMMAND, '-qj2', compiler, '-O2', 'a.c', 'b.c', 'c.c'],
                                cwd=self.project, env=self.environment, stderr=subprocess.PIPE,
                                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        with open(self.top / 'started') as started:
            self.assertEqual(started.read(2), '\n\n')
            tool.send_signal(signal.SIGINT)
            self.assertEqual(tool.communicate(timeout=120)[1], b'')
            # The pipe ends when the compilers' children have gone too.
            self.assertEqual(started.read(), '')
        self.assertEqual(tool.returncode, -signal.SIGINT)
        self.assertEqual(list(self.temporary.iterdir()), [])
