from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from tests.engine.reference import drawn, played
from ttt import Board, CellTakenError, GameOverError, MoveError, OffBoardError, Rules


def full_lines(size):
    span = range(size)
    yield from ([row * size + column for column in span] for row in span)
    yield from ([row * size + column for row in span] for column in span)
    yield [step * size + step for step in span]
    yield [step * size + size - 1 - step for step in span]


@pytest.mark.parametrize("mark", "XO")
@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_line_wins_with_its_last_cell_and_no_sooner(size, mark):
    for line in full_lines(size):
        for last in line:
            board = Board(Rules(size))
            assert not any(board.place_move(cell, mark) for cell in line if cell != last)
            assert board.place_move(last, mark) == board.check_winner() == mark


def test_a_line_does_not_wrap_round_the_edge():
    board = Board.from_rows(["..XX",
                             "X...",
                             "O..O",
                             "...."], k=3)  # fmt: skip
    assert board.check_winner() is None


@pytest.fixture(scope="module")
def tree():
    """For each 3×3 position, the nodes and the results of the game tree below it."""
    board, positions = Board(), {}

    def walk():
        key = "".join(board.rows())
        if key not in positions:
            below = Counter(nodes=1)
            if board.is_over():
                below[board.check_winner() or "draw"] += 1
            for cell in filter(board.is_valid_move, range(9)):
                board.place_move(cell, board.next_mark)
                below += walk()
                board.undo_move()
            positions[key] = below
        return positions[key]

    walk()
    return positions


def test_the_game_tree_has_its_known_totals(tree):
    assert tree["." * 9] == {"nodes": 549_946, "X": 131_184, "O": 77_904, "draw": 46_080}


def test_the_positions_have_their_known_totals(tree):
    finished = sum((below for below in tree.values() if below["nodes"] == 1), Counter())
    assert len(tree) == 5_478
    assert finished == {"nodes": 5_478 - 4_520, "X": 626, "O": 316, "draw": 16}


def test_there_are_765_positions_up_to_symmetry(tree):
    def images(text):
        for _ in range(4):
            text = text[6::-3] + text[7::-3] + text[8::-3]
            yield from (text, text[6:] + text[3:6] + text[:3])

    assert len({min(images(text)) for text in tree}) == 765


def test_random_play_has_its_known_chances(tree):
    @cache
    def chance(text, result):
        if tree[text]["nodes"] == 1:
            return Fraction(tree[text][result])
        free = [cell for cell in range(9) if text[cell] == "."]
        mark = "OX"[len(free) % 2]
        return sum(chance(text[:c] + mark + text[c + 1 :], result) for c in free) / len(free)

    chances = [str(chance("." * 9, result)) for result in ("X", "O", "draw")]
    assert chances == ["737/1260", "121/420", "8/63"]


def test_from_rows_takes_exactly_the_positions_that_a_game_can_reach(tree):
    taken = set()
    for text in map("".join, product("XO.", repeat=9)):
        with suppress(ValueError):
            taken.add("".join(Board.from_rows([text[:3], text[3:6], text[6:]]).rows()))
    assert taken == set(tree)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["XX.", "...", "..."], "turns alternate"),
        (["XXX", "OOO", "..."], "went on after X"),
        (["XXX..", "O.O.O", ".....", "O...O", "XXX.."], "no single move"),
        (["X..", "..", "..."], "square"),
        ("X........", "square"),
        (["X..", ".T.", "..."], "b2 holds 'T'"),
    ],
)
def test_from_rows_says_why_a_board_is_impossible(rows, cause):
    with pytest.raises(ValueError, match=cause):
        Board.from_rows(rows, k=3)


@pytest.mark.parametrize(
    ("rows", "cell", "mark", "error"),
    [
        (["X..", "...", "..."], 0, "O", CellTakenError),
        (["X..", "...", "..."], 9, "O", OffBoardError),
        (["X..", "...", "..."], -1, "O", OffBoardError),
        (["X..", "...", "..."], "4", "O", OffBoardError),
        (["X..", "...", "..."], True, "O", OffBoardError),
        (["X..", "...", "..."], 4.0, "O", OffBoardError),
        (["XXX", "OO.", "..."], 5, "O", GameOverError),
    ],
)
def test_a_refused_move_changes_nothing(rows, cell, mark, error):
    board = Board.from_rows(rows)
    assert not board.is_valid_move(cell)
    with pytest.raises(error):
        board.place_move(cell, mark)
    assert board.rows() == rows


