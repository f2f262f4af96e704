"""Runs programs, never through a shell, and ends them all when the run is interrupted."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import threading
from dataclasses import dataclass

from .problems import Failed

lock = threading.Lock()
running: set[int] = set()
stopping = threading.Event()


@dataclass
class Result:
    status: int
    output: str
    messages: str


def run(command: list[str], text: str = "", directory: str | None = None,
        environment: dict[str, str] | None = None) -> Result:
    with lock:
        if stopping.is_set():
            raise Failed("interrupted")
        try:
            # A group of its own lets the driver's children be ended with it.
            process = subprocess.Popen(
                command, cwd=directory, env=environment, start_new_session=True,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise Failed(f"cannot run {command[0]}: {reason}") from error
        running.add(process.pid)
    output, messages = process.communicate(os.fsencode(text))
    with lock:
        running.remove(process.pid)
    return Result(process.returncode, os.fsdecode(output), os.fsdecode(messages))


def stop_all() -> None:
    with lock:
        stopping.set()
        for group in running:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(group, signal.SIGKILL)
