"""Families of large functions.  The module PASS.py holds those of one pass:

    @shape(100_000, "-O2 -fno-tree-vectorize")
    def long_chain(size: int) -> str:
        return "double f(double x) {" + each(size, "x = x * {i}.5;") + "return x; }"

The source's length should be proportional to `size`, which is tried at the given value and at a
tenth of it.  Use one large function: the compiler is stopped early only in its last.
"""

from dataclasses import dataclass
from typing import Callable

Generator = Callable[[int], str]


@dataclass
class Shape:
    source: Generator
    large_size: int
    flags: list[str]


def shape(large_size: int, flags: str = "-O2") -> Callable[[Generator], Shape]:
    return lambda source: Shape(source, large_size, flags.split())


def each(count: int, line: str) -> str:
    """`count` copies of `line`, with their number for {i} and the next number for {j}."""
    return "".join(
        line.replace("{i}", str(i)).replace("{j}", str(i + 1)) + "\n" for i in range(count)
    )
