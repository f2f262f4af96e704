"""What one call of a function executes, before and after.

Each block counts as often as GCC's profile, usually a guess, says that it runs.  That does not
hold where opfuse adds versions of a loop, as GCC guesses each version's trip count afresh.  There
both builds are given the same work, in bytes of memory, and do it in their widest version.
Versions are made for long loops, so it is a long loop's work unless a measured profile says less.

A function is cut into pieces for llvm-mca: each innermost loop, which is modelled in its steady
state, and each other block.  Callees are not included.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from .assembly import Block, Function, Place, without_serials
from .loops import Loop, families, innermost_loops
from .targets import Target

# A block of a loop that runs in fewer of its iterations is not on the modelled path.
USUAL_SHARE = 0.3
LONG_LOOP_ITERATIONS = 100
# A callee's cost is unknown, so each must be called about as often in both builds.
CALL_TOLERANCE = 0.25
RARE_CALLS = 0.02


class Code(NamedTuple):
    instructions: tuple[str, ...]
    repeats: bool


class Piece(NamedTuple):
    code: Code
    runs: float


@dataclass
class LoopChange:
    """The pieces are for one iteration of the narrowest version."""

    place: Place | None
    before: Piece
    after: Piece


@dataclass
class Estimate:
    before: list[Piece]
    after: list[Piece]
    loops: list[LoopChange]


def runs_of(block: Block, function: Function) -> float:
    return (block.count or 0) / function.entry_count


def iteration(loop: Loop) -> Piece:
    """The usual path, scaled to the length of the average one."""
    shares = [(block, min(1, (block.count or 0) / loop.header.count) if loop.header.count else 1)
              for block in loop.blocks]
    path = tuple(instruction for block, share in shares if share >= USUAL_SHARE
                 for instruction in block.instructions)
    length = sum(share * len(block.instructions) for block, share in shares)
    return Piece(Code(path, True), length / max(len(path), 1))


def scaled(piece: Piece, factor: float) -> Piece:
    return Piece(piece.code, piece.runs * factor)


def widths_of(loops: list[Loop], target: Target) -> dict[Loop, float]:
    """How many iterations of the narrowest version each does at once.

    Stores tell best, since a rewrite may well remove loads.
    """
    for direction in (1, 0):
        sizes = {loop: sum(target.traffic(instruction)[direction]
                           for instruction in iteration(loop).code.instructions) for loop in loops}
        if all(sizes.values()):
            return {loop: size / min(sizes.values()) for loop, size in sizes.items()}
    return {loop: 1 for loop in loops}


def widest_version(loops: list[Loop], widths: dict[Loop, float]) -> Piece:
    """Of equally wide ones, the one most often chosen.  A rare fallback does not count."""
    most = max(loop.header.count or 0 for loop in loops)
    loop = max((loop for loop in loops if 100 * (loop.header.count or 0) >= most),
               key=lambda loop: (widths[loop], loop.entries))
    return scaled(iteration(loop), 1 / widths[loop])


def work_of(loops: list[Loop], widths: dict[Loop, float], function: Function) -> float:
    """The iterations, in one call, of a loop that opfuse gives more versions."""
    work = sum(runs_of(loop.header, function) * widths[loop] for loop in loops)
    starts = max(loop.entries for loop in loops) / function.entry_count
    return work if function.measured else max(work, starts * LONG_LOOP_ITERATIONS)


def other_blocks(function: Function, loops: list[Loop]) -> list[Piece]:
    in_loops = {block for loop in loops for block in loop.blocks}
    return [Piece(Code(tuple(block.instructions), False), runs_of(block, function))
            for block in function.blocks.values() if block.count and block not in in_loops]


def place_of(loop: Loop) -> Place | None:
    """The last instruction is usually the test in the loop's head."""
    return next((block.places[-1] for block in reversed(loop.blocks) if block.places), None)


def calls_of(function: Function, target: Target) -> dict[str, float]:
    calls: dict[str, float] = defaultdict(float)
    for block in function.blocks.values():
        for call in filter(None, map(target.call.match, block.instructions)):
            indirect = call[0].startswith("blr") or call[1].startswith("*")
            calls["" if indirect else without_serials(call[1])] += runs_of(block, function)
    return calls


def obstacle(before: Function, after: Function, target: Target) -> str | None:
    """Why the two cannot be compared call for call."""
    if not before.entry_count or not after.entry_count:
        return "no profile"
    old, new = calls_of(before, target), calls_of(after, target)
    if any(abs(old[name] - new[name]) > RARE_CALLS + CALL_TOLERANCE * max(old[name], new[name])
           for name in {*old, *new}):
        return "other calls"
    return None


def estimate(before: Function, after: Function, target: Target) -> Estimate:
    old_loops, new_loops = innermost_loops(before), innermost_loops(after)
    result = Estimate(other_blocks(before, old_loops), other_blocks(after, new_loops), [])
    for old, new in families(old_loops, new_loops):
        if old and new:
            widths = widths_of(old + new, target)
            change = LoopChange(place_of(min(old, key=widths.__getitem__)),
                                widest_version(old, widths), widest_version(new, widths))
            result.loops.append(change)
            if len(new) > len(old):
                work = work_of(old, widths, before)
                result.before.append(scaled(change.before, work))
                result.after.append(scaled(change.after, work))
                continue
        result.before += [scaled(iteration(loop), runs_of(loop.header, before)) for loop in old]
        result.after += [scaled(iteration(loop), runs_of(loop.header, after)) for loop in new]
    return result
