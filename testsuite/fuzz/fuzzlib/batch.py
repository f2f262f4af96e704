"""Building and running one batch, and leaving reproducers for what goes wrong."""

from __future__ import annotations

import re
import shlex
import shutil
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from lib.commands import ROOT

from .options import Options
from .toolchain import Toolchain, execute

MAX_REPRODUCERS = 3  # For each batch and culprit.
# Several partitions would make static functions global, and the builds' names clash.
LTO_TO_OBJECT = ["-r", "-nostdlib", "-flinker-output=nolto-rel", "-flto-partition=one"]


@dataclass
class Finding:
    culprit: str  # "plugin" or "stock".
    message: str
    function: int | None
    script: Path | None = None


@dataclass
class Outcome:
    functions: int = 0
    trials: int = 0
    rewrites: Counter[str] = field(default_factory=Counter)
    findings: list[Finding] = field(default_factory=list)


@dataclass
class Batch:
    tools: Toolchain
    options: Options
    numbers: range
    folder: Path

    @property
    def source(self) -> str:
        return "cases.cc" if "c++" in self.options.features else "cases.c"

    def compile_command(self, build: str, more: list[str]) -> list[str]:
        lto = "-flto" in self.options.flags and "-fno-lto" not in more
        output = LTO_TO_OBJECT if lto else ["-c"]
        return [self.tools.cc, "-w", f"-I{ROOT}", *self.options.flags, *more,
                f"-DCASES={build}_cases", *output, self.source, "-o", f"{build}.o"]

    def commands(self) -> dict[str, list[str]]:
        flags, features = self.options.flags, self.options.features
        wraps = "-fwrapv" in flags or "-fno-strict-overflow" in flags
        screen = ["-O0", "-g0", "-fno-lto", "-fno-sanitize=all", "-fno-trapv", "-DSCREEN",
                  f"-DWRAPS={wraps:d}", f"-DSCREENED_ONLY={len(self.numbers) > 1:d}"]
        plugin = [f"-fplugin={self.tools.plugin}", "-fplugin-arg-opfuse-stats"]
        plugin += ["-fchecking"] if self.tools.checking else []
        plugin += ["-fcompare-debug"] if self.options.compare_debug else []
        return {
            "screen": self.compile_command("screen", screen),
            "stock": self.compile_command("stock", []),
            "plugin": self.compile_command("plugin", plugin),
            "link": [self.tools.cc, "-static", "screen.o", "stock.o", "plugin.o",
                     str(self.tools.harness), *(["-lstdc++"] if "c++" in features else []),
                     "-lm", "-o", "program"],
            "run": [*self.tools.emulator, "./program", *self.options.harness_modes()],
        }

    def write(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        arguments = map(str, (self.options.seed, self.numbers.start, len(self.numbers)))
        command = [str(self.tools.generator), *arguments, self.options.family]
        text = execute(command + self.options.features, self.folder).require()
        (self.folder / self.source).write_text(text)
        script = self.folder / "reproduce"
        lines = ["#!/bin/sh", "set -ex", 'cd "$(dirname "$0")"']
        script.write_text("\n".join([*lines, *map(shlex.join, self.commands().values()), ""]))
        script.chmod(0o755)

    def compiler_fault(self, build: str, output: str) -> Finding:
        """Stock GCC also has faults that only its own checks find."""
        checks = ["-fchecking", *(["-fcompare-debug"] if self.options.compare_debug else [])]
        stock = self.compile_command("stock", checks)
        if build == "plugin":
            culprit = "plugin" if execute(stock, self.folder).status == 0 else "stock"
        elif "internal compiler error" in output:
            culprit = "stock"
        else:
            culprit = "generator"
        function = re.search(r"In function .*?\b(?:test|routine)(\d+)\b", output)
        errors = [line for line in output.splitlines() if "error" in line] or [output]
        return Finding(culprit, errors[0], int(function[1]) if function else None)

    def run(self) -> Outcome:
        self.write()
        commands, outcome = self.commands(), Outcome()
        for build in ("screen", "stock", "plugin", "link"):
            step = execute(commands[build], self.folder)
            if step.status != 0:
                return Outcome(findings=[self.compiler_fault(build, step.output)])
            # With -fcompare-debug, the compiler runs and counts twice.
            counts = re.findall(r"^opfuse: (\w+): (\d+)$", step.output, re.M)
            for name, count in counts:
                outcome.rewrites[name] = max(outcome.rewrites[name], int(count))
        output = execute(commands["run"], self.folder).output
        for number, culprit, message in re.findall(r"^differs (\d+) (\w+): (.*)", output, re.M):
            outcome.findings.append(Finding(culprit, message, int(number)))
        if totals := re.search(r"^compared (\d+) (\d+)$", output, re.M):
            outcome.functions, outcome.trials = map(int, totals.groups())
        else:
            outcome.findings.append(Finding("plugin", f"the run died: {output[-300:]}", None))
        return outcome

    def stock_fails_unfused(self) -> bool:
        """Whether -O0 blames stock GCC once it can judge floats."""
        options = replace(self.options, flags=[*self.options.flags, "-ffp-contract=off"])
        twin = replace(self, options=options, folder=self.folder / "unfused")
        return [finding.culprit for finding in twin.run().findings] == ["stock"]

    def isolate(self, finding: Finding) -> Finding:
        """The finding as its function shows it alone, or else as the batch does."""
        if finding.function is not None:
            folder = self.folder.with_name(f"{self.folder.name}-{finding.function}")
            numbers = range(finding.function, finding.function + 1)
            batch = Batch(self.tools, self.options, numbers, folder)
            for alone in batch.run().findings:
                if alone.culprit == "plugin" and batch.stock_fails_unfused():
                    alone.culprit = "stock"
                alone.script = folder / "reproduce"
                return alone
            shutil.rmtree(folder)
        return finding

    def test(self) -> Outcome:
        """Runs the batch, and keeps only the folders of findings."""
        outcome = self.run()
        # Alone, every function has a build at -O0, which may shift the blame to stock GCC.
        isolated: Counter[str] = Counter()
        for position, finding in enumerate(outcome.findings):
            if isolated[finding.culprit] < MAX_REPRODUCERS:
                finding = outcome.findings[position] = self.isolate(finding)
                isolated[finding.culprit] += 1
            elif finding.culprit == "stock":
                continue  # Some families have many, which are only counted.
            finding.script = finding.script or self.folder / "reproduce"
        if all(finding.script != self.folder / "reproduce" for finding in outcome.findings):
            shutil.rmtree(self.folder)
        return outcome
