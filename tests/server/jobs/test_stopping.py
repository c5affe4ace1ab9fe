"""A server that is killed loses nothing, and one that is asked to stop leaves nothing behind."""

import json
import signal

import pytest

from tests.harness.client import Client, play, start
from tests.harness.databases import sql
from tests.harness.server import is_running, until
from tests.harness.traffic import Traffic


def stored_moves(server):
    rows = sql(server.database, "SELECT id, data FROM games")
    return {key: [move[0] for move in json.loads(data).get("moves", [])] for key, data in rows}


def start_searches(server):
    """The child processes, once bots are thinking in them."""
    ada = Client(server.url).sign_up()
    for _ in range(3):
        ada.new_game("mcts", "me", size=15)
        ada.new_game("mcts", "mcts", size=15)
    return until(lambda: len(children := server.process.children()) > 1 and children)


def test_repeated_kills_lose_no_acknowledged_move_and_double_none(serve):
    server = serve("--no-rate-limits")
    with Traffic(server.url) as traffic:
        for _ in range(3):
            traffic.wait_for_moves()
            server.kill()
            stored = stored_moves(server)
            for game, count in traffic.acknowledged.copy().items():
                assert stored[game][:count] == list(range(count))
            server.start()
        traffic.wait_for_moves()
    stored = stored_moves(server)
    for game, count in traffic.acknowledged.items():
        assert stored[game] == list(range(count))


def test_after_a_kill_a_bot_makes_the_move_it_owed_and_offers_stand(serve):
    first = serve("--bot-delay", "600")
    ada, bob = (Client(first.url).sign_up() for _ in range(2))
    owed = ada.move(ada.new_game("me", "hard"), 0)
    offered = ada.ok(play(start(ada, bob), [ada, bob], [0, 4]), "offer", kind="takeback")
    assert ada.read(owed)["moves"] == [0]
    first.kill()

    url = serve().url
    ada, bob = ada.at(url), bob.at(url)
    assert ada.wait_for(owed, lambda state: state["turn"] == "X")["moves"] == [0, 4]
    assert bob.read(offered) == offered
    assert bob.ok(offered, "answer", kind="takeback", accept=True)["moves"] == []


def test_an_hour_with_the_server_down_costs_no_clock_and_no_seat(serve):
    server = serve()
    ada, bob = (Client(server.url).sign_up() for _ in range(2))
    game = play(start(ada, bob, clock={"seconds": 600}), [ada, bob], [0, 4, 8])
    server.kill()
    # The same rows as if the server had run, and died, an hour earlier.
    sql(server.database, "UPDATE uptime SET beat = beat - 3600, downtime = downtime - 3600")
    server.start()
    assert ada.refusal(game, "claim") == "not_now"
    assert bob.move(game, 1)["clock"]["remaining_ms"]["O"] > 500_000


@pytest.mark.parametrize("runtime", ["eventlet", "gevent"])
@pytest.mark.parametrize(("how", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_a_signal_ends_it_despite_open_sockets_and_leaves_no_child(serve, runtime, how, status):
    server = serve("--runtime", runtime)
    ada = Client(server.url).sign_up()
    watcher = ada.socket().watch(ada.new_game())
    children = start_searches(server)
    until(lambda: all("ttt_app.site.child" in child.cmdline() for child in children))
    children[0].suspend()  # so that it cannot end by itself
    assert server.stop(how) == status
    until(lambda: not any(map(is_running, children)))
    watcher.close()


def test_the_children_of_a_killed_server_end_by_themselves(serve):
    server = serve()
    children = start_searches(server)
    server.kill()
    until(lambda: not any(map(is_running, children)))
