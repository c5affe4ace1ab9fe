"""On a slow or dead link, the page tells the truth and loses nothing."""

import re
import socket
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.e2e.person import UNSENT_MS, take_turns
from tests.harness.cable import Cable
from tests.harness.client import X_WINS, Client, play, start
from tests.harness.databases import sql
from tests.harness.server import Server, until
from tests.server.tournaments import events

RUNNING = re.compile(r"\b9:\d\d")


@pytest.fixture
def table(arrive, cable, server):
    """Ada, at the far end of the cable, and Bob."""
    ada, bob = arrive(cable.url).named("Ada"), Client(server.url).sign_up("Bob")
    return ada, ada.api.at(server.url), bob


def test_a_move_into_a_dead_link_is_shown_as_unsent_until_it_is_acknowledged(table, cable):
    ada, own, bob = table
    game = start(own, bob)
    ada.page.clock.install()
    ada.open(game).reads("Away").stop_time()
    cable.freeze()
    ada.play("c1").page.clock.run_for(UNSENT_MS)
    ada.hears("Sending your move… c1 is not confirmed yet").page.clock.resume()
    cable.mend()
    ada.hears("Waiting for Bob You played c1")
    assert own.read(game)["moves"] == [2]


@pytest.mark.parametrize("other", ["open", "me", "easy"])
def test_no_game_is_called_saved_while_a_move_is_unsent(table, cable, other):
    ada, own, _ = table
    game = own.new_game("me", other)
    ada.open(game).sees("b2, empty").page.wait_for_load_state("networkidle")
    cable.cut()
    ada.hears("the game is saved").play("b2").hears("Reconnecting… b2 is not confirmed yet")
    cable.mend()
    own.wait_for(game, lambda state: state["moves"][:1] == [4])


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_a_move_made_offline_outlasts_the_page_if_the_board_is_unchanged(
    table, cable, has_moved_on
):
    ada, own, bob = table
    game = start(own, bob)
    ada.open(game).reads("Away")
    cable.cut()
    ada.hears("Reconnecting").play("c1").hears("Sending").page.goto("about:blank")
    if has_moved_on:
        play(game, [own, bob], [0, 4])
    cable.mend()
    ada.open(game)
    if has_moved_on:
        ada.reads("The game moved on before your move could be sent").sees("c1, empty")
    else:
        own.wait_for(game, lambda state: state["moves"] == [2])


def test_on_one_screen_taps_show_at_once_and_are_sent_in_order_when_the_link_allows(table, cable):
    ada, own, _ = table
    game = own.new_game("me", "me")
    ada.open(game).hears("X’s turn")
    cable.cut()
    take_turns([ada], "b2 a1 c3")
    ada.sees("b2, X", "a1, O", "c3, X").hears("O’s turn").page.goto("about:blank")
    cable.mend()
    cable.delay(0.1)
    ada.open(game).play("c1")
    own.wait_for(game, lambda state: state["moves"] == [4, 0, 8, 2])


def test_with_no_signal_marks_go_on_vanishing_and_their_cells_can_be_pressed(table, cable):
    ada, own, _ = table
    game = own.new_game("me", "me", variant="vanishing")
    ada.open(game).hears("X’s turn")
    cable.cut()
    take_turns([ada], "a1 b1 c1 b2 a2 c2 b3 a1 b1")
    ada.sees("c1, empty", "a2, X, vanishes next", "b2, O, vanishes next")
    cable.mend()
    own.wait_for(game, lambda state: state["moves"] == [0, 1, 2, 4, 3, 5, 7, 0, 1])


def test_a_tap_just_after_undo_lands_on_the_board_that_undo_brings(table, cable):
    ada, own, _ = table
    game = play(own.new_game("me", "me"), [own], [0, 1, 2])
    ada.open(game).hears("O’s turn").press("Undo").sees("c1, empty").play("c1").sees("c1, X")
    expect(ada.button("Undo")).to_be_enabled()
    with cable.holding():
        ada.press("Undo").play("b2")
    ada.sees("c1, empty", "b2, X")
    own.wait_for(game, lambda state: state["moves"] == [0, 1, 4])


