"""The installed plugin under CMake, Make, Meson and caches, used as docs/install.md says."""

import hashlib
import os
import re
import shutil
import socket
from pathlib import Path

from installation import (CC, REWRITE, ROOT, SUM_C, InstallationTest, compiler_id, execute,
                          failure, machine, need, other_gcc, plugin_folder, run)

RECIPES = dict(re.findall(r'^```(\w+)\n(.*?)^```', (ROOT / 'docs/install.md').read_text('utf-8'),
                          re.M | re.S))
CPU = machine(CC).split('-')[0]

SCALE_F90 = '''
subroutine scale (a, b, c)
  double precision a, b, c
  c = a * b
end subroutine
'''


def sibling(name):
    return need(str(Path(CC).with_name(Path(CC).name.replace('gcc', name))))


def reworded(plugin):
    """Another plugin that works, of the same size."""
    assert b'print this text' in plugin
    return plugin.replace(b'print this text', b'print that text')


class BuildTest(InstallationTest):
    def setUp(self):
        super().setUp()
        self.install()

    def change_plugin(self):
        self.build_stand_in(CC)
        self.install()

    def assert_follows_the_plugin(self, *build, **options):
        """BUILD makes out/main, with rewrites, and makes it again only for a changed plugin."""
        self.assertIn(REWRITE, run(*build, **options))
        execute('out/main')
        self.assertNotIn(REWRITE, run(*build, **options))
        self.change_plugin()
        self.assertIn('stand-in loaded', run(*build, **options))

    def start_sccache(self):
        """Starts a private server.  Returns the launcher."""
        sccache = need('sccache')
        with socket.create_server(('127.0.0.1', 0)) as free:
            port = free.getsockname()[1]
        os.environ.update(SCCACHE_SERVER_PORT=str(port), SCCACHE_DIR=str(self.scratch / 'cache'))
        self.addCleanup(run, sccache, '--stop-server')
        run(sccache, '--start-server')
        return sccache

    def hits_after_a_change(self, *build):
        """How many objects sccache supplies when BUILD runs again with a changed plugin."""
        run(*build)
        self.built(CC).write_bytes(reworded(self.built(CC).read_bytes()))
        self.install()
        run('sccache', '--zero-stats')
        run(*build)
        counts = dict(re.findall(r'^Cache (hits|misses) +(\d+)', run('sccache', '-s'), re.M))
        self.assertNotEqual(counts, {'hits': '0', 'misses': '0'})
        return int(counts['hits'])


