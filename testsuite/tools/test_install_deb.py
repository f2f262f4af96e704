"""make deb, with the real dpkg working on a scratch root."""

import os
import re
import shutil
from pathlib import Path

from installation import (CC, InstallationTest, attempt, compiler_id, failure, files_in, need,
                          other_gcc, plugin_folder, run, under)


def field(deb, name):
    return run('dpkg-deb', '--field', deb, name).strip()


class Package(InstallationTest):
    def setUp(self):
        need('dpkg-shlibdeps')
        super().setUp()
        os.environ['DPKG_DEB_COMPRESSOR_TYPE'] = 'none'
        self.root = self.scratch / 'root'
        self.database = self.root / 'var/lib/dpkg'
        for folder in self.database, self.root / 'usr/bin', self.root / 'var/log':
            folder.mkdir(parents=True)

    def owner(self, cc):
        found = attempt('dpkg-query', '-S', run(cc, '-print-prog-name=lto1').strip())
        if found.status:
            self.skipTest(f'{cc} is not from a package')
        return found.output.split(':')[0]

    def deb(self, cc=CC):
        self.owner(cc)
        built = self.source / self.make('deb', cc=cc).splitlines()[-1]
        return Path(shutil.copy(built, self.scratch))

    def provide_dependencies(self, *debs, suffix=''):
        """Enters them in the scratch database, with the system's versions and SUFFIX."""
        names = {dependency.split()[0] for deb in debs
                 for dependency in field(deb, 'Depends').split(',')}
        (self.database / 'status').write_text(run(
            'dpkg-query', '-W', '-f', 'Package: ${Package}\nStatus: install ok installed\n'
            'Architecture: ${Architecture}\nMaintainer: -\nDescription: -\n'
            f'Version: ${{Version}}{suffix}\n\n',
            *(f'{name}:{field(debs[0], "Architecture")}' for name in names)))

    def dpkg(self, *arguments):
        return ('dpkg', f'--root={self.root}', f'--log={self.scratch}/dpkg.log',
                '--force-not-root,script-chrootless,bad-path', *arguments)

    def follow(self, path):
        """Where an absolute PATH leads, as seen from inside the root."""
        path = under(self.root, path)
        while path.is_symlink() and os.path.isabs(os.readlink(path)):
            path = under(self.root, os.readlink(path))
        return path

    def assert_default_is(self, cc):
        self.assertIn(f'Libs: -fplugin={plugin_folder(cc)}/opfuse.so\n',
                      self.follow('/usr/share/pkgconfig/opfuse.pc').read_text())
        self.assertTrue((self.follow('/usr/share/cmake/opfuse') / 'opfuse-config.cmake').exists())
        self.assertTrue(self.follow('/usr/bin/opfuse-diff').exists())

    def test_install_use_and_remove(self):
        deb = self.deb()
        self.provide_dependencies(deb)
        run(*self.dpkg('-i', deb))
        self.assert_default_is(CC)
        folder = under(self.root, plugin_folder(CC))
        self.assertGreater((folder / 'opfuse.so').stat().st_mtime, deb.stat().st_mtime)
        self.assert_works_without_source([f'-B{folder.parent}/', '-fplugin=opfuse'],
                                         self.follow('/usr/bin/opfuse-diff'))
        run(*self.dpkg('-i', deb))
        self.assert_default_is(CC)
        run(*self.dpkg('-r', field(deb, 'Package')))
        self.assertEqual([name for name in files_in(self.root) if not name.startswith('var/')], [])

    def test_is_tied_to_the_exact_compiler(self):
        deb = self.deb()
        self.provide_dependencies(deb, suffix='+b1')
        self.assertRegex(failure(*self.dpkg('-i', deb)),
                         rf'depends on {re.escape(self.owner(CC))} \(= ')

    def test_two_compilers_together(self):
        other = other_gcc()
        self.build_stand_in(other)
        ours, theirs = self.deb(), self.deb(other)
        self.provide_dependencies(ours, theirs)
        run(*self.dpkg('-i', ours, theirs))
        for cc in CC, other:
            pc_file = self.follow(f'/usr/share/pkgconfig/opfuse-{compiler_id(cc)}.pc')
            self.assertIn(f'-fplugin={plugin_folder(cc)}/opfuse.so', pc_file.read_text())
        run(*self.dpkg('-r', field(ours, 'Package')))
        self.assert_default_is(other)
        run(*self.dpkg('-i', ours))
        run(*self.dpkg('-r', field(theirs, 'Package')))
        self.assert_default_is(CC)

    def test_refuses_a_compiler_that_dpkg_does_not_own(self):
        (self.database / 'status').touch()
        self.assertIn('does not come from a Debian package',
                      failure(*self.make_command('deb'), DPKG_ADMINDIR=self.database))

    def test_make_leaves_a_packaged_plugin_alone(self):
        self.install()
        (self.database / 'status').write_text(
            'Package: theirs\nStatus: install ok installed\nArchitecture: all\nVersion: 1\n'
            'Maintainer: -\nDescription: -\n')
        (self.database / 'info').mkdir()
        (self.database / 'info/theirs.list').write_text(f'{self.installed(CC)}\n', 'utf-8')
        for goal in 'install', 'uninstall':
            self.assertIn('belongs to the package theirs',
                          failure(*self.make_command(goal, f'PREFIX={self.prefix}'),
                                  DPKG_ADMINDIR=self.database))