def test_no_hint_is_offered_for_a_board_that_the_server_has_not_seen(table, cable):
    ada, own, _ = table
    ada.open(own.new_game("me", "me")).sees("Hint")
    with cable.holding():
        expect(ada.play("a1").button("Hint")).to_be_disabled()
    ada.press("Hint").hears("Hint: try b2")


def test_the_level_that_is_remembered_is_the_one_that_began(table, cable):
    ada, own, _ = table
    ada.open(own.new_game("me", "medium")).play("a1").hears("played")
    with cable.holding():
        ada.press("Level 1", "Level 8")
    ada.reads("Easy bot").open("/")
    expect(ada.page.get_by_role("radio", name="Easy", exact=True)).to_be_checked()


def test_on_one_screen_presses_that_come_faster_than_the_answers_all_land_in_order(table, cable):
    ada, own, _ = table
    game = own.new_game("me", "me")
    ada.open(game).hears("X’s turn")
    presses = [ada.finger_on(f"{cell}, empty") for cell in ("b2", "a1", "c3", "c1")]
    cable.delay(0.4)
    for press in presses:
        press()
        ada.page.wait_for_timeout(300)  # the players' pace
    own.wait_for(game, lambda state: state["moves"] == [4, 0, 8, 2])
    ada.sees("b2, X", "a1, O", "c3, X", "c1, O").hears("X’s turn")


@pytest.mark.parametrize(
    ("variant", "taps", "played", "words"),
    [
        ("ultimate", "e5 a1 d4", 1, "The moves after it do not count"),
        ("classic", "a1 a2 b1 b2 c1 c2", 5, "The game had ended, so your last move"),
        ("classic", "a1 a2 b1 b2 c1 c2 a3", 5, "The game had ended, so the later moves"),
    ],
)
def test_a_tap_that_cannot_count_ends_the_queue(table, cable, variant, taps, played, words):
    ada, own, _ = table
    game = own.new_game("me", "me", variant=variant)
    ada.open(game).hears("X’s turn")
    cable.cut()
    for cell in taps.split():
        ada.page.get_by_role("button", name=f"{cell}, empty").click()
    cable.mend()
    ada.reads(words)
    expect(ada.page.get_by_role("button", name=f"{cell}, empty")).to_be_visible()
    assert len(own.read(game)["moves"]) == played


def test_while_the_server_is_down_the_clocks_stand_still(arrive, tmp_path):
    with Server(tmp_path) as server:
        ada = arrive(server.url).named("Ada")
        ada.page.clock.install()
        game = ada.api.move(ada.api.new_game("me", "me", clock={"seconds": 60}), 4)
        clock = ada.open(game).page.get_by_role("timer").last
        expect(clock).to_have_text(re.compile(r"^0:\d\d$"))
        server.kill()
        ada.hears("Reconnecting").page.clock.run_for(200)
        shown = clock.inner_text()
        ada.page.clock.fast_forward(90_000)
        expect(clock).to_have_text(shown)


def test_a_clock_shows_no_loss_that_the_server_has_not_declared(table, cable):
    ada, own, _ = table
    ada.open(own.move(own.new_game("me", "me", clock={"seconds": 600}), 4))
    clock = ada.page.get_by_role("timer").last
    expect(clock).to_have_text(RUNNING)
    cable.freeze()
    ada.page.evaluate(
        "performance.now = ((now) => () => now() + 1e6)(performance.now.bind(performance))"
    )
    expect(clock).to_have_text("0.1")


def test_a_page_that_moves_on_by_itself_waits_out_an_outage(table):
    ada, own, bob = table
    game = own.ok(play(start(own, bob), [own, bob], X_WINS), "offer", kind="rematch")
    ada.open(game).hears("Bob is away").page.route("**/healthz", lambda route: route.abort())
    bob.ok(game, "offer", kind="rematch")
    ada.reads("Trying again").page.unroute("**/healthz")
    ada.hears("Waiting for Bob You are O")


