"""A new game for someone who plays alone."""

import pytest

from tests.harness.client import X_WINS, play, start


def restart(person, game, **body):
    return person.read({"id": person.ok(game, "restart", **body)["next_game"]})


def test_the_game_that_was_left_counts_for_nothing_and_a_second_press_makes_no_other(ada):
    left = ada.new_game("me", "hard", first_move=0, clock={"seconds": 60})
    game = restart(ada, left, bot="easy")
    assert [seat["bot"] for seat in game["seats"]] == [None, "easy"]
    assert (game["moves"], game["clock"]["seconds"]) == ([], 60)
    assert restart(ada, left)["id"] == game["id"]
    assert ada.read(left)["outcome"]["reason"] == "cancelled"
    assert ada.profile()["ladders"] == []


def test_a_result_stands_and_a_given_position_is_given_again_only_if_asked(ada):
    lost = ada.ok(ada.new_game("me", "hard", moves=[4, 0]), "resign")
    game = restart(ada, lost, same_position=True)
    assert (game["moves"], game["given"], game["series"]["wins"]) == ([4, 0], 2, [0, 1])
    assert ada.read(lost)["outcome"]["winner"] == "O"
    assert restart(ada, game).items() >= {"moves": [], "given": 0, "assisted": False}.items()


def test_nobody_restarts_a_game_that_is_anothers_too(ada, bob):
    for game in (start(ada, bob), ada.new_game()):
        assert ada.refusal(game, "restart") == "forbidden"
    assert bob.refusal(ada.new_game("me", "easy"), "restart") == "not_seated"


def test_on_one_screen_each_keeps_their_mark_and_score_and_the_start_alternates(ada):
    game = restart(ada, play(ada.new_game("me", "me"), [ada], X_WINS))
    assert (game["turn"], [seat["mark"] for seat in game["seats"]]) == ("O", ["O", "X"])
    assert game["series"]["wins"] == [0, 1]
    game = play(restart(ada, game), [ada], X_WINS)  # one that was left keeps its starter
    assert (game["outcome"]["winner"], game["played_by"]) == ("O", "OXOXO")
    path = f"/api/games/{game['id']}"
    assert ada.get(f"{path}/positions").json["positions"][-1]["board"] == game["board"]
    assert game["board"][0] == "OOO"
    moves = ada.get(f"{path}/review").json["moves"]
    assert moves[1]["mark"] == "X"
    assert "O answers" in moves[1]["comment"]
    game = restart(ada, game)
    assert (game["turn"], game["series"]["wins"]) == ("X", [1, 1])


def test_swapping_sides_changes_ones_mark_even_where_o_began(ada):
    game = ada.ok(ada.new_game("me", "easy", first="O"), "resign")
    game = ada.read({"id": ada.ok(game, "offer", kind="rematch")["next_game"]})
    assert [(seat["mark"], seat["bot"]) for seat in game["seats"]] == [("O", "easy"), ("X", None)]


def test_on_one_screen_teams_keep_their_names(ada):
    game = ada.new_game(*["me"] * 4, size=6, k=4, teams=True)
    for marks in ("OXST", "XOTS", "OXST"):
        game = ada.ok(game, "resign", mark="S")
        assert game["outcome"]["winner"] == "X"
        game = restart(ada, game)
        sides = {seat["mark"]: seat["side"] for seat in game["seats"]}
        assert ("".join(sides), sides) == (marks, {"X": "X", "T": "X", "O": "O", "S": "O"})


@pytest.mark.parametrize(
    ("variant", "cells"), [("vanishing", [0, 4, 5, 6, 2]), ("ultimate", [30, 10, 31, 13, 32])]
)
def test_a_variants_details_and_a_resignation_follow_the_marks(ada, variant, cells):
    first = ada.ok(ada.new_game("me", "me", variant=variant), "resign")
    game = play(restart(ada, first), [ada], cells)
    details = game["details"]
    taken = [small["taken"] for small in details.get("boards", []) if small["taken"]]
    assert (taken or list(details["fading"])) == ["O"]
    assert ada.ok(game, "resign", mark="O")["outcome"]["winner"] == "X"
