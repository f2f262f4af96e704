"""Progress on standard error: one line that is redrawn on a terminal, else a line now and then."""

from __future__ import annotations

import shutil
import sys
import time

SECONDS_BETWEEN_LINES = 10


class Progress:
    def __init__(self, total: int, quiet: bool) -> None:
        self.total = total
        self.done = 0
        self.quiet = quiet
        self.redraws = not quiet and sys.stderr.isatty()
        self.last_line = time.monotonic()
        self.draw("compiling")

    def draw(self, text: str) -> None:
        if self.redraws:
            line = f"[{self.done}/{self.total}] {text}"[:shutil.get_terminal_size().columns - 1]
            print(f"\r{line}\033[K", end="", file=sys.stderr, flush=True)

    def advance(self, name: str) -> None:
        self.done += 1
        self.draw(name)
        now = time.monotonic()
        if not self.quiet and not self.redraws and now - self.last_line >= SECONDS_BETWEEN_LINES:
            self.last_line = now
            print(f"opfuse-diff: {self.done} of {self.total} files done", file=sys.stderr)

    def clear(self) -> None:
        if self.redraws:
            print("\r\033[K", end="", file=sys.stderr, flush=True)
