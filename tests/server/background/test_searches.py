"""The child processes that search, and the order in which they serve those who wait."""

import subprocess
import sys

import pytest

from tests.harness import ROOT
from tests.harness.client import Client
from tests.harness.server import PATIENCE, until
from ttt_app.background import searches
from ttt_app.background.searches import Lane, Searches
from ttt_app.refusal import RefusedError
from ttt_app.transport import runtime


@pytest.fixture
def pool():
    pool = Searches()
    yield pool
    pool.close()


def test_people_are_served_first_and_one_process_is_kept_from_games_between_bots(pool, monkeypatch):
    monkeypatch.setattr(searches, "SIZE", 1)
    served = []
    for lane in (Lane.BOTS, Lane.COACH, Lane.PERSON):
        pool.submit(lane, float, seconds=1).add_done_callback(lambda _, at=lane: served.append(at))
    pool.start()
    pool.run(Lane.COACH, float, seconds=1)
    assert served == [Lane.PERSON, Lane.COACH]


def test_a_queue_shortens_the_searches_that_may_hurry(pool):
    given = [pool.submit(Lane.BOTS, float, seconds=1, may_hurry=may) for may in (False, True, True)]
    pool.start()
    assert [seconds.result(PATIENCE) for seconds in given] == [1, 0.5, 1]


def test_a_search_that_always_kills_its_process_is_refused_and_the_next_is_served(pool):
    pool.start()
    with pytest.raises(RefusedError, match="search failed"):
        pool.run(Lane.PERSON, sys.exit, seconds=1)
    assert pool.run(Lane.PERSON, max, 7, seconds=1) == 7


@pytest.mark.parametrize("name", runtime.RUNTIMES)
def test_a_large_message_passes_whole(name):
    """In a process of its own, since a runtime's patches cannot be undone."""
    script = f"""
from ttt_app.transport import runtime
runtime.patch({name!r})
from ttt_app.background.searches import Lane, Searches
pool = Searches()
pool.start()
print(len(pool.run(Lane.PERSON, slice, b"x" * 300_000, seconds=1).start))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, timeout=PATIENCE)
    assert int(printed) == 300_000


@pytest.mark.parametrize("flags", [(), ("--runtime", "gevent")], ids=runtime.RUNTIMES)
def test_a_search_process_that_is_killed_at_work_or_at_rest_is_replaced(serve, flags):
    server = serve(*flags)
    ada, process = Client(server.url).sign_up(), server.process

    def kill_them():
        children = until(process.children)
        for child in children:
            child.kill()
        return set(children)

    game = ada.new_game("mcts", "me", size=9, clock={"seconds": 10})
    killed = kill_them()
    assert ada.wait_for(game, lambda state: state["moves"])
    assert killed.isdisjoint(process.children())

    kill_them()
    games = [ada.new_game("mcts", "me", size=9, clock={"seconds": 10}) for _ in range(8)]
    assert all(ada.wait_for(game, lambda state: state["moves"]) for game in games)
    assert len(process.children()) <= searches.SIZE
