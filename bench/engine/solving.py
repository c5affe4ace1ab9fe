"""`hard` plays out every puzzle against the best defence."""

from collections.abc import Iterator

from bench.engine import Row
from bench.engine.timed import Unhurried
from ttt import Game
from ttt.bots import TOP
from ttt.coach.puzzles import Puzzle, puzzles

SECONDS = 0.3


def hard_needs(puzzle: Puzzle, seconds: float) -> int | None:
    """The moves in which it wins, if it does. Off the proved lines, it is its own opponent."""
    game, hard = Game.from_moves(puzzle.moves, puzzle.rules), Unhurried(TOP, 0, seconds)
    cells: list[int] = []
    while turn := game.turn:
        if turn != puzzle.mark and (line := puzzle.line_with(cells)):
            cell = line[2 * len(cells) - 1]
        else:
            cell = hard.get_move(game.board)
        game.make_move(turn, cell)
        if turn == puzzle.mark:
            cells.append(cell)
    return len(cells) if game.board.check_winner() == puzzle.mark else None


def run() -> Iterator[Row]:
    for game in dict.fromkeys(each.game for each in puzzles().values()):
        needs = {
            each: hard_needs(each, SECONDS) for each in puzzles().values() if each.game == game
        }
        missed = [each.id for each, moves in needs.items() if moves is None]
        fastest = sum(moves == each.win_in for each, moves in needs.items())
        measured = f"{len(needs) - len(missed)} of {len(needs)}, {fastest} in the fewest moves"
        yield Row(f"{game} won", " ".join([measured, *missed]), "all", not missed)
