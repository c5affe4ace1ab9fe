"""Takebacks, undo and redo, and rematches."""

import pytest

from tests.harness.client import DRAW, O_WINS, X_WINS, play, start
from ttt_app.activity import history, leaving

TAKEBACK, REMATCH = {"kind": "takeback"}, {"kind": "rematch"}


@pytest.fixture
def people(world):
    return [world.person() for _ in range(3)]


def rematch(world, game, *people):
    for person in people:
        game = person.ok(game, "offer", **REMATCH)
    return world.read({"id": game["next_game"]})


def test_a_takeback_rewinds_to_before_the_askers_latest_move(ada, bob, via):
    game = via(ada).ok(play(start(ada, bob), [ada, bob], [0, 4]), "offer", **TAKEBACK)
    assert (game["offer"], game["moves"]) == ({"kind": "takeback", "by": "X"}, [0, 4])
    assert ada.refusal(game, "answer", accept=True, **TAKEBACK) == "not_now"
    game = via(bob).ok(game, "answer", accept=True, **TAKEBACK)
    assert (game["moves"], game["turn"], game["offer"]) == ([], "X", None)
    assert ada.refusal(game, "redo") == "not_now"


def test_any_move_cancels_a_takeback_offer(ada, bob):
    game = ada.ok(ada.move(start(ada, bob), 0), "offer", **TAKEBACK)
    game = bob.move(game, 4)
    assert (game["offer"], game["lapsed"]) == (None, "takeback")
    assert ada.move(game, 8)["lapsed"] is None


def test_an_offer_of_a_draw_outlasts_its_makers_move_and_no_other(people):
    ada, bob, _ = people
    offered = ada.ok(play(start(ada, bob), [ada, bob], [0, 4]), "offer", kind="draw")
    game = ada.move(offered, 8)
    assert (game["offer"], game["lapsed"]) == (offered["offer"], None)
    game = bob.move(game, 1)
    assert (game["offer"], game["lapsed"]) == (None, "draw")
    game = ada.move(ada.ok(game, "offer", kind="draw"), 7)
    game = bob.ok(game, "answer", kind="draw", accept=True)
    assert (game["outcome"]["reason"], game["lapsed"]) == ("agreed", None)


@pytest.mark.parametrize("kind", ["draw", "takeback"])
def test_a_refused_offer_waits_for_its_makers_next_move(people, kind):
    ada, bob, _ = people
    game = play(start(ada, bob), [ada, bob], [0, 4, 8])
    ada.ok(ada.ok(game, "offer", kind=kind), "answer", kind=kind, accept=False)  # only withdrawn
    game = bob.ok(ada.ok(game, "offer", kind=kind), "answer", kind=kind, accept=False)
    assert {"draw", "takeback"} - set(game["seats"][0]["may"]) == {kind}
    game = bob.move(game, 1)
    assert ada.refusal(game, "offer", kind=kind) == "not_now"
    assert ada.ok(ada.move(game, 7), "offer", kind=kind)["offer"]["kind"] == kind


def test_after_a_refused_rematch_the_next_offer_is_the_other_sides(world, people):
    ada, bob, _ = people
    game = ada.ok(start(ada, bob), "resign")
    bob.ok(ada.ok(game, "offer", **REMATCH), "answer", accept=False, **REMATCH)
    assert ada.refusal(game, "offer", **REMATCH) == "not_now"
    leaving.drop(world.site, ada.id, bob.ok(game, "offer", **REMATCH)["id"])  # from the home page
    assert bob.refusal(game, "offer", **REMATCH) == "not_now"
    assert rematch(world, game, ada, bob, bob)["status"] == "playing"


@pytest.mark.parametrize(("cells", "may_undo"), [(X_WINS, False), (DRAW, False), (O_WINS, True)])
def test_of_finished_games_against_a_bot_only_a_loss_is_undone(world, monkeypatch, cells, may_undo):
    monkeypatch.setattr("ttt_app.games.bots.choose", lambda _, match, __: cells[len(match.moves)])
    ada = world.person()
    game = ada.new_game("me", "easy")
    for cell in cells[::2]:
        ada.move(world.read(game), cell)
        world.settle()
    assert world.read(game)["cleared"] == (cells == X_WINS)
    assert ada.act(game, "offer", **TAKEBACK).get("error") == (None if may_undo else "game_over")


def test_a_takeback_needs_every_other_person_and_one_refusal_ends_it(people):
    ada, bob, eve = people
    for last_answer, moves in ((False, [0, 1, 2]), (True, [0])):
        game = play(start(*people, size=5), people, [0, 1, 2])
        bob.ok(game, "offer", **TAKEBACK)
        game = ada.ok(game, "answer", accept=True, **TAKEBACK)
        assert (game["moves"], game["awaited"]) == ([0, 1, 2], [eve.id])
        game = eve.ok(game, "answer", accept=last_answer, **TAKEBACK)
        assert (game["moves"], game["offer"]) == (moves, None)


def test_crossing_takeback_offers_are_no_agreement(ada, bob):
    game = ada.ok(play(start(ada, bob), [ada, bob], [0, 4]), "offer", **TAKEBACK)
    assert bob.refusal(game, "offer", **TAKEBACK) == "not_now"


