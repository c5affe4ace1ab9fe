"""What followers are sent: whole tournaments for `follow`, and patches for `news`."""

import msgspec
import pytest

from tests.server.tournaments.events import FORMATS, act, begin, create, live_game, pairings
from ttt_app.refusal import RefusedError
from ttt_app.store.documents import encode
from ttt_app.tournaments import news
from ttt_app.tournaments.changes import read_digest
from ttt_app.tournaments.news import patch_from

MOST_BYTES = 8000


def patched(old, patch):
    """RFC 7396, written out again."""
    if not isinstance(patch, dict):
        return patch
    new = dict(old) if isinstance(old, dict) else {}
    for name, value in patch.items():
        new[name] = patched(new.get(name), value)
    return {name: value for name, value in new.items() if value is not None}


def news_of(client, event):
    socket = client.socket()
    assert socket.call("news", {"tournament": event["id"]})["ok"]
    return socket, socket.expect("news")["digest"]


@pytest.mark.parametrize("format", FORMATS)
def test_the_patches_add_up_to_what_a_newcomer_is_sent(ada, bob, format):
    event = create(ada, *["easy"] * 4, format=format)
    socket, digest = news_of(bob, event)
    act(ada, event, "remove", entrant=event["entrants"][0]["id"])
    act(ada, event, "start")
    while not any(each.get("results") for each in digest.get("pairings", {}).values()):
        digest = patched(digest, socket.expect("news")["patch"])
    version = act(ada, event, "end")["version"]
    while digest["version"] < version:
        digest = patched(digest, socket.expect("news")["patch"])
    socket.close()
    assert digest == patched({}, news_of(bob, event)[1])
    assert len(digest["entrants"]) == 3


@pytest.mark.parametrize("status", ["waiting", "playing"])
def test_a_name_changes_for_every_follower_when_someone_is_renamed_or_forgotten(ada, bob, status):
    event = create(ada, "easy")
    act(bob, event, "join")
    if status == "playing":
        act(ada, event, "start")
    page, _ = news_of(ada, event)
    for method, name in (("PATCH", "Robert"), ("DELETE", "Former player")):
        bob.request(method, "/api/me", {"name": name})
        page.expect("news", lambda sent, name=name: name in str(sent["patch"].get("entrants")))


@pytest.mark.parametrize(
    ("format", "size"), [("knockout", 256), ("round_robin", 40), ("arena", 256)]
)
def test_no_result_costs_a_page_more_than_8_kb_at_the_largest_size(world, format, size):
    entrants = {person.id: person for person in (world.person() for _ in range(size))}
    event = begin(world, format, *entrants.values())

    def lose(pairings_due):
        for pairing in pairings_due:
            loser = entrants[pairing["entrants"][0]]
            loser.ok({"id": live_game(whole, loser)}, "resign")
        world.settle()

    def digest():
        return msgspec.json.decode(encode(read_digest(world.site, event["id"])[0]))

    # The dearest result is the one that opens a round, or that lifts the last entrant to the top.
    *others, last = pairings(whole := event)
    if format != "arena":
        lose([*others, last])
        whole = world.tournament(event)
        lose(others)
    before = digest()
    lose([last])
    after = digest()
    assert len(encode(patch_from(before, after))) < MOST_BYTES < len(encode(after))
    assert after["leader"] != before["leader"] if format == "arena" else "1.0" in after["pairings"]


def test_an_arenas_digest_does_not_grow_with_its_games(world):
    event = begin(world, "arena", *["easy"] * 8)
    for _ in range(10):
        world.settle(10)
    assert len(pairings(world.tournament(event))) == 40
    assert len(read_digest(world.site, event["id"])[0]["pairings"]) == 12


def test_a_socket_follows_only_so_many(world, monkeypatch):
    monkeypatch.setattr("ttt_app.site.quotas.MOST_ROOMS", 2)
    feeds = news.News(world.site)
    world.site.quotas.enforced = True
    *allowed, extra = (world.person().new_tournament("arena")["id"] for _ in range(3))
    for key in allowed * 2:
        feeds.follow("greedy", key)
    with pytest.raises(RefusedError, match="2 at most"):
        feeds.follow("greedy", extra)
    feeds.follow("another", extra)
