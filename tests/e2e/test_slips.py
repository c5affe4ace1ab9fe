"""Nothing changes under a finger. The page's timers are stopped, to keep it in that moment."""

from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.harness.client import Client, play, start

MOMENT_MS = 700
STOP_ANIMATIONS = """{
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...all) { animate.apply(this, all).pause(); };
}"""


def under_way(ada):
    players = ada.api, Client(ada.url).sign_up("Bob")
    ada.page.clock.install()
    game = play(start(*players), players, [4, 0])
    ada.open(game).reads("Away").stop_time()
    return game, players[1]


def test_a_button_that_a_friend_causes_waits_a_moment_and_the_cells_do_not(ada):
    game, bob = under_way(ada)
    expect(ada.button("Ask for a takeback")).to_be_enabled()
    press = ada.finger_on("Ask for a takeback")
    bob.ok(game, "offer", kind="draw")
    expect(ada.button("Accept draw")).to_be_disabled()
    expect(ada.button("c3, empty")).to_be_enabled()
    press()
    ada.button("Accept draw").press("Enter")
    ada.page.clock.run_for(MOMENT_MS)
    ada.press("Decline").lacks("Decline")
    assert ada.game["status"] == "playing"


def test_a_tap_on_a_message_takes_it_away_and_presses_nothing_beneath_it(arrive):
    ada = arrive(**PHONE).named("Ada")
    game = play(ada.api.new_game("me", "easy"), [ada.api], [4])
    ada.page.clock.install()
    ada.open(game).hears("Your turn").stop_time()
    ada.page.clock.set_fixed_time(ada.page.evaluate("Date.now()") / 1000)
    ada.finger_on("b2, X")()
    ada.reads("That one is taken")
    press = ada.finger_on("Level 5")
    ada.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
    press()
    expect(ada.page.get_by_role("alert")).to_be_empty()
    press()
    ada.page.clock.resume()
    ada.press("Undo").sees("b2, empty")
    assert ada.game["id"] == game["id"]


def test_the_rule_holds_for_any_button_on_any_page(visitor):
    visitor.page.clock.install()
    visitor.open("/lab").stop_time()
    row = visitor.button("Drop one").locator("..").element_handle()

    def held_after(change):
        visitor.page.clock.run_for(MOMENT_MS)
        row.evaluate(f"row => {{ const [first, second] = row.children; {change} }}")
        return visitor.page.locator("button[aria-disabled]:visible").all_inner_texts()

    assert held_after("first.replaceWith(first.cloneNode(true))") == []
    assert held_after("second.textContent = 'Drop two'") == ["Drop two"]
    assert held_after("first.hidden = true") == ["Drop two"]  # it slides into the gap
    assert held_after("first.hidden = false; second.hidden = true") == ["Drop one"]
    assert held_after("second.hidden = false; second.ariaDisabled = true") == ["Drop two"]
    assert held_after("") == ["Drop two"]  # the page's own reason outlasts the moment


def test_a_game_that_takes_the_place_of_the_home_pages_board_waits_too(ada, bob):
    game = start(bob.api, ada.api)
    ada.page.clock.install()
    ada.open("/").reads("Bob").page.wait_for_load_state("networkidle")
    ada.stop_time()
    bob.api.move(game, 4)
    link = ada.page.get_by_role("link", name="Bob is waiting. Your turn")
    expect(link).to_be_visible()
    click = "new MouseEvent('click', { bubbles: true, cancelable: true })"
    assert not link.evaluate(f"link => link.dispatchEvent({click})")  # false if it was stopped


def test_nothing_on_the_home_page_takes_a_press_just_after_that_game_has_moved_it(arrive, bob):
    ada = arrive(**PHONE).named("Ada").runs(STOP_ANIMATIONS)
    game = play(start(bob.api, ada.api), [bob.api], [4])
    ada.open("/").reads("Bob is waiting")
    bob.api.ok(game, "resign")
    expect(ada.page.get_by_text("Bob is waiting")).to_be_hidden()
    expect(ada.button("b2, empty")).to_have_css("pointer-events", "none")
    ada.page.evaluate("document.querySelector('main').getAnimations()[0].finish()")
    ada.play("b2").hears("bot played")


def test_a_late_second_press_on_join_game_leaves_the_player_seated(ada, arrive):
    bob = arrive(**PHONE).open(ada.api.new_game()).sees("Join game")
    bob.press("Join game", "Call off the game").reads("Call off this game?")
    assert bob.press("Keep the game").game["status"] == "playing"


def test_the_second_half_of_a_double_press_does_nothing_on_the_next_page(arrive):
    ada = arrive(**PHONE).named("Ada")
    ada.open(ada.api.ok(ada.api.new_game("me", "easy"), "resign")).sees("Play again")
    ada.page.clock.set_fixed_time(0)
    press = ada.finger_on("Play again")
    press()
    ada.hears("Your turn").page.evaluate("addEventListener('click', () => (window.heard = true))")
    press()
    assert not ada.page.evaluate("window.heard")
    ada.play("b2").hears("bot played")


def test_a_press_on_a_cell_counts_even_where_a_button_has_just_been_pressed(ada):
    ada.page.clock.set_fixed_time(0)
    ada.open(ada.api.new_game("me", "me")).sees("b2, empty")
    ada.button("b2, empty").evaluate("""cell => {
        const { x, y, width } = cell.getBoundingClientRect();
        sessionStorage["ttt.press"] = JSON.stringify({ at: 0, x: x + width / 2, y: y + width / 2 });
    }""")
    ada.play("b2").sees("b2, X")
