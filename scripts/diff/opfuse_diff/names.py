"""Functions' names as their authors know them."""

from __future__ import annotations

import re
import shutil

from .processes import run


def demangle(symbols: list[str], machine: str) -> list[str]:
    """A clone keeps its suffix, such as .part.0.  Without c++filt, all stay as they are."""
    program = shutil.which("c++filt") or shutil.which(f"{machine}-c++filt")
    if not program or not any(symbol.startswith("_Z") for symbol in symbols):
        return symbols
    parts = [symbol.partition(".") for symbol in symbols]
    names = run([program], "".join(f"{stem}\n" for stem, _, _ in parts)).output.splitlines()
    if len(names) != len(symbols):
        return symbols
    return [name + dot + suffix for name, (_, dot, suffix) in zip(names, parts)]


def without_brackets(name: str) -> str:
    while (shorter := re.sub(r"<[^<>]*>|\([^()]*\)|\[[^][]*\]", "", name)) != name:
        name = shorter
    return name


def answers_to(wanted: str, symbol: str, name: str) -> bool:
    """WANTED may leave out a clone's suffix, and scopes, parameters and template arguments."""
    if wanted in (symbol, name, symbol.partition(".")[0]):
        return True
    # The last two forms are gfortran's, for a module's procedure and for any other.
    pattern = rf"(^|::| ){re.escape(wanted)}($|[ .])|_MOD_{re.escape(wanted)}($|\.)"
    return symbol == f"{wanted}_" or any(
        re.search(pattern, text) for text in (without_brackets(name), name.partition("(")[0]))
