"""Random games under every kind of rules, checked against a naive scan of the board."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ttt import Game, Rules, referee


def scan(rows, rules):
    """The side that has k in a row, if any."""
    size, k = rules.size, rules.k
    text = "\n".join(rows).translate(str.maketrans("TS", "XO") if rules.teams else {})
    for step in (1, size, size + 1, size + 2):
        lanes = "\n".join([text[offset::step] for offset in range(step)])
        for side in rules.sides:
            if side * k in lanes:
                return side
    return None


@pytest.mark.parametrize("size", range(3, 20))
@pytest.mark.parametrize(("players", "teams"), [(2, False), (3, False), (4, False), (4, True)])
@settings(derandomize=True, max_examples=4, deadline=None)
@given(data=st.data(), seed=st.integers())
def test_a_game_agrees_with_a_scan_at_every_move_and_undoes_exactly(
    size, players, teams, data, seed
):
    rules = Rules(size, data.draw(st.integers(3, size), label="k"), players, teams)
    game, history = Game(rules), []
    rows = game.board.rows()
    for number, cell in enumerate(Random(seed).sample(range(rules.cells), rules.cells)):
        assert game.turn == "XOTS"[number % players]
        history.append(rows)
        game.make_move(game.turn, cell)
        board, rows = game.board, game.board.rows()
        assert board.check_winner() == scan(rows, rules)
        if board.check_winner():
            break

    outcome, text = game.outcome, "".join(board.rows())
    assert outcome.winner == board.check_winner()
    assert board.get_available_moves() == [i for i, mark in enumerate(text) if mark == "."]
    if outcome.winner:
        assert cell in outcome.line
        assert len(outcome.line) >= rules.k
        assert {rules.side_of(text[each]) for each in outcome.line} == {outcome.winner}
    if players == 2:
        assert referee(board.rows(), rules.k) == (outcome.winner or "D")

    for rows in reversed(history):
        game.undo()
        assert (game.board.rows(), game.outcome) == (rows, None)
    for _ in history:
        assert game.outcome is None
        game.redo()
    assert game.outcome == outcome
