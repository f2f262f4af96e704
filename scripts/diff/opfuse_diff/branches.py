"""Finds the conditional branches that a function has gained."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from .assembly import Branch, Place
from .changes import Pair

OWN_TEST, COPY, OTHER = "test", "copy", "other"


class Gained(NamedTuple):
    place: Place | None
    kind: str
    branches: int


def gained(before: list[Branch], after: list[Branch]) -> list[Gained]:
    """Branches are matched by their place and the calls that led there, so one that goes hides
    none that comes, and a helper's branch in one call excuses none in another."""
    had = Counter(before)
    found: Counter[tuple[Place | None, str]] = Counter()
    for branch, count in (Counter(after) - had).items():
        kind = OWN_TEST if branch.is_own_test else COPY if branch in had else OTHER
        found[branch.place, kind] += count
    return [Gained(place, kind, count) for (place, kind), count in found.items()]


def gained_by_symbol(pairs: list[Pair]) -> dict[str, list[Gained]]:
    """A clone that only the plugin's build has is compared with its original."""
    found = {}
    for pair in pairs:
        if pair.after and pair.changed:
            originals = [pair.before] if pair.before else [
                other.before for other in pairs if other.before and other.origin == pair.origin]
            found[pair.symbol] = gained(
                [branch for stock in originals for branch in stock.conditional_branches],
                pair.after.conditional_branches)
    return found
