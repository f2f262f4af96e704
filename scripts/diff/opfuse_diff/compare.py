"""Compares the two builds of one unit."""

from __future__ import annotations

from dataclasses import replace

from . import assembly, branches, compiler, mca, names
from .arguments import Options
from .changes import Pair, pair_functions
from .command import Unit
from .estimate import Code, Estimate, Piece, estimate, obstacle
from .results import Figures, FileResult, FunctionResult, LoopResult
from .targets import Target


def describe(pair: Pair, name: str, with_listings: bool) -> FunctionResult:
    before, after = pair.before, pair.after
    status = ("added" if not before else "removed" if not after
              else "changed" if pair.changed else "unchanged")
    result = FunctionResult(pair.symbol, name, status,
                            Figures(before.size if before else 0, after.size if after else 0),
                            pair.sides[-1].remarks)
    if with_listings:
        result.listings = (before.listing if before else [], after.listing if after else [])
    return result


def compile_pairs(unit: Unit, scratch: str,
                  gcc: compiler.Compiler) -> tuple[list[Pair], dict[str, int]]:
    stock = compiler.compile_stock(unit, scratch)
    rewritten, rewrites = compiler.compile_with_plugin(unit, scratch, gcc.plugin)
    return pair_functions(assembly.read(stock, gcc.target, set()),
                          assembly.read(rewritten, gcc.target, set(rewrites))), rewrites


def gained_branches(pairs: list[Pair], unit: Unit, scratch: str,
                    gcc: compiler.Compiler) -> dict[str, list[branches.Gained]]:
    """All that a macro expands to has one place, but in preprocessed text each token has its own.
    That takes two more compilations, since all else is to be reported by the source's columns."""
    if not unit.fortran and any(pair.changed and pair.after and pair.after.conditional_branches
                                for pair in pairs):
        flags = *unit.flags, "-no-integrated-cpp", "-ftrack-macro-expansion=0"
        pairs, _ = compile_pairs(replace(unit, flags=flags), scratch, gcc)
    return branches.gained_by_symbol(pairs)


def executed(before: list[Piece], after: list[Piece]) -> Figures:
    return Figures(*(sum(runs * len(code.instructions) for code, runs in pieces)
                     for pieces in (before, after)))


def modelled(before: list[Piece], after: list[Piece], cycles: dict[Code, float]) -> Figures | None:
    if any(code not in cycles for code, _ in before + after):
        return None
    return Figures(*(sum(runs * cycles[code] for code, runs in pieces)
                     for pieces in (before, after)))


def add_estimates(functions: list[tuple[Pair, FunctionResult]], target: Target,
                  model: mca.Model | None) -> None:
    estimates: list[tuple[FunctionResult, Estimate]] = []
    for pair, result in functions:
        if pair.before and pair.after and pair.changed:
            result.obstacle = obstacle(pair.before, pair.after, target)
            if not result.obstacle:
                estimates.append((result, estimate(pair.before, pair.after, target)))
    codes = [piece.code for _, found in estimates for piece in found.before + found.after]
    cycles = model.cycles(codes) if model else {}
    for result, found in estimates:
        result.executed = executed(found.before, found.after)
        result.cycles = modelled(found.before, found.after, cycles) if model else None
        result.loops = [LoopResult(loop.place, executed([loop.before], [loop.after]),
                                   modelled([loop.before], [loop.after], cycles))
                        for loop in found.loops]


def compare(unit: Unit, name: str, scratch: str, options: Options) -> FileResult:
    gcc = compiler.compiler_of(unit, options.plugin)
    target = gcc.target
    model = None
    if options.llvm_mca:
        model = mca.choose_model(options.llvm_mca, target, unit.flags, options.cpu)
    pairs, rewrites = compile_pairs(unit, scratch, gcc)
    gained = gained_branches(pairs, unit, scratch, gcc)

    shown = [pair for pair in pairs if pair.changed or options.function]
    functions = []
    for pair, readable in zip(shown, names.demangle([pair.symbol for pair in shown], gcc.machine)):
        wanted = bool(options.function
                      and names.answers_to(options.function, pair.symbol, readable))
        if wanted or pair.changed:
            result = describe(pair, readable, wanted)
            result.gained_branches = gained.get(pair.symbol, []) if pair.after else []
            functions.append((pair, result))
    add_estimates(functions, target, model)
    return FileResult(name, unit.path, f"{gcc.machine}-{gcc.version}", gcc.plugin, unit.lto,
                      len(pairs), rewrites, [result for _, result in functions],
                      model.cpu if model else None)
