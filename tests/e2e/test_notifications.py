"""The offer of notifications, the service worker, and the page for when there is no signal."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.notified import can_be_notified, set_hidden, worker_of
from tests.e2e.person import PHONE
from tests.harness.client import X_WINS, play, start
from tests.harness.databases import sql
from tests.harness.push_service import ENDLESS_GRACE, PushService, end_grace
from tests.harness.server import Server, until

ON, OFF = "Turn on notifications", "Turn off notifications"
NOTING = """() => {
    self.noted = {};
    registration.showNotification = async (title, options) => (noted.shown = { title, ...options });
    navigator.setAppBadge = async (count) => (noted.badge = count);
    clients.openWindow = async (url) => (noted.opened = url);
}"""
PRESSING = """() => dispatchEvent(Object.assign(new Event("notificationclick"), {
    notification: { ...noted.shown, close() {} },
    waitUntil() {},
}))"""


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    flags = "--push-origin", service.origin
    with Server(tmp_path_factory.mktemp("push"), *flags, script=ENDLESS_GRACE) as server:
        yield server


def test_it_is_offered_once_and_tells_only_what_no_visible_page_showed(ada, bob, service, server):
    device = service.device()
    game = start(ada.api, bob.api)
    can_be_notified(ada, device.subscription).open(game).hears("Your turn").lacks(ON)
    ada.play("b2").press(ON).reads("Notifications are on").lacks(ON)
    assert ada.page.evaluate("localStorage.vapid") == ada.api.get("/api/push").json["key"]

    ada.page.reload()
    ada.page.wait_for_function("() => window.badge === 0")  # so the inbox is being followed
    bob.api.move(bob.api.read(game), 0)
    owed = f"SELECT 1 FROM alerts WHERE game = '{game['id']}' AND version IS NOT NULL"
    until(lambda: not sql(server.database, owed))
    ada.page.wait_for_function("() => window.badge === 1")
    set_hidden(ada, True)
    other = bob.api.move(start(bob.api, ada.api), 0)
    end_grace(server)
    device.expect()
    assert [each["tag"] for each in device.got] == [other["id"]]


def test_whoever_says_no_is_not_asked_again_and_has_a_switch_of_their_own(ada, service):
    can_be_notified(ada, service.device().subscription)
    ada.open(ada.api.new_game("open", "me")).press("No thanks").lacks(ON)
    ada.open(ada.api.new_game("open", "me")).page.wait_for_load_state("networkidle")
    ada.lacks(ON).open("/me").press(ON).sees(OFF).open("/me")
    ada.button(OFF).press("Enter")  # a second click on the same spot would be taken for a slip
    assert ada.sees(ON).page.evaluate("localStorage.vapid") is None
    ada.press(ON).sees(OFF).press("Not you? New player", "Yes, start again").sees(ON)
    ada.page.wait_for_function("() => !localStorage.vapid")


def test_a_phone_brings_the_offer_into_view_once_the_link_is_shared(arrive):
    ada = can_be_notified(arrive(**PHONE).named("Ada"))
    ada.runs("navigator.share = async () => {}")
    ada.open(ada.api.new_game()).play("b2").sees(ON)
    expect(ada.button(ON)).not_to_be_in_viewport()
    expect(ada.press("Share").button(ON)).to_be_in_viewport(ratio=1)


def test_the_rules_fold_when_the_offer_would_push_them_off_the_screen(arrive, bob):
    ada = can_be_notified(arrive(**PHONE | {"viewport": {"width": 390, "height": 844}}))
    game = start(bob.api, ada.named("Ada").api, variant="vanishing")
    ada.open(play(game, [bob.api], [4])).hears("Your turn")
    expect(ada.page.get_by_text("After 60 moves")).to_be_in_viewport(ratio=1)
    expect(ada.play("a1").sees(ON).page.get_by_text("After 60 moves")).to_be_hidden()


def test_a_subscription_that_the_browser_has_lost_is_made_again(ada, service):
    can_be_notified(ada, service.device().subscription).open("/me").press(ON).sees(OFF)
    ada.page.evaluate("localStorage.removeItem('vapid')")
    ada.open("/me").page.wait_for_function("() => localStorage.vapid")


def test_ones_own_private_link_in_an_old_tab_leaves_them_on(ada, visitor, service, server):
    device = service.device()
    link = ada.api.post("/api/handoffs", lasting=True).json["url"]
    old = can_be_notified(visitor, device.subscription).open(link).sees("Continue here").page
    visitor.in_new_tab().open(link).press("Continue here").sees("Play the bot")
    visitor.open("/me").press(ON).sees(OFF)
    visitor.page = old
    visitor.press("Continue here").sees("Play the bot")
    assert sql(server.database, f"SELECT 1 FROM subscriptions WHERE player = '{ada.api.id}'")


def test_forget_me_clears_the_apps_badge(ada):
    can_be_notified(ada).open("/me").press("Forget me", "Yes, forget me").sees("Play the bot")
    ada.page.wait_for_function("() => window.badge === 0")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "https"),
        ("Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' })", "Home Screen"),
        ("delete window.PushManager", "up-to-date"),
        ("if (location.host) localStorage.allowed = 'denied'", "blocked"),
    ],
)
def test_where_it_cannot_work_the_page_says_what_would(arrive, script, words):
    ada = can_be_notified(arrive(**PHONE).named("Ada"))
    ada.runs(script)
    ada.open(ada.api.new_game("open", "me")).reads(words).lacks(ON)


def test_an_offer_is_in_its_own_tabs_title_and_a_result_waits_until_the_tab_is_seen(ada, bob):
    def kinds():
        return [item["kind"] for item in ada.api.get("/api/me/inbox").json["items"]]

    game = start(ada.api, bob.api)
    set_hidden(ada.open(game).reads("Away"), True)
    bob.api.ok(play(game, [ada.api, bob.api], [4, 0]), "offer", kind="draw")
    expect(ada.page).to_have_title("An offer · Your turn · ttt")
    bob.api.ok(game, "resign")
    expect(ada.page).to_have_title(re.compile("^You win"))
    assert kinds() == ["result"]
    set_hidden(ada, False)
    until(lambda: not kinds())
    ada.api.ok(game, "offer", kind="rematch")
    bob.api.ok(game, "answer", kind="rematch", accept=False)
    until(lambda: not kinds())


def test_a_refusal_is_on_the_home_page_and_then_on_the_games(ada, bob):
    game = ada.api.ok(
        play(start(ada.api, bob.api), [ada.api, bob.api], X_WINS), "offer", kind="rematch"
    )
    bob.api.ok(game, "answer", kind="rematch", accept=False)
    expect(ada.open("/").page.get_by_role("link", name="Inbox: 1 News")).to_be_visible()
    ada.page.get_by_role("link", name="Your rematch was declined").click()
    ada.hears("No rematch this time")


def test_the_worker_shows_what_is_pushed_sets_the_badge_and_opens_the_game(ada, bob):
    game = play(start(bob.api, ada.api), [bob.api], [4])
    worker = worker_of(ada, "/")
    worker.evaluate(NOTING)
    tools, found = ada.context.new_cdp_session(ada.page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    until(lambda: ada.page.title() and found)
    sent = {"title": "Bob", "body": "Your turn.", "url": f"/g/{game['id']}", "tag": game["id"]}
    to = {"origin": ada.url, "registrationId": found[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", {**to, "data": json.dumps(sent)})
    assert until(lambda: worker.evaluate("noted.badge")) == 1
    shown = worker.evaluate("noted.shown")
    assert [shown[each] for each in ("title", "body", "tag")] == ["Bob", "Your turn.", game["id"]]
    worker.evaluate(PRESSING)
    assert until(lambda: worker.evaluate("noted.opened")) == sent["url"]


def test_with_no_signal_a_page_says_so_and_carries_on_with_nothing_old(arrive, cable):
    ada = arrive(cable.url, **PHONE).named("Ada")
    api = ada.api
    game = api.new_game("me", "me")
    worker_of(ada, game)
    api.move(game, 4)
    cable.cut()
    ada.open(game)
    expect(ada.page.get_by_role("heading")).to_have_text("No connection")
    cable.mend()
    ada.sees("b2, X")
    assert ada.page.evaluate("caches.keys()") == []


def test_a_new_worker_takes_over_though_the_page_never_stops_asking(visitor):
    worker_of(visitor, "/nothing")
    visitor.page.evaluate("""() => {
        setInterval(() => fetch("/healthz"));
        navigator.serviceWorker.register("/worker.de.js");
    }""")
    is_replaced = "() => navigator.serviceWorker.controller.scriptURL.endsWith('.de.js')"
    visitor.page.wait_for_function(is_replaced)
