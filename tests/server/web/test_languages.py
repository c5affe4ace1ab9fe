"""What the server says, it says in the asker's language."""

import re

import pytest

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.pseudo import CODE, OPEN, pseudo_server, untranslated
from tests.harness.server import Server, until
from ttt_app.languages import language
from ttt_app.players.names import FORGOTTEN, friendly_names

ASKING = {"Accept-Language": f"xx, {CODE};q=0.8, en;q=0.5"}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with pseudo_server(tmp_path_factory.mktemp("pseudo"), "--no-rate-limits") as server:
        yield server.url


@pytest.fixture
def pair(url):
    """Only Ada has another language."""
    return Client(url, headers=ASKING).sign_up("Ada"), Client(url).sign_up("Bob")


def test_refusals(pair):
    ada, bob = pair
    game = play(start(ada, bob), pair, (4, 0))
    socket = ada.socket()
    replies = [
        ada.act(game, "move", cell=4, version=game["version"]),
        ada.act(game, "move", cell=9, version=game["version"]),
        ada.act(game, "move", cell=1, version=0),
        ada.act(game, "cancel"),
        socket.act(game, "move", cell=4, version=game["version"]),
        ada.get("/api/games/nothing").json,
        ada.get("/api/nothing").json,
        ada.post("/api/players", name="Easy bot").json,
        ada.post("/api/games", size=3, k=4).json,
        ada.post("/api/analysis", moves=[4, 4]).json,
    ]
    socket.close()
    assert untranslated(reply["message"] for reply in replies) == []
    assert OPEN not in bob.act(game, "cancel")["message"]


def test_one_review_is_read_in_two_languages(pair):
    path = f"/api/games/{play(start(*pair), pair, X_WINS)['id']}/review"
    hers, his = (
        [move["comment"] for move in until(lambda who=who: who.get(path).json.get("moves"))]
        for who in pair
    )
    assert untranslated(hers) == []
    assert untranslated(his) == [comment for comment in his if comment] != []


def test_the_manifest(pair):
    hers, his = (who.get("/manifest.webmanifest").json for who in pair)
    assert (hers["lang"], untranslated([hers["name"]])) == (CODE, [])
    assert (his["lang"], his["name"]) == ("en", "ttt: tic-tac-toe")


def test_a_pages_scripts_come_translated_and_cached_by_their_address_alone(pair):
    hers, his = (who.get("/").body.decode() for who in pair)
    assert f'<html lang="{CODE}" dir="ltr">' in hers
    assert OPEN not in his.replace(f"{OPEN}English", "")  # but for the menu
    for page, text in ((hers, f't("{OPEN}Your turn'), (his, 't("Your turn')):
        script = pair[0].get(re.search(r'"(/static/\w+/js/game/joined.js)"', page)[1])
        assert text in script.body.decode()
        assert "Language" not in script.headers["Vary"]


@pytest.mark.parametrize(
    ("asked", "tag"),
    [
        ("", "en"),
        ("*", "en"),
        ("ja, ko;q=0.8", "en"),
        ("pt-BR", "pt-BR"),
        ("pt-PT, en;q=0.9", "pt-BR"),
        ("zh-CN, en", "zh-Hans"),
        ("zh-Hans-SG", "zh-Hans"),
        ("es-419, en;q=0.5", "es"),
        ("en-GB, de;q=0.9", "en"),
        ("en;q=0.2, FR-ca;q=0.7, ja", "fr"),
        ("de;q=0, ja", "en"),
        ("ar-EG, *;q=0.1", "ar"),
        ("de;q=x, ../", "en"),
    ],
)
def test_the_browsers_first_language_that_the_site_has_is_chosen(url, asked, tag):
    reply = Client(url, headers={"Accept-Language": asked}).get("/nothing")
    assert f'<html lang="{tag}" dir="{"rtl" if tag == "ar" else "ltr"}"' in reply.body.decode()
    assert ("outfit" in reply.body.decode()) == (tag not in ("ar", "zh-Hans"))
    assert reply.headers["Vary"].startswith("Accept-Language, Cookie")


def test_a_choice_overrides_the_browser_and_is_remembered(url, pair):
    assert pair[0].get("/?lang=../xx").headers["Set-Cookie"] is None
    cookie = pair[1].get(f"/nothing?lang={CODE}").headers["Set-Cookie"].partition(";")[0]
    chooser = Client(url, headers={"Cookie": cookie, "Accept-Language": "de"})
    assert chooser.get("/manifest.webmanifest").json["lang"] == CODE
    assert untranslated([chooser.get("/api/nothing").json["message"]]) == []
    assert '<html lang="en"' in chooser.get("/?lang=en").body.decode()


def test_a_name_is_generated_in_the_players_language_and_still_counts_as_generated(tmp_path):
    with Server(tmp_path) as server:
        ana = Client(server.url, headers={"Accept-Language": "es"}).sign_up()
        first, second = ana.profile()["name"], ana.post("/api/me/name").json["name"]
        assert {first, second} <= set(friendly_names("es")) - set(friendly_names("en"))
        for kept in (language("de").say(FORGOTTEN), "Former player"):
            assert (
                "is reserved" in Client(server.url).post("/api/players", name=kept).json["message"]
            )
    with Server(tmp_path, "--generated-names") as server:
        assert Client(server.url, ana.token).get("/api/me").json["name"] == second


def test_the_passcode_is_asked_for_in_it(tmp_path):
    with pseudo_server(tmp_path, "--passcode", "sesame") as server:
        form = ASKING | {"Content-Type": "application/x-www-form-urlencoded"}
        page = Client(server.url).request("POST", "/", "passcode=wrong", form).body.decode()
    assert 'id="problem"' in page
    texts = re.findall(r'(?<!translate="no")>([^<]+)<', page[page.index("<body>") :])
    assert untranslated(texts) == []
    assert ">Deutsch<" in page
