"""Playing a puzzle out, and what is kept of it."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.harness.client import Client, at_once
from tests.harness.databases import sql
from ttt import Rules
from ttt.coach.puzzles import GAMES, daily, puzzles
from ttt_app.jobs.tidying import tidy
from ttt_app.players import identity
from ttt_app.puzzles import progress, view

EASY = {str(each.game): each for each in puzzles().values() if each.win_in == 3}
FIRST, SECOND = list(puzzles().values())[:2]
MONDAY = datetime(2027, 1, 4, 12, tzinfo=UTC)
LOS_ANGELES, TOKYO = "America/Los_Angeles", "Asia/Tokyo"


def attempt(player, puzzle, *cells):
    return player.post(f"/api/puzzles/{puzzle.id}/attempt", cells=cells)


def solve(player, puzzle):
    return attempt(player, puzzle, *puzzle.lines[0][::2]).json


def solved_by(player):
    return player.get("/api/me/puzzles").json["solved"]


def test_anyone_lists_the_puzzles_and_no_answer_is_in_the_list(visitor):
    days = [datetime.now(UTC).date()]
    reply = visitor.get("/api/puzzles").json
    days.append(datetime.now(UTC).date())
    assert reply["daily"] in [daily(day).id for day in days]
    assert [each["id"] for each in reply["puzzles"]] == list(puzzles())
    for each in reply["puzzles"]:
        puzzle = puzzles()[each["id"]]
        assert set(each) == {"id", "variant", "size", "k", "moves", "win_in", "game", "grade"}
        assert Rules(each["size"], each["k"], variant=each["variant"]) == puzzle.rules
        assert (tuple(each["moves"]), each["win_in"]) == (puzzle.moves, puzzle.win_in)


def test_looking_creates_no_player(server, visitor):
    before = sql(server.database, "SELECT count(*) FROM players")
    for path in ("/puzzles", f"/puzzles/{FIRST.id}", f"/api/puzzles/{FIRST.id}/answer"):
        reply = visitor.get(path)
        assert (reply.status, reply.headers["Set-Cookie"]) == (200, None)
    assert sql(server.database, "SELECT count(*) FROM players") == before


@pytest.mark.parametrize("puzzle", EASY.values(), ids=EASY)
def test_each_right_move_is_answered_and_only_the_last_solves_it(ada, puzzle):
    line = puzzle.lines[-1]
    for moves in (1, 2):
        reply = attempt(ada, puzzle, *line[::2][:moves]).json
        assert reply["status"] == "playing"
        assert tuple(step["cell"] for step in reply["steps"]) == line[: 2 * moves]
    assert solved_by(ada) == []
    reply = attempt(ada, puzzle, *line[::2]).json
    assert (reply["status"], reply["steps"][-1]["mark"]) == ("solved", puzzle.mark)
    assert reply["steps"][-1]["line"]
    assert reply["progress"] == {
        "solved": [puzzle.id],
        "run": 1,
        "best_run": 1,
        "solved_today": True,
    }


def test_a_wrong_move_slips_at_once_and_ends_the_attempt(ada):
    puzzle = EASY["Gomoku"]
    first, reply = puzzle.lines[0][:2]
    wrong = next(cell for cell in range(225) if cell not in puzzle.moves + sum(puzzle.lines, ()))
    slip = attempt(ada, puzzle, first, wrong).json
    assert slip["status"] == "slipped"
    assert [step["cell"] for step in slip["steps"]] == [first, reply, wrong]
    answer = slip["refutation"]
    assert "".join(answer["board"])[answer["cell"]] == answer["mark"] != puzzle.mark
    assert attempt(ada, puzzle, wrong).json["status"] == "slipped"
    assert attempt(ada, puzzle, wrong, first).error == "bad_request"


def test_seeing_the_answer_solves_nothing(ada):
    steps = ada.get(f"/api/puzzles/{FIRST.id}/answer").json["steps"]
    assert tuple(step["cell"] for step in steps) == FIRST.lines[0]
    assert solved_by(ada) == []


@pytest.mark.parametrize(
    "cells", [(), (-1,), (9,), ("4",), (True,), FIRST.moves[:1], (*FIRST.lines[0][::2], 0)]
)
def test_cells_that_cannot_be_played_are_refused(ada, cells):
    assert attempt(ada, FIRST, *cells).error == "bad_request"
    assert solved_by(ada) == []


def test_an_unknown_puzzle_and_an_unknown_player_are_refused(ada, visitor):
    assert ada.post("/api/puzzles/nothing/attempt", cells=[0]).error == "not_found"
    assert ada.get("/puzzles/nothing").status == 404
    assert attempt(visitor, FIRST, 0).error == "unauthorized"


def test_solutions_that_arrive_together_or_twice_are_each_kept_once(ada):
    at_once(lambda puzzle: solve(ada, puzzle), [*EASY.values()] * 2)
    assert sorted(solved_by(ada)) == sorted(each.id for each in EASY.values())


def test_they_follow_the_player_and_stay_out_of_history_and_records(server, ada):
    before = ada.profile()
    solve(ada, FIRST)
    secret = ada.create("/api/handoffs")["url"].partition("#")[2]
    token = Client(server.url).post("/api/handoffs/finish", secret=secret).json["token"]
    assert solved_by(Client(server.url, token)) == [FIRST.id]
    assert ada.profile() == before
    assert ada.get(f"/api/players/{ada.id}/games").json["games"] == []


def test_forget_me_erases_them_and_a_late_solution_is_not_stored(world, database):
    ada, store = world.person(), world.site.database
    progress.record(store, ada.id, FIRST.id, MONDAY)
    identity.forget(store, ada.id)
    progress.record(store, ada.id, SECOND.id, MONDAY)
    assert sql(database, "SELECT puzzles FROM players") == [(None,)]


def test_someone_who_only_solves_puzzles_is_not_cleared_as_idle(world):
    ada = world.person()
    progress.record(world.site.database, ada.id, FIRST.id, MONDAY)
    tidy(world.site, time.time() + 365 * 86_400)
    assert progress.read(world.site.database, ada.id, MONDAY)["solved"] == [FIRST.id]


def test_a_run_grows_once_a_day_and_ends_after_a_day_without(world):
    ada, store = world.person(), world.site.database

    def solving(day):
        return progress.record(store, ada.id, FIRST.id, MONDAY + timedelta(day))["run"]

    def looking(day):
        seen = progress.read(store, ada.id, MONDAY + timedelta(day))
        return seen["run"], seen["best_run"], seen["solved_today"]

    assert [solving(day) for day in (0, 0, 1, 2, 1)] == [1, 1, 2, 3, 3]
    assert [looking(day) for day in (2, 3, 4)] == [(3, 3, True), (3, 3, False), (0, 3, False)]
    assert (solving(4), looking(4)) == (1, (1, 3, True))


@pytest.mark.parametrize(
    ("solutions", "run"),
    [
        pytest.param([(17, LOS_ANGELES), (50, LOS_ANGELES)], 2, id="Monday 9:00, Tuesday 18:00"),
        pytest.param([(17, LOS_ANGELES), (26, LOS_ANGELES)], 1, id="Monday 9:00 and 18:00"),
        pytest.param([(17, LOS_ANGELES), (50, None)], 2, id="the zone is remembered"),
        pytest.param([(17, None), (50, None)], 1, id="UTC until one is named"),
        pytest.param([(12, None), (47, TOKYO)], 2, id="a journey ends no run"),
        pytest.param([(17, LOS_ANGELES), (17, TOKYO), (17, TOKYO)], 1, id="nor adds to one"),
    ],
)
def test_a_run_counts_the_players_own_days(world, solutions, run):
    ada, store = world.person(), world.site.database
    for hours, zone in solutions:  # from the start of Monday in UTC
        moment = MONDAY + timedelta(hours=hours - MONDAY.hour)
        progress.record(store, ada.id, FIRST.id, moment, zone)
    seen = progress.read(store, ada.id, moment)
    assert (seen["run"], seen["solved_today"]) == (run, True)


def test_an_attempt_takes_only_a_real_time_zone(server, ada):
    path, cells = f"/api/puzzles/{FIRST.id}/attempt", FIRST.lines[0][::2]
    for zone in ("Mars/Olympus", "America", "", 9):
        assert ada.post(path, cells=cells, timezone=zone).error == "bad_request"
    assert ada.post(path, cells=cells, timezone=TOKYO).json["progress"]["run"] == 1
    assert any(
        TOKYO in (row or "") for (row,) in sql(server.database, "SELECT puzzles FROM players")
    )


def test_the_next_puzzle_is_unsolved_and_of_the_same_game_while_there_is_one():
    classic = [each.id for each in view.collections()[GAMES["Classic"]]]
    assert view.following(FIRST, []) == SECOND
    assert view.following(FIRST, classic[:5]).id == classic[5]
    assert view.following(SECOND, classic[1:]) == FIRST
    assert view.following(FIRST, classic) == view.collections()[GAMES["Gomoku"]][0]
    assert view.following(FIRST, list(puzzles())) == SECOND
