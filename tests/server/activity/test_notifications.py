"""Web Push, against a stand-in on loopback."""

import ssl
import subprocess
import time
from dataclasses import replace

import msgspec
import pytest

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.databases import needs_services
from tests.harness.pseudo import CODE, pseudo_server, untranslated
from tests.harness.push_service import ENDLESS_GRACE, HANG, PushService, end_grace, signed
from tests.harness.server import Server
from ttt_app.activity import alerts, inbox, leaving, posting, subscriptions
from ttt_app.games import changes, presence
from ttt_app.jobs.notifying import LEASE_SECONDS, notify
from ttt_app.jobs.tidying import tidy
from ttt_app.settings import Settings
from ttt_app.transport import web_push

DAY = 86_400


@pytest.fixture
def service():
    with PushService() as service:
        yield service


def subscribe(client, device):
    assert client.request("PUT", "/api/me/push", device.subscription).json == {"ok": True}
    return device


class Table:
    """Ada and Bob, where time passes when the test says so."""

    def __init__(self, world, service):
        self.world, self.site, self.service = world, world.site, service
        # Its threads work in a process that is not patched.
        own = {"push_origin": (service.origin,), "runtime": "gevent"}
        self.site.settings = replace(self.site.settings, **own)
        self.ada, self.bob = world.person("Ada"), world.person("Bob")

    def subscribe(self, person, *answers):
        device = self.service.device(*answers)
        given = msgspec.convert(device.subscription, web_push.Subscription)
        reader = subscriptions.Reader(given, "en", "https://ttt.example")
        subscriptions.subscribe(self.site, person.id, person.token, reader)
        return device

    def wait(self, seconds=alerts.GRACE_SECONDS):
        self.world.wait(seconds)
        notify(self.site)
        notify(self.site)  # as another server would
        self.world.run_background()


@pytest.fixture
def table(world, service):
    return Table(world, service)


def test_whatever_enters_an_inbox_is_told_once_under_its_games_tag(table):
    ada, bob = table.ada, table.bob
    his = table.subscribe(bob)

    def is_told(game, body):
        table.wait()
        url, title = f"/g/{game['id']}", "Tic-tac-toe with Ada"
        assert his.got == [{"title": title, "body": body, "url": url, "tag": game["id"]}]
        his.got.clear()

    game = ada.move(start(ada, bob), 0)
    is_told(game, "Your turn.")
    game = ada.ok(bob.move(game, 3), "offer", kind="draw")
    is_told(game, "You are offered a draw.")
    game = ada.ok(play(game, [ada, bob], X_WINS[2:]), "offer", kind="rematch")
    is_told(game, "You lost. You are offered a rematch.")
    assert len({headers["Topic"] for headers in his.headers}) == 1
    bob.ok(game, "answer", kind="rematch", accept=False)
    bob.ok(game, "offer", kind="rematch")
    ada.ok(game, "answer", kind="rematch", accept=False)
    is_told(game, "Your rematch was declined.")
    is_told(ada.new_game(invite=bob.id), "You are challenged to a game.")
    game = bob.new_game(invite=ada.id, size=4)
    is_told(ada.ok(game, "cancel"), "Your challenge was declined.")
    is_told(ada.ok(start(ada, bob), "abort"), "This game was called off.")
    ada.manage(ada.new_tournament("knockout", ada, bob), "start")
    game = {"id": inbox.read(table.site, bob.id)["items"][0]["game"]}
    is_told(game, "Your tournament game is on. The clock will not wait.")
    table.wait(LEASE_SECONDS)
    assert his.got == []


def test_a_game_that_a_pause_calls_off_was_no_challenge(table):
    ada, bob = table.ada, table.bob
    his = table.subscribe(bob)
    ada.manage(ada.manage(ada.new_tournament("arena", ada, bob), "start"), "pause")
    table.wait()
    assert his.bodies == ["This game was called off."]


def test_nothing_is_told_that_was_seen_or_has_passed_or_came_from_a_bot(table):
    ada, bob = table.ada, table.bob
    his = table.subscribe(bob)
    seen, stale = (ada.move(start(ada, bob), 0) for _ in range(2))
    play(start(ada, bob), [ada, bob], [0, 3])
    bob.new_game("easy", "me")
    table.world.settle()
    alerts.see(table.site, bob.id, {seen["id"]: seen["version"], stale["id"]: 1})
    table.wait()
    assert [each["tag"] for each in his.got] == [stale["id"]]


