"""The state says what stands on the board and what each seat may do, so a page need not know."""

import pytest

from tests.harness.client import DRAW, X_WINS, play, start


def column(game, field):
    return [seat[field] for seat in game["seats"]]


def test_each_seat_is_told_what_it_may_do(world):
    ada, bob = world.person(), world.person()
    game = start(ada, bob)
    assert column(game, "may") == [["move", "resign", "abort"], ["resign", "abort"]]
    game = play(game, [ada, bob], [4, 0])
    assert column(game, "may") == [
        ["move", "resign", "draw", "takeback"],
        ["resign", "draw", "claim", "takeback"],
    ]
    assert column(ada.ok(game, "resign"), "may") == [["rematch"], ["rematch"]]


def test_alone_a_finished_game_can_be_undone_and_redone(world):
    ada = world.person()
    game = play(ada.new_game("me", "me"), [ada], X_WINS)
    assert game["seats"][0]["may"] == ["takeback", "rematch"]
    assert {"redo", "hint"} < set(ada.ok(game, "offer", kind="takeback")["seats"][0]["may"])


@pytest.mark.parametrize(
    ("cells", "results"), [(X_WINS, ["win", "loss"]), (DRAW, ["draw"] * 2), ((4,), [None] * 2)]
)
def test_each_seat_is_told_how_it_ended(world, cells, results):
    ada, bob = world.person(), world.person()
    assert column(play(start(ada, bob), [ada, bob], cells), "result") == results


def test_a_team_game_names_sides_and_turns(world):
    ada = world.person()
    game = play(ada.new_game(*["me"] * 4, size=5, teams=True), [ada], range(5))
    assert column(game, "side") == list("XOXO")
    assert (game["played_by"], game["turn"], game["next_turn"]) == ("XOTSX", "O", "T")


def test_nothing_is_legal_unless_the_game_is_being_played(world):
    ada = world.person()
    game = ada.new_game("me", "me")
    assert game["legal"] is None
    assert ada.new_game()["legal"] == ada.ok(game, "resign")["legal"] == []


def test_a_replay_gets_a_position_for_each_step(ada):
    game = play(ada.new_game("me", "me"), [ada], [4, 0])
    positions = ada.get(f"/api/games/{game['id']}/positions").json["positions"]
    assert ["".join(each["board"]) for each in positions] == [".........", "....X....", "O...X...."]


def test_the_rules_name_their_value_and_their_bots(visitor):
    reply = visitor.post("/api/rules", size=4, k=3).json
    bots = {each["bot"]: each for each in reply["bots"]}
    assert reply["value"] == "win"
    assert (bots["hard"]["label"], bots["hard"]["labels"]["X"]) == ("Hard", "Unbeatable")
    assert "bruck" not in bots
    assert [each["level"] for each in reply["bots"]] == [1, 2, 3, 4, 5, 6, 7, 8, None]


def test_a_seat_has_its_levels_number_and_own_name_beside_its_name(ada):
    seats = ada.new_game("open", "hard")["seats"]
    assert [(seat["name"], seat["level"], seat["level_name"]) for seat in seats] == [
        (None, None, None),
        ("Unbeatable bot", 8, "Hard"),
    ]
