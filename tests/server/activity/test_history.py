"""Finished games, downloads, records and ratings."""

import csv
import io
import re

import pytest
from sqlalchemy import text

from tests.harness.client import DRAW, O_WINS, X_WINS, Client, at_once, play, start
from ttt import Game, Rules, bot
from ttt.variants import VARIANTS
from ttt_app.activity.history import PAGE


def ratings(*people):
    return [person.profile()["rating"] for person in people]


def test_history_pages_the_latest_to_end_first_whatever_ends_meanwhile(ada):
    games = [ada.new_game("me", "me") for _ in range(2 * PAGE + 1)]
    unfinished, *ended = games[::2] + games[1::2]
    ended = [ada.ok(game, "resign") for game in ended]
    path = f"/api/players/{ada.id}/games"
    first = ada.get(path).json
    assert re.fullmatch(r"[\w-]+", first["next"], re.ASCII)
    unfinished = ada.ok(unfinished, "resign")
    second = ada.get(f"{path}?after={first['next']}").json
    assert (first["games"] + second["games"], second["next"]) == (ended[::-1], None)
    assert ada.get(f"{path}.json").json == {"games": [unfinished, *ended[::-1]]}


def test_another_player_gets_only_the_games_that_they_shared(ada, bob, eve, visitor):
    bob.ok(start(bob, eve), "resign")
    shared = []
    for _ in range(PAGE + 1):
        shared.insert(0, ada.ok(start(ada, bob), "resign"))
    alone = ada.ok(ada.new_game("me", "me"), "resign")
    for reader, player in ((ada, bob), (bob, ada)):
        path = f"/api/players/{player.id}/games"
        first = reader.get(path).json
        assert first["games"] + reader.get(f"{path}?after={first['next']}").json["games"] == shared
    for address in (path, f"{path}.json", f"{path}.csv", f"/p/{ada.id}"):
        seen = {each: each.get(address).body.decode() for each in (ada, bob, eve, visitor)}
        assert [each for each in seen if alone["id"] in seen[each]] == [ada]
        assert [each for each in seen if shared[0]["id"] in seen[each]] == [ada, bob]
        assert visitor.get(address).status == (401 if "api" in address else 200)
    assert eve.get("/api/players/nobody/games").error == "not_found"


@pytest.mark.parametrize("cursor", ["x", "1", "9" * 30 + "-a", "1-%00", "-1-a"])
def test_a_made_up_cursor_is_a_bad_request(ada, cursor):
    assert ada.get(f"/api/players/{ada.id}/games?after={cursor}").error == "bad_request"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "007", "true", '"=1",x'])
def test_a_name_stays_text_in_a_spreadsheet(server, ada, name):
    other = Client(server.url).sign_up(name)
    game = play(start(ada, other), [ada, other], X_WINS)
    saved = ada.get(f"/api/players/{ada.id}/games.csv").body.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(saved))
    assert (row["game"], row["X"], row["O"]) == (game["id"], "Ada", f"'{name}")
    assert (row["result"], row["elo"], row["moves"]) == ("win", "16", "a1 a2 b1 b2 c1")


def test_records_are_kept_against_people_and_against_each_bot(ada, bob):
    for cells in (X_WINS, X_WINS, O_WINS, DRAW):
        play(start(ada, bob), [ada, bob], cells)
    ada.ok(ada.new_game("me", "hard"), "resign")
    play(ada.new_game("me", "me"), [ada], X_WINS)
    assert ada.profile()["records"] == {
        "people": {"win": 2, "draw": 1, "loss": 1},
        "hard": {"win": 0, "draw": 0, "loss": 1},
    }


def test_a_hint_an_undo_or_a_given_position_keeps_a_game_out_of_the_record(ada):
    hinted = ada.ok(ada.new_game("me", "easy"), "hint")
    undone = ada.ok(ada.move(ada.new_game("me", "easy"), 4), "offer", kind="takeback")
    for game in (hinted, undone, ada.new_game("me", "easy", moves=[0, 1])):
        ada.ok(game, "resign")
    assert ada.profile()["records"] == {}


def lose_to_hard(world, person):
    game = person.new_game("me", "hard")
    while (game := world.read(game))["turn"]:
        person.move(game, "".join(game["board"]).index("."))
        world.settle()
    return game


def test_undoing_a_loss_takes_it_out_of_the_record(world):
    ada = world.person()
    game = lose_to_hard(world, ada)
    assert sum(ada.profile()["records"]["hard"].values()) == 1
    ada.ok(ada.ok(game, "offer", kind="takeback"), "redo")
    assert ada.profile()["records"] == {}


def play_out(world, person, level, **rules):
    """The person plays perfectly."""
    game = person.new_game("me", level, **rules)
    while (game := world.read(game))["turn"]:
        board = Game.from_moves(game["moves"], Rules(**rules)).board
        person.move(game, bot("hard", seed=1).get_move(board))
        world.settle()
    return game


def cleared(person):
    return {each["variant"]: each["cleared"] for each in person.profile()["ladders"]}


