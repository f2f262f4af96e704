"""Tries other projects' test programs with the plugin, and reports on a batch of them."""

from __future__ import annotations

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Sequence, TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))
from lib.commands import Failed, Step, run  # noqa: E402

COMPILE_SECONDS = 1200
PROGRESS_STEP = 100
STATISTIC = re.compile(r"^opfuse: (\w+): (\d+)$", re.MULTILINE)

Test = TypeVar("Test")


@dataclass
class Result:
    """PASS, FAIL, or UNSUPPORTED for a test that stock GCC does not pass either."""

    verdict: str
    name: str
    rewrites: dict[str, int]
    evidence: list[Step] = field(default_factory=list)


def execute(command: list[str], seconds: float, folder: Path | None = None) -> Step:
    try:
        return run(command, folder, seconds=seconds, variables={"LC_ALL": "C"})
    except Failed as error:
        sys.exit(f"cannot run {command[0]}: {error}")


def rewrites(build: Step) -> dict[str, int]:
    return {name: int(count) for name, count in STATISTIC.findall(build.output)}


class Compiler:
    """The compiler under test, with the means to run what it builds."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.driver: str = options.cc
        self.plugin = Path(options.plugin).resolve()
        self.target = execute([self.driver, "-dumpmachine"], COMPILE_SECONDS).output.strip()
        machine = self.target.split("-")[0]
        self.emulator = [] if machine == os.uname().machine else [f"qemu-{machine}"]

    def build(self, arguments: list[str], folder: Path, *, plugin: bool) -> Step:
        """Leaves its output in FOLDER/a.out."""
        command = [self.driver, "-w", *(["-static"] if self.emulator else []), *arguments]
        if plugin:
            command += ["-fchecking", f"-fplugin={self.plugin}", "-fplugin-arg-opfuse-stats"]
        return execute([*command, "-o", "a.out"], COMPILE_SECONDS, folder)

    def run(self, folder: Path, seconds: float) -> Step:
        return execute([*self.emulator, "./a.out"], seconds, folder)


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--cc", required=True, help="the compiler")
    parser.add_argument("--plugin", required=True, help="the opfuse.so built for it")
    parser.add_argument("--results", required=True, type=Path, help="a folder for the verdicts")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="tests run at once")
    return parser


def run_batch(
    title: str, tests: Sequence[Test], judge: Callable[[Test, Path], Result],
    options: argparse.Namespace,
) -> bool:
    """Judges each test in a scratch folder.  Returns whether some passed and none failed."""

    def in_scratch(test: Test) -> Result:
        with tempfile.TemporaryDirectory() as folder:
            return judge(test, Path(folder))

    verdicts: Counter[str] = Counter()
    fired: Counter[str] = Counter()
    options.results.mkdir(parents=True, exist_ok=True)
    with open(options.results / f"{title}.sum", "w", buffering=1) as log:
        with ThreadPoolExecutor(options.jobs) as pool:
            for done, result in enumerate(pool.map(in_scratch, tests), 1):
                verdicts[result.verdict] += 1
                if result.verdict != "UNSUPPORTED":
                    fired.update({name: int(n > 0) for name, n in result.rewrites.items()})
                counts = [f"{name}={n}" for name, n in result.rewrites.items() if n]
                print(f"{result.verdict}: {result.name}", *counts, file=log)
                if result.verdict == "FAIL":
                    print(f"FAIL: {result.name}", *result.evidence, sep="\n", flush=True)
                if done % PROGRESS_STEP == 0:
                    print(f"{title}: {done} of {len(tests)}", file=sys.stderr)
    print(
        f"{title}: {verdicts['PASS']} passed, {verdicts['FAIL']} failed,",
        f"{verdicts['UNSUPPORTED']} do not pass with stock GCC\n  tests with a rewrite:",
        ", ".join(f"{name} {count}" for name, count in fired.items()), flush=True,
    )
    return verdicts["PASS"] > 0 and verdicts["FAIL"] == 0
