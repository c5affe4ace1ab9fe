"""Bots' turns."""

from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from tests.harness.databases import sql
from ttt import Board, Game, Rules
from ttt.search.deadline import Deadline
from ttt_app.games import bots
from ttt_app.site import child as worker
from ttt_app.site.searches import LEAST_SECONDS, Lane


@pytest.mark.parametrize(
    ("size", "k", "seats", "name"),
    [
        (3, 3, ("me", "hard"), "Unbeatable bot"),
        (5, 4, ("me", "hard"), "Unbeatable bot"),
        (6, 4, ("hard", "me"), "Unbeatable bot"),
        (6, 4, ("me", "hard"), "Hard bot"),
        (15, 5, ("hard", "me"), "Hard bot"),
        (3, 3, ("hard", "me", "me"), "Hard bot"),
    ],
)
def test_the_top_bot_is_called_unbeatable_only_where_it_is(world, size, k, seats, name):
    game = world.person().new_game(*seats, size=size, k=k)
    assert game["seats"][seats.index("hard")]["name"] == name


def test_an_unbeatable_bot_is_hurried_by_neither_a_queue_nor_a_clock(world):
    ada = world.person()
    ada.move(ada.new_game("me", "hard", size=5, k=4, clock={"seconds": 1}), 12)
    world.settle()
    assert world.site.searches.asked == [(Lane.PERSON, bots.THINKING_SECONDS, False)]


def test_an_unbeatable_bot_counts_only_the_time_in_which_it_ran(monkeypatch):
    cpu = SimpleNamespace(seconds=0)
    monkeypatch.setattr(worker, "time", SimpleNamespace(process_time=lambda: cpu.seconds))
    monkeypatch.setattr("ttt.search.classic.choose", lambda _at, _random, deadline: deadline)
    deadline = worker.unbeatable_move(Board(Rules(5, 4)), 1e-9)
    assert not deadline.passed()
    cpu.seconds = 1
    assert deadline.passed()


@pytest.mark.parametrize("rules", [Rules(15), Rules(variant="ultimate")], ids=repr)
def test_the_top_bot_takes_all_its_steps_however_short_its_time(monkeypatch, rules):
    """By this clock, every step takes an hour."""
    looks = count()
    slow = SimpleNamespace(perf_counter=lambda: next(looks) * 3600)
    monkeypatch.setattr("ttt.search.deadline.time", slow)
    board = Game.from_moves([112, 113, 97, 127, 98, 96] if rules.size == 15 else [40], rules).board
    assert board.is_valid_move(worker.bot_move("hard", board, LEAST_SECONDS))
    assert 0.9 < next(looks) / worker.LEAST_STEPS < 1.1


def test_a_hint_takes_those_steps_too(world, monkeypatch):
    ada, looks = world.person(), count()
    game = ada.new_game("me", "me", variant="ultimate", moves=[40])
    slow = SimpleNamespace(perf_counter=lambda: next(looks) * 3600)
    monkeypatch.setattr("ttt.search.deadline.time", slow)
    assert ada.act(game, "hint")["cell"] in game["legal"]
    assert 0.9 < next(looks) / worker.LEAST_STEPS < 1.1


def test_a_floor_in_steps_does_not_shorten_a_search_that_has_time(monkeypatch):
    looks = count()
    monkeypatch.setattr("ttt.search.deadline.time", SimpleNamespace(perf_counter=looks.__next__))
    deadline = Deadline.with_floor(seconds=1000, steps=10)
    assert len(list(iter(deadline.passed, True))) == 999


def test_a_search_that_was_kept_from_running_takes_its_steps_and_no_more(monkeypatch):
    clock = SimpleNamespace(perf_counter=lambda: 0)
    monkeypatch.setattr("ttt.search.deadline.time", clock)
    deadline = Deadline.with_floor(seconds=1000, steps=10)
    clock.perf_counter = lambda: 5000
    assert len(list(iter(deadline.passed, True))) == 9


def test_a_game_between_bots_searches_in_the_last_lane(world):
    world.person().new_game("mcts", "mcts")
    world.settle()
    assert {lane for lane, _, _ in world.site.searches.asked} == {Lane.BOTS}


def test_a_bot_waits_out_what_is_left_of_its_delay(world, monkeypatch):
    slept = []
    monkeypatch.setattr(bots, "time", SimpleNamespace(sleep=slept.append))
    world.site.settings = replace(world.site.settings, bot_delay=2)
    world.person().new_game("easy", "me")
    world.settle(0.5)
    assert slept == [1.5]


@pytest.mark.parametrize(("action", "body"), [("resign", {}), ("offer", {"kind": "takeback"})])
def test_a_reply_that_comes_after_the_game_has_changed_is_dropped(world, action, body):
    ada = world.person()
    game = ada.move(ada.new_game("me", "hard"), 0)
    world.sweep.attend()
    assert world.background
    game = ada.ok(game, action, **body)
    world.settle()
    assert world.read(game) == game


def test_moving_and_undoing_over_and_over_queues_one_search_for_the_last_board(world):
    ada = world.person()
    game = ada.new_game("me", "mcts")
    for cell in range(8):
        game = ada.move(game, cell)
        world.sweep.attend()
        game = ada.ok(game, "offer", kind="takeback")
    ada.move(game, 8)
    world.settle()
    assert (len(world.read(game)["moves"]), len(world.site.searches.asked)) == (2, 1)


def test_one_spoilt_game_does_not_stop_the_bots_of_others(world, caplog):
    spoilt, sound = (world.person().new_game("easy", "me") for _ in range(2))
    sql(world.site.settings.database, f"UPDATE games SET data = '' WHERE id = '{spoilt['id']}'")
    world.settle()
    assert len(world.read(sound)["moves"]) == 1
    assert "Background work failed" in caplog.text