class CMake(BuildTest):
    def configure(self, *options, cc=CC, languages='C', body=None):
        self.write({'CMakeLists.txt': f'''
            cmake_minimum_required(VERSION 3.10)
            project(example {languages})
        ''' + (body or f'''
            add_library(sum STATIC sum.c)
            {RECIPES['cmake']}
            add_executable(main main.c)
            target_link_libraries(main sum -static)
        ''')})
        return ('cmake', '-S.', '-Bout', '-DCMAKE_SYSTEM_NAME=Linux', f'-DCMAKE_C_COMPILER={cc}',
                '-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY',
                f'-DCMAKE_PREFIX_PATH={self.prefix}', *options)

    def test_picks_its_compilers_copy(self):
        self.build_stand_in(other_gcc())
        self.install(other_gcc())
        for cc in other_gcc(), CC:
            self.assertIn(f'Found opfuse: {self.installed(cc)}',
                          run(*self.configure('--fresh', cc=cc)))

    def test_makefiles(self):
        run(*self.configure('-DCMAKE_C_FLAGS=-O2 -fopt-info'))
        self.assert_follows_the_plugin('cmake', '--build', 'out')

    def test_ninja_and_lto_through_a_static_library(self):
        run(*self.configure('-GNinja', '-DCMAKE_C_FLAGS=-O2 -fopt-info',
                            '-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON'))
        self.assert_follows_the_plugin('cmake', '--build', 'out')

    def test_lto_in_a_program_and_a_shared_library(self):
        for kind in 'executable(sum main.c', 'library(sum SHARED':
            run(*self.configure('--fresh', '-DCMAKE_C_FLAGS=-O2 -fopt-info',
                                '-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON', body=f'''
                add_{kind} sum.c)
                target_link_libraries(sum m)
                {RECIPES['cmake']}
            '''))
            self.assertIn(REWRITE, run('cmake', '--build', 'out'))

    def test_each_target_keeps_its_arguments(self):
        for folder, arguments in ('off', 'disable=widemul'), ('on', 'only=widemul'):
            (self.project / folder).mkdir()
            self.write({f'{folder}/CMakeLists.txt': f'''
                find_package(opfuse REQUIRED)
                set(OPFUSE_ARGUMENTS {arguments} stats)
                add_library({folder}_sum STATIC ../sum.c)
                opfuse_enable({folder}_sum)
                add_executable({folder} ../main.c)
                target_link_libraries({folder} {folder}_sum)
            '''})
        for lto in 'ON', 'OFF':
            run(*self.configure('-DCMAKE_C_FLAGS=-O2 -fopt-info',
                                f'-DCMAKE_INTERPROCEDURAL_OPTIMIZATION={lto}',
                                body='add_subdirectory(off)\nadd_subdirectory(on)'))
            self.assertIn(REWRITE, run('cmake', '--build', 'out', '--target', 'on'))
            off = run('cmake', '--build', 'out', '--target', 'off')
            self.assertIn('opfuse: gepsplit:', off)
            self.assertNotIn('widemul', off)

    def test_lto_with_an_object_library(self):
        for use in ('add_executable(main main.c)\ntarget_link_libraries(main sum)',
                    'add_executable(main main.c $<TARGET_OBJECTS:sum>)\nopfuse_enable(main)'):
            shutil.rmtree('out', ignore_errors=True)
            run(*self.configure('-DCMAKE_C_FLAGS=-O2 -fopt-info',
                                '-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON',
                                body=f'add_library(sum OBJECT sum.c)\n{RECIPES["cmake"]}{use}'))
            self.assertIn(REWRITE, run('cmake', '--build', 'out'))

    def test_an_exported_library_needs_no_plugin(self):
        exported = self.scratch / 'exported'
        run(*self.configure('-DCMAKE_C_FLAGS=-O2 -fopt-info', f'-DCMAKE_INSTALL_PREFIX={exported}',
                            body=f'''
            add_library(sum STATIC sum.c)
            {RECIPES['cmake']}
            install(TARGETS sum EXPORT sum ARCHIVE DESTINATION lib)
            install(EXPORT sum FILE sum-config.cmake DESTINATION lib)
            export(EXPORT sum FILE sum-config.cmake)
        '''))
        self.assertIn(REWRITE, run('cmake', '--build', 'out', '--target', 'install'))
        self.assertNotIn('opfuse', (exported / 'lib/sum-config.cmake').read_text().lower())
        shutil.rmtree(self.prefix)
        for number, folder in enumerate((exported / 'lib', self.project / 'out')):
            run(*self.configure(f'-Buser{number}', f'-Dsum_DIR={folder}', body='''
                find_package(sum REQUIRED)
                add_executable(main main.c)
                target_link_libraries(main sum -static)
            '''))
            self.assertNotIn('-fplugin', run('cmake', '--build', f'user{number}', '--verbose'))
            execute(f'user{number}/main')

    def test_what_cannot_be_enabled(self):
        for kind in 'INTERFACE', 'STATIC IMPORTED':
            self.assertIn('which has sources to compile', failure(*self.configure(
                body=f'add_library(sum {kind})\n' + RECIPES['cmake'])))
        self.assertIn('test opfuse_FOUND first', failure(*self.configure(
            '--fresh', cc=need('clang'),
            body='add_library(sum sum.c)\n' + RECIPES['cmake'].replace('REQUIRED', ''))))

    def test_sccache(self):
        launcher = f'-DCMAKE_C_COMPILER_LAUNCHER={self.start_sccache()}'
        run(*self.configure('-DCMAKE_C_FLAGS=-O2', launcher))
        self.assertEqual(self.hits_after_a_change('cmake', '--build', 'out'), 0)

    def test_cxx_and_fortran_with_arguments(self):
        self.write({'sum.cc': SUM_C, 'scale.f90': SCALE_F90})
        run(*self.configure(f'-DCMAKE_CXX_COMPILER={sibling("g++")}', '-DCMAKE_BUILD_TYPE=Release',
                            f'-DCMAKE_Fortran_COMPILER={sibling("gfortran")}',
                            '-DOPFUSE_ARGUMENTS=only=widemul;stats',
                            languages='CXX Fortran', body='''
            find_package(opfuse 0.1 REQUIRED)
            find_package(opfuse REQUIRED)
            add_library(both SHARED sum.cc scale.f90)
            target_link_libraries(both opfuse::opfuse)
        '''))
        statistics = re.findall(r'opfuse: (\w+): (\d+)', run('cmake', '--build', 'out'))
        self.assertEqual(sorted((name, count != '0') for name, count in statistics),
                         [('widemul', False), ('widemul', True)])

    def test_find_root_and_a_moved_prefix(self):
        self.prefix = self.prefix.rename(self.scratch / 'moved')
        confined = (f'-DCMAKE_FIND_ROOT_PATH={self.project}',
                    '-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY')
        self.assertIn('Could not find', failure(*self.configure(*confined)))
        self.assertIn(f'Found opfuse: {self.installed(CC)}', run(*self.configure(
            *confined, f'-Dopfuse_DIR={self.prefix}/lib/cmake/opfuse')))

    def test_clang(self):
        self.assertRegex(failure(*self.configure(cc=need('clang'))),
                         'opfuse is a plugin for GCC, but the C compiler, .*, is Clang')
        self.assertIn('found: 0', run(*self.configure(cc='clang', body='''
            find_package(opfuse QUIET)
            message("found: ${opfuse_FOUND}")
        ''')))

    def test_another_gcc(self):
        other = other_gcc()
        if (plugin_folder(other) / 'opfuse.so').exists():
            self.skipTest(f'opfuse is installed for {other}')
        self.assertRegex(failure(*self.configure(cc=other)),
                         f'not built for the C compiler.*has copies for: {compiler_id(CC)}')
        # Another build may have the same target and version.
        self.installed(CC).parent.rename(self.installed(other).parent)
        self.assertIn('was built for another compiler', failure(*self.configure(cc=other)))

    def test_versions(self):
        for wanted in '999', '0...<0.1':
            self.assertIn('compatible with requested version', failure(
                *self.configure(languages='NONE', body=f'find_package(opfuse {wanted} REQUIRED)')))

    def test_no_language(self):
        self.assertIn('Enable C, CXX or Fortran', failure(
            *self.configure(languages='NONE', body='find_package(opfuse REQUIRED)')))


