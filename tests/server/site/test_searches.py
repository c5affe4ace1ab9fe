"""The child processes that search, and the order in which they serve those who wait."""

import subprocess
import sys

import pytest

from tests.harness import ROOT
from tests.harness.client import Client
from tests.harness.server import PATIENCE, until
from ttt_app.games.coach import reviews
from ttt_app.refusal import RefusedError
from ttt_app.site import searches
from ttt_app.site.searches import Lane, Searches, Shares
from ttt_app.transport import runtime


@pytest.fixture
def pool():
    pool = Searches()
    yield pool
    pool.close()


def given(turns):
    return [turn.given.is_set() for turn in turns]


def order_served(shares, running, waiting):
    """Who gets a process, as the searches end in the order in which they began."""
    served = []
    while waiting:
        shares.finish(running.pop(0))
        for turn in [turn for turn in waiting if turn.given.is_set()]:
            waiting.remove(turn)
            running.append(turn)
            served.append(turn)
    return served


def test_whatever_one_player_asks_for_another_finds_a_process_free():
    shares = Shares(3)
    greedy = [shares.ask("ada", lane) for lane in [*Lane] * 10]
    assert sum(given(greedy)) == 2
    for lane in Lane:
        turn = shares.ask("bob", lane)
        assert (turn.given.is_set(), turn.crowd) == (True, 1)
        shares.finish(turn)
        assert sum(given(greedy)) == 2


def test_those_who_wait_in_a_lane_go_in_rotation():
    shares = Shares(3)
    running = [shares.ask(owner, Lane.COACH) for owner in "xyz"]
    waiting = [shares.ask(owner, Lane.COACH) for owner in "aaaabbcd"]
    assert "".join(turn.owner for turn in order_served(shares, running, waiting)) == "abcdabaa"


def test_people_go_first_and_yet_no_lane_is_starved():
    shares = Shares(3)
    running = [shares.ask(owner, Lane.COACH) for owner in "xyz"]
    lanes = [Lane.BOTS, Lane.COACH, *[Lane.PERSON] * 20]
    waiting = [shares.ask(str(owner), lane) for owner, lane in enumerate(lanes)]
    served = [turn.lane for turn in order_served(shares, running, waiting)]
    assert served[:3] == [Lane.PERSON, Lane.BOTS, Lane.COACH]


def test_a_queue_shortens_its_owners_searches_and_counts_once_for_others():
    shares = Shares(3)
    running = [shares.ask(owner, Lane.PERSON) for owner in "xyz"]
    waiting = [shares.ask(owner, Lane.PERSON) for owner in "baaaa"]
    assert [turn.crowd for turn in order_served(shares, running, waiting)[:2]] == [2, 4]


@pytest.mark.parametrize(("may_hurry", "seconds"), [(True, 0.25), (False, 1)])
def test_a_crowd_shortens_a_search_that_may_hurry(pool, monkeypatch, may_hurry, seconds):
    def ask_in_a_crowd(*arguments, ask=Shares.ask):
        turn = ask(*arguments)
        turn.crowd = 4
        return turn

    monkeypatch.setattr(Shares, "ask", ask_in_a_crowd)
    assert pool.run(Lane.BOTS, float, owner="ada", seconds=1, may_hurry=may_hurry) == seconds


def test_every_search_comes_from_the_share_of_whoever_caused_it(world):
    ada, site = world.person(), world.site

    def owners_after(_action):
        world.settle()
        owners, site.searches.owners = set(site.searches.owners), []
        return owners

    assert owners_after(ada.new_game("mcts", "me")) == {ada.id}
    assert owners_after(ada.new_game("mcts", "mcts")) == {ada.id}
    assert owners_after(ada.act(ada.new_game("me", "me", size=9), "hint")) == {ada.id}
    event = ada.new_tournament("knockout", "mcts", "mcts")
    assert owners_after(ada.manage(event, "start")) == {ada.id}


def test_a_review_beyond_a_players_share_waits_its_turn_and_anothers_does_not(world):
    ada, bob = world.person(), world.person()
    games = [ada.ok(ada.new_game("me", "me", size=4, moves=[0]), "resign") for _ in range(4)]

    def are_ready():
        askers = zip([ada, ada, ada, bob], games, strict=True)
        replies = [reviews.review(world.site, who.caller, game["id"]) for who, game in askers]
        world.run_background()
        return ["moves" in reply for reply in replies]

    assert are_ready() == [False] * 4
    assert are_ready() == [True, True, False, True]
    assert are_ready() == [True] * 4


def test_a_search_that_always_kills_its_process_is_refused_and_the_next_is_served(pool):
    with pytest.raises(RefusedError, match="search failed"):
        pool.run(Lane.PERSON, sys.exit, owner="ada", seconds=1)
    assert pool.run(Lane.PERSON, max, 7, owner="ada", seconds=1) == 7


@pytest.mark.parametrize("name", runtime.RUNTIMES)
def test_a_large_message_passes_whole(name):
    """In a process of its own, since a runtime's patches cannot be undone."""
    script = f"""
from ttt_app.transport import runtime
runtime.patch({name!r})
from ttt_app.site.searches import Lane, Searches
pool = Searches()
print(len(pool.run(Lane.PERSON, slice, b"x" * 300_000, owner="ada", seconds=1).start))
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

    killed |= kill_them()
    games = [ada.new_game("mcts", "me", size=9, clock={"seconds": 10}) for _ in range(8)]
    assert all(ada.wait_for(game, lambda state: state["moves"]) for game in games)
    assert killed.isdisjoint(process.children())
    assert len(process.children()) <= searches.SIZE
