"""Bots' turns, and the child processes that search for them."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.harness import ROOT
from tests.harness.client import Client
from tests.harness.databases import sql
from tests.harness.server import PATIENCE, until
from ttt import Board, Rules
from ttt_app.background import child as worker
from ttt_app.background import searches as workers
from ttt_app.background.searches import Lane, Workers
from ttt_app.games import bots
from ttt_app.refusal import RefusedError
from ttt_app.transport import runtime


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
    assert world.site.workers.asked == [(Lane.PERSON, bots.THINKING_SECONDS, False)]


def test_an_unbeatable_bot_counts_only_the_time_in_which_it_ran(monkeypatch):
    cpu = SimpleNamespace(seconds=0)
    monkeypatch.setattr(worker, "time", SimpleNamespace(process_time=lambda: cpu.seconds))
    monkeypatch.setattr(worker.strongest, "choose", lambda _position, _random, deadline: deadline)
    deadline = worker.unbeatable_move(Board(Rules(5, 4)), 1e-9)
    assert not deadline.passed()
    cpu.seconds = 1
    assert deadline.passed()


def test_a_game_between_bots_searches_in_the_last_lane(world):
    world.person().new_game("mcts", "mcts")
    world.settle()
    assert {lane for lane, _, _ in world.site.workers.asked} == {Lane.BOTS}


def test_a_bot_waits_out_what_is_left_of_its_delay(world, monkeypatch):
    slept = []
    monkeypatch.setattr(bots, "time", SimpleNamespace(sleep=slept.append))
    world.site.settings = SimpleNamespace(bot_delay=2)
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
    assert (len(world.read(game)["moves"]), len(world.site.workers.asked)) == (2, 1)


def test_one_spoilt_game_does_not_stop_the_bots_of_others(world, caplog):
    spoilt, sound = (world.person().new_game("easy", "me") for _ in range(2))
    sql(world.site.settings.database, f"UPDATE games SET data = '' WHERE id = '{spoilt['id']}'")
    world.settle()
    assert len(world.read(sound)["moves"]) == 1
    assert "Background work failed" in caplog.text


class Queueing(Workers):
    """Its searches do nothing, and only when `serve` says so."""

    def __init__(self, threads):
        super().__init__()
        self.done, self._threads = [], threads

    def add(self, lane, name, may_hurry=True):
        waiting = sum(map(len, self._lanes))
        self._threads.submit(self.run, lane, print, name, seconds=1.0, may_hurry=may_hurry)
        until(lambda: sum(map(len, self._lanes)) > waiting)

    def serve(self, slot):
        threading.Thread(target=self._serve, args=(slot,), daemon=True).start()

    def _do(self, slot, job, seconds):
        self.done.append((slot, job.arguments[0], seconds))
        job.result.set_result(None)


def test_people_are_served_first_and_a_queue_shortens_searches_that_may_hurry():
    with ThreadPoolExecutor(8) as threads:
        queue = Queueing(threads)
        queue.add(Lane.BOTS, "unbeatable", may_hurry=False)
        queue.add(Lane.BOTS, "bots")
        queue.add(Lane.BOTS, "last bots")
        queue.add(Lane.COACH, "review")
        queue.add(Lane.PERSON, "person")
        queue.serve(0)
        until(lambda: len(queue.done) >= 2)
        queue.serve(1)
    assert queue.done == [
        (0, "person", 1),
        (0, "review", 1),
        (1, "unbeatable", 1),
        (1, "bots", 0.5),
        (1, "last bots", 1),
    ]


def test_a_search_that_always_kills_its_process_is_refused_and_the_next_is_served():
    pool = Workers()
    pool.start()
    with pytest.raises(RefusedError, match="search failed"):
        pool.run(Lane.PERSON, sys.exit, seconds=1)
    assert pool.run(Lane.PERSON, max, 7, seconds=1) == 7
    pool.close()


def printed_with_one_worker(name, *lines):
    """In a process of its own, since a runtime's patches cannot be undone."""
    script = (
        f"from ttt_app import runtime; runtime.patch({name!r})",
        "from ttt_app import workers; workers.SIZE = 1",
        "pool = workers.Workers(); pool.start()",
        "run = lambda *call: pool.run(workers.Lane.PERSON, *call, seconds=1)",
        *lines,
    )
    command = [sys.executable, "-c", "\n".join(script)]
    return subprocess.check_output(command, cwd=ROOT, timeout=PATIENCE, text=True).strip()


@pytest.mark.parametrize("name", runtime.RUNTIMES)
def test_a_message_larger_than_a_pipe_passes_whole(name):
    assert printed_with_one_worker(name, "print(len(run(slice, b'x' * 300_000).start))") == "300000"


@pytest.mark.parametrize("name", runtime.RUNTIMES)
def test_a_search_process_that_died_while_idle_is_replaced(name):
    kill = "[child] = pool._children.values(); child.kill(); child.wait()"
    assert printed_with_one_worker(name, "run(max, 6)", kill, "print(run(max, 7))") == "7"


def test_a_killed_search_process_is_replaced_and_its_move_still_comes(serve):
    server = serve()
    ada, process = Client(server.url).sign_up(), server.process
    game = ada.new_game("mcts", "me", size=9)
    [child] = until(process.children)
    child.kill()
    assert ada.wait_for(game, lambda state: state["moves"])
    assert child not in process.children()
    for _ in range(12):
        ada.new_game("mcts", "me", size=9)
    ada.wait_for(ada.new_game("easy", "me"), lambda state: state["moves"])
    assert len(process.children()) <= workers.SIZE
