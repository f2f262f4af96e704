"""Finding and running tools, and remembering what they gave."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
from pathlib import Path
from typing import Callable

from lib.commands import ROOT, run

CACHE = ROOT / "build" / "bench"
TOOLCHAINS = Path(os.environ.get("TOOLCHAINS", Path.home() / ".cache/toolchains"))
TIMEOUT_SECONDS = 1200


def call(command: list[str], stdin: str = "") -> str:
    return run(command, stdin=stdin, seconds=TIMEOUT_SECONDS, errors_apart=True).require()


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
