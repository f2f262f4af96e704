"""What has to be known about GCC's command line."""

from __future__ import annotations

import re
from typing import Iterable, Iterator

# Options whose value may be the next argument.
TAKE_A_VALUE = set("""
    -A -B -D -F -I -J -L -MF -MQ -MT -T -Tbss -Tdata -Ttext -U -Xassembler -Xlinker -Xpreprocessor
    -aux-info -dumpbase -dumpbase-ext -dumpdir -e -fintrinsic-modules-path -idirafter -imacros
    -imultiarch -imultilib -include -iprefix -iquote -isysroot -isystem -iwithprefix
    -iwithprefixbefore -l -o -specs -u -wrapper -x -z
    --assert --define-macro --dump --dumpbase --dumpbase-ext --dumpdir --entry --for-assembler
    --for-linker --force-link --imacros --include --include-directory --include-directory-after
    --include-prefix --include-with-prefix --language --library-directory --output --param --prefix
    --specs --std --sysroot --undefine-macro""".split())

SHORT_NAMES = {"--language": "-x", "--output": "-o", "--optimize": "-O"}

GENERATES_NO_CODE = {"-E", "-M", "-MM", "-fsyntax-only", "--preprocess", "--dependencies",
                     "--user-dependencies"}

# Options that are left out.  Only modules and LTO change the code.
DROPPED = re.compile(r"""
    # The kind and name of the output, and the later steps.
    -[cS]$ | --compile$ | --assemble$ | -o | --output | -Wa, | -Wl, | -Xassembler | -Xlinker | -l
    # Other files.
  | -M | --write-(user-)?dependencies | -fdeps- | --?save-temps | -d | --dump | -fdump- | -aux-info
  | -fopt-info | -fsave-optimization-record | -fstack-usage | -fcallgraph-info | -time
  | -ftest-coverage | -fprofile-note | -fcompare-debug | -fdiagnostics- | -g | --debug | -J
    # What would be mixed into the assembly or the messages.
  | -[vHQ]$ | --verbose | -\#\#\# | --help | --version | -fverbose-asm | -masm= | -fc-prototypes
  | -f(time|mem)-report | -fanalyzer
    # C++ modules are written into the build tree.  CMake asks for them where none is used.
  | -fmodule(s$|s-ts|-mapper|-header|-only)
    # Preprocessed text must keep its lines, and have its macros expanded.
  | -P$ | --no-line-commands | -fdirectives-only
  | -flto | -ffat-lto-objects
""", re.X)

# The kinds of source, by suffix and by the name that -x takes.
C_SUFFIXES = set(".c .i .cc .cp .cxx .cpp .CPP .c++ .C .ii .m .mi .mm .M .mii".split())
FORTRAN_SUFFIXES = set(".f .for .ftn .fpp .f90 .f95 .f03 .f08 .fi .fii".split())
ASSEMBLER_SUFFIXES = {".s", ".sx", ".asm"}
C_LANGUAGES = {"c", "c++", "cpp-output", "c++-cpp-output", "objective-c", "objective-c++"}

Option = tuple[str, ...]


def group(arguments: Iterable[str], take_a_value: set[str]) -> Iterator[Option]:
    """Each argument alone, or with its value."""
    rest = iter(arguments)
    for argument in rest:
        yield (argument, next(rest, "")) if argument in take_a_value else (argument,)


def value_of(option: Option, name: str) -> str | None:
    """The value, joined or separate, if OPTION is the short option NAME or its long form."""
    long_name, _, value = option[0].partition("=")
    if SHORT_NAMES.get(long_name) == name:
        return value + "".join(option[1:])
    return "".join(option)[len(name):] if option[0].startswith(name) else None


def language_of(source_suffix: str, forced: str) -> str | None:
    """One of "c" (with C++), "fortran", "assembler" and None.  FORCED is the value of -x."""
    if forced != "none":
        if forced.startswith("assembler"):
            return "assembler"
        return "c" if forced in C_LANGUAGES else "fortran" if re.match(r"f\d\d", forced) else None
    if source_suffix.lower() in ASSEMBLER_SUFFIXES:
        return "assembler"
    if source_suffix.lower() in FORTRAN_SUFFIXES:
        return "fortran"
    return "c" if source_suffix in C_SUFFIXES else None
