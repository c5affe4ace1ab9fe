"""Games with nobody else in them: against a bot, on one screen, or between bots."""

import json
import math
import re

from playwright.sync_api import expect

from tests.e2e.person import ONE_SCREEN, take_turns
from tests.e2e.scenes import perfect_draw
from tests.harness.client import play
from tests.harness.server import Server
from ttt import Game
from ttt.notation import cell_name


def seats(person):
    return [seat["bot"] or "me" for seat in person.game["seats"]]


def choices(person):
    return person.open("/").unfold("More choices")


def play_to_the_end(person):
    """Never a block if there is another cell, so that any sound bot wins."""
    while True:
        person.hears(re.compile("Your turn|You win|You lose|Draw"))
        if person.game["outcome"]:
            return
        board = Game.from_moves(person.game["moves"]).board
        blocks = board.state.threats("X" if board.next_mark == "O" else "O")
        name = cell_name(min(board.get_available_moves(), key=blocks.__contains__))
        person.play(name).lacks(f"{name}, empty")


def test_one_press_starts_a_game_against_medium_and_the_home_page_leads_back_to_it(visitor):
    visitor.open("/").press("Play the bot").hears("Your turn")
    assert seats(visitor) == ["me", "medium"]
    expect(visitor.page).to_have_title(re.compile("^Your turn"))
    visitor.play("b2").sees("b2, X").hears(re.compile("Your turn Medium bot played [a-c][1-3]"))
    visitor.open("/").page.get_by_role("link", name="Against Medium bot").click()
    visitor.sees("b2, X").hears("Your turn")


def test_unbeatable_wins_and_play_again_keeps_the_starter_and_offers_another_level(visitor):
    choices(visitor).choose("Unbeatable", "They start").press("Play the bot")
    play_to_the_end(visitor)
    visitor.hears("You lose").sees("Try level 7").sees("New game")
    assert visitor.game["outcome"]["winner"] == "X"
    visitor.press("Play again").hears("Your turn")
    assert (seats(visitor), len(visitor.game["moves"])) == (["hard", "me"], 1)

    visitor.press("Resign", "Yes, resign", "Try level 7").hears("Your turn")
    assert seats(visitor) == ["tough", "me"]
    assert visitor.page.evaluate("localStorage['ttt.level']") == '"tough"'


def test_the_next_game_may_swap_who_starts_and_no_level_is_below_the_first(ada):
    ada.open(ada.api.ok(ada.api.new_game("me", "easy"), "resign")).sees("Play again")
    expect(ada.page.get_by_role("button", name=re.compile("^Try"))).to_have_count(0)
    ada.press("Swap sides").hears("Your turn Easy bot played")
    assert seats(ada) == ["easy", "me"]


def test_a_draw_with_the_unbeatable_bot_is_perfect_play_and_leads_to_a_deeper_game(ada):
    perfect_draw(ada)
    ada.hears("Draw: perfect play").hears("Level 8 cleared").lacks("Undo")
    expect(ada.page.get_by_role("button", name=re.compile("^Try"))).to_have_text(["Try Vanishing"])
    ada.press("Try Vanishing").hears("you keep only 3 marks")
    assert (ada.game["variant"], seats(ada)) == ("vanishing", ["me", "hard"])


def test_a_win_is_celebrated_unless_motion_is_unwanted(arrive):
    for motion, bursts in (("no-preference", 1), ("reduce", 0)):
        ada = arrive(reduced_motion=motion).named("Ada")
        ada.open(ada.api.new_game("me", "me", moves=[0, 3, 1, 4])).hears("X’s turn")
        ada.page.evaluate("addEventListener('animationend', (e) => e.stopPropagation(), true)")
        ada.play("c1").hears("X wins")
        expect(ada.page.locator(".burst")).to_have_count(bursts)


def test_the_level_and_the_starter_are_remembered(visitor):
    choices(visitor).choose("Easy", "They start")
    visitor.in_new_tab().open("/").press("Play the bot").hears("Your turn")
    assert seats(visitor) == ["easy", "me"]


def test_undo_and_redo_take_the_bots_reply_too_and_a_new_move_clears_redo(ada):
    ada.open(ada.api.new_game("me", "hard")).play("a1").sees("b2, O")
    ada.press("Undo").sees("a1, empty", "b2, empty").hears("2 moves taken back")
    ada.hears("With help, this game cannot clear the level")
    ada.press("Redo").sees("a1, X", "b2, O").lacks("Redo")
    ada.press("Undo").sees("a1, empty", "b2, empty").play("c3").sees("c3, X", "b2, O").lacks("Redo")


def test_the_first_hint_says_what_it_costs_and_a_win_with_it_clears_nothing(ada):
    own = ada.api
    game = own.new_game("me", "easy", variant="vanishing")
    ada.open(game).press("Hint").hears("With help, this game cannot clear the level")
    while not (game := own.wait_for(game, lambda state: state["turn"] != "O"))["outcome"]:
        own.move(game, own.act(game, "hint")["cell"])
    ada.hears("You win").hears("Level 1 is not cleared: you had help").lacks("Undo")


