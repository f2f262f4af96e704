"""What differs between the assembly languages of AArch64 and x86-64."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Callable


@dataclass(frozen=True)
class Target:
    name: str
    comment: str
    # Matches a call or a jump that may be one; the first group is where it goes.
    call: re.Pattern[str]
    conditional_branch: re.Pattern[str]
    # The bytes that an instruction loads and stores, outside the stack and constants.
    traffic: Callable[[str], tuple[int, int]]
    default_cpu: str
    # The options that name a processor, weakest first.
    cpu_options: tuple[str, ...]
    llvm_features: str


AARCH64_BYTES = {"b": 1, "h": 2, "s": 4, "w": 4, "d": 8, "x": 8, "q": 16, "z": 16}
X86_BYTES = {"b": 1, "w": 2, "l": 4, "q": 8, "x": 16, "y": 32, "z": 64}


def aarch64_traffic(instruction: str) -> tuple[int, int]:
    access = re.match(r"(ld|st)(\w+) (\{?)([a-z]).*, \[(?!sp|x29)\w+(?!.*:lo12:)", instruction)
    if not access:
        return 0, 0
    direction, form, is_list, register = access.groups()
    if is_list and register == "v":
        vectors = re.findall(r"v(\d+)\.(\d*)([bhsdq])", instruction)
        (first, lanes, element), last = vectors[0], vectors[-1][0]
        size = AARCH64_BYTES[element] * (1 if form.endswith("r") else int(lanes or 1))
        size *= (int(last) - int(first)) % 32 + 1
    else:
        narrow = register in "wx" and form[-1] in "bhw"
        size = AARCH64_BYTES.get(form[-1] if narrow else register, 0) * (2 if "p" in form else 1)
    return (size, 0) if direction == "ld" else (0, size)


def x86_traffic(instruction: str) -> tuple[int, int]:
    mnemonic, _, operands = instruction.partition(" ")
    if not re.search(r"\((?!%r[si]p)", operands) or mnemonic.startswith(("lea", "nop", "prefetch")):
        return 0, 0
    vector = re.search(r"%([xyz])mm", operands)
    if re.fullmatch(r"mov[sz][bwl][wlq]", mnemonic):
        size = X86_BYTES[mnemonic[4]]
    elif not vector:
        size = X86_BYTES.get(mnemonic[-1], 8)
    elif mnemonic.endswith(("ss", "movd")):
        size = 4
    elif re.search(r"(sd|movq|mov[lh]p[sd])$", mnemonic):
        size = 8
    else:
        size = X86_BYTES[vector[1]]
    stores = operands.endswith(")") and not re.match(r"cmp|test|i?mul|i?div|push", mnemonic)
    return (0, size) if stores else (size, 0)


AARCH64 = Target("aarch64", "//", re.compile(r"(?:bl|blr\w*|b) (?!\.L|\d)(\S+)"),
                 re.compile(r"(bc?\.\w+|b(eq|ne|c[sc]|h[is]|l[oste]|mi|pl|v[sc]|g[et])"
                            r"|cb\w+|tbn?z) "),
                 aarch64_traffic, "neoverse-n1", ("-mcpu=", "-mtune="),
                 "+fullfp16,+fp16fml,+dotprod,+rdm,+crypto,+sha3,+crc,+lse,+rcpc,+i8mm,+bf16")
X86_64 = Target("x86_64", "#", re.compile(r"(?:call|jmp(?! \*[%.])) (?!\.L|\d)([^@ ]+)"),
                re.compile(r"(j(?!mp)\w+|loop\w*) "),
                x86_traffic, "skylake", ("-march=", "-mtune="), "")


def target_of(machine: str) -> Target | None:
    return next((target for target in (AARCH64, X86_64) if machine.startswith(target.name)), None)
