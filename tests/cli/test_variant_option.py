import pytest

from ttt.variants import VARIANTS


@pytest.mark.parametrize("variant", VARIANTS)
def test_bots_play_a_game_and_a_tournament_of_each_variant(ttt, variant):
    game = ttt(f"play --variant {variant} --x hard --o easy --seconds 0.005 --seed 1")
    assert game.stdout.endswith(("X wins\n", "O wins\n", "Draw\n"))
    assert game.stdout.isascii()
    league = ttt(f"tournament medium easy --variant {variant} --games 10 --seed 1")
    assert league.stdout.splitlines()[1].startswith("medium")


def test_vanishing_shows_the_marks_that_go_next_and_counts_down(ttt):
    circle = "a1 b1 c1 b2 a2 c2 b3 a3 "
    assert "Moves left" not in ttt(f"analyse --variant vanishing {circle * 6}").stdout
    assert ttt(f"analyse --variant vanishing {circle * 7}").stdout.startswith(
        "   a b c\n"
        "1  . . x\n"
        "2  X o O\n"
        "3  O X .\n"
        "c1 vanishes when X next moves\n"
        "b2 vanishes when O next moves\n"
        "Moves left before a draw: 4\n"
    )


def test_ultimate_gives_its_rule_and_asks_again_after_a_cell_in_the_wrong_board(ttt):
    result = ttt("play --variant ultimate --o human", "d4\nb2\nf4\nh2\ne4\na1\nquit\n")
    assert result.stdout.startswith("Take three small boards in a row")
    assert result.stderr == "a1 is in the top left board, and this move must be in the top one\n"
    assert (
        "   a b c   d e f   g h i\n"
        "1  . . . | * * * | . . .\n"
        "2  . O . | * * * | . O .\n"
        "3  . . . | * * * | . . .\n"
        "   ------+-------+------\n"
        "4  . . . | X X X | . . .\n"
        "5  . . . | X X X | . . .\n"
        "6  . . . | X X X | . . .\n"
        "   ------+-------+------\n"
        "7  . . . | . . . | . . .\n"
        "8  . . . | . . . | . . .\n"
        "9  . . . | . . . | . . .\n"
        "O plays on a * in the top board\n"
    ) in result.stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play --variant ultimate --size 3", "size of Ultimate must be 9, not 3"),
        ("analyse --variant vanishing --k 4", "k of Vanishing must be 3, not 4"),
        ("analyse --variant ultimate e5 a1", "move 2: a1 is in the top left board"),
        ("play --variant vanishing --o bruck", "bruck does not play Vanishing"),
        ("tournament hard mcts --variant ultimate", "mcts does not play Ultimate"),
        ("play --variant vanishing --fifteen", "by the classic rules"),
        ("play --variant gomoku", "'classic', 'vanishing', 'ultimate'"),
    ],
)
def test_what_a_variant_does_not_allow_is_refused(ttt, line, cause):
    result = ttt(line)
    assert result.exit_code == 2
    assert cause in result.stderr
