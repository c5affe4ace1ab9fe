"""The migrations, and the databases of every release so far, which must open whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import inspect

from tests.harness.client import O_WINS, Client, is_over
from tests.harness.databases import connect, fresh_database, sql
from tests.harness.push_service import PushService
from tests.harness.server import until
from tests.server.databases.make import DEVICE
from ttt_app.store import tables

KEPT = Path(__file__).parents[1] / "databases"


def schema(location):
    with connect(location) as connection:
        found = inspect(connection)
        return {
            table: (
                {each["name"]: repr(each) for each in found.get_columns(table)},
                found.get_pk_constraint(table),
                sorted(map(repr, found.get_foreign_keys(table))),
                sorted(json.dumps(each, default=str) for each in found.get_indexes(table)),
                sorted(map(repr, found.get_unique_constraints(table))),
            )
            for table in found.get_table_names()
            if table != "alembic_version"
        }


def restored(release, folder):
    """What the API said of a release's database, and a file that holds it."""
    path = folder / "old.sqlite3"
    with closing(sqlite3.connect(path)) as old:
        old.executescript((KEPT / f"{release}.sql").read_text(encoding="utf-8"))
    return json.loads((KEPT / f"{release}.json").read_bytes()), path


def cut_to(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


def test_the_migrations_make_exactly_the_tables(database, tmp_path):
    with fresh_database(tmp_path) as declared:
        with connect(declared) as connection:
            tables.metadata.create_all(connection)
        assert set(schema(database)) == set(tables.metadata.tables)
        assert schema(database) == schema(declared)


@pytest.mark.parametrize("release", sorted(path.stem for path in KEPT.glob("*.sql")))
def test_a_releases_database_opens_whole_and_its_games_go_on(serve, tmp_path, release):
    kept, path = restored(release, tmp_path)
    kinds = {"games": "g", "tournaments": "t", "players": "p"}
    rows = [(kind, key) for kind in kinds for (key,) in sql(path, f"SELECT id FROM {kind}")]

    url = serve(database=path).url
    ada, bob = Client(url, "player-1"), Client(url, "player-2")
    if is_early := release in ("1.0.0", "1.1.0"):
        assert ada.get("/api/leaderboard").json == {"players": []}
        for person in (ada, bob):
            person.request("PATCH", "/api/me", {"listed": True})
    for address, reply in kept["replies"].items():
        if is_early and reply.get("status") == "waiting" and "may" in reply.get("seats", [{}])[0]:
            reply["seats"][0]["may"] = ["move"]  # a right that neither had
        now = ada.get(address).json
        if address.endswith("/review"):  # it keeps what was found, and is worded as it is read
            said = [move.pop("comment") for move in reply["moves"]]
            for old, move in zip(said, now["moves"], strict=True):
                assert ("fork" in old) == ("fork" in move["comment"])
        assert cut_to(reply, now) == reply, address
    for kind, key in rows:
        assert (
            ada.get(f"/api/{kind}/{key}").status == ada.get(f"/{kinds[kind]}/{key}").status == 200
        )

    assert ada.get("/api/me/puzzles").json["solved"] == kept.get("solved", [])

    league = kept["unfinished"].pop("league")
    assert list(ada.get("/api/me/inbox").json["tournaments"]) == [league.rpartition("/")[2]]
    game = {name: ada.read({"id": key}) for name, key in kept["unfinished"].items()}
    assert bob.ok(game["offered"], "answer", kind="takeback", accept=True)["moves"] == []
    assert ada.ok(game["undone"], "redo")["moves"] == [4, 0]
    assert bob.ok(game["waiting"], "join")["status"] == "playing"
    assert ada.wait_for(ada.move(game["given"], 1), lambda state: state["moves"] == [0, 4, 1, 2])
    for index in (0, 1):
        [key] = until(lambda: ada.get(league).json["rounds"][0][0]["games"][index:])  # noqa: B023
        if (tie := ada.read({"id": key}))["seats"][0]["name"] == "Ada":
            ada.move(tie, 4)  # a champion must have moved
        bob.ok(tie, "resign")
    event = until(lambda: is_over(latest := ada.get(league).json) and latest)
    assert event["winner"] == ada.get("/api/me").json["id"]


def test_a_stored_inbox_link_and_subscription_still_serve_their_player(serve, tmp_path):
    kept, path = restored("1.2.0", tmp_path)
    with PushService() as service:
        device = service.device(secret=DEVICE)
        sql(path, f"UPDATE subscriptions SET endpoint = '{device.subscription['endpoint']}'")
        url = serve("--push-origin", service.origin, database=path).url
        ada, bob = Client(url, "player-1"), Client(url, "player-2")
        assert ada.get("/api/me/inbox").json["items"] == kept["own"]["items"]
        assert "notice" in [item["kind"] for item in kept["own"]["items"]]
        opened = Client(url).post("/api/handoffs/finish", secret=kept["own"]["link"])
        assert opened.json["id"] == ada.get("/api/me").json["id"]
        game = bob.ok({"id": kept["unfinished"]["waiting"]}, "join")
        until(lambda: game["id"] in [each["tag"] for each in device.got])


def test_a_rematch_that_was_on_offer_before_the_inbox_is_in_it(serve, tmp_path):
    _kept, path = restored("1.0.0", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        [(data,)] = old.execute("SELECT data FROM games WHERE data LIKE '%\"series_wins\"%'")
        game = json.loads(data)
        game["offer"] = {"kind": "rematch", "seat": 1, "awaited": [game["seats"][0]["player"]]}
        data = json.dumps(game, separators=(",", ":"))
        old.execute("UPDATE games SET data = ? WHERE id = ?", (data, game["id"]))

    bob, item = Client(serve(database=path).url, "player-2"), {"kind": "offer", "game": game["id"]}
    assert item in bob.get("/api/me/inbox").json["items"]
    assert bob.ok(game, "answer", kind="rematch", accept=True)["next_game"]
    assert item not in bob.get("/api/me/inbox").json["items"]


def test_rows_of_the_first_release_get_what_it_did_not_store(serve, tmp_path):
    _kept, path = restored("1.0.0", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        [(resigned,)] = old.execute("SELECT id FROM games WHERE data LIKE '%resigned%'")
        [(ada,)] = old.execute("SELECT id FROM players WHERE name = 'Ada'")
        lost = {
            "id": "lost",
            "rules": {"size": 3, "k": 3, "players": 2, "teams": False},
            "seats": [{"player": ada}, {"bot": "easy"}],
            "turn_at": 0,
            "moves": [[cell, at, at] for at, cell in enumerate(O_WINS)],
            "outcome": {"winner": "O", "line": [3, 4, 5], "reason": "line"},
            "ended": 1,
        }
        old.execute(
            "INSERT INTO games (id, version, data) VALUES ('lost', 6, ?)", [json.dumps(lost)]
        )
        old.execute("INSERT INTO seats VALUES ('lost', ?, 0, 1)", [ada])
        career = {"records": {"easy": {"win": 0, "draw": 0, "loss": 1}}}
        old.execute("UPDATE players SET career = ? WHERE id = ?", [json.dumps(career), ada])

    client = Client(serve(database=path).url, "player-1")
    client.id = ada
    assert client.read({"id": resigned})["ended_by"] == "O"
    [ladder] = client.profile()["ladders"]
    assert (ladder["records"], ladder["cleared"]) == (career["records"], None)
    client.ok(lost, "offer", kind="takeback")
    assert (client.profile()["records"], client.profile()["ladders"]) == ({}, [])
