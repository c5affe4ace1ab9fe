from itertools import combinations

import pytest

from ttt import Board, Game, GameOverError, Rules, bot
from ttt.lab.fifteen import SQUARE, NumberPicker, bruck_cells, bruck_record
from ttt.rules import lines


def follows_the_rule(moves, mark, win_first=False):
    turns = range("XO".index(mark), len(moves), 2)
    return all(moves[i] in bruck_cells(Game.from_moves(moves[:i]).board, win_first) for i in turns)


def test_the_triples_that_sum_to_15_are_exactly_the_lines():
    triples = {cells for cells in combinations(range(9), 3) if sum(SQUARE[c] for c in cells) == 15}
    assert triples == set(lines(3, 3))


def test_bruck_starts_with_5_whenever_it_is_free():
    assert SQUARE[bot("bruck").get_move(Board())] == 5
    assert SQUARE[bot("bruck").get_move(Board.from_rows(["X..", "...", "..."]))] == 5


def test_bruck_blocks_before_it_wins_unless_the_steps_are_swapped():
    board = Board.from_rows(["OO.",
                             "XX.",
                             "..."])  # fmt: skip
    assert bot("bruck").get_move(board) == 2
    assert bruck_cells(board, win_first=True) == [5]


def test_bruck_otherwise_makes_the_most_pairs_that_can_be_completed():
    board = Board.from_rows(["XO.",
                             ".X.",
                             "..O"])  # fmt: skip
    assert bruck_cells(board) == [3, 6]


def test_bruck_breaks_ties_by_its_seed():
    board = Board.from_rows(["...", ".X.", "..."])
    choices = [bot("bruck", seed).get_move(board) for seed in range(10)]
    assert choices == [bot("bruck", seed).get_move(board) for seed in range(10)]
    assert len(set(choices)) > 1


def test_bruck_plays_only_an_unfinished_3x3_for_two():
    for rules in (Rules(4), Rules(players=3)):
        with pytest.raises(ValueError, match="only 3×3"):
            bot("bruck").get_move(Board(rules))
    with pytest.raises(GameOverError):
        bot("bruck").get_move(Board.from_rows(["XXX", "OO.", "..."]))


@pytest.mark.parametrize(("ending", "winner"), [([5, 8], None), ([8], "O")])
def test_the_rule_does_not_always_win_when_it_starts(ending, winner):
    moves = [4, 0, 1, 7, 2, 6, 3, *ending]
    assert follows_the_rule(moves, "X")
    assert Game.from_moves(moves).outcome.winner == winner


@pytest.mark.parametrize("win_first", [False, True])
@pytest.mark.parametrize("mark", "XO")
def test_the_record_counts_every_line_of_play_and_shows_a_loss(mark, win_first):
    def winners(moves):
        game = Game.from_moves(moves)
        if game.outcome:
            return [game.outcome.winner]
        ours = game.turn == mark
        cells = bruck_cells(game.board, win_first) if ours else game.board.get_available_moves()
        return [winner for cell in cells for winner in winners([*moves, cell])]

    record, every, rival = bruck_record(mark, win_first), winners([]), "XO".replace(mark, "")
    assert [record.wins, record.draws, record.losses] == [*map(every.count, (mark, None, rival))]
    assert follows_the_rule(record.failure, mark, win_first)
    assert Game.from_moves(record.failure).outcome.winner == rival


def test_a_person_picks_by_number_and_is_asked_again():
    typed, heard = iter(["b2", "0", "5", " 8 "]), []
    person = NumberPicker(lambda prompt: next(typed), heard.append)
    assert person.get_move(Board.from_rows(["...", ".X.", "..."])) == 0
    assert heard[-1].startswith("5 is taken")
