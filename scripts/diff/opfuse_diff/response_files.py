"""Expands @FILE arguments as GCC does."""

from __future__ import annotations

import codecs
import os
import re

from .problems import Failed

# Unlike a shell, GCC lets a backslash escape in either kind of quotes, and a quote stay open.
WORD = re.compile(r"""(?:\\.|'(?:\\.|[^\\'])*'?|"(?:\\.|[^\\"])*"?|[^\s\\'"])+""", re.S | re.A)


def unquote(word: str) -> str:
    text, quote = "", ""
    for piece in re.findall(r"""\\.|['"]|[^\\'"]+""", word, re.S):
        if piece[0] == "\\":
            text += piece[1]
        elif piece == quote:
            quote = ""
        elif piece in ("'", '"') and not quote:
            quote = piece
        else:
            text += piece
    return text


def expand(arguments: list[str], directory: str, open_files: tuple[str, ...] = ()) -> list[str]:
    """Nested files too are found from DIRECTORY, not from the file that names them."""
    expanded = []
    for argument in arguments:
        if not argument.startswith("@"):
            expanded.append(argument)
            continue
        try:
            path = os.path.realpath(os.path.join(directory, argument[1:]))
            with open(path, "rb") as file:
                text = os.fsdecode(file.read().removeprefix(codecs.BOM_UTF8))
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise Failed(f"cannot read the response file {argument[1:]}: {reason}") from error
        if path in open_files:
            raise Failed(f"the response file {argument[1:]} includes itself")
        words = [unquote(word) for word in WORD.findall(text)]
        expanded += expand(words, directory, (*open_files, path))
    return expanded
