"""Finds a function's innermost loops, and the ones that are versions of one loop of the source."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from .assembly import Block, Function


@dataclass(eq=False)
class Loop:
    header: Block
    blocks: list[Block]
    # How often the loop is started, on the scale of the blocks' counts.
    entries: int

    @cached_property
    def lines(self) -> set[tuple[str, int]]:
        """Without columns, which a rewrite does not keep."""
        return {(place.file, place.line) for block in self.blocks for place in block.places}


def innermost_loops(function: Function) -> list[Loop]:
    """By a depth-first search, in which an edge to a block on the path closes a loop."""
    blocks = function.blocks
    if function.entry is None:
        return []
    predecessors: dict[int, list[int]] = defaultdict(list)
    latches: dict[int, list[int]] = defaultdict(list)
    order, on_path = {function.entry: 0}, {function.entry}
    path = [(function.entry, iter(blocks[function.entry].successors))]
    while path:
        number, successors = path[-1]
        successor = next(successors, None)
        if successor is None:
            on_path.remove(path.pop()[0])
        elif successor in blocks:
            predecessors[successor].append(number)
            if successor in on_path:
                latches[successor].append(number)
            elif successor not in order:
                order[successor] = len(order)
                on_path.add(successor)
                path.append((successor, iter(blocks[successor].successors)))

    loops = []
    layout = {number: index for index, number in enumerate(blocks)}
    for header, pending in latches.items():
        body = {header}
        while pending:
            number = pending.pop()
            if number not in body and order[number] > order[header]:
                if number in latches:
                    break
                body.add(number)
                pending += predecessors[number]
        else:
            in_order = sorted(body, key=layout.__getitem__)
            entries = sum(blocks[number].successors[header]
                          for number in predecessors[header] if number not in body)
            loops.append(Loop(blocks[header], [blocks[number] for number in in_order], entries))
    return loops


def same_source(a: Loop, b: Loop) -> bool:
    return 2 * len(a.lines & b.lines) > min(len(a.lines), len(b.lines))


def families(before: list[Loop], after: list[Loop]) -> list[tuple[list[Loop], list[Loop]]]:
    """The loops of each build, grouped by the source that they come from."""
    groups: list[list[Loop]] = []
    for loop in before + after:
        kin = [group for group in groups if any(same_source(loop, other) for other in group)]
        groups = [group for group in groups if group not in kin]
        groups.append([member for group in kin for member in group] + [loop])
    old = set(before)
    return [([loop for loop in group if loop in old], [loop for loop in group if loop not in old])
            for group in groups]
