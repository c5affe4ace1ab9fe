"""Reviews, hints and the analysis board."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.server import until
from ttt import Game, Rules, estimate
from ttt_app.games.coach import reviews as coach
from ttt_app.refusal import RefusedError
from ttt_app.site.tasks import Tasks

X_WINS_ON_4X4 = (5, 0, 6, 4, 7)  # with k = 3


def review(client, game):
    return client.get(f"/api/games/{game['id']}/review")


@pytest.fixture
def finished(world):
    """A person, their finished 4×4 game, and a way to ask for its review."""
    ada = world.person()
    game = play(ada.new_game("me", "me", size=4, k=3), [ada], X_WINS_ON_4X4)
    return ada, game, lambda: coach.review(world.site, ada.caller, game["id"])


def test_a_3x3_review_comes_at_once_and_names_the_losing_move(ada, visitor):
    reply = review(visitor, ada.ok(play(ada.new_game("me", "me"), [ada], [2, 4, 6, 0]), "resign"))
    *_, mistake = reply.json["moves"]
    assert reply.status == 200
    assert mistake.pop("comment").startswith("a1 loses")
    assert mistake.pop("suggested") in mistake["best"]
    assert reply.json["costliest"] == [3]
    assert mistake == {
        "chance": 0,
        "cell": 0,
        "mark": "O",
        "before": "draw",
        "after": "loss",
        "best": [1, 3, 5, 7],
    }


def test_pick_15_is_reviewed_in_numbers(ada):
    path = "/api/games/{id}/review?view=fifteen"
    game = play(ada.new_game("me", "me"), [ada], X_WINS)
    assert ada.get(path.format(**game)).json["moves"][-1]["comment"] == "6 makes 15 and wins."
    larger = play(ada.new_game("me", "me", size=4, k=3), [ada], X_WINS_ON_4X4)
    assert ada.get(path.format(**larger)).error == "bad_request"


def test_teams_are_two_sides_and_can_be_reviewed(ada):
    game = play(ada.new_game(*["me"] * 4, teams=True), [ada], X_WINS)
    assert [move["mark"] for move in review(ada, game).json["moves"]] == list("XOTSX")


def test_only_a_finished_game_between_two_sides_is_reviewed(ada, bob):
    of_three = play(ada.new_game("me", "me", "me"), [ada], [0, 3, 6, 1, 4, 7, 2])
    for game in (start(ada, bob), ada.ok(ada.new_game(), "cancel"), of_three):
        assert review(ada, game).error == "not_now"


def test_a_larger_review_reports_progress_until_it_is_ready(ada):
    game = play(ada.new_game("me", "me", size=4, k=3), [ada], X_WINS_ON_4X4)
    first = review(ada, game)
    assert (first.status, first.json) == (202, {"done": 0, "total": 5})
    moves = until(lambda: review(ada, game).json.get("moves"))
    assert [move["cell"] for move in moves] == game["moves"]
    # 7 wins at once; 8 blocks the only threat and wins next.
    assert (moves[-1]["before"], moves[-1]["best"]) == ("win", [7, 8])


def test_a_review_is_computed_once(world, finished):
    *_, ask = finished
    for _ in range(2):
        assert ask() == ask()
        world.run_background()
        world.wait(1000)
    assert (len(ask()["moves"]), len(world.site.searches.asked)) == (5, 6)


def test_a_server_that_another_has_overtaken_leaves_the_review_alone(world, finished):
    ada, game, ask = finished
    ask()
    coach.review(replace(world.site, tasks=Tasks(world.background.append)), ada.caller, game["id"])
    world.run_background()
    assert (len(ask()["moves"]), len(world.site.searches.asked)) == (5, 6 + 1)


@pytest.mark.parametrize("was_ready", [True, False])
def test_an_undo_discards_the_review(world, finished, was_ready):
    ada, game, ask = finished
    ask()
    if was_ready:
        world.run_background()
    game = play(ada.ok(game, "offer", kind="takeback"), [ada], [15, 8])
    world.run_background()
    assert ask() == {"done": 0, "total": 6}
    world.run_background()
    assert [move["cell"] for move in ask()["moves"]] == game["moves"]


def test_an_interrupted_review_carries_on_from_where_it_was(world, finished, monkeypatch):
    *_, ask = finished
    searches, run = world.site.searches, world.site.searches.run_counted

    def failing(*arguments, **options):
        if len(searches.asked) == 3:
            raise RefusedError("unavailable", "The search failed.")
        return run(*arguments, **options)

    monkeypatch.setattr(searches, "run_counted", failing)
    ask()
    world.run_background()
    monkeypatch.setattr(searches, "run_counted", run)
    world.wait(coach.ABANDONED_SECONDS + 1)
    assert ask() == {"done": 2, "total": 5}
    world.run_background()
    assert (len(ask()["moves"]), len(searches.asked)) == (5, 6)


@pytest.mark.parametrize(("size", "moves"), [(3, [0, 3, 1, 4]), (9, [0, 40, 1, 41])])
def test_a_hint_names_the_best_cell_and_plays_nothing(ada, via, size, moves):
    reply = via(ada).act(ada.new_game("me", "easy", size=size, k=3, moves=moves), "hint")
    assert (reply["cell"], reply["state"]["moves"]) == (2, moves)


def test_analysis_gives_a_verdict_for_each_empty_cell(visitor):
    verdicts = visitor.post("/api/analysis", moves=[0]).json["verdicts"]
    assert {cell: verdict["result"] for cell, verdict in verdicts.items()} == {
        str(cell): "draw" if cell == 4 else "loss" for cell in range(1, 9)
    }
    over = visitor.post("/api/analysis", moves=X_WINS).json
    assert (over["verdicts"], over["estimate"], over["line"]) == ({}, None, [])
    assert visitor.post("/api/analysis", moves=[0, 0]).error == "bad_request"


def test_analysis_gives_the_librarys_estimate_and_on_3x3_the_line_behind_it(visitor):
    won = visitor.post("/api/analysis", moves=[0, 1]).json
    assert won["estimate"] == {"cell": won["line"][0], "chance": 1, "proved": True}
    assert (len(won["line"]), Game.from_moves([0, 1, *won["line"]]).outcome.winner) == (5, "X")
    quiet = visitor.post("/api/analysis", size=15, moves=[112, 113]).json
    assert quiet["estimate"] == asdict(estimate(Game.from_moves([112, 113], Rules(15)).board))


def test_analysis_follows_the_variant(visitor):
    lost = visitor.post("/api/analysis", variant="misere", moves=[0, 3, 1, 4]).json
    assert lost["verdicts"]["2"] == {"result": "loss", "plies": 1}
    sent = visitor.post("/api/analysis/moves", variant="ultimate", text="a1 e5").json
    assert (sent["moves"], len(sent["legal"])) == ([0], 8)
    assert sent["problem"].startswith("Move 2: e5")


def test_analysis_of_the_largest_board_comes_back_whole(visitor):
    moves = [0, 100, 1, 102, 2, 104, 3, 106]
    verdicts = visitor.post("/api/analysis", size=19, moves=moves).json["verdicts"]
    assert (len(verdicts), verdicts["4"]) == (361 - 8, {"result": "win", "plies": 1})


def test_a_review_names_the_decisive_move_and_a_cell_to_try_instead(ada):
    lost = review(ada, play(ada.new_game("me", "me"), [ada], [2, 4, 6, 0, 8, 5, 7])).json
    assert (lost["decisive"], lost["instead"]) in {(3, edge) for edge in (1, 3, 5, 7)}
    drawn = review(ada, play(ada.new_game("me", "me"), [ada], [4, 0, 1, 7, 2, 6, 3, 5, 8])).json
    assert (drawn["decisive"], drawn["instead"]) == (None, None)


def test_stored_reviews_are_served_at_once_and_gain_estimates_and_the_proofs_they_missed(
    serve, tmp_path
):
    def verdicts(moves):
        return [[move[name] for name in ("cell", "before", "after", "best")] for move in moves]

    path = tmp_path / "old.sqlite3"
    with closing(sqlite3.connect(path)) as old, old:
        old.executescript((Path(__file__).parents[1] / "databases/1.0.0.sql").read_text("utf-8"))
        [(game, whole, data)] = old.execute(
            "SELECT id, moves, data FROM reviews JOIN games ON id = game"
        )
        patchy, unproved = json.loads(whole), {"before": None, "after": None, "best": []}
        patchy[0] |= unproved
        patchy[1] |= unproved
        begun = [{"value": "loss", "proved": {}}, {"value": "win", "proved": {"win": [7]}}]
        stored = {"patchy": patchy, "part": patchy[:2], "begun": {"findings": begun, "moves": []}}
        for key, kept in stored.items():
            row = key, data.replace(game, key)
            old.execute("INSERT INTO games (id, version, data) VALUES (?, 5, ?)", row)
            old.execute("INSERT INTO reviews VALUES (?, 5, ?, -99)", (key, json.dumps(kept)))

    visitor = Client(serve(database=path).url)
    reply = review(visitor, {"id": "patchy"}).json
    assert verdicts(reply["moves"]) == verdicts(patchy)
    assert (reply["decisive"], reply["instead"]) == (1, None)
    assert (reply["costliest"], reply["moves"][-1]["chance"]) == ([], None)
    until(lambda: review(visitor, {"id": "patchy"}).json["first_chance"])
    moves = review(visitor, {"id": "patchy"}).json["moves"]
    assert [move["chance"] for move in moves] == [1, 0, 1, 0, 1]
    assert review(visitor, {"id": "part"}).json == {"done": 0, "total": 5}
    assert review(visitor, {"id": "begun"}).json == {"done": 0, "total": 5}
    moves = until(lambda: review(visitor, {"id": "begun"}).json.get("moves"))
    assert [move["after"] for move in moves] == ["win", "loss", "win", "loss", "win"]
