"""make dist."""

import os
import shutil

from installation import CC, InstallationTest, run


class Tarball(InstallationTest):
    left_out = []

    def git(self, *arguments):
        return run('git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', *arguments,
                   cwd=self.source)

    def dist(self):
        return self.source / self.make('dist').strip()

    def clone(self):
        """Makes the source tree a fresh clone."""
        self.git('init', '-q')
        self.git('add', '.')
        self.git('commit', '-qm', 'Import')
        self.git('clone', '-q', '.', self.scratch / 'clone')
        self.source = self.scratch / 'clone'

    def unpack(self, tarball):
        """Makes the source tree an unpacked TARBALL."""
        run('tar', '-xf', tarball, '-C', self.scratch)
        self.source = self.scratch / tarball.name.removesuffix('.tar.gz')

    def test_holds_the_tracked_files_reproducibly(self):
        self.clone()
        tarball = self.dist()
        first = tarball.read_bytes()
        names = run('tar', '-tf', tarball).splitlines()
        self.assertEqual([name.split('/', 1)[1] for name in names],
                         self.git('ls-files', '-z').split('\0')[:-1])

        (self.source / 'untracked').touch()
        os.utime(self.source / 'README.md', (1, 1))
        (self.source / 'Makefile').chmod(0o600)
        self.assertTrue(self.dist().read_bytes() == first)

        # An enclosing repository is not ours.
        run('git', 'init', '-q', self.scratch)
        self.unpack(tarball)
        for _ in range(2):
            self.assertTrue(self.dist().read_bytes() == first)

    def test_builds_and_installs(self):
        self.clone()
        clone = self.source
        self.unpack(self.dist())
        shutil.rmtree(clone)
        run('make', 'install', f'TARGET_CC={CC}', 'CFLAGS=-O0', 'CXXFLAGS=-O0 -w',
            f'PREFIX={self.prefix}', cwd=self.source)
        self.assert_works_without_source([f'-fplugin={self.installed(CC)}'],
                                         self.prefix / 'bin/opfuse-diff')