def test_a_second_enter_on_a_takeback_or_its_refusal_plays_no_move(game, ada, bob):
    take_turns([ada, bob], "a1 c3")
    ada.sees("c3, O").enter("Ask for a takeback").sees("Withdraw")
    expect(ada.button("b2, empty")).to_be_enabled()
    ada.keys("Enter")
    bob.press("Decline", "Ask for a takeback")
    ada.enter("Decline").lacks("Decline")
    expect(ada.button("b2, empty")).to_be_enabled()
    ada.keys("Enter").sees("b2, empty")
    assert ada.game["moves"] == [0, 8]


def test_a_second_press_on_a_slow_link_is_not_sent(table, cable):
    ada, own, bob = table
    game = bob.ok(play(start(own, bob), [own, bob], [4, 0]), "offer", kind="takeback")
    ada.open(game).reads("Away")
    cable.delay(0.6)
    ada.button("Decline").dblclick()
    ada.hears("No takeback this time").press("Offer a draw").sees("Withdraw")
    expect(ada.page.locator("#toast")).to_be_empty()


def test_a_second_press_makes_no_second_device_link(table, cable):
    ada, own, _ = table
    ada.open("/me")
    cable.delay(0.3)
    ada.button("Continue on another device").dblclick()
    secret = ada.field("Private link").input_value().partition("#")[2]
    ada.press("Done")
    assert own.post("/api/handoffs/check", secret=secret).json["id"] == own.id


def test_a_press_that_a_dead_link_leaves_unanswered_says_so_and_a_cut_one_warns(table, cable):
    ada, own, bob = table
    ada.open(play(start(own, bob), [own, bob], [4, 0])).reads("Away")
    cable.freeze()
    ada.press("Resign").reads("Still waiting for the server")
    cable.cut()
    ada.hears("Reconnecting… after 5 minutes away, you could lose the game")


def test_a_proxys_own_json_is_not_taken_for_the_servers(ada):
    ada.page.route("**/api/**", lambda route: route.fulfill(status=502, json={"code": 502}))
    ada.open("/").press("Play the bot").reads("The server cannot be reached")
    assert ada.page.url == f"{ada.url}/"
    ada.open("/me").press("Forget me", "Yes, forget me").reads("The server cannot be reached")
    assert ada.api.profile()["name"] == "Ada"


class Proxy(Cable):
    """Passes every request on, but loses the answers to those that begin with `ill_fated`."""

    def __init__(self, server, ill_fated, resets):
        super().__init__("127.0.0.1", server.port)
        self.ill_fated, self.losses = ill_fated, 0
        self._resets, self._marked = resets, set()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.ill_fated and data.startswith(self.ill_fated):
                    self._marked.add(sink)
                if source not in self._marked:
                    sink.sendall(data)
                    continue
                self.losses += 1
                if self._resets:
                    break
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


def test_a_websocket_that_a_proxy_leaves_hanging_gives_way_to_polling(arrive, server):
    upgrade = b"GET /socket.io/?EIO=4&transport=websocket"
    with Proxy(server, upgrade, resets=False) as proxy:
        ada = arrive(proxy.url).named("Ada")
        ada.open(ada.api.new_game("me", "easy")).play("b2").hears("bot played")
        assert proxy.losses


@pytest.mark.parametrize(
    ("path", "button", "table", "arrival"),
    [
        ("/", "Play the bot", "games", "/g/"),
        ("/tournaments", "Create tournament", "tournaments", "/t/"),
    ],
)
def test_a_reset_while_starting_makes_one_whether_the_browser_or_the_player_tries_again(
    arrive, server, path, button, table, arrival
):
    with Proxy(server, f"POST /api/{table} ".encode(), resets=True) as proxy:
        ada = arrive(proxy.url).named("Ada")
        ada.open(path).press(button).reads("The server cannot be reached")
        proxy.ill_fated = None
        ada.press(button).page.wait_for_url(f"**{arrival}*")
        made = sql(server.database, f"SELECT id FROM {table} WHERE instr(data, '{ada.api.id}')")
        assert made == [(ada.page.url.rpartition("/")[2],)]


def fail_once(person, *scripts):
    for script in scripts:
        person.page.route(f"**/{script}.js", lambda route: route.abort(), times=1)


