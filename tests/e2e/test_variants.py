"""Vanishing, Ultimate and Misère, as a player sees and hears them."""

from playwright.sync_api import expect

from tests.e2e.person import PHONE, UNSENT_MS, take_turns
from tests.harness.client import play, start

TAKES_THE_CENTRE = (30, 10, 31, 13, 32)


def alone(person, variant, cells=()):
    return person.open(person.api.new_game("me", "me", variant=variant, moves=cells))


def test_the_oldest_mark_fades_then_vanishes_and_the_replay_brings_it_back(ada):
    alone(ada, "vanishing", (0, 4, 5, 6, 2, 8)).hears("a1 vanishes next")
    expect(ada.button("a1, X, vanishes next").locator(".mark")).to_have_css("opacity", "0.3")
    ada.play("b1").sees("a1, empty", "c2, X, vanishes next").hears("b2 vanishes next")
    ada.play("b3").hears("O wins").sees("b2, empty")
    ada.press("Previous move", "Previous move").sees("a1, X, vanishes next", "b1, empty")


def test_the_oldest_mark_goes_before_the_server_has_answered(arrive, cable):
    ada = alone(arrive(cable.url).named("Ada").stop_time(), "vanishing", (0, 4, 5, 6, 2, 8))
    ada.hears("a1 vanishes next")
    cable.freeze()
    ada.play("b1").page.clock.run_for(UNSENT_MS)
    ada.hears("is not confirmed yet").sees("a1, empty", "b1, X")


def test_the_last_moves_before_the_limit_are_counted_down(ada):
    round_and_round = (0, 1, 2, 3, 5, 8, 7) * 9
    alone(ada, "vanishing", round_and_round[:58]).hears("2 moves left").play("c1").hears(
        "1 move left"
    )
    ada.play("a2").hears("Draw No line after 60 moves")


def test_in_misere_the_line_loses(ada):
    alone(ada, "misere").hears("3 in a row loses")
    take_turns([ada], "a1 b2 b1 c3 c1")
    ada.hears("O wins X played c1. That is 3 in a row, which loses")


def test_ultimate_shows_where_one_may_play_and_where_a_cell_sends_the_opponent(ada):
    alone(ada, "ultimate", TAKES_THE_CENTRE).hears("O plays in the top right board")
    smalls = ada.page.locator(".smalls > div")
    expect(ada.page.locator(".cell:not([aria-disabled])")).to_have_count(9)
    expect(smalls.nth(2)).to_contain_class("open")
    expect(smalls.nth(4).locator(".mark.X")).to_be_visible()
    ada.sees("e5, empty, centre board, taken by X", "a1, empty, top left board, not open")

    ada.button("g3, empty, top right board, sends to the bottom left board").hover()
    expect(smalls.nth(6)).to_contain_class("next")
    ada.button("h2, empty, top right board, gives a free choice").hover()
    expect(ada.page.locator(".smalls .next")).to_have_count(8)
    ada.press("h2, empty, top right board, gives a free choice").hears("X plays in any open board")


def test_a_free_choice_of_board_is_explained_until_the_player_has_moved(ada, bob):
    players = bob.api, ada.api
    game = play(start(*players, variant="ultimate"), players, TAKES_THE_CENTRE)
    ada.open(game).hears("X took the centre board")
    ada.press("h2, empty, top right board, gives a free choice")
    ada.hears("Sent to a closed board, X plays in any open board")
    bob.api.move(bob.api.read(game), 80)
    ada.hears("Your turn").hears("Sent to a closed board, X could play anywhere")
    ada.press("g7, empty, bottom right board, sends to the top left board").hears("X plays in")
    expect(ada.page.get_by_role("status")).not_to_contain_text("closed")


def test_who_is_out_is_warned_and_told_and_the_others_have_time_to_read_it(ada, bob):
    game = ada.api.new_game("me", "easy", "open", size=7, k=4)
    ada.api.move(bob.api.ok(game, "join"), 0)
    free_cell = bob.page.locator(".cell:not([aria-disabled])").first
    bob.open(game).hears("Your turn")
    free_cell.click()
    ada.open(game).hears("Your turn").press("Resign").reads("You lose, and a bot plays on for you")
    ada.press("Yes, resign").hears("You are out")
    bob.hears("Your turn").hears("Ada resigned. A bot plays on")
    free_cell.click()
    expect(bob.page.get_by_role("status")).not_to_contain_text("resigned")
    ada.hears("You are out").hears("A bot plays on for you")


