"""Clocks, with time passed in, and the time that they are measured in."""

import pytest

from tests.harness.client import X_WINS, is_over, play, start
from ttt_app.site import uptime
from ttt_app.site.uptime import Uptime
from ttt_app.store.database import Transaction

TIMEOUT = {"winner": "X", "line": [], "reason": "timeout"}


@pytest.fixture
def table(world):
    ada, bob = world.person(), world.person()
    return ada, bob, start(ada, bob, clock={"seconds": 60, "increment": 2})


def remaining(game):
    return tuple(game["clock"]["remaining_ms"].values())


def test_clocks_start_with_the_first_move(world, table):
    ada, _, game = table
    world.settle(1000)
    assert remaining(ada.move(game, 4)) == (62_000, 60_000)
    world.wait(1.5)
    assert remaining(world.read(game)) == (62_000, 58_500)


def test_a_move_costs_its_time_and_earns_the_increment(world, table):
    ada, bob, game = table
    game = ada.move(game, 4)
    world.wait(10)
    assert remaining(bob.move(game, 0)) == (62_000, 52_000)


def test_the_sweep_ends_the_game_when_the_flag_falls_and_no_sooner(world, table):
    ada, _, game = table
    ada.move(game, 4)
    world.settle(59.75)
    assert world.read(game)["status"] == "playing"
    world.settle(0.25)
    event, game = world.pushed[-1]
    assert (event, game["outcome"], remaining(game)) == ("state", TIMEOUT, (62_000, 0))


def test_a_move_loses_to_a_flag_that_the_sweep_has_not_seen(world, table):
    ada, bob, game = table
    game = ada.move(game, 4)
    world.wait(60)
    reply = bob.act(game, "move", cell=0, version=game["version"])
    assert (reply["error"], reply["state"]["outcome"]) == ("game_over", TIMEOUT)
    world.settle()
    assert world.read(game) == reply["state"]


def test_a_move_just_in_time_beats_the_flag(world, table):
    ada, bob, game = table
    game = ada.move(game, 4)
    world.wait(59.75)
    bob.move(game, 0)
    world.settle(1)
    assert remaining(world.read(game)) == (61_000, 2_250)


def test_a_takeback_refunds_no_time_and_takes_its_increment_back(world, table):
    ada, bob, game = table
    game = ada.move(game, 4)
    world.wait(10)
    bob.ok(bob.move(game, 0), "offer", kind="takeback")
    world.wait(5)
    game = ada.ok(game, "answer", kind="takeback", accept=True)
    assert (game["turn"], remaining(game)) == ("O", (57_000, 50_000))


def test_moving_and_taking_back_over_and_over_gains_no_time(world):
    ada = world.person()
    game = ada.new_game("me", "me", clock={"seconds": 20, "increment": 5})
    for _ in range(3):
        game = ada.ok(ada.move(game, 4), "offer", kind="takeback")
    assert remaining(game) == (20_000, 20_000)
    assert remaining(ada.ok(game, "redo")) == (25_000, 20_000)


def test_a_takeback_never_makes_a_flag_fall(world):
    ada = world.person()
    game = ada.move(ada.new_game("me", "easy", clock={"seconds": 2, "increment": 5}), 4)
    world.settle()
    world.wait(4)
    assert remaining(ada.ok(game, "offer", kind="takeback"))[0] == 1000


def test_clocks_stop_with_the_game(world, table):
    ada, bob, game = table
    game = play(game, [ada, bob], X_WINS)
    world.settle(1000)
    assert world.read(game) == game


def test_a_bot_budgets_its_time_and_no_queue_makes_it_lose_on_time(world):
    ada = world.person()
    game = ada.move(ada.new_game("me", "hard", size=9, clock={"seconds": 2}), 40)
    world.settle(30)
    game = world.read(game)
    assert (len(game["moves"]), remaining(game)) == (2, (2000, 1900))
    assert [seconds for _, seconds, _ in world.site.searches.asked] == [0.1]


def test_a_flag_falls_on_a_real_server_with_nobody_asking(ada, bob):
    game = start(ada, bob, clock={"seconds": 1})
    socket = ada.socket().watch(game)
    socket.move(game, 4)
    assert socket.expect("state", is_over)["outcome"] == TIMEOUT


class Wall:
    seconds = 5000.0
    error = 0.0

    def time(self):
        return self.seconds + self.error

    def monotonic(self):
        return self.seconds


@pytest.fixture
def wall(monkeypatch):
    monkeypatch.setattr(uptime, "time", Wall())
    monkeypatch.setattr(Transaction, "wall", uptime.time.time)
    return uptime.time


def test_time_with_no_server_alive_is_charged_to_no_one(world, wall):
    ada, bob = world.person(), world.person()
    world.site.uptime = Uptime(world.site.database)
    game = play(start(ada, bob, clock={"seconds": 60}), [ada, bob], [4, 0, 8])
    wall.seconds += 1
    world.site.uptime.beat()
    wall.seconds += 3600
    world.site.uptime = Uptime(world.site.database)
    world.site.uptime.beat()
    assert remaining(world.read(game)) == (60_000, 59_000)
    assert ada.refusal(game, "claim") == "not_now"


def test_time_runs_on_while_any_server_is_alive(world, wall):
    steady, restarted = Uptime(world.site.database), Uptime(world.site.database)
    before = restarted.now()
    for _ in range(10):
        wall.seconds += 1
        steady.beat()
    assert restarted.now() == before + 10


@pytest.mark.parametrize("jump", [-3600, 3600])
def test_setting_the_systems_clock_moves_no_game_clock(world, wall, jump):
    time = Uptime(world.site.database)
    before = time.now()
    wall.error = jump
    assert time.glance() == time.now() == before
    time.beat()
    assert time.glance() == time.now() == before
