"""Three and four players, and teams."""

import pytest

from tests.harness.client import play, start
from ttt_app.players.career import PEOPLE


@pytest.fixture
def four(world):
    return [world.person() for _ in range(4)]


def test_four_people_fill_one_invitation_and_move_in_order(four):
    game = four[0].new_game("me", "open", "open", "open", size=5)
    assert [person.ok(game, "join")["status"] for person in four] == ["waiting"] * 3 + ["playing"]
    game = play(game, four, range(4))
    assert (game["board"][0], game["turn"]) == ("XOTS.", "X")


def test_a_line_of_both_of_a_teams_marks_wins_for_the_team(four):
    game = play(start(*four, size=5, k=3, teams=True), four, [20, 0, 22, 1, 24, 2])
    assert game["board"][0] == "OSO.."
    assert game["outcome"] == {"winner": "O", "line": [0, 1, 2], "reason": "line"}
    assert [person.profile()["records"][PEOPLE]["win"] for person in four] == [0, 1, 0, 1]


def test_one_resignation_loses_for_the_team(four):
    game = four[3].ok(start(*four, size=5, teams=True), "resign")
    assert game["outcome"] == {"winner": "X", "line": [], "reason": "resigned"}


@pytest.mark.parametrize("reason", ["resigned", "timeout", "left"])
def test_a_bot_plays_on_for_one_of_three_who_goes_out(world, four, reason):
    ada, bob, _ = three = four[:3]
    game = play(start(*three, size=7, clock={"seconds": 400}), three, [0, 24, 48])
    world.wait(400 if reason == "timeout" else 300)
    if reason == "resigned":
        ada.ok(game, "resign")
    elif reason == "left":
        bob.ok(game, "claim")
    world.settle()
    game = world.read(game)
    assert [seat["out"] for seat in game["seats"]] == [reason, None, None]
    assert (len(game["moves"]), game["turn"]) == (4, "O")
    assert ada.refusal(game, "resign") == "not_seated"
    assert ada.refusal(game, "move", cell=5, version=game["version"]) == "not_seated"


def test_the_last_side_that_is_not_out_wins(four):
    game = start(*four, size=7)
    outcomes = [four[index].ok(game, "resign")["outcome"] for index in (1, 3, 0)]
    assert outcomes == [None, None, {"winner": "T", "line": [], "reason": "resigned"}]


def test_a_person_who_went_out_has_lost_even_if_the_bot_wins(world, four):
    ada, *_ = three = four[:3]
    game = ada.ok(play(start(*three, size=5, k=3), three, [0, 10, 20, 1, 14, 24]), "resign")
    world.settle()
    assert world.read(game)["outcome"]["winner"] == "X"
    assert ada.profile()["records"][PEOPLE] == {"win": 0, "draw": 0, "loss": 1}


def test_a_takeback_does_not_wait_for_someone_who_is_out(four):
    ada, bob, eve = three = four[:3]
    game = eve.ok(ada.move(start(*three, size=5), 0), "resign")
    ada.ok(game, "offer", kind="takeback")
    assert bob.ok(game, "answer", kind="takeback", accept=True)["moves"] == []


@pytest.mark.parametrize("bot", ["easy", "medium", "tough", "hard", "mcts"])
def test_a_bot_blocks_the_next_players_win(world, bot):
    game = world.person().new_game("me", "me", bot, size=5, k=3, moves=[0, 14, 20, 1, 22])
    world.settle()
    assert world.read(game)["moves"][5:] == [2]


def test_a_bot_completes_a_line_of_its_partners_marks(ada):
    seats = ("me", "me", "medium", "me")
    game = ada.new_game(*seats, size=5, k=3, teams=True, moves=[0, 12, 20, 9, 1, 23])
    outcome = ada.wait_for(game, lambda state: len(state["moves"]) > 6)["outcome"]
    assert outcome == {"winner": "X", "line": [0, 1, 2], "reason": "line"}
