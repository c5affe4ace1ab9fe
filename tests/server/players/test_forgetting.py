"""Forget me, while another request of that player's, or to them, is under way."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.harness.client import Client, at_once, start
from tests.harness.databases import needs_services, sql
from tests.harness.server import until
from ttt_app.activity import leaving, renaming
from ttt_app.players import identity
from ttt_app.players.queries import hold_player
from ttt_app.refusal import RefusedError

WAYS = ["create", "challenged", "join", "offer", "accept", "host", "enter", "return", "rename"]


@pytest.mark.parametrize("moment", ["before the name is erased", "afterwards"])
@pytest.mark.parametrize("way", WAYS)
def test_nothing_that_overlaps_it_leaves_anyone_waiting(world, database, monkeypatch, way, moment):
    site, ada, bob = world.site, world.person(), world.person()
    ended, lobby = ada.ok(start(ada, bob), "resign"), bob.new_game()
    event = bob.new_tournament("arena", "easy", "easy")
    if way == "return":
        ada.manage(bob.manage(ada.manage(event, "join"), "start"), "remove", entrant=ada.id)
        monkeypatch.setattr("ttt_app.tournaments.changes._go_on", lambda *_: [])

    def overlap():
        with suppress(RefusedError):
            {
                "create": ada.new_game,
                "challenged": lambda: bob.new_game(invite=ada.id),
                "join": lambda: ada.act(lobby, "join"),
                "offer": lambda: ada.act(ended, "offer", kind="rematch"),
                "accept": lambda: [each.act(ended, "offer", kind="rematch") for each in (bob, ada)],
                "host": lambda: ada.new_tournament("knockout"),
                "enter": lambda: ada.manage(event, "join"),
                "return": lambda: ada.manage(event, "join"),
                "rename": lambda: renaming.edit(site, ada.id, "Ada", True),
            }[way]()

    erase = identity.forget
    if moment != "afterwards":
        monkeypatch.setattr(identity, "forget", lambda *given: (overlap(), erase(*given)))
    leaving.forget(site, ada.id)
    if moment == "afterwards":
        overlap()
    for left_behind in (
        f"seats WHERE player = '{ada.id}' AND ended IS NULL",
        "inbox WHERE kind != 'result' AND kind != 'notice'",
        f"entrants WHERE id = '{ada.id}' AND active = 1",
        f"players WHERE id = '{ada.id}' AND (name IS NOT NULL OR listed = 1)",
    ):
        assert sql(database, f"SELECT * FROM {left_behind}") == []


def test_nobody_joins_a_game_whose_forgotten_creator_has_yet_to_leave_it(world):
    ada, bob = world.person(), world.person()
    games = ada.new_game(), ada.new_game("open", "open")
    identity.forget(world.site.database, ada.id)
    assert [bob.refusal(game, "join") for game in games] == ["not_now"] * 2


@needs_services
def test_on_postgresql_it_waits_for_a_transaction_that_holds_the_player(world, database):
    store, ada = world.site.database, world.person()
    waits = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
    with ThreadPoolExecutor() as pool, store.transaction(write=True) as tx:
        assert hold_player(tx, ada.id)
        forgetting = pool.submit(identity.forget, store, ada.id)
        until(lambda: forgetting.done() or sql(database, f"{waits} AND wait_event_type = 'Lock'"))
        assert not forgetting.done()
    forgetting.result()


def test_on_a_real_server_whatever_is_created_at_that_moment_is_called_off(server, bob):
    requests = [("POST", "/api/games", {}), ("POST", "/api/tournaments", {"format": "arena"})] * 3
    for _ in range(8):
        ada = Client(server.url).sign_up()
        sent = [("DELETE", "/api/me"), *requests]
        gone, *replies = at_once(lambda each, ada=ada: ada.request(*each), sent)
        assert gone.status == 200
        for (_method, path, _body), reply in zip(requests, replies, strict=True):
            if reply.error != "unauthorized":
                assert bob.get(f"{path}/{reply.json['id']}").json["status"] == "finished"


def test_their_offer_after_a_game_that_was_called_off_leaves_the_others_inbox(ada, bob):
    ended = ada.ok(ada.ok(start(ada, bob), "resign"), "offer", kind="rematch")
    rematch = {"id": bob.ok(ended, "answer", kind="rematch", accept=True)["next_game"]}
    ada.ok(ada.ok(rematch, "abort"), "offer", kind="rematch")
    ada.request("DELETE", "/api/me")
    assert "offer" not in [item["kind"] for item in bob.get("/api/me/inbox").json["items"]]
