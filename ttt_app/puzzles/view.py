"""Puzzles as clients see them. Only `steps_of` can give an answer away."""

from collections.abc import Sequence

from ttt import Board, Game
from ttt.coach.puzzles import Puzzle, puzzles
from ttt.words import Message, t
from ttt_app.games.view import position_of
from ttt_app.refusal import Json


def summary_of(puzzle: Puzzle) -> Json:
    rules = puzzle.rules
    return {
        "id": puzzle.id,
        "variant": rules.variant,
        "size": rules.size,
        "k": rules.k,
        "moves": puzzle.moves,
        "win_in": puzzle.win_in,
        "game": puzzle.game,
        "grade": puzzle.grade,
    }


def setting_of(puzzle: Puzzle) -> Json:
    """The summary, with what a page needs to set the puzzle."""
    return {
        **summary_of(puzzle),
        **position_of(_board(puzzle)),
        "mark": puzzle.mark,
        "title": t("{mark} to play and win in {moves}", mark=puzzle.mark, moves=puzzle.win_in),
    }


def steps_of(puzzle: Puzzle, cells: Sequence[int]) -> list[Json]:
    """Each of these moves of both sides, with the position that it leads to."""
    board, steps = _board(puzzle), []
    for cell in cells:
        mark = board.next_mark
        board.place_move(cell, mark)
        line = board.outcome.line if board.outcome else ()
        steps.append({"cell": cell, "mark": mark, "line": line, **position_of(board)})
    return steps


def collections() -> dict[Message, list[Puzzle]]:
    """The puzzles of each game, the easiest first."""
    games: dict[Message, list[Puzzle]] = {}
    for puzzle in puzzles().values():
        games.setdefault(puzzle.game, []).append(puzzle)
    return games


def first_unsolved(among: Sequence[Puzzle], solved: Sequence[str]) -> Puzzle:
    """Or the first, once they are all solved."""
    done = set(solved)
    return min(among, key=lambda puzzle: puzzle.id in done)


def following(puzzle: Puzzle, solved: Sequence[str]) -> Puzzle:
    """The next unsolved one of the same game, and after those, of any other."""
    own = collections()[puzzle.game]
    at = own.index(puzzle)
    others = [each for each in puzzles().values() if each.game != puzzle.game]
    return first_unsolved([*own[at + 1 :], *own[:at], *others], solved)


def _board(puzzle: Puzzle) -> Board:
    return Game.from_moves(puzzle.moves, puzzle.rules).board
