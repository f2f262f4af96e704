"""opfuse-diff takes the commands of real builds, and leaves the build's files alone."""

import json
import shlex
import shutil
import subprocess
import unittest

from diffing import CC, MULHI, PLUGIN, Project, sibling_compiler
from opfuse_diff import response_files
from opfuse_diff.command import units_of
from opfuse_diff.database import Entry
from opfuse_diff.problems import Skipped


class Parsing(unittest.TestCase):
    def units(self, command, file=''):
        return units_of(Entry('/build', shlex.split(command), file), [], None)

    def test_flags_that_stay(self):
        for given, kept in (
                ('-o a.o -oa.o --output=a.o --output a.o -c -g3 -lm b.o', ''),
                ('-MMD -MP -MF x.c -MTx -MQ y.c', ''),
                ('-Wp,-MD,a.d,-DX,-MT,t', '-Xpreprocessor -DX'),
                ('-Xpreprocessor -MMD -Xpreprocessor a.d', ''),
                ('-include x.c -D -o -I -MD --param a=1', '-include x.c -D -o -I -MD --param a=1'),
                ('--coverage', '-fprofile-arcs'),
                ('-J mod', '-I mod'),
                ('-fmodules-ts -fmodule-mapper=m -fdeps-file=d -fmodulo-sched', '-fmodulo-sched'),
                ('-fplugin=opfuse -fplugin=/a/opfuse.so -fplugin=b.so', '-fplugin=b.so')):
            [unit] = self.units(f'gcc -O2 {given} a.c')
            self.assertEqual((unit.source, ' '.join(unit.flags[1:])), ('a.c', kept), given)

    def test_launchers(self):
        [unit] = self.units('env A=1 /bin/ccache distcc ../bin/gcc -O2 a.c')
        self.assertEqual((unit.compiler, unit.environment), ('/build/../bin/gcc', (('A', '1'),)))

    def test_sources(self):
        command = 'gcc -O2 a.c -x c++ b.txt -xnone c.F90 d.S e.o'
        self.assertEqual([(unit.source, unit.forced_language, unit.fortran)
                          for unit in self.units(command)],
                         [('a.c', 'none', False), ('b.txt', 'c++', False), ('c.F90', 'none', True)])
        self.assertEqual([unit.source for unit in self.units(command, '/build/a.c')], ['a.c'])

    def test_commands_in_which_opfuse_has_no_part(self):
        for arguments, reason in (('a.c', '-O0'), ('-O2 -O0 a.c', '-O0'), ('-Og a.c', '-Og'),
                                  ('-O2 a.S', 'assembler'), ('-O2 a.o -o a', 'link'),
                                  ('-O2 -x c-header a.c', 'header'), ('-O2 -E a.c', 'no code')):
            with self.assertRaisesRegex(Skipped, reason):
                self.units(f'gcc {arguments}')
        self.assertTrue(self.units('gcc -O0 -O a.c'))


class Commands(Project):
    def test_no_option_writes_a_file(self):
        self.write('a.c', MULHI)
        self.write('out/a.o', "the user's object")
        self.environment['DEPENDENCIES_OUTPUT'] = 'from-environment.d'
        writers = '''-MD | -MMD -MF a.d | -Wp,-MD,b.d -save-temps | -save-temps=cwd -gsplit-dwarf
            -fdump-tree-all -da -fdump-final-insns=f -fdump-ada-spec -fdump-go-spec=g -aux-info x
            -fopt-info-all=i -fsave-optimization-record -fstack-usage -fcallgraph-info -time=t
            -Wa,-al=l -fcompare-debug -dumpdir out/ -dumpbase b -fplugin-arg-opfuse-dump=widemul
            | --coverage -fprofile-note=n | --save-temps --write-dependencies -ftest-coverage
            | -fprofile-use -save-temps=obj -fstack-usage'''.split('|')
        self.database(*([CC, '-O2', f'-DWAY={way}', '-c', 'a.c', '-oout/a.o', *flags.split()]
                        for way, flags in enumerate(writers)))
        files = self.results()['files']
        self.assertEqual(len(files), len(writers))
        for file in files:
            self.assert_gains(file['functions'][0])

    def test_plugin_and_lto_already_in_nested_response_files(self):
        self.write('a b.c', '_Static_assert (sizeof TEXT == 5, "");\n' + MULHI)
        self.write('rsp/outer', '\ufeff-O2 -flto -Werror\r\n@rsp/inner "a b.c"\r\n')
        self.write('rsp/inner', rf'''-fplugin={PLUGIN} '-DTEXT="a \'b"' -MD -o a\ b.o''')
        self.assert_gains(self.functions(CC, '@rsp/outer')['example'])
        output = self.diff(CC, '@rsp/outer', '-fplugin-arg-opfuse-disable=widemul').stdout
        self.assertRegex(output, 'changes none of 1 function(?s:.*)without -flto')

    def test_response_files_are_split_as_gcc_splits_them(self):
        self.write('r', r'''-DA='1 "2' -DB="3\"'4"  -DC=5\ \\6''' + '\t-DD=""x\r\n')
        macros = [subprocess.run([CC, '-E', '-dM', '-xc', '/dev/null', *arguments], check=True,
                                 cwd=self.project, capture_output=True).stdout
                  for arguments in (['@r'], response_files.expand(['@r'], str(self.project)))]
        self.assertIn(b'#define C 5 \\6\n', macros[0])
        self.assertEqual(*macros)

    def test_no_shell(self):
        self.write('$(touch x);.c', MULHI)
        self.database([CC, '-O2', '-DA=`touch y`', '$(touch x);.c'],
                      {'directory': '.', 'command': f'{CC} -O2 a.c && touch z'})
        results = self.results(status=1)
        self.assert_gains(results['files'][0]['functions'][0])
        self.assertIn("needs a shell for '&&'", results['failed'][0]['reason'])

    def test_fortran_modules(self):
        gfortran = sibling_compiler('gfortran')
        self.write('m.f90', 'module m\ninteger, parameter :: k = 3\nend module\n')
        self.write('u.f90', 'real function f(x)\nuse m\nf = k * x\nend function\n')
        self.write('mod/other.mod', '')
        for flags in ([], ['-Jmod']):
            self.assertEqual(self.functions('-f', 'f', gfortran, '-O2', *flags, '-c', 'm.f90',
                                            'u.f90')['f_']['status'], 'unchanged')

    def test_flags_and_compiler_can_be_replaced(self):
        self.write('a.c', MULHI)
        self.assertIn('does nothing at -O0', self.diff(CC, 'a.c', status=1).stderr)
        self.assert_gains(self.functions('--flags=-O2', '--cc', CC, 'clang -c a.c')['example'])