@pytest.mark.parametrize("kind", ["challenge", "draw", "takeback", "rematch"])
def test_asking_over_and_over_rings_a_few_times_a_day_until_it_is_answered(table, kind):
    ada, bob = table.ada, table.bob
    over, going = (play(start(ada, bob), [ada, bob], moves) for moves in (X_WINS, X_WINS[:3]))
    his = table.subscribe(bob)

    def rings(ended_by=ada):
        his.got.clear()
        if kind == "challenge":
            game = ada.new_game(invite=bob.id)
        else:
            game = ada.ok(over if kind == "rematch" else going, "offer", kind=kind)
        table.wait()
        items = inbox.read(table.site, bob.id)["items"]
        assert any(item["kind"] in ("challenge", "offer") for item in items)
        leave = {} if kind == "challenge" else {"kind": kind, "accept": False}
        ended_by.ok(game, "answer" if leave else "cancel", **leave)
        table.wait()
        return len(his.got)

    a_day = [1] * posting.MOST_FROM_ONE + [0, 0]
    assert [rings() for _ in a_day] == a_day
    tidy(table.site, time.time() + DAY + 1)
    assert [rings() for _ in a_day] == a_day
    assert rings(ended_by=bob) == 0
    ada.new_game(invite=bob.id)
    table.wait()
    assert his.bodies == ["You are challenged to a game."]


def test_an_agreed_takeback_is_a_new_turn_even_for_whoever_was_to_move(table):
    ada, bob = table.ada, table.bob
    game = ada.ok(play(start(ada, bob), [ada, bob], [0, 3]), "offer", kind="takeback")
    hers = table.subscribe(ada)
    bob.ok(game, "answer", kind="takeback", accept=True)
    table.wait()
    assert hers.bodies == ["Your turn."]


@pytest.mark.parametrize("subscribes", ["before", "after"])
def test_a_reminder_comes_a_day_before_the_game_can_be_claimed(table, subscribes):
    ada, bob = table.ada, table.bob
    his = table.subscribe(bob) if subscribes == "before" else None
    game = play(start(ada, bob, unhurried=True), [ada, bob], [0, 3, 1])
    his = his or table.subscribe(bob)
    table.wait(DAY)
    for socket in ("first", "second"):  # each visit gives him three days afresh
        his.got.clear()
        table.world.connect(socket, bob.caller)
        presence.arrive(table.site, socket, game["id"])
        presence.depart(table.site, socket)
        table.world.settle()
        table.wait(2 * DAY - 1)
        assert his.got == []
        table.wait(1)
        assert his.bodies == ["Move within a day, or you may lose this game."]
    for _ in range(3):
        table.wait(DAY)
    assert len(his.got) == 1


def test_someone_who_moved_and_sent_the_link_is_reminded_even_with_a_clock(table):
    ada, bob = table.ada, table.bob
    hers = table.subscribe(ada)
    game = ada.move(ada.new_game(clock={"seconds": 60}), 4)
    bob.move(bob.ok(game, "join"), 0)
    table.wait(DAY)
    hers.got.clear()
    table.wait(DAY)
    assert hers.bodies == ["Move within a day, or you may lose this game."]


@pytest.mark.parametrize(
    ("answers", "tries", "is_kept"),
    [
        ([404], 1, False),
        ([410], 1, False),
        ([429, 500], 3, True),
        ([503] * 4, 4, True),
        ([400], 1, True),
        ([307], 1, True),
    ],
)
def test_what_a_service_answers_decides_what_follows(table, answers, tries, is_kept):
    his = table.subscribe(table.bob, *answers)
    table.ada.move(start(table.ada, table.bob), 0)
    for _ in range(2):
        table.wait()
    assert len(his.got) == 1  # it asked for five seconds
    for _ in range(5):
        table.wait(60)
    assert len(his.got) == tries
    table.ada.move(start(table.ada, table.bob), 0)
    table.wait()
    assert len(his.got) == tries + is_kept


def test_an_origin_that_is_no_longer_allowed_is_sent_nothing(table):
    his = table.subscribe(table.bob)
    table.site.settings = replace(table.site.settings, push_origin=())
    table.ada.move(start(table.ada, table.bob), 0)
    table.wait()
    assert his.got == []


def test_a_player_keeps_their_latest_devices_and_a_device_its_latest_player(table):
    oldest, *others = (table.subscribe(table.bob) for _ in range(subscriptions.MOST + 1))
    table.service.device = lambda: others[0]
    taken = table.subscribe(table.ada)
    table.ada.move(start(table.ada, table.bob), 0)
    table.wait()
    assert (oldest.got, taken.got) == ([], [])
    assert {len(each.got) for each in others[1:]} == {1}


def test_forgetting_ends_a_notification_that_is_still_being_tried(table):
    his = table.subscribe(table.bob, 503)
    game = table.ada.move(start(table.ada, table.bob), 0)
    table.wait()
    leaving.forget(table.site, table.bob.id)
    table.wait(60)
    assert len(his.got) == 1
    assert changes.read(table.site, game["id"]).match.cancelled


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://push.example:81/a", True),
        ("http://push.example:810/a", False),
        ("http://push.example:81@other.example/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:444/a", False),
        ("https://fcm.googleapis.com.other.example/a", False),
        ("https://other.example#.push.apple.com/a", False),
        ("https://other.example\\.push.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: other.example", False),
        ("", False),
    ],
)
def test_which_endpoints_are_allowed(endpoint, is_allowed):
    settings = Settings("", push_origin=("http://push.example:81",))
    assert bool(web_push.allowed_origin(settings, endpoint)) is is_allowed