def test_records_against_bots_are_split_by_game_beside_their_totals(ada, bob):
    for rules in ({}, {}, {"variant": "misere"}, {"size": 15}):
        ada.ok(ada.new_game("me", "medium", **rules), "resign")
    play(start(ada, bob), [ada, bob], X_WINS)
    profile = ada.profile()
    assert profile["records"]["medium"] == {"win": 0, "draw": 0, "loss": 4}
    lost = [{"medium": {"win": 0, "draw": 0, "loss": losses}} for losses in (1, 2)]
    assert profile["ladders"] == [
        {"variant": "classic", "size": 3, "k": 3, "records": lost[1], "cleared": None},
        {"variant": "misere", "size": 3, "k": 3, "records": lost[0], "cleared": None},
        {"variant": "classic", "size": 15, "k": 5, "records": lost[0], "cleared": None},
    ]


def test_the_highest_level_beaten_is_cleared_for_good(world):
    ada = world.person()
    games = [play_out(world, ada, level, variant="vanishing") for level in ("sharp", "easy")]
    assert cleared(ada) == {"vanishing": "sharp"}
    assert ada.refusal(games[0], "offer", kind="takeback") == "game_over"


@pytest.mark.parametrize(("level", "clears"), [("hard", "hard"), ("tough", None)])
def test_a_draw_clears_only_a_level_that_cannot_be_beaten(world, monkeypatch, level, clears):
    ada = world.person()
    monkeypatch.setattr("ttt_app.games.bots.choose", lambda _, match, __: DRAW[len(match.moves)])
    game = ada.new_game("me", level)
    for cell in DRAW[::2]:
        ada.move(world.read(game), cell)
        world.settle()
    assert ada.profile()["records"][level]["draw"] == 1
    assert cleared(ada) == {"classic": clears}


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_downloads_name_the_variant_after_the_released_columns(ada, variant):
    ada.ok(ada.move(ada.new_game("me", "me", variant=variant), 4), "resign")
    path = f"/api/players/{ada.id}/games"
    header, row = csv.reader(io.StringIO(ada.get(f"{path}.csv").body.decode("utf-8-sig")))
    assert " ".join(header[:13]) == "game ended size k X O T S winner reason result elo moves"
    assert row[12:] == ["e1" if variant == "ultimate" else "b2", variant, ""]
    assert ada.get(f"{path}.json").json["games"][0]["variant"] == variant


def test_ratings_start_at_1200_and_move_by_32_times_the_surprise(ada, bob):
    assert ratings(ada, bob) == [1200, 1200]
    changes = [play(start(ada, bob), [ada, bob], end)["rating_changes"] for end in (X_WINS, O_WINS)]
    assert changes == [{"X": 16, "O": -16}, {"X": -17, "O": 17}]
    assert ratings(ada, bob) == [1199, 1201]
    assert ada.profile()["ratings"] == [1200, 1216, 1199]


def test_only_two_people_who_have_both_moved_are_rated(ada, bob, eve):
    ada.ok(ada.move(start(ada, bob), 4), "resign")
    play(ada.new_game("me", "me"), [ada], X_WINS)
    ada.ok(ada.new_game("me", "easy", moves=[0, 1]), "resign")
    bob.ok(ada.ok(play(start(ada, bob, eve), [ada, bob, eve], [0, 1, 2]), "resign"), "resign")
    assert [person.profile()["ratings"] for person in (ada, bob, eve)] == [[], [], []]


def test_a_game_is_rated_once_however_its_end_is_raced_and_retried(ada, bob):
    game = play(start(ada, bob), [ada, bob], X_WINS[:-1])
    winning = (ada, "move", {"cell": X_WINS[-1], "version": game["version"]})
    at_once(lambda each: each[0].act(game, each[1], **each[2]), [winning, (bob, "resign", {})] * 3)
    assert ratings(ada, bob) == [1216, 1184]


def test_games_of_one_player_that_end_together_all_count(ada, bob):
    games = [play(start(*pair), pair, [0, 1]) for pair in [(ada, bob), (bob, ada)] * 3]
    at_once(lambda game: bob.ok(game, "resign"), games)
    assert ada.profile()["ratings"] == [1200, 1216, 1231, 1244, 1256, 1267, 1277]
    assert ratings(bob) == [1123]


def test_the_leaderboard_has_rated_players_only_and_the_best_first(ada, bob, eve):
    for person in (ada, bob, eve):
        person.request("PATCH", "/api/me", {"listed": True})
    play(start(ada, bob), [ada, bob], O_WINS)
    leaders = eve.get("/api/leaderboard").json["players"]
    assert leaders == sorted(leaders, key=lambda leader: -leader["rating"])
    assert [leader for leader in leaders if leader["id"] in (ada.id, bob.id, eve.id)] == [
        {"id": bob.id, "name": "Bob", "rating": 1216},
        {"id": ada.id, "name": "Ada", "rating": 1184},
    ]


def test_a_games_end_and_its_ratings_are_stored_together_or_not_at_all(world):
    ada, bob = world.person(), world.person()
    game = play(start(ada, bob), [ada, bob], X_WINS[:-1])
    # Names are read last, so this fails the change after all its writes.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "ttt_app.games.view.present_name", lambda tx, _: tx.run(text("SELECT nothing"))
        )
        assert ada.refusal(game, "move", cell=2, version=game["version"]) == "unavailable"
    assert (world.read(game), ratings(ada, bob)) == (game, [1200, 1200])
    assert ada.move(game, 2)["rating_changes"] == {"X": 16, "O": -16}
    assert ratings(ada, bob) == [1216, 1184]