def test_a_late_script_that_fails_once_is_tried_again(ada, bob):
    own = ada.api
    fail_once(ada, "clocks", "questions", "replay", "account", "numbers")
    ada.open(own.new_game("me", "easy", clock={"seconds": 600}, first_move=0)).reads(RUNNING)
    ada.unfold("More").field("Show as Pick 15, with numbers").check()
    expect(ada.page.get_by_role("button", name=re.compile(r"^5\b"))).to_be_visible()
    ada.press("Continue on another device").sees("Done").keys("Escape")
    ada.press("Resign", "Yes, resign").sees("Review")

    fail_once(ada, "yours", "socket.io.esm.min")
    with ada.page.expect_response("**/yours.js"):
        ada.open("/")
    start(own, bob.api)
    expect(ada.page.locator("#yours")).to_contain_text("Bob")

    event = events.create(own, format="arena")
    for player in (own, bob.api):
        events.act(player, event, "join")
    ada.page.goto("about:blank")
    fail_once(ada, "at-game")
    ada.open({"id": events.live_game(events.act(own, event, "start"), own)}).reads("Place ")


def test_where_cookies_are_blocked_the_message_names_them(visitor, ada):
    def drop_cookie(route):
        reply = route.fetch()
        visitor.clear_cookies()
        route.fulfill(status=reply.status, json=reply.json())

    visitor.page.route("**/api/**", drop_cookie)
    visitor.open("/").press("Play the bot").reads("This browser is blocking cookies")
    expect(visitor.page.locator("#outdated")).to_be_hidden()
    visitor.open(ada.api.create("/api/handoffs")["url"]).press("Continue here")
    visitor.reads("This browser is blocking cookies")


def test_a_hint_comes_however_long_the_server_takes(table, cable):
    ada, own, _ = table
    ada.page.clock.install()
    ada.open(own.new_game("me", "easy")).hears("Your turn").stop_time()
    with cable.holding():
        ada.press("Hint").hears("Looking for a hint").page.clock.run_for(8000)
    ada.page.clock.resume()
    ada.hears("Hint: try")


def test_a_game_that_is_left_for_a_new_one_takes_no_move_and_back_passes_over_it(ada):
    ada.open("/").press("Play the bot").hears("Your turn")
    asked = []
    ada.page.route("**/healthz", lambda route: asked.append(route))
    ada.press("New game").hears("Starting your game")
    expect(ada.button("b2, empty")).to_be_disabled()
    ada.page.unroute("**/healthz")
    ada.hears("Your turn").page.go_back()
    ada.sees("Play the bot")


def test_a_private_link_cannot_be_used_before_its_warning_is_shown(ada, bob):
    link, asked = ada.api.create("/api/handoffs")["url"], []
    bob.page.route("**/handoffs/check", lambda route: asked.append(route))
    bob.page.goto(link, wait_until="commit")
    until(lambda: bob.page.title() and asked)
    bob.reads("This is not an invitation").lacks("Continue here")
    asked[0].continue_()
    bob.reads("This device will stop being Bob").sees("Continue here")


def test_the_analysis_board_offers_no_cell_of_a_position_that_it_has_left(arrive, cable):
    visitor = arrive(cable.url).open("/analysis?moves=a1+b2").hears("is best")
    for button in ("Previous move", "Clear"):
        with cable.holding():
            visitor.press(button)
            expect(visitor.page.locator(".cell:enabled:not([aria-disabled])")).to_have_count(0)
        visitor.hears("is best")


def test_two_entrants_are_removed_though_the_first_is_not_yet_answered(table, cable):
    ada, own, bob = table
    event = events.act(bob, events.create(own, "easy"), "join")
    ada.open(f"/t/{event['id']}").sees("Remove Bob")
    with cable.holding():
        ada.press("Remove Bob", "Remove Easy bot")
    until(lambda: not events.read(own, event)["entrants"])


def test_two_presses_before_a_late_script_ask_one_question(ada, bob):
    start(ada.api, bob.api)
    asked = []
    ada.page.route("**/dialog.js", lambda route: asked.append(route))
    ada.open("/").press("Leave the game with Bob", "Leave the game with Bob")
    until(lambda: ada.page.title() and asked)[0].continue_()
    expect(ada.page.get_by_role("alertdialog")).to_be_visible()
    expect(ada.page.locator("dialog")).to_have_count(1)