def test_a_press_that_does_nothing_says_why(ada, bob):
    def is_told(cell, words):
        ada.page.locator(".cell").nth(cell).click(force=True)
        expect(ada.page.get_by_role("alert")).to_contain_text(words)

    alone(ada, "ultimate", (*TAKES_THE_CENTRE, 24, 74, 61, 21)).hears("O plays in")
    is_told(40, "That board is closed")
    is_told(0, "The last move sent you to the bright board")
    is_told(74, "That one is taken")
    alone(ada, "vanishing", (0, 4, 5, 6, 2, 8)).hears("will not count in a line")
    is_told(0, "until its mark vanishes")
    ada.open(start(bob.api, ada.api)).hears("Waiting for Bob")
    is_told(0, "It is not your turn")


def test_no_board_is_outlined_while_a_move_is_unsent(arrive, cable):
    ada = arrive(cable.url).named("Ada").stop_time()
    alone(ada, "ultimate", TAKES_THE_CENTRE).hears("O plays in")
    cable.freeze()
    ada.press("g3, empty, top right board, sends to the bottom left board")
    ada.page.clock.run_for(UNSENT_MS)
    ada.hears("is not confirmed yet")
    expect(ada.page.locator(".smalls .open")).to_have_count(0)


def test_the_rule_is_whole_on_a_phone_and_comes_back_after_undo(arrive):
    ada = alone(arrive(**PHONE).named("Ada"), "vanishing", (0, 3, 1, 4))
    card = ada.page.locator(".rule")
    ada.play("c1").hears("X wins").press("Undo").hears("X’s turn")
    expect(card).to_be_hidden()
    ada.unfold("How to play: Vanishing").reads("After 60 moves it is a draw")
    expect(card).to_be_in_viewport(ratio=0.99)


def test_ultimate_is_played_on_a_phone_by_aiming_first(arrive):
    ada = alone(arrive(**PHONE).named("Ada"), "ultimate")
    expect(ada.page.locator("#board")).to_be_in_viewport(ratio=1)
    ada.button("d4, empty, centre board, sends to the top left board").tap()
    expect(ada.page.locator(".smalls > div").first).to_contain_class("next")
    ada.button("Place on d4").tap()
    ada.hears("O plays in the top left board")


def test_against_a_bot_the_way_to_the_rule_is_on_a_phones_first_screen(arrive):
    ada = arrive(**PHONE).named("Ada")
    ada.open(ada.api.new_game("me", "easy", variant="ultimate")).hears("Your turn")
    expect(ada.page.get_by_text("How to play: Ultimate")).to_be_in_viewport(ratio=0.7)


def test_an_invited_friend_is_told_the_rule_before_joining(ada, arrive):
    friend = arrive(**PHONE).open(ada.api.new_game(variant="vanishing"))
    rule = friend.page.get_by_role("region", name="How to play")
    expect(rule).to_contain_text("a fourth makes your oldest vanish")
    expect(rule.locator("svg")).to_be_in_viewport()
    friend.press("Join game").hears("Waiting for Ada")


def test_a_variant_is_reviewed_and_tried_again_as_itself(ada):
    game = play(ada.api.new_game("me", "me", variant="misere"), [ada.api], (0, 4, 1, 8, 2))
    ada.open(game).press("Review").reads("b1 loses").sees("c2, empty, better")
    ada.press("Try again from here").hears("Your turn")
    assert ada.game["variant"] == "misere"


def test_gomoku_has_its_name_in_a_game_and_in_a_list(ada, bob):
    game = play(start(ada.api, bob.api, size=15), (ada.api, bob.api), (0, 1))
    ada.open(game).reads("How to play: Gomoku").api.ok(game, "resign")
    expect(ada.open("/me").page.get_by_role("link", name="Against Bob")).to_contain_text("Gomoku")
