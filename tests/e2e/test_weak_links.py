"""On a slow or dead link, the page tells the truth and loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.e2e.person import take_turns
from tests.harness.client import X_WINS, Client, play, start
from tests.harness.server import Server


@pytest.fixture
def table(arrive, cable, server):
    """Ada, at the far end of the cable, and Bob."""
    ada, bob = arrive(cable.url).named("Ada"), Client(server.url).sign_up("Bob")
    return ada, ada.api.at(server.url), bob


def test_a_move_into_a_dead_link_is_shown_as_unsent_until_it_is_acknowledged(table, cable):
    ada, own, bob = table
    game = start(own, bob)
    ada.open(game).reads("Away")
    cable.freeze()
    ada.play("c1").hears("Sending your move… The server has yet to confirm c1")
    cable.mend()
    ada.hears("Waiting for Bob You played c1")
    assert own.read(game)["moves"] == [2]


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


def test_offline_the_page_warns_that_the_game_could_be_claimed(table, cable):
    ada, own, bob = table
    ada.open(play(start(own, bob), [own, bob], [4, 0])).reads("Away")
    cable.cut()
    ada.hears("Reconnecting… after 5 minutes away, you could lose the game")


def test_while_the_server_is_down_the_clocks_stand_still(arrive, tmp_path):
    with Server(tmp_path) as server:
        ada = arrive(server.url).named("Ada")
        ada.page.clock.install()
        game = ada.api.move(ada.api.new_game("me", "me", clock={"seconds": 60}), 4)
        clock = ada.open(game).page.get_by_role("timer").last
        expect(clock).not_to_have_text("1:00")
        server.kill()
        ada.hears("Reconnecting").page.clock.run_for(200)
        shown = clock.inner_text()
        ada.page.clock.fast_forward(90_000)
        expect(clock).to_have_text(shown)


def test_a_clock_shows_no_loss_that_the_server_has_not_declared(table, cable):
    ada, own, _ = table
    ada.open(own.move(own.new_game("me", "me", clock={"seconds": 600}), 4))
    clock = ada.page.get_by_role("timer").last
    expect(clock).not_to_have_text("10:00")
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
    ada.reads("Waiting to take you on").page.unroute("**/healthz")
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


def test_a_first_move_that_a_dead_link_leaves_unanswered_says_so(table, cable):
    ada = table[0].open("/").sees("b2, empty")
    cable.freeze()
    ada.play("b2").reads("Still waiting for the server")


def test_a_press_that_a_dead_link_leaves_unanswered_says_so(table, cable):
    ada, own, bob = table
    ada.open(play(start(own, bob), [own, bob], [4, 0])).reads("Away")
    cable.freeze()
    ada.press("Resign").reads("Still waiting for the server")
