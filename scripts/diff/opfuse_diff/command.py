"""Makes a build's command into units that can be compiled without writing any file."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field

from . import response_files
from .database import Entry
from .gcc_options import (DROPPED, GENERATES_NO_CODE, TAKE_A_VALUE, Option, group, language_of,
                          value_of)
from .problems import Failed, Skipped

LAUNCHERS = {"ccache", "sccache", "distcc", "icecc", "buildcache", "env", "nice", "time"}
ASSIGNMENT = re.compile(r"(\w+)=(.*)", re.S)
OUR_PLUGIN = re.compile(r"-fplugin=(.*/)?opfuse(\.so)?$")
OUR_ARGUMENT = "-fplugin-arg-opfuse-"
ARGUMENTS_THAT_CHANGE_CODE = ("disable", "only", "limit")


@dataclass(frozen=True)
class Unit:
    """One source, and how to compile it."""

    directory: str
    environment: tuple[tuple[str, str], ...]
    compiler: str
    flags: tuple[str, ...]
    plugin_arguments: tuple[str, ...]
    source: str
    forced_language: str
    fortran: bool
    lto: bool
    # The object, if it says where -fprofile-use finds its data.
    profiled_object: str | None

    @property
    def path(self) -> str:
        return os.path.normpath(os.path.join(self.directory, self.source))


@dataclass
class Sorted:
    """A command's arguments, by what becomes of them."""

    flags: list[str] = field(default_factory=list)
    preprocessor: list[str] = field(default_factory=list)
    plugin_arguments: list[str] = field(default_factory=list)
    inputs: dict[str, str] = field(default_factory=dict)
    language: str = "none"
    level: str = "0"
    output: str | None = None
    lto: bool = False

    def add(self, option: Option) -> None:
        name = option[0]
        if name in GENERATES_NO_CODE:
            raise Skipped(f"{name} generates no code")
        if name == "-":
            raise Failed("a source on standard input cannot be compiled twice")
        if (level := value_of(option, "-O")) is not None:
            self.level = level
        if name == "-fno-lto" or name.partition("=")[0] == "-flto":
            self.lto = name != "-fno-lto"
        self.output = value_of(option, "-o") or self.output

        if not name.startswith("-"):
            self.inputs[name] = self.language
        elif language := value_of(option, "-x"):
            self.language = language
        elif name.startswith("-Wp,"):
            self.preprocessor += name.split(",")[1:]
        elif name == "-Xpreprocessor":
            self.preprocessor.append(option[1])
        elif name.startswith(OUR_ARGUMENT):
            if name.startswith(ARGUMENTS_THAT_CHANGE_CODE, len(OUR_ARGUMENT)):
                self.plugin_arguments.append(name[len(OUR_ARGUMENT):])
        elif name in ("--coverage", "-coverage"):
            self.flags.append("-fprofile-arcs")
        elif modules := value_of(option, "-J"):
            self.flags += ["-I", modules]
        elif not DROPPED.match(name) and not OUR_PLUGIN.match(name):
            self.flags += option


def skip_launchers(arguments: list[str]) -> tuple[dict[str, str], list[str]]:
    """The variables that are set ahead of the compiler, and the command from the compiler on."""
    environment = {}
    for index, word in enumerate(arguments):
        if assignment := ASSIGNMENT.fullmatch(word):
            environment[assignment[1]] = assignment[2]
        elif os.path.basename(word) not in LAUNCHERS:
            if word.startswith("-"):
                raise Failed(f"the command has '{word}' where the compiler should be")
            return environment, arguments[index:]
    raise Failed("the command names no compiler")


def preprocessor_flags(arguments: list[str]) -> list[str]:
    """Passed directly, -MD and -MMD take the file's name."""
    return [word for option in group(arguments, TAKE_A_VALUE | {"-MD", "-MMD"})
            if not DROPPED.match(option[0])
            for argument in option for word in ("-Xpreprocessor", argument)]


def select_sources(inputs: dict[str, str], entry: Entry) -> dict[str, str]:
    """The language of each source.  A command with several is listed once for each."""
    def real(path: str) -> str:
        return os.path.realpath(os.path.join(entry.directory, path))

    named = [path for path in inputs if entry.file and real(path) == real(entry.file)]
    languages = {path: language_of(os.path.splitext(path)[1], inputs[path])
                 for path in named or inputs}
    sources = {path: language for path, language in languages.items()
               if language is not None and language != "assembler"}
    if sources:
        return sources
    if "assembler" in languages.values():
        raise Skipped("assembler source")
    if not inputs:
        raise Failed("the command names no source")
    raise Skipped("no C, C++ or Fortran source, as in a link or a precompiled header")


def units_of(entry: Entry, more_flags: list[str], other_compiler: str | None) -> list[Unit]:
    environment, (compiler, *arguments) = skip_launchers(entry.arguments)
    parts = Sorted()
    for option in group(response_files.expand(arguments + more_flags, entry.directory),
                        TAKE_A_VALUE):
        parts.add(option)
    sources = select_sources(parts.inputs, entry)
    if parts.level in ("0", "g"):
        raise Skipped("opfuse does nothing at -O0 (the default) or -Og; "
                      "use a release build, or --flags=-O2")
    flags = parts.flags + preprocessor_flags(
        response_files.expand(parts.preprocessor, entry.directory))
    profiled = any(flag.startswith(("-fprofile-use", "-fbranch-probabilities")) for flag in flags)
    if "/" in compiler:
        compiler = os.path.join(entry.directory, compiler)
    return [Unit(entry.directory, tuple(environment.items()), other_compiler or compiler,
                 tuple(flags), tuple(parts.plugin_arguments), source, parts.inputs[source],
                 language == "fortran", parts.lto,
                 (parts.output or os.path.basename(source)) if profiled else None)
            for source, language in sources.items()]
