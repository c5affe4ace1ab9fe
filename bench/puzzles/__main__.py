"""Write the puzzles: `python -m bench.puzzles`.

They are positions from seeded games between the weaker bots. Searches are limited by a count of
steps, so only the last test, whether `hard` wins in time, depends on the machine.
"""

import json
import zlib
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bench.engine.solving import SECONDS, hard_needs
from bench.puzzles.proofs import Prover
from ttt import Board, Game, Rules, bot
from ttt.coach import puzzles
from ttt.coach.puzzles import Puzzle
from ttt.search.classic import book
from ttt.search.classic.position import Position
from ttt.search.deadline import Deadline, OutOfTimeError

STEPS_TO_FIND = 150
STEPS_TO_PROVE = 4000
MOST_LINES = 8
MOST_GAMES = 5000
LAST_MOVES = 16  # of a game, where its puzzles are looked for


class Order(NamedTuple):
    """The puzzles wanted on one board."""

    game: str
    rules: Rules
    wanted: dict[int, int]  # how many, by `win_in`
    most_moves: int  # that lead to one, since a crowded board is hard to read
    choices: int  # the fewest legal cells
    lead: int  # no other first move wins even with so many moves more


ORDERS = (
    Order("Classic", Rules(), {2: 8, 3: 2}, 6, 3, 2),
    Order("Classic", Rules(4, 4), {2: 4, 3: 4}, 11, 5, 2),
    Order("Classic", Rules(5, 4), {2: 4, 3: 12, 4: 10, 5: 6}, 16, 5, 2),
    Order("Classic", Rules(6, 4), {3: 8, 4: 8, 5: 6, 6: 3}, 20, 5, 1),
    Order("Classic", Rules(9, 5), {2: 2, 3: 7, 4: 10, 5: 6}, 40, 5, 0),
    Order("Gomoku", Rules(15, 5), {2: 10, 3: 26, 4: 26, 5: 14, 6: 4}, 60, 5, 0),
    Order(
        "Vanishing", Rules(variant="vanishing"), {2: 12, 3: 22, 4: 22, 5: 12, 6: 8, 7: 4}, 20, 3, 9
    ),
    Order("Ultimate", Rules(variant="ultimate"), {2: 12, 3: 26, 4: 26, 5: 12, 6: 4}, 60, 4, 1),
)


def casual_game(order: Order, seed: int) -> list[int]:
    """`medium` on both sides, with a careless move now and then."""
    game, careful, careless = Game(order.rules), bot("medium", seed), bot("easy", seed)
    while (turn := game.turn) and len(game.moves) < order.most_moves:
        player = careless if (len(game.moves) + seed) % 7 == 0 else careful
        game.make_move(turn, player.get_move(game.board))
    return game.moves


def begins_with_block(board: Board, cell: int) -> bool:
    rival = board.rules.mark_of_move(board.state.played + 1)
    return board.copy().place_move(cell, rival) == rival


def puzzle_at(order: Order, moves: list[int], wanted: Counter[int]) -> Puzzle | None:
    board = Game.from_moves(moves, order.rules).board
    if board.is_over() or len(board.get_available_moves()) < order.choices:
        return None
    with suppress(OutOfTimeError):
        win_in = Prover(board, Deadline.of_steps(STEPS_TO_FIND)).win_in(board, max(wanted))
        if not win_in or not wanted[win_in]:
            return None
        prover = Prover(board, Deadline.of_steps(STEPS_TO_PROVE))
        first, *others = islice(prover.winning_cells(board, win_in + order.lead), 2)
        # A move that is plainly forced is a lesson once, and no puzzle after that.
        if others or (win_in > 2 and begins_with_block(board, first)):
            return None
        lines = tuple(islice(prover.lines(board, win_in), MOST_LINES + 1))
        name = f"{zlib.crc32(repr((order.rules, moves)).encode()):08x}"
        puzzle = Puzzle(name, puzzles.GAMES[order.game], order.rules, tuple(moves), lines)
        if len(lines) <= MOST_LINES and hard_needs(puzzle, SECONDS / 3) == win_in:
            return puzzle
    return None


def find(order: Order) -> Iterator[Puzzle]:
    """At most one from each game, and no position twice, however it is turned."""
    wanted = Counter(order.wanted)
    seen: set[Hashable] = set()
    for seed in range(MOST_GAMES):
        moves = casual_game(order, seed)
        for length in range(max(len(moves) - LAST_MOVES, 1), len(moves) + 1):
            board = Game.from_moves(moves[:length], order.rules).board
            key = (
                book.key(Position.of(board.state))
                if order.rules.variant == "classic"
                else board.state.key()
            )
            if key in seen:
                continue
            seen.add(key)
            if puzzle := puzzle_at(order, moves[:length], wanted):
                yield puzzle
                wanted -= Counter([puzzle.win_in])
                break
        if not wanted:
            return
    raise SystemExit(f"{order.rules}: still wanted, by their length: {dict(wanted)}")


def difficulty(puzzle: Puzzle) -> tuple[int, ...]:
    """Shorter wins first, then smaller boards, forced first moves and fewer marks."""
    board = Game.from_moves(puzzle.moves, puzzle.rules).board
    is_forced = begins_with_block(board, puzzle.lines[0][0])
    return puzzle.win_in, puzzle.rules.size, not is_forced, len(puzzle.moves)


def row(puzzle: Puzzle) -> str:
    rules = puzzle.rules
    fields = {"id": puzzle.id, "game": str(puzzle.game), "variant": rules.variant}
    rest = {"size": rules.size, "k": rules.k, "moves": puzzle.moves, "lines": puzzle.lines}
    return json.dumps(fields | rest, separators=(",", ":"))


def main() -> None:
    games: dict[str, list[Puzzle]] = {}
    for order in ORDERS:
        games.setdefault(order.game, []).extend(find(order))
        print(f"{order.rules}: {sum(order.wanted.values())}", flush=True)
    rows = (row(puzzle) for found in games.values() for puzzle in sorted(found, key=difficulty))
    Path(puzzles.__file__).with_name(puzzles.FILE).write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main()
