"""The compiler under test, and the harness built with it."""

from __future__ import annotations

import platform
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .options import FAMILIES, Abilities

ROOT = Path(__file__).resolve().parents[3]
TIMEOUT_SECONDS = 900


class Unusable(Exception):
    """The fuzzer cannot work; the message says why."""


def execute(command: list[str], folder: Path, stdin: str = "") -> tuple[bool, str]:
    """Whether the command succeeded, and all that it printed."""
    try:
        done = subprocess.run(
            command, cwd=folder, input=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            text=True, errors="replace", timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        return False, str(error)
    except OSError as error:
        raise Unusable(str(error)) from error
    return done.returncode == 0, done.stdout


def require(command: list[str], folder: Path) -> str:
    succeeded, output = execute(command, folder)
    if not succeeded:
        raise Unusable(f"{shlex.join(command)} failed in {folder}:\n{output[:3000]}")
    return output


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
        return execute([cc, "-x", language, "-fsyntax-only", "-"], folder, source)[0]

    architecture = require([cc, "-dumpmachine"], folder).split("-")[0]
    if architecture not in FAMILIES:
        raise Unusable(f"the generator writes for AArch64 and x86-64, not for {architecture}")
    is_native = architecture == platform.machine()
    abilities = Abilities(
        architecture, accepts("c++", "int x;"), accepts("c", "_BitInt (200) x;"),
        set(Path("/proc/cpuinfo").read_text().split()) if is_native else None,
    )
    harness = folder / "harness.o"
    sources = sorted(map(str, (ROOT / "testsuite/fuzz/harness").glob("*.c")))
    require([cc, "-O2", f"-I{ROOT}", "-r", "-nostdlib", *sources, "-o", str(harness)], folder)
    emulator = [] if is_native else [f"qemu-{architecture}", "-cpu", "max"]
    return Toolchain(cc, plugin, generator, harness, emulator, abilities)
