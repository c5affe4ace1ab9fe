"""The home page is a board."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.e2e.test_bot_games import choices, seats
from tests.harness.client import draw_with_unbeatable, play, start

GAMES = [
    ("Classic", "classic", 3),
    ("Vanishing", "vanishing", 3),
    ("Ultimate", "ultimate", 9),
    ("Gomoku", "classic", 15),
]


def radio(person, name):
    return person.page.get_by_role("radio", name=name, exact=True)


def cell(person, name):
    return person.page.get_by_role("button", name=re.compile(f"^{name}"))


def test_a_cell_begins_the_chosen_game_with_that_move(visitor):
    for name, variant, size in GAMES:
        visitor.clear_cookies()
        cell(choices(visitor).choose(name, "Easy", "They start"), "c1, empty").click()
        game = visitor.hears("Easy bot played").game
        assert (game["variant"], game["size"], game["moves"][0]) == (variant, size, 2)
        assert (seats(visitor), game["given"]) == (["me", "easy"], 0)


def test_the_mark_shows_before_the_server_answers_and_goes_if_it_never_does(arrive, cable):
    visitor = arrive(cable.url).open("/")
    cable.freeze()
    visitor.play("a1").sees("a1, X")
    expect(visitor.button("b2, empty")).to_be_disabled()
    visitor.reads("Still waiting for the server")
    cable.cut()
    visitor.reads("cannot be reached").sees("a1, empty")
    cable.mend()
    assert visitor.play("c3").hears("bot played").game["moves"][0] == 8


def test_looking_and_choosing_create_nothing_and_back_shows_an_empty_board(visitor):
    writes = []
    visitor.page.on("request", lambda sent: sent.method == "GET" or writes.append(sent.url))
    choices(visitor).choose("Gomoku", "Vanishing", "Toss").page.reload()
    assert (writes, visitor.cookies) == ([], [])
    first = visitor.play("a1").hears("bot played").game
    visitor.page.reload()
    assert visitor.hears("Your turn").game["moves"] == first["moves"]
    visitor.page.go_back()
    visitor.sees("a1, empty").reads("Against Medium bot")
    second = visitor.play("b1").hears("bot played").game
    assert (second["variant"], second["moves"][0]) == ("vanishing", 1)


@pytest.mark.parametrize(
    ("starter", "coin", "own_seat"),
    [("I start", 0.9, 0), ("They start", 0.1, 1), ("Toss", 0.1, 0), ("Toss", 0.9, 1)],
)
def test_the_game_and_who_starts_apply_to_a_friend(ada, starter, coin, own_seat):
    choices(ada).choose("Ultimate", starter).page.evaluate(f"Math.random = () => {coin}")
    game = ada.press("Play a friend").hears("Waiting").game
    assert (game["variant"], game["seats"][own_seat]["player"]) == ("ultimate", ada.api.id)


def test_who_starts_applies_to_one_screen(ada):
    choices(ada).choose("They start").press("Same device").hears("O’s turn")


def test_the_top_level_is_called_unbeatable_only_for_a_choice_in_which_it_is(visitor):
    top = choices(visitor).page.locator("[name=level][value=hard]")
    for choice, name in [
        ("Toss", "Unbeatable"),
        ("Vanishing", "Hard"),
        ("They start", "Unbeatable"),
        ("I start", "Hard"),
        ("Classic", "Unbeatable"),
        ("Gomoku", "Hard"),
    ]:
        visitor.choose(choice)
        expect(top).to_have_accessible_name(name)


def test_the_board_says_whom_a_cell_meets_when_the_other_side_was_to_start(visitor):
    choices(visitor).choose("Vanishing", "They start").reads("go first, against Medium")
    visitor.choose("Unbeatable").reads("go first, against Hard").play("a1").hears("Hard bot played")


def test_three_levels_lead_all_eight_are_a_press_away_and_the_chosen_one_stays(visitor):
    levels = visitor.open("/").page.get_by_role("group", name="Difficulty").get_by_role("radio")
    expect(levels).to_have_count(3)
    visitor.unfold("More choices").choose("6").open("/")
    expect(levels).to_have_count(4)
    assert seats(visitor.press("Play the bot").hears("Your turn")) == ["me", "sharp"]


def test_a_phone_shows_all_that_starts_a_game_and_aims_before_it_places(arrive):
    visitor = choices(arrive(**PHONE)).choose("3").open("/")
    for name, *_ in GAMES:
        visitor.choose(name)
        for part in (
            radio(visitor, name),
            visitor.page.get_by_role("group", name="Board"),
            radio(visitor, "Medium"),
            visitor.button("Same device"),
            visitor.page.get_by_text("More choices"),
        ):
            expect(part).to_be_in_viewport(ratio=1)
        assert visitor.page.evaluate("scrollY") == 0
    in_view = """nodes => nodes.filter(node => node.checkVisibility()
        && !node.closest(".board") && node.getBoundingClientRect().top < innerHeight).length"""
    assert visitor.page.locator("main :is(a, button, input, summary)").evaluate_all(in_view) == 12
    visitor.button("h8, empty").tap()
    visitor.button("Place on h8").tap()
    assert visitor.hears("bot played").game["moves"][0] == 112


def test_you_shows_the_highest_level_cleared_in_each_game_and_offers_the_next(ada):
    draw_with_unbeatable(ada.api)
    levels = ada.open("/me").page.get_by_role("region", name="Levels").get_by_role("listitem")
    expect(levels).to_contain_text(["Level 8 cleared: Unbeatable", *["No level cleared"] * 3])
    expect(levels.locator(".cleared")).to_have_text(["8"])
    ada.sees("Play Easy at Classic").unfold("Record at Classic")
    expect(levels.get_by_role("row", name="Unbeatable 0 1 0")).to_be_visible()
    game = ada.press("Play Easy at Ultimate").hears("Your turn").game
    assert (game["variant"], seats(ada)) == ("ultimate", ["me", "easy"])


def test_the_page_leads_with_a_game_only_while_a_friend_waits_there(arrive, bob):
    ada = arrive(**PHONE).named("Ada")
    ada.api.new_game("me", "easy", first_move=0)
    game = start(bob.api, ada.api)
    first = ada.open("/").page.get_by_role("main").locator("a:visible, input:visible").first
    expect(first).to_have_accessible_name("Classic")
    game = play(game, [bob.api], [4])
    expect(first).to_have_accessible_name("Bob is waiting. Your turn")
    expect(first).to_be_in_viewport(ratio=1)
    ada.api.move(game, 0)
    expect(first).to_have_accessible_name("Classic")