class Make(BuildTest):
    def build(self, cc=CC, flags='-fopt-info'):
        self.write({'Makefile': f'''
OBJECTS = main.o sum.o
CFLAGS = -O2 {flags}
out/main: $(OBJECTS)
\tmkdir -p out && $(CC) -static -fopt-info $(OBJECTS) $(LDLIBS) -o $@
{RECIPES['make']}'''})
        return 'env', f'PKG_CONFIG_PATH={self.prefix}/lib/pkgconfig', 'make', f'CC={cc}'

    def test_plain(self):
        self.assert_follows_the_plugin(*self.build())

    def test_lto(self):
        self.assert_follows_the_plugin(*self.build(flags='-flto -fopt-info'))

    def test_sccache(self):
        self.assertEqual(self.hits_after_a_change(*self.build(f'{self.start_sccache()} {CC}')), 0)

    def test_sysroot(self):
        self.assertIn(REWRITE, run(*self.build(), PKG_CONFIG_SYSROOT_DIR=self.project,
                                   PKG_CONFIG_LIBDIR=self.project))

    def test_clang(self):
        self.assertIn('opfuse is a plugin for GCC', failure(*self.build(need('clang'), '')))

    def test_another_gcc(self):
        self.assertIn('was built for another compiler', failure(*self.build(other_gcc())))


