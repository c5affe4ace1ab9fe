"""A request to create something, sent again under its key, creates nothing more."""

import pytest

from tests.harness.client import Client, at_once, play, start

CREATIONS = [("/api/games", {}), ("/api/tournaments", {"format": "arena"})]


def send(client, key, path, **body):
    return client.request("POST", path, body, {"Idempotency-Key": key})


@pytest.mark.parametrize(("path", "body"), CREATIONS)
def test_copies_that_race_make_one_thing_and_another_key_or_player_another(ada, bob, path, body):
    copies = at_once(lambda _: send(ada, "a", path, **body), range(4))
    assert {(each.status, each.body) for each in copies} == {(201, copies[0].body)}
    others = [send(ada, "b", path, **body), send(bob, "a", path, **body)]
    assert len({each.json["id"] for each in (copies[0], *others)}) == 3


def test_a_copy_that_comes_after_a_restart_makes_nothing_either(serve):
    server = serve()
    ada = Client(server.url).sign_up()
    first = [send(ada, "a", path, **body).json for path, body in CREATIONS]
    server.kill()
    server.start()
    assert [send(ada, "a", path, **body).json for path, body in CREATIONS] == first


def test_a_bot_is_added_once_for_each_key(ada):
    path = f"/api/tournaments/{ada.create('/api/tournaments', format='arena')['id']}/bots"
    assert [len(send(ada, key, path, bot="easy").json["entrants"]) for key in "aab"] == [1, 1, 2]


def test_a_challenge_that_crossed_another_answers_with_that_game_again(ada, bob):
    ada.ok(play(start(ada, bob), [ada, bob], [0, 1]), "resign")
    first = ada.new_game(invite=bob.id)["id"]
    ids = [send(bob, key, "/api/games", invite=ada.id).json["id"] for key in "aab"]
    assert ids[0] == ids[1] == first != ids[2]


def test_a_key_answers_only_for_the_same_body(ada):
    assert [send(ada, "a", "/api/games", size=size).json["size"] for size in (3, 4)] == [3, 4]


def test_a_refusal_is_not_kept(ada, bob):
    assert send(ada, "a", "/api/games", invite=bob.id).error == "forbidden"
    ada.ok(play(start(ada, bob), [ada, bob], [0, 1]), "resign")
    assert send(ada, "a", "/api/games", invite=bob.id).status == 201
