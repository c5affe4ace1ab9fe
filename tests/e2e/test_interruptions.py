"""Reloads, lost connections, restarts and second devices. None of them loses a game."""

import time

from playwright.sync_api import expect

from tests.e2e.person import PHONE, take_turns
from tests.harness.client import Client, play, start
from tests.harness.server import Server, until
from tests.server.tournaments import events
from ttt_app.store.opening import back_up


def test_a_reload_and_a_second_tab_keep_the_seat_and_both_tabs_follow(game, ada, bob):
    first = ada.page
    first.reload()
    ada.in_new_tab().open(game)
    take_turns([ada, bob], "b2 a1")
    ada.sees("a1, O")
    ada.page = first
    ada.sees("b2, X", "a1, O").play("c3")
    bob.sees("c3, X")


def test_two_tabs_that_were_opened_before_the_first_press_are_one_player(visitor):
    first = visitor.open("/").page
    earlier = visitor.in_new_tab().open("/").press("Play the bot").hears("Your turn").game
    visitor.page = first
    assert visitor.press("Play a friend").hears("Waiting").game["creator"] == earlier["creator"]


def test_the_seat_outlasts_a_closed_browser_by_far_more_than_eight_days(visitor, arrive):
    visitor.open("/").press("Play the bot").hears("Your turn")
    (cookie,) = visitor.cookies
    assert cookie["expires"] > time.time() + 365 * 86_400
    later = arrive(storage_state={"cookies": [cookie]})
    later.open(visitor.page.url).play("b2").hears("bot played")


def test_offline_the_board_takes_a_move_and_both_sides_catch_up_on_return(game, ada, bob):
    ada.set_offline(True)
    ada.hears("Reconnecting").play("b2").sees("b2, X")
    assert ada.game["moves"] == []
    ada.set_offline(False)
    bob.sees("b2, X")

    ada.set_offline(True)
    ada.hears("Reconnecting")
    bob.play("a1")
    ada.api.wait_for(game, lambda state: state["moves"] == [4, 0])
    ada.sees("a1, empty").set_offline(False)
    ada.sees("a1, O").hears("Your turn Bob played a1")


def test_offline_with_a_clock_the_page_does_not_call_the_game_safe(ada, bob):
    game = bob.api.move(start(bob.api, ada.api, clock={"seconds": 600}), 4)
    ada.open(game).hears("Your turn").set_offline(True)
    ada.hears("your clock may be running").play("a1").hears(
        "Sending your move… Reconnecting… your clock may be running"
    )


def test_a_move_that_the_server_refuses_is_rolled_back_with_the_reason(ada, bob):
    game = start(ada.api, bob.api)
    ada.open(game).hears("Your turn").set_offline(True)
    ada.hears("Reconnecting").play("b2").sees("b2, X")
    bob.api.move(ada.api.move(game, 0), 8)  # from another device of hers
    ada.set_offline(False)
    ada.sees("b2, empty", "a1, X", "c3, O").hears("Your turn")
    assert ada.game["moves"] == [0, 8]


def test_a_button_whose_code_cannot_be_fetched_says_so_and_works_on_return(arrive, server):
    ada = arrive(server.url).named("Ada")  # with nothing in its cache
    ada.open(ada.api.new_game("me", "easy")).hears("Your turn").set_offline(True)
    ada.hears("Reconnecting").press("Resign").reads("The server cannot be reached")
    ada.unfold("More").press("Continue on another device")
    ada.field("Show as Pick 15, with numbers").click()
    expect(ada.field("Show as Pick 15, with numbers")).not_to_be_checked()
    ada.set_offline(False)
    ada.hears("You are X").press("Resign").sees("Keep playing")


def test_the_replay_comes_once_a_connection_that_dropped_at_the_end_is_back(ada):
    ada.page.route("**/review.js", lambda route: route.abort())
    game = ada.api.move(ada.api.new_game("me", "me"), 4)
    ada.open(game).hears("O’s turn")
    with ada.page.expect_event("requestfailed"):
        ada.api.ok(game, "resign")
    ada.hears("X wins").lacks("Review").set_offline(True)
    ada.hears("Reconnecting").page.unroute("**/review.js")
    ada.set_offline(False)
    ada.sees("Review")


def test_open_pages_carry_on_through_a_kill_and_a_restart(arrive, tmp_path):
    with Server(tmp_path) as server:
        ada, bob = (arrive(server.url).named(name) for name in ("Ada", "Bob"))
        game = start(ada.api, bob.api)
        take_turns([ada.open(game), bob.open(game)], "b2 a1")
        ada.sees("a1, O")
        server.kill()
        ada.hears("Reconnecting").play("c3")
        server.start()
        bob.sees("c3, X").play("a3")
        ada.sees("a3, O")
        assert ada.game["moves"] == [4, 0, 8, 6]


