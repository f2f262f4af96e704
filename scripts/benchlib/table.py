"""Tables of figures against stock GCC."""

from __future__ import annotations

import math

Table = dict[str, dict[str, float]]  # By kernel, then by column.
CELL_WIDTH = 17


def ratios(table: Table, top: str, bottom: str = "stock") -> list[float]:
    return [row[top] / row[bottom] for row in table.values() if top in row and bottom in row]


def geomean(values: list[float]) -> float:
    return math.exp(sum(map(math.log, values)) / len(values)) if values else math.nan


def number(figure: float) -> str:
    return f"{figure:.1f}" if figure < 1000 and figure % 1 else f"{figure:.0f}"


def print_table(title: str, table: Table) -> None:
    columns = list(dict.fromkeys(column for row in table.values() for column in row))
    width = max(map(len, [*table, "geomean"]))

    def print_row(name: str, cells: list[str]) -> None:
        print(name.ljust(width), *(cell.rjust(CELL_WIDTH) for cell in cells))

    print(f"\n{title}")
    print_row("", columns)
    for name, row in table.items():
        cells = {column: f"{number(n)} {n / row['stock']:5.3f}" for column, n in row.items()}
        print_row(name, [cells.get(column, "-") for column in columns])
    print_row("geomean", [f"{geomean(ratios(table, column)):.3f}" for column in columns])
    print_row("worst", [f"{max(ratios(table, column)):.3f}" for column in columns])
