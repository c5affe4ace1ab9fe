"""Names that are reserved, reset by the host, or not to be typed at all."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.databases import sql
from ttt_app.activity import leaving, renaming
from ttt_app.cli import main
from ttt_app.jobs.tidying import tidy
from ttt_app.players import identity, naming
from ttt_app.players.names import friendly_names


def rename(player, name):
    return player.request("PATCH", "/api/me", {"name": name})


def test_nobody_passes_for_a_bot_or_a_former_player(ada):
    looks = ("former  PLAYER", "Formerplayer", "Former\u200b\u3164player.", "\uff25asy b\u00f6t")
    looks += ("F\u043erm\u0435r \u0440lay\u0435r", "\u0395\u0391\u0405\u03a5 \u0412\u039f\u0422")
    looks += ("Hard \u0432\u043e\u0442", "MED\u0399UM BOT", "Forrner pIayer", "Easy b0t")
    looks += ("Easy bot 2", "Former player (12)")
    for name in ("Former player", "Unbeatable bot", "Hard bot", "Monte Carlo bot", *looks):
        assert rename(ada, name).error == ada.post("/api/players", name=name).error == "bad_request"
    for name in ("Easy", "Abbot", "Hard botanist", "Маша вот", "Σοφία", "小明", "Ada 2", "42"):
        assert rename(ada, name).json["name"] == name


@pytest.mark.parametrize("who", ["{id}", "https://example.org/p/{id}", "Rude {id}"])
def test_the_operator_resets_a_name_on_a_live_server_and_it_sticks(server, ada, who):
    def reset(*arguments):
        return CliRunner().invoke(main, ["reset-name", *arguments, "--database", server.database])

    rename(ada, f"Rude {ada.id}")
    assert reset(who.format(id=ada.id)).output == f"{ada.id} is now {ada.profile()['name']}\n"
    assert rename(ada, "Ruder").error == "forbidden"
    assert ada.profile()["name"] in friendly_names("en")
    given = ada.post("/api/me/name").json["name"]
    assert rename(ada, "Ruder").error == "forbidden"
    assert (reset(ada.id, "--allow").exit_code, ada.profile()["name"]) == (0, given)
    assert rename(ada, "Sorry").json["name"] == "Sorry"


def test_a_name_that_the_host_gives_is_in_the_language_in_which_the_last_was_taken(world):
    site, renamed = world.site, world.person()
    renaming.edit(site, renamed.id, "Grosero", None, "es")
    created = identity.create(site.database, "Frech", language="de")["id"]
    assert naming.reset(site.database, "Grosero")[renamed.id] in friendly_names("es")
    naming.apply_setting(replace(site, settings=replace(site.settings, generated_names=True)))
    assert identity.own(site.database, created)["name"] in friendly_names("de")


@pytest.mark.parametrize("who", ["nobody", "\udcff"])
def test_resetting_an_unknown_name_says_so(server, who):
    result = CliRunner().invoke(main, ["reset-name", who, "--database", server.database])
    assert (result.exit_code, "no player" in result.stderr) == (2, True)


def test_with_generated_names_none_is_typed_or_shown_until_the_flag_is_gone(serve):
    server = serve()
    ada, bob = (Client(server.url).sign_up(name) for name in ("Typed Ada", "Typed Bob"))
    ada.request("PATCH", "/api/me", {"listed": True})
    game = play(start(ada, bob), [ada, bob], X_WINS)["id"]
    challenge = ada.new_game(invite=bob.id)["id"]
    event = ada.create("/api/tournaments", format="arena")["id"]
    bob.post(f"/api/tournaments/{event}/join")
    paths = ["/", "/leaderboard", "/api/leaderboard", "/api/me", f"/p/{bob.id}", f"/t/{event}"]
    paths += [f"/g/{game}", f"/g/{challenge}", f"/api/games/{game}", f"/api/tournaments/{event}"]
    paths += [f"/api/players/{ada.id}{more}" for more in ("", "/games", "/games.csv")]

    def paths_with_typed_names():
        return [path for path in paths if b"Typed" in ada.at(server.url).get(path).body]

    assert paths_with_typed_names() == paths
    server.stop()
    server = serve("--generated-names")
    assert paths_with_typed_names() == []
    ada, visitor = ada.at(server.url), Client(server.url)
    assert rename(ada, "Ada").error == visitor.post("/api/players", name="Ada").error == "forbidden"
    assert visitor.request("PUT", "/api/me", {"name": "Ada"}).error == "forbidden"
    assert visitor.sign_up().profile()["name"] in friendly_names("en")
    socket, before = ada.socket().watch({"id": game}), ada.profile()["name"]
    chosen = ada.post("/api/me/name").json["name"]
    assert before != chosen in friendly_names("en")
    # A server that has just replaced another may first send the state as it was.
    socket.expect("state", lambda state: state["seats"][0]["name"] == chosen)
    server.stop()
    seats = ada.at(serve().url).read({"id": game})["seats"]
    assert [seat["name"] for seat in seats] == [chosen, "Typed Bob"]


def test_a_hidden_name_is_forgotten_or_reset_too(world, database):
    site, gone, rude, kept = world.site, *map(world.person, ("Gone", "Rude", "Kept"))
    usual, site.settings = site.settings, replace(site.settings, generated_names=True)
    tidy(site, 0)
    assert kept.profile()["name"] in friendly_names("en")
    leaving.forget(site, gone.id)
    assert list(naming.reset(site.database, "Rude")) == [rude.id]
    site.settings = usual
    naming.apply_setting(site)
    stored = repr(sql(database, "SELECT * FROM players"))
    assert [name for name in ("'Gone'", "'Rude'", "'Kept'") if name in stored] == ["'Kept'"]


def test_a_name_is_reset_however_the_terminal_writes_its_accents(world):
    zoe = world.person("Zoë")
    assert list(naming.reset(world.site.database, "Zoe\u0308")) == [zoe.id]
