"""Finding and running tools, and remembering what they gave."""

from __future__ import annotations

import hashlib
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Callable

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "build" / "bench"
TOOLCHAINS = Path(os.environ.get("TOOLCHAINS", Path.home() / ".cache/toolchains"))
TIMEOUT_SECONDS = 1200


class Failed(Exception):
    """A command failed; the message says which and how."""


def call(command: list[str], stdin: str | None = None) -> str:
    try:
        done = subprocess.run(
            command, input=stdin, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(str(error)) from error
    if done.returncode:
        raise Failed(f"{shlex.join(command)}: exit {done.returncode}\n{done.stderr[-1500:]}")
    return done.stdout


def find_llvm_tool(name: str) -> str | None:
    """The copy that scripts/bootstrap installed, else the newest on PATH."""
    names = [f"{name}-{version}" for version in range(30, 18, -1)] + [name]
    for folder in (str(TOOLCHAINS / "clang/bin"), str(TOOLCHAINS / "llvm/bin"), None):
        for candidate in names:
            if found := shutil.which(candidate, path=folder):
                return found
    return None


def identity(program: str) -> str:
    """Changes when the program is replaced."""
    path = shutil.which(program)
    return f"{path} {os.stat(path).st_mtime_ns}" if path else program


def cached(suffix: str, inputs: list[str | Path], make: Callable[[Path], object]) -> Path:
    """The file that `make` writes, made once for each value of the inputs."""
    digest = hashlib.sha256()
    for item in inputs:
        digest.update(item.read_bytes() if isinstance(item, Path) else item.encode())
        digest.update(b"\0")
    result = CACHE / (digest.hexdigest()[:24] + suffix)
    if not result.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch) / f"draft{suffix}"
            make(draft)
            draft.replace(result)
    return result
