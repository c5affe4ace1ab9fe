"""What the server says, it says in the asker's language."""

import re

import pytest

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.pseudo import CODE, OPEN, pseudo_server, untranslated
from tests.harness.server import until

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
    assert untranslated(his) == his != []


def test_the_manifest(pair):
    hers, his = (who.get("/manifest.webmanifest").json for who in pair)
    assert (hers["lang"], untranslated([hers["name"]])) == (CODE, [])
    assert (his["lang"], his["name"]) == ("en", "ttt: tic-tac-toe")


def test_a_page_loads_only_its_own_language_and_loads_it_first(pair):
    hers, his = (who.get("/").body.decode() for who in pair)
    assert f'<html lang="{CODE}">' in hers
    script = re.search(r'<script type="module" src="(.*?)"', hers)[1]
    assert f'"Your turn":"{OPEN}Your' in pair[0].get(script).body.decode()
    assert OPEN not in his
    assert "/words/" not in his


def test_the_passcode_is_asked_for_in_it(tmp_path):
    with pseudo_server(tmp_path, "--passcode", "sesame") as server:
        form = ASKING | {"Content-Type": "application/x-www-form-urlencoded"}
        page = Client(server.url).request("POST", "/", "passcode=wrong", form).body.decode()
    assert 'id="problem"' in page
    assert untranslated(re.findall(r">([^<]+)<", page[page.index("<body>") :])) == []
