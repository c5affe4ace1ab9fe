"""The address and the short code that a friend is given."""

import re
from types import SimpleNamespace
from urllib.parse import quote

import psutil
import pytest

from tests.harness.cable import Cable
from tests.harness.client import X_WINS, Client, is_over, play
from ttt_app.settings import Settings
from ttt_app.web.addresses import link_for_others

PUBLIC = "https://ttt.example.org"
ROUTES = """\
Iface Destination Gateway  Flags RefCnt Use Metric Mask     MTU Window IRTT
eth0  00000000    00000000 0001  0      0   0      00000080 0   0      0
{}    00000000    010014AC 0003  0      0   600    00000000 0   0      0
"""


def invitation(client, game):
    page = client.get(f"/g/{game['id']}").body.decode()
    [link] = set(re.findall(rf'value="(http[^"]*/g/{game["id"]})"', page))
    return link, "--host 0.0.0.0" in page


def test_a_link_for_this_computer_alone_says_how_to_let_others_in(ada):
    game = ada.new_game()
    assert invitation(ada, game) == (f"{ada.url}/g/{game['id']}", True)


def test_open_to_the_network_it_invites_by_an_address_of_this_computer(serve):
    cards = psutil.net_if_addrs().values()
    own = {each.address for card in cards for each in card if each.family.name == "AF_INET"}
    own = {address for address in own if not address.startswith(("127.", "169.254."))}
    server = serve("--host", "0.0.0.0", "--port", "0")
    ada = Client(server.url).sign_up()
    link, is_local = invitation(ada, ada.new_game())
    base = link.partition("/g/")[0]
    assert base in {f"http://{address}:{server.port}" for address in own or ["127.0.0.1"]}
    assert is_local == (not own)
    assert base in server.log


@pytest.mark.parametrize(
    ("cards", "asked_at", "offered"),
    [
        ("127.0.0.1 172.17.0.1 10.0.0.5 192.168.1.7", "localhost:8000", "192.168.1.7:8000"),
        ("169.254.3.3 172.17.0.1 10.0.0.5", "[::1]:8000", "10.0.0.5:8000"),
        ("192.168.122.1 172.20.0.9,default 10.0.0.5", "localhost:8000", "172.20.0.9:8000"),
        ("192.168.122.1,down 10.0.0.5", "localhost:8000", "10.0.0.5:8000"),
        ("192.168.1.7", "0.0.0.0:8000", "192.168.1.7:8000"),
        ("192.168.1.7", "laptop.local:8000", "laptop.local:8000"),
        ("127.0.0.1 169.254.3.3 192.168.122.1,down", "localhost:8000", "localhost:8000"),
    ],
)
def test_the_default_route_is_preferred_and_then_a_home_network_that_is_up(
    monkeypatch, tmp_path, cards, asked_at, offered
):
    adapters, files = [], {}
    for name, card in enumerate(cards.split()):
        ip, _, state = card.partition(",")
        adapters.append(SimpleNamespace(name=f"eth{name}", ips=[SimpleNamespace(ip=ip)]))
        if state == "down":
            files[f"sys/class/net/eth{name}/operstate"] = "down\n"
        elif state == "default":
            files["proc/net/route"] = ROUTES.format(f"eth{name}")
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(text)
    monkeypatch.setattr("ttt_app.web.addresses._ROOT", tmp_path)
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    link = link_for_others(Settings("", host="0.0.0.0"), f"http://{asked_at}/", "/g/1")
    assert link == (f"http://{offered}/g/1", offered.startswith("localhost"))


def test_a_game_through_a_tunnel_that_hides_the_public_host(serve):
    server = serve("--public-url", PUBLIC)
    with Cable("127.0.0.1", server.port) as tunnel:
        ada, bob = (Client(f"http://127.0.0.1:{tunnel.port}") for _ in range(2))
        for page in (ada, bob):
            page.headers["Origin"] = PUBLIC
            cookie = page.post("/api/players").headers["Set-Cookie"].split("; ")
            assert "Secure" in cookie
            page.headers["Cookie"] = cookie[0]
        game = ada.new_game()
        assert invitation(ada, game) == (f"{PUBLIC}/g/{game['id']}", False)
        assert ada.create("/api/handoffs")["url"].startswith(f"{PUBLIC}/continue#")
        x, o = ada.socket().watch(game), bob.socket()
        play(o.ok(game, "join"), [x, o], X_WINS)
        assert o.expect("state", is_over)["outcome"]["winner"] == "X"


def test_a_code_works_in_either_case_while_a_seat_is_open(ada, bob):
    game = ada.new_game()
    code = game["code"]
    for typed in (code, code.lower(), f"{code[:3]}-{code[3:]}%20"):
        assert bob.get(f"/join?code={typed}").headers["Location"] == f"/g/{game['id']}"
    assert bob.ok(game, "join")["code"] is None
    assert bob.get(f"/join?code={code}").status == 404


def test_a_tournament_has_a_code_too(ada, visitor):
    event = ada.create("/api/tournaments", format="knockout")
    assert visitor.get(f"/join?code={event['code']}").headers["Location"] == f"/t/{event['id']}"


@pytest.mark.parametrize(
    "after", [*".,!?)]'\"*_/ …。\u00a0", "). ", " see you there", "\uff0c快来"]
)
def test_a_link_opens_whatever_was_typed_after_it(ada, visitor, after):
    game, event = ada.new_game(), ada.create("/api/tournaments", format="knockout")
    pages = (f"/g/{game['id']}", f"/t/{event['id']}", f"/p/{ada.id}", "/puzzles/bd04c374", "/lab")
    for page in pages:
        assert visitor.get(page + quote(after)).headers["Location"] == page
        pasted = quote(f"Play me/us! (https://elsewhere.example{page}{after}")
        assert visitor.get(f"/join?code={pasted}").headers["Location"].rstrip("?") == page


@pytest.mark.parametrize(
    ("asked", "opened"),
    [
        ("/analysis?variant=ultimate.", "/analysis?variant=ultimate"),
        ("/analysis?size=5&k=4%20", "/analysis?size=5&k=4"),
        ("/analysis?size=4&moves=b2+a1)!", "/analysis?size=4&moves=b2+a1"),
        ("/,", "/"),
        ("/join?code=host:8000/analysis%3Fmoves=b2%2Ba1)", "/analysis?moves=b2+a1"),
        ("/join?code=http://host/continue%23a-b_c", "/continue#a-b_c"),
        ("/join?code=https://host//other.example/", None),
        ("/join?code=https://host/api/me", None),
        ("/join?code=BCD/", None),
        ("//other.example.", None),
        ("/nothing.", None),
    ],
)
def test_a_link_keeps_what_belongs_to_it_and_leads_only_to_our_pages(visitor, asked, opened):
    assert visitor.get(asked).headers["Location"] == opened
