"""The private link that a player keeps."""

import time

from tests.harness.client import Client, at_once
from ttt_app.jobs.tidying import tidy
from ttt_app.players import identity


def secret_of(player, **asked):
    return player.create("/api/handoffs", **asked)["url"].partition("#")[2]


def opens_as(server, secret):
    return Client(server.url).post("/api/handoffs/finish", secret=secret).json.get("id")


def test_it_is_not_used_up_and_lives_beside_the_link_that_is(server, ada):
    assert ada.create("/api/handoffs", lasting=True)["seconds"] is None
    brief, lasting = secret_of(ada), secret_of(ada, lasting=True)
    opened = [opens_as(server, secret) for secret in (lasting, brief, brief, lasting)]
    assert opened == [ada.id, ada.id, None, ada.id]
    secret_of(ada)
    assert opens_as(server, lasting) == ada.id


def test_a_new_one_ends_it_and_so_does_forget_me(server, ada):
    made = at_once(lambda _: secret_of(ada, lasting=True), range(4))
    [latest] = [secret for secret in made if opens_as(server, secret)]
    ada.request("DELETE", "/api/me")
    assert opens_as(server, latest) is None


def test_it_outlasts_tidying_even_for_someone_who_never_played(world):
    ada = world.person()
    secret = identity.begin_handoff(world.site.database, ada.id, lasting=True)
    tidy(world.site, time.time() + 3650 * 86_400)
    assert identity.finish_handoff(world.site.database, secret)["id"] == ada.id