def test_undo_against_a_bot_takes_its_reply_too_and_redo_restores_both(world):
    ada = world.person()
    game = ada.move(ada.new_game("me", "easy"), 4)
    world.settle()
    moves = world.read(game)["moves"]
    assert len(moves) == 2
    assert ada.ok(game, "offer", **TAKEBACK)["moves"] == []
    assert ada.ok(game, "redo")["moves"] == moves


def test_a_shared_screen_undoes_one_move_at_a_time_and_a_new_move_clears_redo(ada, via):
    ada, game = via(ada), play(ada.new_game("me", "me"), [ada], [0, 4, 8])
    assert [ada.ok(game, "offer", **TAKEBACK)["moves"] for _ in range(2)] == [[0, 4], [0]]
    game = ada.ok(game, "redo")
    assert (game["moves"], game["can_redo"]) == ([0, 4], True)
    assert ada.refusal(ada.move(game, 1), "redo") == "not_now"


def test_a_game_alone_can_be_reopened_after_a_line_until_a_rematch_begins(ada):
    games = f"/api/players/{ada.id}/games"
    game = ada.ok(play(ada.new_game("me", "me"), [ada], X_WINS), "offer", **TAKEBACK)
    assert (game["status"], game["outcome"], game["turn"]) == ("playing", None, "X")
    assert ada.get(games).json["games"] == []
    game = ada.ok(game, "redo")
    assert ada.get(games).json["games"] == [game]
    assert ada.refusal(ada.ok(game, "offer", **REMATCH), "offer", **TAKEBACK) == "game_over"


def test_a_resignation_cannot_be_undone(ada):
    game = ada.ok(ada.move(ada.new_game("me", "me"), 4), "resign")
    assert game["outcome"] == {"winner": "X", "line": [], "reason": "resigned"}
    assert ada.refusal(game, "offer", **TAKEBACK) == "game_over"


def test_a_rematch_keeps_the_rules_swaps_the_seats_and_leads_watchers_on(ada, bob, visitor, via):
    game = ada.ok(start(ada, bob, size=5, k=4, clock={"seconds": 600, "increment": 3}), "resign")
    watcher = visitor.socket().watch(game)
    assert via(ada).ok(game, "offer", **REMATCH)["offer"] == {"kind": "rematch", "by": "X"}
    game = via(bob).ok(game, "answer", accept=True, **REMATCH)
    assert watcher.expect("state", lambda state: state["next_game"]) == game
    new = ada.read({"id": game["next_game"]})
    assert [seat["player"] for seat in new["seats"]] == [bob.id, ada.id]
    assert (new["size"], new["k"], new["status"], new["clock"]["increment"]) == (5, 4, "playing", 3)
    assert new["clock"]["remaining_ms"] == {"X": 600_000, "O": 600_000}


def test_a_declined_rematch_makes_no_game(ada, bob):
    game = ada.ok(ada.ok(start(ada, bob), "resign"), "offer", **REMATCH)
    game = bob.ok(game, "answer", accept=False, **REMATCH)
    assert (game["offer"], game["next_game"]) == (None, None)


def test_the_score_of_a_series_follows_the_players(world, people):
    ada, bob, _ = people
    game = play(start(ada, bob), [ada, bob], X_WINS)
    game = play(rematch(world, game, ada, bob), [bob, ada], DRAW)
    assert game["series"] == {"wins": [0, 1], "draws": 1}
    game = play(rematch(world, game, ada, bob), [ada, bob], X_WINS)
    assert game["series"] == {"wins": [2, 0], "draws": 1}


def test_a_series_goes_on_after_a_game_that_is_called_off(world, people):
    ada, bob, _ = people
    game = play(start(ada, bob), [ada, bob], X_WINS)
    game = play(rematch(world, game, ada, bob), [bob, ada], X_WINS)
    called_off = bob.ok(rematch(world, game, ada, bob), "abort")
    game = rematch(world, called_off, ada, bob)
    assert game["series"] == {"wins": [1, 1], "draws": 0}
    assert [seat["player"] for seat in game["seats"]] == [ada.id, bob.id]  # nobody dodges a side


def test_a_rematch_of_three_rotates_by_one_and_brings_back_those_who_went_out(world, people):
    ada, bob, eve = people
    game = bob.ok(ada.ok(start(*people, size=5), "resign"), "resign")
    seats = rematch(world, game, *people)["seats"]
    assert [seat["player"] for seat in seats] == [bob.id, eve.id, ada.id]
    assert {(seat["bot"], seat["out"]) for seat in seats} == {(None, None)}


def test_play_again_against_a_bot_can_keep_the_starter_or_change_the_level(world):
    ada = world.person()
    game = ada.ok(ada.new_game("me", "easy"), "resign")
    for bot, wins in (("easy", [0, 1]), ("hard", [0, 0])):
        game = ada.ok(game, "offer", seats=["me", bot], **REMATCH)
        game = world.read({"id": game["next_game"]})
        assert [seat["bot"] for seat in game["seats"]] == [None, bot]
        assert game["series"]["wins"] == wins
        ada.ok(game, "resign")


def test_a_cancelled_game_stays_off_the_list_of_games_to_go_back_to(world):
    ada = world.person()
    kept, cancelled = ada.new_game(), ada.ok(ada.new_game(), "cancel")
    ada.ok(cancelled, "join")
    assert [game.match.id for game in history.unfinished(world.site, ada.id)] == [kept["id"]]
