"""Write the opening books with the solver: `python -m bench.make_books`, a minute or two."""

import json
from pathlib import Path
from random import Random

from ttt import Board, Rules
from ttt.search.classic import book
from ttt.search.classic.forcing import THREES, Effort, ForcingSearch
from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import ranked_cells
from ttt.search.classic.position import Position
from ttt.search.classic.solver import Solver
from ttt.search.deadline import NEVER
from ttt.search.verdict import Value

FOLDER = Path(book.__file__).with_name("books")
TABLE_SIZE = 5_000_000
QUICK = Effort(THREES, 5)  # a win that this finds needs no book

Entries = dict[int, Value]


def openings(start: Position, moves: int) -> list[Position]:
    """Every position up to so many moves on, once for each symmetry class, latest first."""
    found = layer = [start]
    for _ in range(moves):
        after = (each.play(cell) for each in layer for cell in members(each.empty))
        layer = list({book.key(each): each for each in after}.values())
        found = layer + found
    return found


def every_opening(start: Position, moves: int) -> Entries:
    """For a drawn board, where either side may need to defend or to punish a mistake."""
    solver = Solver(start.grid, TABLE_SIZE)
    return {book.key(position): solver.result(position) for position in openings(start, moves)}


def winning_lines(start: Position) -> Entries:
    """For a won board: one winning move against every reply, until the win is quick to find."""
    solver = Solver(start.grid, TABLE_SIZE)
    entries: Entries = {}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        if book.key(position) in entries:
            continue
        if ForcingSearch().attack(position, QUICK, NEVER) is not None:
            continue
        after = position.play(_easiest_win(solver, position))
        entries[book.key(position)], entries[book.key(after)] = "win", "loss"
        waiting += [after.play(cell) for cell in members(after.empty)]
    return entries


def _easiest_win(solver: Solver, position: Position) -> int:
    """A short win leaves the least to search, and the fewest positions for the book."""
    cells = ranked_cells(position, position.urgent() or position.replies(), Random(0))
    return next(
        cell
        for moves in range(2, position.empty.bit_count())
        for cell in cells
        if solver.loses(position.play(cell), moves=moves)
    )


def write(size: int, k: int, entries: Entries) -> None:
    keys: dict[Value, list[int]] = {}
    for key, result in sorted(entries.items()):
        keys.setdefault(result, []).append(key)
    (FOLDER / book.BOOKS[size, k]).write_text(json.dumps(keys, separators=(",", ":")) + "\n")
    print(f"{size}×{size} k{k}: {len(entries):,} positions", flush=True)


if __name__ == "__main__":
    write(6, 4, winning_lines(Position.of(Board(Rules(6, 4)).state)))
    write(5, 4, every_opening(Position.of(Board(Rules(5, 4)).state), moves=3))
