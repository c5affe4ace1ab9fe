"""A request that is sent again under its key acts once."""

import pytest

from tests.harness.client import at_once


def send(client, key, path, method="POST", **body):
    return client.request(method, path, body, {"Idempotency-Key": key})


@pytest.mark.parametrize(
    ("path", "body"),
    [("/api/games", {}), ("/api/tournaments", {"format": "arena"}), ("/api/players", {})],
)
def test_copies_that_race_make_one_thing_and_another_key_or_player_another(ada, bob, path, body):
    copies = at_once(lambda _: send(ada, "a", path, **body), range(4))
    assert {(each.status, each.body) for each in copies} == {(201, copies[0].body)}
    others = [send(ada, "b", path, **body), send(bob, "a", path, **body)]
    assert len({each.json["id"] for each in (copies[0], *others)}) == 3


def test_a_key_answers_only_for_the_same_body(ada):
    assert [send(ada, "a", "/api/games", size=size).json["size"] for size in (3, 4)] == [3, 4]


def test_being_forgotten_is_confirmed_again_though_the_token_is_gone(ada):
    assert [send(ada, "a", "/api/me", "DELETE").status for _ in range(2)] == [200, 200]


def test_a_refusal_is_not_kept(ada, bob):
    game = ada.new_game()
    path = f"/api/games/{game['id']}/resign"
    assert send(bob, "a", path).error == "not_seated"
    bob.ok(game, "join")
    assert send(bob, "a", path).status == 200
