"""Compares all the units of the input, in parallel.  A problem with one stops no other."""

from __future__ import annotations

import functools
import os
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Callable, Union

from . import database, processes
from .arguments import Options
from .command import Unit, units_of
from .compare import compare
from .problems import Failed, Skipped, Unusable
from .progress import Progress
from .results import FileResult, Omission, Results

Outcome = Union[FileResult, Failed, Skipped]


def omit(results: Results, name: str, problem: Exception) -> None:
    omissions = results.skipped if isinstance(problem, Skipped) else results.failed
    omissions.append(Omission(name, str(problem)))


def entry_readers(options: Options) -> dict[str, Callable[[], database.Entry]]:
    if options.command:
        return {"the command": lambda: database.entry_of_command(options.command)}
    path = database.locate(options.database)
    return {database.name_of_record(record, number):
            functools.partial(database.entry_of_record, record, path)
            for number, record in enumerate(database.read_records(path), 1)}


def gather(options: Options, results: Results) -> list[list[Unit]]:
    """Batches of units.  A command's Fortran sources are one, as they may share modules."""
    def selected(path: str) -> bool:
        return not options.files or any(text in path for text in options.files)

    batches, seen = [], set()
    for name, read in entry_readers(options).items():
        try:
            units = units_of(read(), options.flags, options.cc)
        except (Failed, Skipped, ValueError) as problem:
            if selected(name) or options.command:
                omit(results, name, problem)
            continue
        units = [unit for unit in units if selected(unit.path) and unit not in seen]
        seen.update(units)
        batches += [[unit] for unit in units if not unit.fortran]
        batches.append([unit for unit in units if unit.fortran])
    if not seen and not results.failed and not results.skipped:
        raise Unusable(f"no source's path contains {' or '.join(options.files)}")
    return [batch for batch in batches if batch]


def name_units(units: list[Unit]) -> dict[Unit, str]:
    """Short paths.  A source that is compiled in several ways is numbered."""
    names = {}
    ways = Counter(unit.path for unit in units)
    so_far: Counter[str] = Counter()
    for unit in units:
        so_far[unit.path] += 1
        names[unit] = min(os.path.relpath(unit.path), unit.path, key=len)
        if ways[unit.path] > 1:
            names[unit] += f" (build {so_far[unit.path]} of {ways[unit.path]})"
    return names


def compare_batch(batch: list[Unit], names: dict[Unit, str],
                  options: Options) -> dict[Unit, Outcome]:
    outcomes: dict[Unit, Outcome] = {}
    with tempfile.TemporaryDirectory(prefix="opfuse-diff-") as scratch:
        for unit in batch:
            try:
                outcomes[unit] = compare(unit, names[unit], scratch, options)
            except (Failed, Skipped) as problem:
                outcomes[unit] = problem.with_traceback(None)
    return outcomes


def survey(options: Options) -> Results:
    results = Results()
    batches = gather(options, results)
    names = name_units([unit for batch in batches for unit in batch])
    outcomes: dict[Unit, Outcome] = {}
    progress = Progress(len(names), options.quiet)
    pool = ThreadPoolExecutor(options.jobs)
    try:
        for job in as_completed([pool.submit(compare_batch, batch, names, options)
                                 for batch in batches]):
            outcomes.update(job.result())
            for unit in job.result():
                progress.advance(names[unit])
    except BaseException:
        processes.stop_all()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        progress.clear()

    for unit, name in names.items():
        outcome = outcomes[unit]
        if isinstance(outcome, FileResult):
            results.files.append(outcome)
        else:
            omit(results, name, outcome)
    return results