def test_a_size_in_place_of_rules_is_refused():
    with pytest.raises(TypeError, match=r"such as Rules\(size=4\), not 4"):
        Board(4)


def test_a_mark_that_is_not_in_the_game_is_refused():
    with pytest.raises(MoveError, match="not a mark"):
        Board().place_move(0, "T")


def test_marks_that_were_not_placed_cannot_be_undone():
    with pytest.raises(MoveError):
        Board.from_rows(["X..", "...", "..."]).undo_move()


def test_a_copy_shares_nothing():
    board = Board.from_rows(["XX.", "OO.", "..."])
    assert board.copy().place_move(2, "X") == "X"
    assert board.check_winner() is None
    assert board.place_move(2, "O") is None


def winners_by_any_play(board):
    states, winners = [board.state], set()
    while states:
        winners |= {each.outcome.winner for each in states if each.outcome}
        later = (each.play(cell) for each in states if not each.outcome for cell in each.moves())
        states = list({each.key(): each for each in later}.values())
    return winners


@pytest.mark.parametrize(
    ("picture", "settings", "hopeful"),
    [
        ("... ... ...", {}, "XO"),
        ("XOX XOO OX.", {}, ""),
        ("XOX XO. O.X", {}, "O"),
        ("XXO .O. .X.", {}, "O"),  # O would make a line before X had both a2 and a3
        ("XOX .O. OXX", {}, "X"),  # O's middle row needs two turns, and it has one
        ("OO. ... XXX", {}, "X"),
        ("XOT ... ...", {"players": 3}, "XOT"),
        ("XOT X.. ...", {"players": 3}, "XOT"),
        ("XOT .X. ..O", {"players": 3}, ""),
        ("XOT S.. ...", {"players": 4, "teams": True}, "XO"),
        ("XOT SX. O..", {"players": 4, "teams": True}, "X"),
    ],
)
def test_a_side_can_win_while_some_play_gives_it_the_first_line(picture, settings, hopeful):
    board = drawn(picture, **settings)
    assert "".join(filter(board.can_win, board.rules.sides)) == hopeful
    assert winners_by_any_play(board) - {None} == set(hopeful)


@pytest.mark.parametrize(
    "rules", [Rules(4), Rules(4, 3, 3), Rules(4, 3, 4, True), Rules(variant="ultimate")], ids=repr
)
def test_who_can_win_is_exact_in_an_endgame(rules):
    answers = set()
    for seed in range(40):
        board, chance = Board(rules), Random(seed)
        while not board.is_over():
            if board.state.cells_left <= (6 if seed > 1 else 9):
                winners = winners_by_any_play(board) - {None}
                assert set(filter(board.can_win, rules.sides)) == winners
                assert board.is_winnable() == bool(winners)
                answers.add(len(winners))
            board.place_move(chance.choice(board.get_available_moves()), board.next_mark)
    assert answers >= {1, 2}


@pytest.mark.parametrize(("variant", "overlooked"), [("classic", 156), ("misere", 72)])
def test_who_can_win_is_exact_in_every_position_of_3x3(variant, overlooked):
    winners, too_late = {}, []

    def visit(board):
        if (key := repr(board)) not in winners:
            if board.is_over():
                winners[key] = {board.check_winner()} - {None}
            else:
                later = [visit(played(board, cell)) for cell in board.get_available_moves()]
                winners[key] = set().union(*later)
                waiting = "O" if board.next_mark == "X" else "X"
                too_late.append(board.state.might_win(waiting) and waiting not in winners[key])
            assert set(filter(board.can_win, "XO")) == winners[key]
            assert board.is_winnable() == bool(winners[key])
        return winners[key]

    visit(Board(Rules(variant=variant)))
    assert sum(too_late) == overlooked