def test_a_player_who_left_is_shown_as_away_and_the_game_can_be_claimed(arrive, tmp_path):
    with Server(tmp_path, "--claim-after", "1") as server:
        ada, bob = arrive(server.url).named("Ada"), Client(server.url).sign_up("Bob")
        game = start(ada.api, bob)
        socket = bob.socket().watch(game)
        ada.open(game).reads("Here").play("b2")
        socket.move(socket.expect("state", lambda state: state["moves"]), 0)
        ada.play("c3").lacks("Claim the game")
        socket.close()
        ada.reads("Away").hears("Bob has left").press("Claim the game", "Keep waiting")
        assert ada.game["status"] == "playing"
        ada.press("Claim the game", "Yes, claim it").hears("You win")


def test_a_private_link_makes_the_phone_the_same_player_once_and_only_on_a_press(ada, arrive):
    game = ada.api.move(ada.api.new_game("me", "easy", size=5), 0)
    ada.open(game).unfold("More").press("Continue on another device").reads("not an invitation")
    link = ada.field("Private link").input_value()
    phone, late = arrive(**PHONE), arrive()
    late.open(link).sees("Continue here")
    assert late.cookies == []

    phone.open(link).press("Continue here").page.get_by_role("link", name="Against Easy").click()
    cell = (
        "e5" if ada.api.wait_for(game, lambda state: state["moves"][1:])["moves"][1] != 24 else "b2"
    )
    phone.play(cell)
    ada.press("Done").sees(f"{cell}, X")
    late.press("Continue here")
    expect(late.page.locator("#problem")).not_to_be_empty()
    assert late.cookies == []


def test_a_fresh_private_link_works_in_the_tab_that_showed_a_spent_one(ada, visitor):
    visitor.open("/continue#spent").press("Continue here").reads("used or has expired")
    with visitor.page.expect_event("load"):
        visitor.open(ada.api.create("/api/handoffs")["url"])
    visitor.enter("Continue here").page.wait_for_url("**/#yours")
    assert visitor.api.id == ada.api.id


def test_after_a_backup_is_restored_open_pages_show_what_the_server_has(arrive, tmp_path):
    with Server(tmp_path) as server:
        ada, eve, viewer = (arrive(server.url).named(name) for name in ("Ada", "Eve", "Viewer"))
        own, bob = ada.api, Client(server.url).sign_up("Bob")
        game, event = own.move(start(own, bob), 4), events.create(eve.api, format="knockout")
        back_up(server.database, tmp_path / "backup")

        bob.move(game, 0)
        for _ in range(2):
            events.act(eve.api, event, "bots", bot="easy")
        events.act(eve.api, event, "start")
        at_game = ada.open(game).hears("Your turn").page
        expect(ada.in_new_tab().open("/").page.locator("#inbox")).to_contain_text("Your turn")
        eve.open(f"/t/{event['id']}").lacks("Call it off")
        viewer.open(own.new_game("me", "me")).hears("X")

        server.stop()
        for path in tmp_path.glob("ttt.sqlite3*"):
            path.unlink()
        (tmp_path / "backup").rename(server.database)
        server.start()
        expect(ada.page.locator("#inbox a")).to_be_hidden()
        ada.page = at_game
        ada.hears("Waiting for Bob").sees("a1, empty")
        bob.move(game, 8)
        ada.sees("c3, O").play("a1").sees("a1, X")
        expect(eve.sees("Call it off").page.locator("#lobby")).to_be_visible()
        viewer.reads("There is no such game")


def test_news_outlasts_a_reload_until_the_player_has_had_a_turn(ada, bob, arrive):
    players = ada.api, bob.api, arrive().named("Cat").api
    game = play(start(*players, size=7, k=4), players, (0, 10, 20))
    ada.open(game).hears("Your turn")
    bob.api.ok(game, "resign")
    ada.hears("Bob resigned").page.reload()
    ada.hears("Bob resigned")


def test_names_on_one_screen_outlast_a_mistyped_address(visitor):
    visitor.open("/").press("Same device", "Player 1: change your name").types("Mia").keys("Enter")
    visitor.sees("Mia: change your name").open("/leaderbord").page.go_back()
    visitor.sees("Mia: change your name")


def test_a_name_that_was_saved_by_sharing_is_not_asked_for_in_the_game(visitor, bob):
    visitor.open("/").press("Play a friend").field("What is your name?").fill("Zoe")
    visitor.press("Share").sees("Zoe: change your name")
    bob.api.ok(visitor.game, "join")
    visitor.hears("Your turn").lacks("Skip")


def test_an_old_tab_asks_before_it_ends_a_private_link(ada):
    old = ada.open("/me").page
    ada.in_new_tab().open("/me").press("Get a private link to keep").sees("Done").page = old
    until(lambda: old.evaluate("localStorage['ttt.has-link']"))
    ada.press("Get a private link to keep").reads("Your old link will stop working")
