"""The page says who did what and on what terms, and offers a fair way out of any game."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.notified import set_hidden
from tests.e2e.person import PHONE, take_turns
from tests.e2e.scenes import think
from tests.harness.client import Client, play, start
from tests.harness.server import Server

ONLY_C3_LEFT = (4, 0, 2, 6, 3, 5, 1, 7)


def people(ada, *names):
    return ada.api, *(Client(ada.url).sign_up(name) for name in names)


def test_a_game_with_no_clock_allows_three_days_and_says_when_it_can_be_claimed(ada, bob):
    ada.open("/").press("Play a friend").reads("Stay away for 3 days")
    bob.open(ada.page.url).reads("Stay away for 3 days").press("Join game")
    take_turns([ada, bob], "b2 a1 c3")
    bob.sees("c3, X").page.close()
    ada.reads("If Bob stays away, you can claim the game in 3 days").lacks("Claim the game")


def test_the_operators_patience_replaces_the_three_days(arrive, tmp_path):
    with Server(tmp_path, "--claim-after", "7200") as server:
        arrive(server.url).open("/").press("Play a friend").reads("Stay away for 2 hours")


def test_a_game_that_a_friend_never_moves_in_is_called_off_at_no_cost(game, ada, bob):
    ada.play("b2").lacks("Resign").press("Call off the game", "Yes, call it off")
    ada.hears("Nobody won or lost")
    bob.hears("Game called off")


def test_the_page_says_whose_coming_the_clock_waits_for(ada, bob):
    game = ada.api.new_game("open", "me", clock={"seconds": 60})
    bob.open(game).reads("Each player has 60 seconds").press("Join game").play("b2")
    bob.reads("The clock waits until Ada opens the game")
    ada.open(game).hears("Your turn")
    expect(bob.page.get_by_role("timer").last).to_have_text(re.compile(r"^0:\d\d$"))


@pytest.mark.parametrize("how", ["hidden", "dead link"])
def test_no_clock_runs_for_an_inviter_until_their_page_has_shown_the_start(arrive, bob, cable, how):
    ada = arrive(cable.url).named("Ada")
    game = ada.api.new_game("open", "me", clock={"seconds": 600})
    ada.open(game).hears("Waiting for a friend")
    bob.open(game).reads("Here")
    cable.freeze() if how == "dead link" else set_hidden(ada, True)
    bob.press("Join game").play("b2").reads("The clock waits until Ada")
    cable.mend()
    set_hidden(ada, False)
    expect(bob.page.get_by_text("The clock waits")).to_be_hidden()
    assert bob.game["clock"]["starts_in_ms"] == 0


def test_a_dead_position_is_pointed_out_and_a_draw_is_agreed(game, ada, bob):
    play(game, [ada.api, bob.api], ONLY_C3_LEFT)
    ada.hears("Nobody can win now").press("Offer a draw")
    bob.hears("Ada would like a draw").press("Accept draw")
    ada.hears("Draw The players agreed")


def test_a_flag_that_draws_says_why(ada, server):
    players = people(ada, "Bob")
    game = play(start(*players, clock={"seconds": 60}), players, ONLY_C3_LEFT)
    think(server, game, 60)
    ada.open(game)
    ada.hears("Draw You ran out of time. But the other side could not have won")


def test_on_a_shared_screen_the_players_choose_who_resigns(ada):
    ada.open(ada.api.new_game("me", "me", "easy", size=5)).press("Resign")
    ada.sees("X resigns").press("O resigns").hears("O resigned. A bot plays on")


def test_a_win_by_a_stand_in_is_called_a_bots(ada):
    _, bob, _ = players = people(ada, "Bob", "Cleo")
    game = play(start(*players, size=5, k=3), players, [0, 12, 24, 4, 13, 20, 9])
    bob.ok(game, "resign")
    ada.open(game).hears("You lose A bot won, playing on for Bob")


def test_someone_who_joins_a_team_game_is_told_that_a_line_may_mix_marks(ada, visitor):
    game = ada.api.new_game("me", "open", "easy", "easy", size=5, teams=True)
    visitor.open(game).reads("a line may mix").press("Join game").hears("Waiting for Ada")
    visitor.reads("a line may mix")


def test_a_friend_invited_to_pick_15_sees_numbers_to_the_end_of_the_review(ada, bob):
    ada.open("/lab").field("Opponent").select_option("open")
    ada.press("Play Pick 15").hears("Waiting for a friend")
    bob.open(f"/join?code={ada.page.locator('.code').inner_text()}")
    bob.sees("Join game").reads("add up to 15 win").press("Join game")
    for person, number in zip([ada, bob] * 3, (5, 1, 8, 3, 2), strict=False):
        person.press(f"{number}, free")
    bob.hears("You lose").press("Review").reads("an even number holds the draw".capitalize())
    for step in range(1, 6):
        bob.page.get_by_role("button", name=f"Move {step}:").click()
        bob.reads(f"Move {step} of 5")
        expect(bob.page.locator("#comment")).not_to_contain_text(
            re.compile(r"[a-c][1-3]|line|cell")
        )


def test_the_bar_that_places_a_mark_covers_no_button_and_can_be_dismissed(arrive):
    ada = arrive(**PHONE).named("Ada")
    ada.open(ada.api.new_game("me", "me", size=15)).button("h8, empty").tap()
    ada.sees("Place on h8").button("Cancel").tap()
    ada.lacks("Place on h8").button("h8, empty").tap()
    ada.sees("Place on h8").button("Hint").tap()
    ada.hears("Hint: try").lacks("Place on h8")
    assert ada.game["moves"] == []


def test_large_text_cuts_nothing_off_the_status(arrive):
    ada = arrive(**PHONE).named("Ada")
    players = people(ada, "Wolfeschlegelsteinhausen")
    game = players[1].ok(play(start(*players), players, [4, 0, 8]), "offer", kind="takeback")
    status = ada.open(game).hears("would like").page.get_by_role("status")
    assert status.evaluate(
        """node => {
            document.documentElement.style.fontSize = "200%";
            return node.scrollHeight <= node.clientHeight + 1;
        }"""
    )
