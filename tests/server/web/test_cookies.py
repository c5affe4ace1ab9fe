"""Which cookie a browser is given, wherever the server stands and whatever shares its host."""

import pytest
import requests

from tests.harness.client import Client
from tests.harness.server import Server

PUBLIC = "https://ttt.example.org"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("public"), "--public-url", PUBLIC) as server:
        yield server


@pytest.fixture
def browser():
    """Like a browser's, its cookies are for a host and not a port."""
    with requests.Session() as session:
        session.trust_env = False
        yield session


def cookie_from(server, **headers):
    return Client(server.url, headers=headers).post("/api/players").headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("headers", "is_secure"),
    [
        ({}, False),
        ({"Host": "192.168.1.5:8000", "Origin": "http://192.168.1.5:8000"}, False),
        ({"Host": "ttt.example.org:8000"}, False),
        ({"Host": "ttt.example.org"}, True),
        ({"Origin": PUBLIC}, True),
        ({"X-Forwarded-Proto": "https"}, True),
    ],
)
def test_it_is_secure_only_over_https_or_at_the_public_address(public, headers, is_secure):
    assert ("Secure" in cookie_from(public, **headers).split("; ")) == is_secure


def test_two_servers_on_one_host_each_keep_their_player(server, public, browser):
    urls = [server.url, public.url]
    players = [browser.post(f"{url}/api/players").json()["id"] for url in urls]
    for url, player in zip(urls, players, strict=True):
        assert "Set-Cookie" in browser.get(url).headers  # renewed, under the same name
        assert browser.get(f"{url}/api/me").json()["id"] == player
        both = "; ".join(map("=".join, browser.cookies.items()))
        page = Client(url, headers={"Cookie": both})
        assert page.socket().ok(page.new_game("me", "me"), "resign")["creator"] == player

    newcomer = browser.post(f"{public.url}/api/players").json()["id"]
    assert browser.get(f"{public.url}/api/me").json()["id"] == newcomer
    assert len(browser.cookies) == 2
    browser.delete(f"{public.url}/api/me")
    assert browser.get(f"{server.url}/api/me").json()["id"] == players[0]
    assert list(browser.cookies.keys()) == ["ttt_token"]


def test_plain_http_never_needs_the_name_of_a_secure_cookie_which_it_cannot_see(server, public):
    secure, plain = cookie_from(public, Origin=PUBLIC), cookie_from(server)
    assert secure.partition("=")[0] != plain.partition("=")[0]


def test_a_host_name_may_have_an_underscore(server):
    ada = Client(server.url, headers={"Host": "lab_pc:8000", "Origin": "http://lab_pc:8000"})
    ada = ada.sign_up()
    path = f"/g/{ada.new_game()['id']}"
    assert f'value="http://lab_pc:8000{path}"' in ada.get(path).body.decode()
