from functools import cache

from tests.engine.reference import OPPOSITE, best_of, played
from ttt import Board, Game, Outcome, Rules, Verdict, analyse, bot, referee

RULES = Rules(variant="misere")


@cache
def naive(text):
    mark, verdicts = "OX"[text.count(".") % 2], {}
    for cell in (cell for cell in range(9) if text[cell] == "."):
        after = text[:cell] + mark + text[cell + 1 :]
        if referee([after[:3], after[3:6], after[6:]]) == mark:
            verdicts[cell] = Verdict("loss", 1)
        else:
            reply = best_of(naive(after)) if "." in after else Verdict("draw")
            verdicts[cell] = Verdict(OPPOSITE[reply.result], reply.plies and reply.plies + 1)
    return verdicts


def test_whoever_makes_a_line_loses_even_with_the_last_cell():
    assert Game.from_moves([0, 3, 1, 4, 2], RULES).outcome == Outcome("O", (0, 1, 2), "line")
    assert Game.from_moves([0, 1, 2, 3, 4, 5, 7, 6, 8], RULES).outcome.winner == "O"
    assert Game.from_moves([4, 0, 1, 7, 2, 6, 3, 5, 8], RULES).outcome == Outcome(None, (), "full")


def test_x_must_open_in_the_centre():
    results = [verdict.result for verdict in analyse(Board(RULES)).values()]
    assert results == ["loss"] * 4 + ["draw"] + ["loss"] * 4


def test_a_side_can_win_while_the_other_can_make_a_line():
    board = Game.from_moves([0, 1, 2, 4, 7, 6, 8], RULES).board
    assert board.rows() == ["XOX",
                            ".O.",
                            "OXX"]  # fmt: skip
    assert (board.can_win("X"), board.can_win("O")) == (False, True)


def test_analysis_and_hard_agree_with_minimax_in_every_position():
    layer, hard, positions = [Board(RULES)], bot("hard", seed=0), 0
    while layer:
        for board in layer:
            expected = naive("".join(board.rows()))
            assert analyse(board) == expected
            assert expected[hard.get_move(board)] == best_of(expected)
        positions += len(layer)
        later = (played(board, cell) for board in layer for cell in board.get_available_moves())
        layer = list({repr(board): board for board in later if not board.is_over()}.values())
    assert positions == 4_520
