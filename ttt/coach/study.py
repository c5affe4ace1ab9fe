"""All that the analysis board says of a position. Its work is counted in steps."""

from collections.abc import Sequence
from typing import NamedTuple

from ttt.board import Board
from ttt.coach.estimates import Estimate, Verdicts, appraise, prove
from ttt.coach.puzzles import puzzles
from ttt.game import Game
from ttt.rules import Rules
from ttt.search.verdict import Verdict

DEPTH = 6  # the proofs get so many times the steps of an estimate


class Study(NamedTuple):
    verdicts: Verdicts
    estimate: Estimate | None
    line: list[int]  # of best play, on 3×3


def study(rules: Rules, moves: Sequence[int], steps: int) -> Study:
    board = Game.from_moves(moves, rules).board
    if board.is_over():
        return Study({}, None, [])
    known = prove(board, _told(rules, tuple(moves)), DEPTH * steps)
    estimate, verdicts = appraise(board, known, steps)
    line = _best_play(board, verdicts[estimate.cell], steps) if rules.size == 3 else []
    return Study(verdicts, estimate, line)


def _told(rules: Rules, moves: tuple[int, ...]) -> Verdicts:
    """The wins that a puzzle ships with, from its start and on the way to its end."""
    wins = {}
    for puzzle in puzzles().values():
        made = len(moves) - len(puzzle.moves)
        if puzzle.rules == rules and made >= 0 and made % 2 == 0:
            for line in puzzle.lines:
                if made < len(line) and puzzle.moves + line[:made] == moves:
                    wins[line[made]] = Verdict("win", len(line) - made)
    return wins


def _best_play(board: Board, verdict: Verdict, steps: int) -> list[int]:
    """To the end, but for a draw that goes round in circles."""
    line: list[int] = []
    while not board.is_over() and len(line) < (verdict.plies or board.rules.cells):
        line.append(appraise(board, prove(board, {}, steps), steps)[0].cell)
        board.place_move(line[-1], board.next_mark)
    return line
