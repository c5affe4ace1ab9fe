"""Each journey by keyboard alone. When a button goes, the focus moves to what comes next."""

import re

from playwright.sync_api import expect

from tests.e2e.person import ONE_SCREEN


def test_a_whole_game_by_keyboard_keeps_the_focus_as_the_board_redraws(visitor):
    visitor.open("/").enter(ONE_SCREEN).hears("X’s turn")
    visitor.keys("ArrowDown").is_on("b2, empty")
    expect(visitor.button("b2, empty")).to_be_enabled()
    for arrows, name in [
        ("", "b2, X"),
        ("Up Up", "b1, O"),
        ("Left", "a1, X"),
        ("Down", "a2, O"),
        ("Down Right Right", "c3, X"),
    ]:
        visitor.keys(*(f"Arrow{way}" for way in arrows.split()), "Enter")
        visitor.is_on(name).hears(f"played {name[:2]}")
        if name != "c3, X":
            expect(visitor.button("c3, empty")).to_be_enabled()
    visitor.hears("X wins").enter("Play again").hears("O’s turn")


def test_one_undo_too_many_plays_no_move(ada):
    ada.open(ada.api.new_game("me", "hard")).play("a1").sees("b2, O")
    ada.enter("Undo").sees("Redo").keys("Enter").enter("Redo").sees("a1, X", "b2, O")


def test_a_friend_is_invited_and_joins_by_the_code(ada, visitor):
    ada.open("/").enter("Play a friend", "Copy").is_on("Copied")
    code = ada.page.locator(".code").inner_text()
    visitor.open("/").tab_to("Got a code?").types(code).keys("Enter").enter("Join game")
    visitor.hears("Waiting for Ada").keys("ArrowUp").is_on("b2, empty")
    ada.hears("Your turn").enter("b2, empty")
    visitor.hears("Your turn").keys("ArrowUp").enter("b1, empty")
    ada.sees("b1, O").enter("Ask for a takeback")
    visitor.enter("Accept takeback").sees("b1, empty").keys("ArrowUp").is_on("b1, empty")


def test_a_custom_game_is_set_up_and_its_seats_go_to_bots(ada):
    ada.open("/new").page.get_by_text("More players").press("Enter")
    ada.tab_to("Two", "radio").keys("ArrowRight").reads("suits three")
    ada.enter("Start game").tab_to("Copy").keys("Tab", "Enter")  # unfolds the bots
    ada.enter("Seat the bot as O").lacks("Seat the bot as O").keys("Enter")
    ada.enter("Seat the bot as triangle")
    ada.hears("Your turn").enter("d4, empty").is_on("d4, X")


def test_a_tournament_is_run_and_played(visitor):
    visitor.open("/").enter("Compete").tab_to("Name").types("Cup").keys("Enter")
    visitor.tab_to("Your name").types("Ada").keys("Enter")
    heading = visitor.page.get_by_role("heading", name="Players")
    expect(heading).to_be_focused()
    visitor.enter("Add bot").hears("2 players").keys("Enter").hears("3 players")
    visitor.enter("Remove Medium bot 2").hears("2 players")
    expect(heading).to_be_focused()
    visitor.enter("Start tournament").hears("Your turn").enter("e5, empty").is_on("e5, X")


def test_the_lab_and_the_analysis_board(visitor):
    visitor.page.clock.install()
    visitor.open("/").enter("Learn", "Lab", "Another example").reads("O has a line")
    visitor.enter("Drop one").reads("of 1 so far").stop_time().enter("b2 Draw").reads("X takes")
    visitor.page.clock.run_for(600)  # one move of the playback
    visitor.reads("O takes b2").page.clock.resume()
    visitor.enter("Analysis board", "b2, empty, draw").hears("O to move").keys("ArrowUp", "Enter")
    visitor.hears("X can force a win").is_on("b1, O").enter("Clear").is_on("b1, empty, draw")
    visitor.enter("Lab", "Play Pick 15", "1, free").keys("ArrowRight")
    visitor.hears(re.compile("Your turn .* played 5")).is_on("2, free")


def test_a_player_changes_their_name_and_is_forgotten(ada):
    ada.open("/").enter("You", "Ada: change your name").types("Zoe").keys("Enter")
    expect(ada.page).to_have_title("Zoe · ttt")
    ada.is_on("Zoe: change your name").enter("Continue on another device", "Done")
    ada.is_on("Continue on another device").enter("Forget me").is_on("Cancel")
    expect(ada.button("Yes, forget me")).to_be_enabled()
    ada.enter("Yes, forget me").sees("Play the bot")
