"""The compiler under test, and the harness built with it."""

from __future__ import annotations

import platform
from dataclasses import dataclass
from pathlib import Path

from lib.commands import ROOT, Failed, Step, run

from .options import FAMILIES, Abilities

TIMEOUT_SECONDS = 900


def execute(command: list[str], folder: Path, stdin: str = "") -> Step:
    return run(command, folder, stdin=stdin, seconds=TIMEOUT_SECONDS)


@dataclass
class Toolchain:
    cc: str
    plugin: Path
    generator: Path
    harness: Path
    emulator: list[str]
    abilities: Abilities
    checking: bool = True


def prepare_toolchain(cc: str, plugin: Path, generator: Path, folder: Path) -> Toolchain:
    def accepts(language: str, source: str) -> bool:
        return execute([cc, "-x", language, "-fsyntax-only", "-"], folder, source).status == 0

    architecture = execute([cc, "-dumpmachine"], folder).require().split("-")[0]
    if architecture not in FAMILIES:
        raise Failed(f"the generator writes for AArch64 and x86-64, not for {architecture}")
    is_native = architecture == platform.machine()
    abilities = Abilities(
        architecture, accepts("c++", "int x;"), accepts("c", "_BitInt (200) x;"),
        set(Path("/proc/cpuinfo").read_text().split()) if is_native else None,
    )
    harness = folder / "harness.o"
    sources = sorted(map(str, (ROOT / "testsuite/fuzz/harness").glob("*.c")))
    command = [cc, "-O2", f"-I{ROOT}", "-r", "-nostdlib", *sources, "-o", str(harness)]
    execute(command, folder).require()
    emulator = [] if is_native else [f"qemu-{architecture}", "-cpu", "max"]
    return Toolchain(cc, plugin, generator, harness, emulator, abilities)
