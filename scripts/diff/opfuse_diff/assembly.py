"""Reads GCC's assembly, as compiler.py asks for it, into functions."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Iterator, NamedTuple

from .inlining import calls_by_scope
from .targets import Target

# GCC writes this after the passes that see the whole file, before it finishes any function.
START_OF_CODE = ".Ltext0:"
START_OF_FUNCTION = ".LFB"
# Under -dA, the plugin writes this after each branch that it has added.
OWN_TEST = " opfuse tests a length or an address"
FUNCTION_TYPE = re.compile(r"\t\.type\t(.+), [%@]function$")
FILE = re.compile(r'\t\.file (\d+) .*"((?:\\.|[^"\\])*)"$')
LOCATION = re.compile(r"\t\.loc (\d+) (\d+) (\d+)")
REMARK = re.compile(r"(?:(.+):(\d+):(\d+): )?optimized: +(\w+): (.*?)(?: \[in .*\])?$")
BLOCK = re.compile(r" BLOCK (\d+)(?:, count:(\d+))?")
SUCCESSOR = re.compile(r" (\d+)(?= |$)(?: \[[^]]*\] +count:(\d+))?")
LABEL = re.compile(r"\s*([\w.$]+):")
CODE_LABEL = re.compile(r"\.L\d+$")
SCOPE = re.compile(r"\.LB([BE])(\d+):$")
# Labels, clones and static variables are numbered through the whole file.
LOCAL_LABEL = re.compile(r"(\.L[A-Za-z]*)\d+\b")


class Place(NamedTuple):
    file: str
    line: int
    column: int


class Remark(NamedTuple):
    place: Place | None
    pass_name: str
    text: str


class Branch(NamedTuple):
    place: Place | None
    # The places of the calls through which it was inlined.
    calls: frozenset[tuple[str, int, int]]
    is_own_test: bool = False


@dataclass(eq=False)
class Block:
    # How often GCC expects it to run, on a scale of the function's own.
    count: int | None
    # The count of the edge to each.
    successors: dict[int, int] = field(default_factory=dict)
    instructions: list[str] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)


@dataclass(eq=False)
class Function:
    """Includes the function's .cold part."""

    symbol: str
    remarks: list[Remark]
    blocks: dict[int, Block] = field(default_factory=dict)
    entry: int | None = None
    entry_count: int = 0
    # Whether the counts are from -fprofile-use.
    measured: bool = False
    # Instructions, and the labels between them.
    lines: list[str] = field(default_factory=list)
    conditional_branches: list[Branch] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(len(block.instructions) for block in self.blocks.values())

    @cached_property
    def listing(self) -> list[str]:
        """The lines, free of numbers that depend on the rest of the file."""
        names: dict[str, str] = {}
        counts: dict[str, int] = {}

        def renumber(label: re.Match[str]) -> str:
            if label[0] not in names:
                counts[label[1]] = counts.get(label[1], 0) + 1
                names[label[0]] = f"{label[1]}{counts[label[1]]}"
            return names[label[0]]

        return LOCAL_LABEL.sub(renumber, without_serials("\n".join(self.lines))).split("\n")


class Assembly(NamedTuple):
    functions: list[Function]
    # Those that came before any function, and so do not say which they are about.
    early_remarks: list[Remark]


def without_serials(text: str) -> str:
    """Makes f.part.3 into f.part, but leaves a number such as 1.5 alone."""
    return re.sub(r"\b[^\W\d][\w.$]*\.\d[\w.$]*",
                  lambda name: re.sub(r"\.\d+\b", "", name[0]), text)


def unescape(name: str) -> str:
    return os.fsdecode(os.fsencode(name).decode("unicode_escape").encode("latin-1"))


class Reader:
    def __init__(self, text: str, target: Target, passes: set[str]) -> None:
        self.lines = iter(text.split("\n"))
        self.target = target
        self.passes = passes
        self.files: dict[str, str] = {}
        self.early_remarks: list[Remark] = []
        self.calls = calls_by_scope(text)

    def functions(self) -> Iterator[Function]:
        remarks: list[Remark] = []
        symbol = ""
        for line in self.lines:
            if declared := FUNCTION_TYPE.search(line):
                symbol = declared[1]
            elif line.startswith(START_OF_FUNCTION):
                function = Function(symbol, remarks)
                self.read_body(function)
                # A function without blocks is a thunk.
                if function.blocks:
                    remarks = []
                    yield function
            elif line == START_OF_CODE:
                self.early_remarks, remarks = remarks, []
            elif (remark := REMARK.match(line)) and remark[4] in self.passes:
                place = Place(remark[1], int(remark[2]), int(remark[3])) if remark[1] else None
                remarks.append(Remark(place, remark[4], remark[5]))
            else:
                self.note_file(line)

    def note_file(self, line: str) -> None:
        if file := FILE.match(line):
            self.files[file[1]] = unescape(file[2])

    def read_body(self, function: Function) -> None:
        # What precedes the first block, such as a patch area, belongs to none.
        block, number, place = Block(None), None, None
        scopes: set[str] = set()
        for line in self.lines:
            code, _, comment = line.partition(self.target.comment)
            if location := LOCATION.match(line):
                place = Place(self.files.get(location[1], ""), int(location[2]), int(location[3]))
            elif scope := SCOPE.match(line):
                (scopes.add if scope[1] == "B" else scopes.discard)(scope[2])
            elif line.startswith("\t."):
                if line.startswith(f"\t.size\t{function.symbol},"):
                    return
                self.note_file(line)
            elif comment == OWN_TEST:
                branch = function.conditional_branches.pop()
                function.conditional_branches.append(branch._replace(is_own_test=True))
            elif code:
                for instruction in self.statements(code, function):
                    function.lines.append(instruction)
                    block.instructions.append(instruction)
                    if self.target.conditional_branch.match(instruction):
                        calls = frozenset(call for inside in scopes for call in self.calls[inside])
                        function.conditional_branches.append(Branch(place, calls))
                    if place:
                        block.places.append(place)
            elif start := BLOCK.match(comment):
                number = int(start[1])
                block = function.blocks[number] = Block(int(start[2]) if start[2] else None)
            elif comment.startswith(" SUCC:"):
                block.successors = {int(successor): int(count or 0)
                                    for successor, count in SUCCESSOR.findall(comment)}
            elif comment.startswith(" PRED:") and " ENTRY " in comment:
                count = re.search(r"ENTRY \[[^]]*\] +count:(\d+)", comment)
                function.entry, function.entry_count = number, int(count[1]) if count else 0
                function.measured = "(precise)" in comment

    @staticmethod
    def statements(code: str, function: Function) -> Iterator[str]:
        """An asm statement may put several on a line.  Labels go straight to FUNCTION."""
        for statement in code.split(";"):
            while label := LABEL.match(statement):
                if CODE_LABEL.match(label[1]):
                    function.lines.append(f"{label[1]}:")
                statement = statement[label.end():]
            words = statement.split()
            if words and words[0][0].isalpha():
                yield " ".join(words)


def read(text: str, target: Target, passes: set[str]) -> Assembly:
    reader = Reader(text, target, passes)
    return Assembly(list(reader.functions()), reader.early_remarks)
