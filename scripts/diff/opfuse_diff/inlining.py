"""Reads which inlined call each piece of code is from, out of the DWARF that -dA explains."""

from __future__ import annotations

import re
from collections import defaultdict

ENTRY = re.compile(r"\(DIE \(\w+\) DW_TAG_(\w+)\)")
# The assembly has .LBBn and .LBEn round the code of scope n.
FIRST_SCOPE = re.compile(r"\.LBB(\d+)\s.* DW_AT_low_pc")
RANGES = re.compile(r"(\.LLRL\d+)\s.* DW_AT_ranges")
RANGE_LIST = re.compile(r"^(\.LLRL\d+):(?=(.*?)DW_RLE_end_of_list)", re.M | re.S)
CALL_FILE = re.compile(r"DW_AT_call_file \((?:\d+, )?(.*)\)$", re.M)


def number(attribute: str, entry: str) -> int:
    """A value that many entries share is only in the comment."""
    found = re.search(rf"(\w+)\t\S+ {attribute}$|{attribute} \((\w+)\)$", entry, re.M)
    return int(found[1] or found[2], 0) if found else 0


def calls_by_scope(assembly: str) -> dict[str, list[tuple[str, int, int]]]:
    """The file, line and column of each call.  Nested calls with the same code share scopes."""
    lists = {label: re.findall(r"\.LBB(\d+)[^\n]* Range begin", ranges)
             for label, ranges in RANGE_LIST.findall(assembly)}
    calls = defaultdict(list)
    _, *pieces = ENTRY.split(assembly)
    for tag, text in zip(pieces[::2], pieces[1::2]):
        if tag == "inlined_subroutine":
            entry = text.partition("end of children")[0]
            file, ranges = CALL_FILE.search(entry), RANGES.search(entry)
            for scope in lists[ranges[1]] if ranges else FIRST_SCOPE.findall(entry):
                calls[scope].append((file[1] if file else "", number("DW_AT_call_line", entry),
                                     number("DW_AT_call_column", entry)))
    return calls
