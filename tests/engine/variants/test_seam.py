"""What holds for every variant in the table."""

import json
import pickle
from random import Random

import msgspec
import pytest

from ttt import Board, Game, GameOverError, MoveError, Rules, analyse, bot, play
from ttt.bots import BOTS, is_instant
from ttt.known import is_unbeatable, known_value
from ttt.search.deadline import Deadline
from ttt.search.engines import engine_for, is_solved_at_once
from ttt.variants import CLASSIC, VARIANTS

NEW = [name for name in VARIANTS if name != CLASSIC]


@pytest.fixture(params=NEW)
def rules(request):
    return Rules(variant=request.param)


def random_game(rules, seed):
    return play([bot("easy", seed), bot("easy", seed + 1000)], rules)


def test_a_variant_has_one_board_for_two(rules):
    row = VARIANTS[rules.variant]
    assert rules == Rules(row.size, row.k, 2, False, rules.variant) != Rules(row.size, row.k)
    assert eval(repr(rules)) == rules
    for name, value in ("size", 4), ("k", 4), ("players", 3):
        with pytest.raises(ValueError, match=rf"^{name} of {row.label} must be \d, not {value}$"):
            Rules(variant=rules.variant, **{name: value})
    with pytest.raises(ValueError, match="teams"):
        Rules(variant=rules.variant, teams=True)


@pytest.mark.parametrize("name", ["gomoku", "", None, ["classic"]])
def test_an_unknown_variant_is_refused_with_the_known_ones(name):
    with pytest.raises(ValueError, match="variant must be one of classic, vanishing, ultimate"):
        Rules(variant=name)


def test_rules_stored_without_a_variant_are_classic():
    stored = msgspec.json.decode('{"size":5,"k":4,"players":2,"teams":false}', type=Rules)
    assert stored == Rules(5, 4)
    assert hash(stored) == hash(Rules(5, 4))
    assert repr(stored) == "Rules(size=5, k=4, players=2, teams=False)"


def test_rules_are_stored_with_their_variant(rules):
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules


def test_just_the_available_cells_are_taken_and_every_move_undoes_exactly(rules):
    def seen(game):
        board = game.board
        return board.rows(), board.get_available_moves(), board.details(), game.turn, game.outcome

    for seed in range(5):
        game, history = Game(rules), []
        for cell in random_game(rules, seed).moves:
            history.append(seen(game))
            available = game.board.get_available_moves()
            assert available == list(filter(game.board.is_valid_move, range(rules.cells)))
            for other in set(range(rules.cells)) - set(available):
                with pytest.raises(MoveError):
                    game.make_move(game.turn, other)
            assert seen(game) == history[-1]
            game.make_move(game.turn, cell)
        end = seen(game)
        assert game.board.get_available_moves() == []
        assert analyse(game.board) == {}
        with pytest.raises(GameOverError):
            game.make_move("X", 0)
        for earlier in reversed(history):
            game.undo()
            assert seen(game) == earlier
        for _ in history:
            game.redo()
        assert seen(game) == end


def test_a_board_can_go_to_another_process_and_its_details_to_a_page(rules):
    board = Game.from_moves(random_game(rules, 0).moves[:-1], rules).board
    assert pickle.loads(pickle.dumps(board)).details() == json.loads(json.dumps(board.details()))


def test_whoever_won_could_win_all_along(rules):
    for seed in range(20):
        game = random_game(rules, seed)
        winner = game.outcome.winner
        while winner and game.moves:
            assert game.board.can_win(winner)
            game.undo()


@pytest.mark.parametrize(("upper", "lower"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(rules, upper, lower):
    class Hard:
        """Limited by steps, so that a busy machine cannot change the result."""

        def get_move(self, board):
            return engine_for(rules).choose(board.state, dice, Deadline.of_steps(20))

    dice, large, lead = Random(0), known_value(rules) is None, 0
    games = 20 if large else 100
    for seed in range(games):
        players = [Hard() if upper == "hard" else bot(upper, seed), bot(lower, seed + 100)]
        winner = play(players[::-1] if seed % 2 else players, rules).outcome.winner
        lead += (winner == "XO"[seed % 2]) - (winner == "OX"[seed % 2])
    assert lead >= 0.3 * games  # 65% of the points


@pytest.mark.parametrize("name", ["medium", "hard"])
def test_a_win_is_taken_and_none_is_given_away_however_short_the_time(rules, name):
    def worth(board, cell):
        mark, board = board.next_mark, board.copy()
        if (winner := board.place_move(cell, mark)) or board.is_over():
            return {mark: 1, None: 0}.get(winner, -2)
        rival = board.next_mark
        return -any(board.copy().place_move(c, rival) == rival for c in board.get_available_moves())

    for seed in range(25):
        game = random_game(rules, seed)
        for _ in range(4):
            game.undo()
            board = game.board
            best = max(worth(board, cell) for cell in board.get_available_moves())
            assert worth(board, bot(name, seed, seconds=1e-9).get_move(board)) == best


@pytest.mark.parametrize("name", ["mcts", "bruck"])
def test_a_bot_for_classic_is_refused_by_name(rules, name):
    assert not BOTS[name].plays(rules)
    with pytest.raises(ValueError, match=rf"^{name} plays only .*classic"):
        bot(name).get_move(Board(rules))


def test_nothing_that_holds_for_classic_is_claimed(rules):
    assert not is_instant("hard", rules)
    assert not is_solved_at_once(rules)


def test_the_value_and_the_name_unbeatable_are_what_analysis_proves(rules):
    results = {verdict.result for verdict in analyse(Board(rules), 0.01).values()}
    value = next(each for each in ("win", None, "draw") if each in results)
    assert known_value(rules) == value
    assert is_unbeatable(rules, "X") == (value is not None)
    assert is_unbeatable(rules, "O") == (value == "draw")
