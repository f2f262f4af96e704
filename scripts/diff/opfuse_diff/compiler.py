"""Finds the plugin for a compiler, and compiles a unit to assembly with or without it."""

from __future__ import annotations

import functools
import os
import re
from dataclasses import dataclass
from pathlib import Path

from .command import Unit
from .problems import Failed, Skipped
from .processes import Result, run
from .targets import Target, target_of

HOME = Path(__file__).resolve().parents[1]
MESSAGE_LINES = 6
# Each of these makes GCC write a file.
UNSET_VARIABLES = ("DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES", "GCC_COMPARE_DEBUG")


@dataclass(frozen=True)
class Compiler:
    machine: str
    version: str
    target: Target
    plugin: str


def environment_of(settings: tuple[tuple[str, str], ...]) -> dict[str, str]:
    # ccache may be installed under the compiler's own name.
    environment = {**os.environ, **dict(settings), "CCACHE_DISABLE": "1"}
    return {name: value for name, value in environment.items() if name not in UNSET_VARIABLES}


def find_plugin(folder_name: str, plugin_folder: Path) -> str | None:
    """Beside an installed copy of this program, in its source tree, or among the compiler's."""
    built = HOME.parent.parent / "build" / folder_name
    for folder in (HOME / folder_name, built, plugin_folder):
        if folder.is_absolute() and (folder / "opfuse.so").is_file():
            return str(folder / "opfuse.so")
    return None


@functools.lru_cache(maxsize=None)
def examine(program: str, settings: tuple[tuple[str, str], ...],
            plugin: str | None) -> Compiler | Failed | Skipped:
    """Problems are returned, so that they are remembered too."""
    def ask(*options: str) -> Result:
        return run([program, *options], environment={**environment_of(settings), "LC_ALL": "C"})

    if not re.search(r"^gcc version ", ask("-v").messages, re.M):
        return Skipped(f"{program} is not GCC, and opfuse is a plugin for GCC; --cc can name one")
    machine, version = ask("-dumpmachine").output.strip(), ask("-dumpfullversion").output.strip()
    target = target_of(machine)
    if not target:
        return Skipped(f"{program} compiles for {machine}, which opfuse does not serve")
    plugin = plugin or find_plugin(f"{machine}-{version}",
                                   Path(ask("-print-file-name=plugin").output.strip()))
    if not plugin:
        return Failed(f"opfuse is not built for {program} ({machine}, GCC {version}); in its "
                      f"source tree, run: make TARGET_CC={program}; or name it with --plugin")
    loading = ask(f"-fplugin={plugin}", "-fsyntax-only", "-x", "c", os.devnull)
    if loading.status:
        return Failed(f"{program} cannot load {plugin}:{describe_failure(loading)}")
    return Compiler(machine, version, target, plugin)


def compiler_of(unit: Unit, plugin: str | None) -> Compiler:
    found = examine(unit.compiler, unit.environment, plugin)
    if isinstance(found, Compiler):
        return found
    raise type(found)(*found.args)


def compile_unit(unit: Unit, scratch: str, more_flags: list[str]) -> Result:
    """The assembly has comments on blocks and their counts (-dA), lines and inlining (-g1)."""
    command = [unit.compiler]
    if unit.fortran:
        command += ["-J", scratch, "-I", scratch]
    # Should an option that we do not know write a file, -dumpdir is where it goes.
    stem = os.path.splitext(unit.profiled_object or f"{scratch}/unit")[0]
    command += [*unit.flags, *more_flags, "-S", "-dA", "-gdwarf-5", "-g1", "-w", "-fno-lto",
                "-o", "-", "-dumpdir", os.path.join(os.path.dirname(stem), ""),
                "-dumpbase", os.path.basename(stem), "-x", unit.forced_language, unit.source]
    return run(command, directory=unit.directory,
               environment={**environment_of(unit.environment), "TMPDIR": scratch})


def describe_failure(result: Result) -> str:
    lines = [line for line in result.messages.splitlines()
             if line.strip() and not re.match(r"In file included| +from |opfuse: \w+: \d+$", line)]
    return "".join(f"\n{line}" for line in lines[:MESSAGE_LINES] or [f"status {result.status}"])


def compile_stock(unit: Unit, scratch: str) -> str:
    result = compile_unit(unit, scratch, [])
    if result.status:
        missing = re.search(r"No such file|Cannot open module", result.messages)
        hint = " (if the build makes the missing file, run the build first)" if missing else ""
        raise Failed(f"does not compile, even without opfuse{hint}:{describe_failure(result)}")
    return result.output


def compile_with_plugin(unit: Unit, scratch: str, plugin: str) -> tuple[str, dict[str, int]]:
    """The assembly, and each pass's number of rewrites.

    Remarks go to the same stream as the assembly.  GCC finishes one function before it starts
    the next, so each function's remarks come just ahead of its code.
    """
    flags = [f"-fplugin={plugin}", "-fopt-info-optimized=stdout"]
    flags += [f"-fplugin-arg-{Path(plugin).stem}-{argument}"
              for argument in (*unit.plugin_arguments, "stats")]
    result = compile_unit(unit, scratch, flags)
    if result.status:
        raise Failed(f"compiles without opfuse, but not with it:{describe_failure(result)}")
    counts = re.findall(r"^opfuse: (\w+): (\d+)$", result.messages, re.M)
    return result.output, {name: int(count) for name, count in counts}
