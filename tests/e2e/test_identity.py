"""One browser is one player, and a change of player reaches every tab."""

import pytest
from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.harness.client import X_WINS, Client, play, start
from tests.harness.server import Server, until

NOTE_WORKER = """if (location.host) {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (url) => register((window.asked = url));
}"""


@pytest.mark.parametrize("tabs", [1, 2])
def test_joining_twice_on_a_slow_link_makes_one_player_who_has_the_seat(bob, arrive, cable, tabs):
    game = bob.api.new_game("open", "me", "open", size=5)
    visitor = arrive(cable.url).open(game).sees("Join game")
    first, taps = visitor.page, [visitor.finger_on("Join game")]
    if tabs == 2:
        visitor.in_new_tab().open(game).sees("Join game")
    pages = [first, visitor.page]
    taps.append(visitor.finger_on("Join game"))
    cable.delay(0.6)
    for tap in taps:
        tap()
    for visitor.page in pages:
        visitor.lacks("Join game")
    cable.delay(0)
    seats = bob.api.read(game)["seats"]
    assert [seat["player"] for seat in seats] == [visitor.api.id, bob.api.id, None]


def test_a_tab_that_was_watching_becomes_the_players_when_they_join_in_another(bob, visitor):
    game = bob.api.new_game("open", "me")
    visitor.open(game).sees("Join game")
    watching = visitor.page
    visitor.in_new_tab().open(game).press("Join game").hears("Your turn").page.close()
    visitor.page = watching
    visitor.hears("Your turn").play("b2")
    bob.api.wait_for(game, lambda state: state["moves"] == [4])


def test_a_tab_that_shows_an_earlier_player_acts_for_nobody(ada, bob):
    before = ada.api
    game = start(before, bob.api)
    playing = ada.open(game).hears("Your turn").page
    own_page = ada.in_new_tab().open("/me").page
    ada.in_new_tab().open("/").press("Not you? New player", "Yes, start again").reads("This device")

    ada.page = own_page
    ada.reads("This page is out of date").press("Forget me").reads("Forget Ada for good?")
    ada.press("Yes, forget me").reads("This browser has changed player")
    ada.page = playing
    ada.reads("This page is out of date").play("b2").reads("You are signed out")
    assert ada.api.id != before.id
    assert ada.api.profile()["name"] != "Former player"
    assert before.profile()["name"] == "Ada"
    assert before.read(game)["moves"] == []


def test_forgetting_is_confirmed_and_reaches_the_players_other_device(game, ada, bob, arrive):
    phone = arrive(**PHONE).signed_in_as(ada.api)
    bob.reads("Here")
    phone.open("/me").press("Forget me", "Yes, forget me").reads("Ada is forgotten")
    bob.hears("called off").reads("Away")
    ada.reads("This page is out of date").press("Reload")
    expect(ada.button("Reload")).to_be_hidden()
    phone.open("/")
    expect(phone.page.get_by_text("is forgotten")).to_have_count(0)


def test_whoever_is_left_by_a_forgotten_friend_is_told_how_the_game_ended(game, ada, bob):
    ada.play("b2")
    bob.play("a1")
    ada.sees("a1, O").api.request("DELETE", "/api/me")
    bob.hears("You win").hears("resigned")


def test_a_signed_out_page_says_so_in_a_players_words(ada):
    ada.open("/me").api.request("DELETE", "/api/me")
    ada.press("Continue on another device").reads("You are signed out. Reload the page")


def test_a_device_link_warns_only_of_a_change_that_will_happen(ada, bob):
    link = ada.api.create("/api/handoffs")["url"]
    ada.open(link).reads("This device is Ada already")
    expect(ada.page.get_by_text("will stop being")).to_be_hidden()
    ada.press("Continue here").sees("Play the bot")
    bob.open(link).reads("This device will stop being Bob").press("Continue here").sees(
        "Play the bot"
    )
    assert bob.api.id == ada.api.id


def test_nobody_waits_for_a_rematch_with_someone_who_has_been_forgotten(ada, bob):
    game = start(ada.api, bob.api)
    ada.open(game).hears("Your turn").api.ok(game, "resign")
    ada.sees("Play again")
    bob.api.request("DELETE", "/api/me")
    ada.lacks("Play again").sees("New game")
    assert ada.api.refusal(game, "offer", kind="rematch") == "not_now"


def test_an_open_page_says_so_when_the_host_adds_a_passcode(arrive, tmp_path):
    with Server(tmp_path) as server:
        ada = arrive(server.url).named("Ada")
        ada.open(ada.api.new_game("me", "me")).hears("X’s turn")
        server.stop()
        server.flags += ("--passcode", "green apples")
        server.start()
        ada.reads("This site needs a passcode. Reload the page")


def test_where_cookies_are_blocked_the_passcodes_page_says_so(arrive, tmp_path):
    with Server(tmp_path, "--passcode", "green apples") as club:
        pupil = arrive(club.url)
        tools = pupil.context.new_cdp_session(pupil.page)
        tools.send("Emulation.setDocumentCookieDisabled", {"disabled": True})
        pupil.open("/").reads("This browser is blocking cookies")


def test_a_club_asks_for_its_passcode_once_and_gives_out_the_names(arrive, tmp_path):
    with Server(tmp_path, "--passcode", "green apples", "--generated-names") as club:
        host = Client(club.url, headers={"X-Passcode": "green apples"}).sign_up()
        path = f"/t/{host.create('/api/tournaments', format='arena')['id']}?from=a#b"
        pupil = arrive(club.url, **PHONE).with_worker()
        pupil.runs(NOTE_WORKER)
        assert not pupil.open(path).page.evaluate("window.asked")  # it would be refused
        expect(pupil.page.locator("#problem")).to_be_hidden()
        assert not pupil.cookies
        pupil.page.get_by_label("Passcode").fill("red apples")
        pupil.press("Let me in").reads("That is not the passcode")
        pupil.page.get_by_label("Passcode").fill("green apples")
        pupil.press("Let me in").sees("Join tournament")
        assert pupil.page.url == club.url + path
        until(lambda: pupil.page.evaluate("window.asked"))
        expect(pupil.field("Your name")).to_be_hidden()
        pupil.press("Join tournament").hears("1 player")
        heading = pupil.open("/me").page.get_by_role("heading", level=1)
        name = heading.inner_text().strip()
        pupil.press(f"{name}: get another name")
        expect(heading).not_to_have_text(name)
        expect(heading.get_by_role("button")).to_be_focused()


def test_a_kept_link_is_suggested_and_leads_a_watcher_back_to_their_seat(ada, visitor):
    players = ada.api, Client(ada.url).sign_up("Bob")
    expect(ada.open("/me").page.get_by_text("Keep your games safe")).to_be_hidden()
    for _ in range(3):
        play(start(*players), players, X_WINS)
    ada.open("/me").reads("Keep your games safe").press("Get a private link to keep")
    link = ada.field("Private link").input_value()
    ada.open("/me").press("Get a private link to keep", "Cancel")
    expect(ada.page.get_by_text("Keep your games safe")).to_be_hidden()

    game = play(start(*players), players, (4, 0))
    visitor.open(game).hears("You are watching").press("Is one of these you?")
    visitor.field("Paste your private link here").fill(f"Mine: {link}.")
    visitor.press("Continue here").hears("Your turn").lacks("Is one of these you?")
    visitor.clear_cookies()
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    visitor.open("/").field("Got a code?").fill(f"{link}).")
    visitor.keys("Enter").press("Continue here").reads("Bob")
    assert visitor.api.id == ada.api.id
    assert not any(link.partition("#")[2] in url for url in asked)