class Databases(Project):
    def test_encodings_and_relative_directories(self):
        names = ['ü b.c', 'latin-\udce9.c']
        for name in names:
            self.write(f'src/{name}', MULHI)
        records = [{'directory': '../src', 'command': shlex.join([CC, '-O2', '-c', name]),
                    'file': name} for name in names]
        text = json.dumps(records, ensure_ascii=False, indent=1).replace('\n', '\r\n')
        self.write('build/compile_commands.json', '\ufeff' + text)
        self.assertRegex(self.diff().stdout, 'src/ü b.c\n(?s:.*)2 of 2 functions')
        self.environment.update(LC_ALL='C', PYTHONUTF8='0', PYTHONCOERCECLOCALE='0')
        self.assertIn('2 of 2 functions', self.diff('build').stdout)
        self.assertIn('1 of 1 function', self.diff('build', '--file', 'latin').stdout)

    def test_broken_entries_do_not_stop_the_rest(self):
        self.write('a.c', MULHI)
        self.write('bad.c', 'int f (void) { return }')
        self.write('loop', '@loop')
        clang = self.write('clang', '#!/bin/sh\necho "clang version 19" >&2\n', 0o755)
        broken = {
            'not a JSON object': 3,
            'neither': {'directory': '.'},
            'no "directory"': {'command': 'gcc a.c'},
            'not a string': {'directory': '.', 'command': ['gcc']},
            'array of strings': ['gcc', 1],
            'gone does not exist': {'directory': 'gone', 'command': 'gcc a.c'},
            'no closing quotation': {'directory': '.', 'command': 'gcc "a.c'},
            'names no compiler': [],
            'names no source': [CC, '-O2'],
            'standard input': [CC, '-O2', '-xc', '-'],
            'response file gone': [CC, '@gone'],
            'includes itself': [CC, '@loop'],
            'null byte': [CC, '-O2', '-DA=\0', 'a.c'],
            'cannot run no-such-gcc': ['no-such-gcc', '-O2', 'a.c'],
            'even without opfuse:\n(?s:.*)bad.c:1:': [CC, '-O2', 'bad.c'],
            'run the build first': [CC, '-O2', 'generated.c'],
            'not with it:\n.*unknown pass': [CC, '-O2', '-fplugin-arg-opfuse-only=x', 'a.c'],
        }
        good = [CC, '-O2', 'a.c']
        self.database(*broken.values(), [str(clang), '-O2', 'a.c'], good, good)
        results = self.results(status=1)
        self.assertEqual(len(results['failed']), len(broken))
        for expected, failure in zip(broken, results['failed']):
            self.assertRegex(failure['reason'], expected)
        self.assertIn('is not GCC', results['skipped'][0]['reason'])
        [file] = results['files']
        self.assert_gains(file['functions'][0])

    def test_unusable_input(self):
        self.assertIn('CMAKE_EXPORT_COMPILE_COMMANDS', self.diff(status=2).stderr)
        for text, message in (('[{', 'line 1 column 3'), ('{}', 'JSON array'), ('[]', 'no entr')):
            self.write('db.json', text)
            self.assertIn(message, self.diff('db.json', status=2).stderr)
        self.database([CC, '-O2', 'a.c'])
        for arguments, message in (('--json compile_commands.json', 'would overwrite'),
                                   ('--json gone/a.json', 'cannot write'),
                                   ('--file b.c', "no source's path contains b.c"),
                                   ('gone.json', 'cannot read'), ('-j0', 'above 0')):
            self.assertIn(message, self.diff(*arguments.split(), status=2).stderr)

    @unittest.skipUnless(shutil.which('cmake'), 'no cmake')
    def test_cmake(self):
        self.write('é f.c', MULHI)
        self.write('CMakeLists.txt', 'cmake_minimum_required(VERSION 3.13)\nproject(p C)\n'
                   'add_library(p "é f.c")\nadd_compile_definitions("TEXT=\\"a $ b\\"")\n')
        subprocess.run(['cmake', '-B', 'build', f'-DCMAKE_C_COMPILER={CC}',
                        '-DCMAKE_C_COMPILER_WORKS=1', '-DCMAKE_BUILD_TYPE=Release',
                        '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'],
                       cwd=self.project, check=True, capture_output=True)
        self.assert_gains(self.functions()['example'])