class Meson(BuildTest):
    prefix_name = 'my prefix'

    def setup(self, *options, compiler=(CC,)):
        self.write({'meson.build': f'''
            project('example', 'c')
            {RECIPES['meson']}
            executable('main', 'main.c', link_with: sum, link_args: ['-static', '-fopt-info'])
        ''', 'cross.ini': f'''
[binaries]
c = {list(compiler)}
ar = '{sibling('gcc-ar')}'
pkgconfig = 'pkg-config'
[properties]
sys_root = '{self.project}'
pkg_config_libdir = '{self.project}'
[host_machine]
system = 'linux'
cpu_family = '{CPU}'
cpu = '{CPU}'
endian = 'little'
'''})
        run('meson', 'setup', 'out', '--cross-file=cross.ini', '-Doptimization=2',
            '-Dc_args=-fopt-info', f'-Dpkg_config_path={self.prefix}/lib/pkgconfig', *options)

    def test_lto_through_a_static_library(self):
        self.setup('-Db_lto=true')
        self.assert_follows_the_plugin('ninja', '-C', 'out')

    def test_sccache(self):
        """Meson keeps the flags that pkg-config first gave it."""
        self.setup(compiler=(self.start_sccache(), CC))
        self.assertEqual(self.hits_after_a_change('ninja', '-C', 'out'), 0)


class Sccache(BuildTest):
    def hits(self, *flags):
        return self.hits_after_a_change(self.start_sccache(), CC, '-O2', '-c', 'sum.c',
                                        f'-fplugin={self.installed(CC)}', *flags)

    def test_the_digest_needs_no_value(self):
        self.assertEqual(self.hits('-fplugin-arg-opfuse-digest'), 0)

    def test_it_is_stale_without_the_digest(self):
        if not run(need('sccache'), '--version').startswith('sccache 0.4.'):
            self.skipTest('another version of sccache')
        self.assertEqual(self.hits(), 1)


class Ccache(BuildTest):
    def compile(self, *flags, **settings):
        """Whether it was a hit, and the compiler's output."""
        log = self.scratch / 'results'
        log.write_text('')
        output = run('ccache', CC, '-O2', '-c', 'sum.c', *flags, CCACHE_STATSLOG=log,
                     CCACHE_DIR=self.scratch / 'cache', **settings)
        self.assertRegex(log.read_text(), 'cache_(hit|miss)')
        return 'cache_hit' in log.read_text(), output

    def test_changed_plugin_misses(self):
        os.utime('sum.c', (1, 1))
        flag = f'-fplugin={self.installed(CC)}'
        self.assertEqual([self.compile(flag)[0] for _ in range(2)], [False, True])
        rewritten = Path('sum.o').read_bytes()
        self.change_plugin()
        self.assertFalse(self.compile(flag)[0])
        self.assertNotEqual(Path('sum.o').read_bytes(), rewritten)

    def test_short_name(self):
        """The plugin changes in neither size nor date."""
        plugin = self.project / 'plugin/opfuse.so'
        plugin.parent.mkdir()
        original = self.installed(CC).read_bytes()
        changed = reworded(original)
        os.utime('sum.c', (1, 1))
        for mode in 'CCACHE_DIRECT', 'CCACHE_NODIRECT', 'CCACHE_DEPEND':
            hits = []
            for contents in original, original, changed, changed:
                plugin.write_bytes(contents)
                os.utime(plugin, (1, 1))
                hits.append(self.compile(f'-B{self.project}/', '-fplugin=opfuse', '-MMD',
                                         CCACHE_NAMESPACE=mode, **{mode: 1})[0])
            self.assertEqual(hits, [False, True, False, True], mode)


class Preprocessor(BuildTest):
    def preprocess(self, *flags):
        messages = run(CC, '-E', '-DX', '-DX=2', 'where.c', '-o', 'where.i', *flags)
        text = Path('where.i').read_text('utf-8')
        return messages, re.sub('# 0 "(<built-in>|.*opfuse).*\n', '', text)

    def test_only_line_markers_are_added(self):
        self.write({'where.c': '#warning here\n#include <stddef.h>\n__FILE__ __LINE__ X\n'})
        plugin = self.installed(CC)
        digest = f'-fplugin-arg-opfuse-digest={hashlib.md5(plugin.read_bytes()).hexdigest()}'
        for option in '-g', '-P', '-dD', '-dM', '-fdirectives-only':
            for flags in [], [digest]:
                self.assertEqual(self.preprocess(option, f'-fplugin={plugin}', *flags),
                                 self.preprocess(option))
