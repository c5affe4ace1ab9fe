"""The puzzles that ship: a sample is proved again, and a shallow one by a plain search too."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from bench.puzzles.proofs import Prover
from tests.engine.reference import played
from ttt import Game
from ttt.coach.puzzles import DAILY_GRADES, GRADES, daily, puzzles
from ttt.rules import lines

ALL = list(puzzles().values())


def sample(most):
    """One for each board and each length of win, up to `most`."""
    kinds = {(each.rules, each.win_in): each for each in Random(0).sample(ALL, len(ALL))}
    chosen = [each for each in kinds.values() if each.win_in <= most]
    return [pytest.param(each, id=f"{each.game}-{each.win_in}-{each.id}") for each in chosen]


def board_of(puzzle, cells=()):
    return Game.from_moves((*puzzle.moves, *cells), puzzle.rules).board


def plainly_wins(board, cell, moves):
    """Whether this cell forces a win within so many of the mover's moves, itself included."""
    mark, after = board.next_mark, played(board, cell)
    if after.is_over() or moves == 1:
        return after.check_winner() == mark
    if board.rules.variant == "classic":
        return cannot_hold(gaps(after, mark), gaps(after, after.next_mark), moves - 1)
    return all(
        any(plainly_wins(reply, each, moves - 1) for each in reply.get_available_moves())
        for reply in (played(after, each) for each in after.get_available_moves())
    )


def gaps(board, mark):
    """The empty cells of each line that `mark` can still finish."""
    text = "".join(board.rows())
    every = lines(board.rules.size, board.rules.k)
    alive = (line for line in every if {text[cell] for cell in line} <= {mark, "."})
    return {frozenset(cell for cell in line if text[cell] == ".") for line in alive}


def cannot_hold(attack, defence, moves):
    """The defender is to move. Only lines that can be finished in time, and their cells, matter."""
    attack, defence = ({gap for gap in side if len(gap) <= moves} for side in (attack, defence))

    def choices(own, other):
        return dict.fromkeys(cell for gap in sorted(own | other, key=len) for cell in gap)

    def place(cell, own, other):
        return {gap - {cell} for gap in own}, {gap for gap in other if cell not in gap}

    def loses(reply):
        theirs, ours = place(reply, defence, attack)
        if frozenset() in theirs or 1 in map(len, ours):
            return frozenset() not in theirs
        goes = (place(cell, ours, theirs) for cell in choices(ours, theirs))
        return moves > 1 and any(cannot_hold(*sides, moves - 1) for sides in goes)

    return bool(attack) and all(map(loses, choices(defence, attack)))


def test_every_game_has_puzzles_of_every_grade_and_the_easiest_come_first():
    assert len({(each.rules, each.moves) for each in ALL}) == len(ALL) >= 300
    for game in ("Classic", "Gomoku", "Vanishing", "Ultimate"):
        grades = [each.grade for each in ALL if str(each.game) == game]
        assert grades == sorted(grades, key=GRADES.index)
        assert min(Counter(grades)[grade] for grade in GRADES) >= 10


def test_the_first_puzzle_is_a_block_that_forks():
    board, cell = board_of(ALL[0]), ALL[0].lines[0][0]
    assert (board.rules.size, ALL[0].win_in) == (3, 2)
    assert board.place_move(cell, "O" if ALL[0].mark == "X" else "X")


def test_every_line_is_legal_and_ends_in_the_win_and_the_defence_never_varies():
    for puzzle in ALL:
        assert len({line[0] for line in puzzle.lines}) == 1
        for line in puzzle.lines:
            assert len(line) == 2 * puzzle.win_in - 1
            assert board_of(puzzle, line).check_winner() == puzzle.mark
            for end in range(2, len(line), 2):
                assert puzzle.line_with(line[:end:2])[:end] == line[:end]


@pytest.mark.parametrize("puzzle", sample(most=5))
def test_the_proof_holds(puzzle):
    board = board_of(puzzle)
    prover = Prover(board)
    assert prover.win_in(board, puzzle.win_in) == puzzle.win_in
    assert list(prover.winning_cells(board, puzzle.win_in)) == [puzzle.lines[0][0]]
    for line in puzzle.lines:
        for done in range(1, puzzle.win_in):
            board, left = board_of(puzzle, line[: 2 * done]), puzzle.win_in - done
            assert prover.win_in(board, left) == left
            kept = {
                other[2 * done] for other in puzzle.lines if other[: 2 * done] == line[: 2 * done]
            }
            assert set(prover.winning_cells(board, left)) == kept


@pytest.mark.parametrize("puzzle", sample(most=3))
def test_a_plain_search_agrees(puzzle):
    board = board_of(puzzle)
    for moves, winning in ((puzzle.win_in - 1, []), (puzzle.win_in, [puzzle.lines[0][0]])):
        cells = board.get_available_moves()
        assert [cell for cell in cells if plainly_wins(board, cell, moves)] == winning


def test_no_daily_puzzle_returns_until_all_have_had_their_day():
    pool = {each for each in ALL if each.grade in DAILY_GRADES}
    days = [daily(date(2027, 1, 1) + timedelta(days)) for days in range(len(pool))]
    assert set(days) == pool
    assert len({each.game for each in days[:21]}) == 4