def test_the_page_says_that_the_bot_is_thinking_and_when_the_wait_is_long(arrive, tmp_path):
    with Server(tmp_path, "--bot-delay", "60") as server:
        ada = arrive(server.url).open("/new").choose("Gomoku, 15×15")
        ada.field("Who plays O").select_option("hard")
        ada.press("Start game").play("h8").hears("Hard bot is thinking")

        ada.page.clock.install()
        ada.stop_time().open(ada.api.new_game("hard", "me")).hears("is thinking… You are O")
        ada.page.clock.run_for(4500)  # any longer would time out a socket that is still connecting
        ada.hears("taking longer than usual")
        ada.api.request("PATCH", "/api/me", {"name": "Zoe"})  # which sends the same position again
        ada.reads("Zoe").hears("taking longer than usual")


def test_one_screen_names_the_side_and_marks_the_last_move_and_the_line(visitor):
    visitor.open("/").press(ONE_SCREEN).hears("X’s turn")
    visitor.play("a1").hears("O’s turn")
    expect(visitor.page.locator(".cell.last")).to_have_accessible_name("a1, X")
    take_turns([visitor], "b1 a2 c1 c2 b2 b3 c3 a3")
    visitor.hears("X wins")
    won = visitor.page.locator(".cell.won").all()
    assert [cell.get_attribute("aria-label") for cell in won] == ["a1, X", "a2, X", "a3, X"]


def test_two_bots_play_to_the_end_for_a_watcher(visitor):
    visitor.open("/new").press("Watch two bots")
    visitor.hears(re.compile("X wins|Draw")).sees("New game")


def test_resigning_takes_a_confirmation_that_a_double_press_cannot_give(ada):
    ada.open(ada.api.new_game("me", "easy")).enter("Resign")
    ada.is_on("Keep playing").enter("Keep playing").lacks("Keep playing")
    assert ada.game["status"] == "playing"
    ada.press("Resign", "Yes, resign").hears("You lose You resigned")


def test_new_game_and_any_level_ask_nothing_and_leave_nothing_behind(ada):
    ada.open(left := ada.api.new_game("me", "easy")).play("b2").hears("bot played")
    ada.page.evaluate("""() => addEventListener("pagehide", () => {
        sessionStorage.parting = document.querySelector(".status").textContent;
    })""")
    ada.press("New game").sees("b2, empty").play("a1").hears("bot played")
    assert "Starting your game" in ada.page.evaluate("sessionStorage.parting")
    ada.press("Level 8").sees("a1, empty").hears("Your turn")
    assert (seats(ada), ada.api.profile()["ladders"]) == (["me", "hard"], [])
    ada.open(left).sees("Go to the next game").lacks("Level 5")
    ada.open("/").sees("Play the bot")
    expect(ada.page.get_by_text("Back to your games")).to_be_hidden()


def test_two_on_one_screen_keep_name_mark_and_place_and_take_turns_to_start(ada):
    ada.open("/").press(ONE_SCREEN, "Player 1: change your name").types("<b>Mirabel").keys("Enter")
    take_turns([ada], "a1 a2 b1 b2 c1")
    ada.press("Play again").hears("O’s turn").play("c3").sees("c3, O")
    expect(ada.page.locator(".seat")).to_have_text(
        [re.compile(r"<b>Mirabel\s*1"), re.compile(r"Player 2\s*0")]
    )
    ada.open("/me").press("Forget me", "Yes, forget me").reads("is forgotten")
    ada.page.wait_for_function("() => !JSON.stringify(localStorage).includes('Mirabel')")


def test_each_clock_stays_with_its_mark_when_o_begins(ada):
    own = ada.api
    game = own.new_game("me", "me", first="O", clock={"seconds": 600, "increment": 60})
    ada.open(play(game, [own], (0, 1, 2))).hears("X’s turn")
    minutes, seconds = divmod(math.ceil(ada.game["clock"]["remaining_ms"]["O"] / 1000), 60)
    expect(ada.page.locator(".seat.O .clock")).to_have_text(f"{minutes}:{seconds:02}")


def test_a_game_that_o_began_keeps_its_marks_when_analysed_or_tried_again(ada):
    game = ada.api.new_game("me", "me", first="O", moves=(0, 3, 1, 4))
    ada.open(game).play("c1").hears("O wins").press("Review")
    link = ada.page.get_by_role("link", name="Analyse").get_attribute("href")
    ada.press("Try again from here").hears("Your turn").sees("a1, O")
    assert [(seat["mark"], seat["bot"]) for seat in ada.game["seats"]] == [
        ("O", "hard"),
        ("X", None),
    ]
    ada.open(link).hears("O can force a win").sees("a1, O", "Move 3: O on c1")
    ada.press("Play from here").hears("Your turn").sees("a1, O", "a2, X")


def test_where_names_are_generated_none_is_asked_for_typed_or_shown(arrive, tmp_path):
    with Server(tmp_path, "--generated-names") as server:
        ada = arrive(server.url).open("/").press(ONE_SCREEN).hears("X’s turn")
        kept = json.dumps({"by": ada.api.id, "names": {"X": "Mirabel"}})
        ada.page.evaluate("kept => (localStorage['ttt.sharers'] = kept)", kept)
        ada.open(ada.game).reads("Player 1")
        expect(ada.page.locator(".seat button")).to_have_count(0)
        ada.open(ada.api.new_game()).sees("Share")
        expect(ada.field("What is your name?")).to_be_hidden()
