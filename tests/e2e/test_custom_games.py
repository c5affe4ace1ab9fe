"""Larger boards, more players and teams."""

import re

from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.harness.client import Client, play
from ttt.notation import parse_cell


def for_many(person):
    return person.open("/new").unfold("More players")


def test_the_form_says_what_is_known_of_a_board_and_names_the_top_bot_to_match(visitor):
    known = visitor.open("/new").page.locator("#known")
    top = visitor.field("Who plays O").locator("[value=hard]")
    expect(known).to_have_text("A draw with best play.")
    expect(top).to_have_text("8. Unbeatable bot")
    visitor.choose("Custom").field("Size").select_option("4")
    visitor.field("In a row").select_option("3")
    expect(known).to_have_text("The first player can force a win.")
    expect(top).to_have_text("8. Hard bot")
    visitor.field("Size").select_option("8")
    visitor.field("In a row").select_option("6")
    expect(known).to_be_empty()


def test_a_change_of_players_keeps_a_chosen_board_and_offers_its_own(visitor):
    gomoku = for_many(visitor).page.get_by_role("radio", name="Gomoku, 15×15")
    visitor.choose("Gomoku, 15×15", "Three", "Two", "Four").reads("suits four")
    expect(gomoku).to_be_checked()
    visitor.press("Use that board").lacks("Use that board")
    expect(visitor.field("Size")).to_have_value("9")


def test_a_larger_size_brings_a_longer_line(visitor):
    size, length = visitor.open("/new").choose("Custom").field("Size"), visitor.field("In a row")
    for cells, usual in (("4", "4"), ("12", "5"), ("3", "3")):
        size.select_option(cells)
        expect(length).to_have_value(usual)
    visitor.unfold("More players").choose("Three")
    size.select_option("10")
    expect(length).to_have_value("4")


def test_no_choice_on_the_form_is_cut_off_on_a_phone(arrive):
    page = for_many(arrive(**PHONE)).choose("Four", "Custom").page
    cut_off = """menus => menus.flatMap(menu => {
        const style = getComputedStyle(menu), pen = new OffscreenCanvas(1, 1).getContext("2d");
        const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
        pen.font = style.font;
        const labels = [...menu.options].map(({ text }) => text);
        return labels.filter(text => pen.measureText(text).width + padding > menu.clientWidth);
    })"""
    assert page.get_by_role("combobox").evaluate_all(cut_off) == []


def test_a_variant_is_for_two_and_is_offered_only_the_bots_that_play_it(visitor):
    for_many(visitor).choose("Four").unfold("Bots from the lab").lacks("Bruck bot")
    visitor.choose("Two").press("Monte Carlo bot")
    opponent = visitor.field("Who plays O")
    expect(opponent).to_have_value("mcts")
    visitor.choose("Three", "Misère").reads("Whoever makes three in a row loses")
    expect(opponent).to_have_value("medium")
    expect(opponent.locator("[value=mcts]")).to_be_disabled()
    expect(visitor.page.get_by_text("Bots from the lab")).to_be_hidden()
    game = visitor.press("Start game").hears("Your turn").game
    assert (game["variant"], game["size"], len(game["seats"])) == ("misere", 3, 2)


def test_the_menus_hold_the_levels_and_the_labs_bots_only_while_their_fold_is_open(visitor):
    offered = visitor.open("/new").field("Who plays X").locator("[data-bot]:not([hidden])")
    expect(offered).to_have_count(8)
    visitor.unfold("Bots from the lab")
    expect(offered).to_have_count(10)


def test_small_cells_take_one_tap_to_aim_and_one_to_place_and_large_ones_a_single_tap(arrive):
    ada = arrive(**PHONE).named("Ada")
    ada.open(ada.api.new_game("me", "me", size=19)).button("h8, empty").tap()
    ada.sees("Place on h8").button("j10, empty").tap()
    ada.sees("h8, empty", "j10, empty").button("Place on j10").tap()
    ada.sees("j10, X").hears("O’s turn")
    for _ in range(2):
        ada.button("s19, empty").tap()
    ada.sees("s19, O").lacks("Place on s19")
    ada.open(ada.api.new_game("me", "me")).button("b2, empty").tap()
    ada.sees("b2, X")


def test_four_people_join_from_one_invitation_and_play_to_a_win(arrive):
    host, guest = arrive(), arrive()
    second, fourth = (Client(host.url).sign_up() for _ in range(2))
    for_many(host).choose("Four").reads("suits four").press("Start game")
    second.ok(host.hears("Waiting for 3 more").game, "join")
    host.hears("Waiting for 2 more")
    guest.open(host.field("Invitation link").input_value()).press("Join game")
    game = fourth.ok(host.hears("Waiting for a friend").game, "join")
    cells = "a1 a3 a5 a7 b1 b3 b5 b7 c1 c3 c5 c7 i9 i8"
    play(game, [host.api, second, guest.api, fourth], [parse_cell(n, 9) for n in cells.split()])
    guest.sees("i8, O").play("d5").hears("You win").sees("d5, triangle", "c7, square")
    host.hears("You lose")


def test_the_creator_gives_seats_to_bots_in_a_game_of_teams(ada):
    for_many(ada).choose("Two teams").press("Start game").unfold("Give a seat to a bot")
    ada.press("Seat the bot as triangle").field("Level").select_option("1. Easy")
    ada.press("Seat the bot as O", "Seat the bot as square")
    ada.hears("Your turn").reads("Team X · You").play("f6").hears(re.compile("Easy bot played"))
    expect(
        ada.page.get_by_role("button", name=re.compile(", (X|O|triangle|square)$"))
    ).to_have_count(4)


def test_the_creator_calls_off_a_game_that_has_not_started(ada, visitor):
    game = ada.api.new_game()
    visitor.open(game).sees("Join game").lacks("Call off the game")
    ada.open(game).press("Call off the game", "Yes, call it off").hears("Game called off")
    visitor.hears("Game called off").lacks("Join game")
