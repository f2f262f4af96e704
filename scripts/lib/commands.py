"""Runs commands.  A program outside scripts/ puts that folder on sys.path to import this."""

from __future__ import annotations

import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Failed(Exception):
    """The work cannot go on; the message says why."""


@dataclass
class Step:
    """A finished command.  Its status is None if it ran out of time."""

    command: list[str]
    status: int | None
    output: str
    errors: str = ""

    def __str__(self) -> str:
        ending = "timed out" if self.status is None else f"exit status {self.status}"
        return f"{shlex.join(self.command)}: {ending}\n{(self.errors or self.output)[-3000:]}"

    def require(self) -> str:
        """The output of a command that must have succeeded."""
        if self.status != 0:
            raise Failed(str(self))
        return self.output


def run(command: list[str], folder: Path | None = None, *, stdin: str = "",
        seconds: float | None = None, variables: dict[str, str] | None = None,
        errors_apart: bool = False) -> Step:
    """The output includes stderr, unless ERRORS_APART.  Raises Failed if nothing could start."""
    try:
        done = subprocess.run(
            command, cwd=folder, input=stdin.encode(), timeout=seconds,
            env=os.environ | (variables or {}), stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if errors_apart else subprocess.STDOUT,
        )
    except subprocess.TimeoutExpired as error:
        return Step(command, None, str(error))
    except OSError as error:
        raise Failed(str(error)) from error
    output, errors = (text.decode(errors="replace") for text in (done.stdout, done.stderr or b""))
    return Step(command, done.returncode, output, errors)