def test_from_subscribing_to_being_told_on_a_real_server(serve, service, tmp_path):
    flags = "--push-origin", f"{service.origin}/", "--public-url", "https://ttt.example"
    server = serve(*flags, script=ENDLESS_GRACE)
    ada, *others = (Client(server.url).sign_up() for _ in range(7))
    stuck, watching, hidden, off, replaced, forgotten = others
    devices = {each: subscribe(each, service.device(HANG)) for each in others}
    key = ada.get("/api/push").json["key"]

    good = service.device().subscription
    assert Client(server.url).request("PUT", "/api/me/push", good).error == "unauthorized"
    for bad in (
        {"endpoint": f"{server.url}/healthz"},
        {"keys": {**good["keys"], "auth": "é"}},
        {"keys": {**good["keys"], "p256dh": "B" + "A" * 86}},
        {"keys": None},
    ):
        assert ada.request("PUT", "/api/me/push", good | bad).error == "bad_request"

    off.request("DELETE", "/api/me/push", devices[off].subscription)
    replaced.post("/api/players")
    games = {each: ada.move(start(ada, each), 0) for each in (off, replaced, watching, hidden)}
    socket = watching.socket()
    socket.call("inbox", {})
    unseen = socket.expect("inbox", lambda sent: "unseen" in sent)["unseen"]
    assert socket.call("seen", {"games": unseen}) == {"ok": True}
    hidden.socket().ok(games[hidden], "watch", hidden=True)
    forgotten.request("DELETE", "/api/me")
    game = ada.move(start(ada, stuck), 0)
    end_grace(server)

    assert devices[stuck].expect()["tag"] == game["id"]
    assert stuck.move(game, 1)["moves"] == [0, 1]
    assert devices[hidden].expect()["body"] == "Your turn."
    assert [devices[each].got for each in (watching, off, replaced)] == [[], [], []]
    [headers] = devices[stuck].headers
    signer, claims = signed(headers)
    assert (signer, claims["aud"], claims["sub"]) == (key, service.origin, "https://ttt.example")
    assert (headers["TTL"], headers["Content-Encoding"]) == (str(DAY), "aes128gcm")
    assert game["id"] not in str(headers)
    kept = b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite3*"))
    assert devices[forgotten].subscription["endpoint"].encode() not in kept


@pytest.mark.parametrize("runtime", ["eventlet", "gevent"])
def test_it_is_sent_over_https_only_to_a_service_that_is_trusted(tmp_path, runtime):
    def certified(name):
        making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        making += f" -subj /CN={name} -addext subjectAltName=IP:127.0.0.1 -keyout key -out {name}"
        subprocess.run(making.split(), cwd=tmp_path, check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(tmp_path / name, tmp_path / "key")
        return PushService(tls)

    trusting = "import os; os.environ['SSL_CERT_FILE'] = 'trusted'"
    with certified("trusted") as trusted, certified("unknown") as unknown:
        origins = ("--push-origin", unknown.origin, "--push-origin", trusted.origin)
        with Server(tmp_path, "--runtime", runtime, *origins, script=trusting) as server:
            ada, bob = (Client(server.url).sign_up() for _ in range(2))
            doubtful, sound = (subscribe(bob, each.device()) for each in (unknown, trusted))
            ada.move(start(ada, bob), 0)
            assert sound.expect()["body"] == "Your turn."
            assert doubtful.got == []


def test_each_device_is_told_in_its_own_language(tmp_path, service):
    with pseudo_server(tmp_path, "--push-origin", service.origin) as server:
        ada, bob = (Client(server.url).sign_up(name) for name in ("Ada", "Bob"))
        abroad = Client(server.url, bob.token, {"Accept-Language": CODE})
        english, other = (subscribe(each, service.device()) for each in (bob, abroad))
        ada.move(start(ada, bob), 0)
        assert english.expect()["body"] == "Your turn."
        assert untranslated([other.expect()[each] for each in ("title", "body")], ["Ada"]) == []


@needs_services
def test_several_servers_share_a_key_and_send_each_once(serve, service):
    servers = [serve("--push-origin", service.origin) for _ in range(2)]
    ada, bob = (Client(server.url).sign_up() for server in servers)
    assert ada.get("/api/push").json == bob.get("/api/push").json
    his = subscribe(bob, service.device())
    games = [ada.move(start(ada, bob), 0)["id"] for _ in range(20)]
    his.expect(len(games))
    assert sorted(each["tag"] for each in his.got) == sorted(games)
