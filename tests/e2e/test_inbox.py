"""What waits for a player is shown on every page, and friends can find each other again."""

import re

from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.harness.client import DRAW, O_WINS, X_WINS, play, start
from ttt_app.activity.inbox import LATEST


def link(person, name):
    return person.page.get_by_role("link", name=name)


def listed(person):
    return person.page.get_by_role("region", name="Back to your games").get_by_role("link")


def finished(ada, bob, cells=X_WINS):
    """Whose end both have seen."""
    game = play(start(ada.api, bob.api), [ada.api, bob.api], cells)
    for person in (ada, bob):
        person.api.socket().watch(game).close()
    return game


def test_a_turn_shows_live_in_the_navigation_and_the_title(ada, bob):
    for path in ("/", "/me", "/leaderboard", "/analysis", "/g/nothing"):
        game = start(bob.api, ada.api)
        title = ada.open(path).page.title()
        bob.api.move(game, 4)
        expect(ada.page).to_have_title(f"(1) {title}")
        expect(link(ada, "Inbox: 1 Your turn")).to_have_attribute("href", f"/g/{game['id']}")
        ada.api.move(ada.api.read(game), 0)
        expect(ada.page).to_have_title(title)
        expect(link(ada, "Inbox")).to_be_hidden()


def test_a_games_page_counts_only_the_other_games_and_keeps_its_own_title(ada, bob):
    ada.open(start(ada.api, bob.api)).hears("Your turn")
    start(ada.api, bob.api)
    expect(ada.page).to_have_title("(1) Your turn · ttt")
    ada.play("b2")
    expect(ada.page).to_have_title(re.compile(r"^\(1\) Waiting for Bob"))


def test_a_page_counts_more_games_than_it_is_sent(ada, bob):
    games = [start(ada.api, bob.api) for _ in range(LATEST + 2)]
    expect(link(ada.open("/leaderboard"), f"Inbox: {LATEST + 2} ")).to_be_visible()
    ada.page.evaluate("addEventListener('inbox', ({ detail }) => { window.sent = detail; })")
    ada.api.move(games[0], 4)
    expect(link(ada, f"Inbox: {LATEST + 1} ")).to_be_visible()
    assert ada.page.evaluate("sent.items.length") == LATEST


def test_with_large_text_the_navigation_wraps_and_nothing_in_it_is_squeezed(arrive, bob):
    ada = arrive(**PHONE).named("Ada")
    start(ada.api, bob.api)
    expect(link(ada.open("/"), "Inbox: 1")).to_be_visible()
    ada.page.evaluate("document.documentElement.style.fontSize = '150%'")
    overflows = "links => links.filter((link) => link.scrollWidth > link.clientWidth + 1).length"
    assert ada.page.get_by_role("navigation").get_by_role("link").evaluate_all(overflows) == 0


def test_a_visitor_opens_no_socket(visitor):
    sockets = []
    visitor.page.on("websocket", lambda socket: sockets.append(socket))
    visitor.open("/").page.wait_for_load_state("networkidle")
    assert sockets == []


def test_the_home_page_follows_a_game_from_invitation_to_result(ada, bob):
    game = ada.api.new_game("open", "me")
    ada.open("/").reads("Open invitation")
    game = bob.api.ok(game, "join")
    ada.reads("Their turn")
    bob.api.move(game, 4)
    expect(link(ada, "Against Bob Your turn")).to_be_visible()
    bob.api.ok(game, "resign")
    link(ada, "Against Bob Won").click()
    ada.hears("You win").reads("Away").open("/").sees("Challenge Bob")
    expect(listed(ada)).to_have_count(0)


def test_a_rematch_offered_to_someone_away_is_found_on_their_return(ada, bob):
    ada.open(finished(ada, bob)).press("Play again").sees("Withdraw")
    link(bob.open("/leaderboard"), "Inbox: 1 An offer").click()
    bob.press("Accept rematch").hears("Your turn")


def test_a_past_opponent_is_challenged_from_home_with_one_press(ada, bob):
    finished(ada, bob)
    bob.open("/")
    ada.open("/").press("Challenge Bob").hears("Waiting")
    link(bob, "Challenge from Ada").click()
    bob.press("Join game")
    ada.hears("Your turn")


def test_an_opponents_page_has_your_score_and_a_challenge_that_can_be_declined(ada, bob, arrive):
    for cells in (X_WINS, X_WINS, X_WINS, DRAW, O_WINS, O_WINS):
        finished(ada, bob, cells)
    page = f"/p/{bob.api.id}"
    score = ada.open(page).page.get_by_role("region", name="Your score against Bob")
    expect(score).to_contain_text("3 won 1 drawn 2 lost")
    ada.press("Challenge Bob").hears("Waiting").open(page).reads("Open the challenge")
    ada.open("/").reads("Challenge to Bob")
    bob.open("/").press("Decline the game with Ada")
    ada.sees("Challenge Bob")
    arrive().named("Eve").open(page).reads("Rating").lacks("Challenge Bob")


def test_a_challenger_hears_who_declined_from_the_game_or_from_home(ada, bob):
    finished(ada, bob)
    game = ada.api.new_game(invite=bob.api.id)
    ada.open(game).hears("Waiting for Bob")
    bob.open(game).press("Decline").hears("You declined")
    ada.hears("Bob declined").open(ada.api.new_game(invite=bob.api.id))
    bob.open("/").press("Decline the game with Ada")
    ada.hears("Bob declined").open(ada.api.new_game(invite=bob.api.id))
    ada.press("Call off the game", "Yes, call it off").hears("Nobody won or lost")


def test_your_turn_comes_first_and_bot_games_with_no_move_are_left_out(ada, bob):
    start(ada.api, bob.api)
    against_bot = ada.api.move(ada.api.new_game("me", "easy"), 4)
    ada.api.wait_for(against_bot, lambda state: state["turn"] == "X")
    start(bob.api, ada.api)
    ada.api.new_game("me", "hard")
    expect(listed(ada.open("/"))).to_contain_text(
        ["Against Bob Your turn", "Against Easy bot Your turn", "Against Bob Their turn"]
    )
    expect(listed(ada)).to_have_count(3)


def test_a_game_is_dropped_or_if_under_way_resigned_and_both_ask_first(ada, bob):
    alone = ada.api.move(ada.api.new_game("me", "me"), 4)
    under_way = play(start(ada.api, bob.api), [ada.api, bob.api], [4, 0])
    ada.open("/").press("Leave the game", "Yes, call it off")
    expect(listed(ada)).to_have_count(1)
    ada.press("Leave the game with Bob").reads("It counts as a loss").press("Yes, resign")
    expect(listed(ada)).to_have_count(0)
    reasons = [ada.api.read(game)["outcome"]["reason"] for game in (alone, under_way)]
    assert reasons == ["cancelled", "resigned"]


def test_a_double_press_dismisses_one_result(ada, bob):
    for _ in range(2):
        play(start(bob.api, ada.api), [bob.api, ada.api], X_WINS)
    ada.page.clock.install()
    expect(listed(ada.open("/"))).to_have_count(2)
    ada.stop_time().button("Dismiss the game with Bob").first.dblclick(delay=150)
    expect(listed(ada)).to_have_count(1)
    assert len(ada.api.get("/api/me/inbox").json["items"]) == 1


def test_the_code_boxs_error_is_in_view_on_a_phone_however_many_games_wait(arrive, bob):
    ada = arrive(**PHONE).named("Ada")
    for _ in range(8):
        start(ada.api, bob.api)
    ada.open("/").field("Got a code?").fill("wrong")
    ada.press("Open")
    expect(ada.page.get_by_text("There is no such code")).to_be_in_viewport(ratio=1)


def test_an_entrant_is_taken_to_their_game_from_any_page_and_device_once(ada, bob, arrive):
    phone = arrive().signed_in_as(ada.api)
    event = bob.api.create("/api/tournaments", format="knockout", name="Friday cup")
    path = f"/api/tournaments/{event['id']}"
    for person in (ada, bob):
        person.api.post(f"{path}/join")
    ada.open("/")
    phone.open("/leaderboard")
    bob.api.post(f"{path}/start")
    for person in (ada, phone):
        person.sees("Resign")
    game = phone.game
    expect(link(ada.open("/me"), "Inbox: 1 Your game is on")).to_be_visible()
    ada.page.wait_for_load_state("networkidle")
    assert "/p/" in ada.page.url
    bob.api.ok(game, "resign")
    bob.api.post(f"{path}/end")
    expect(
        link(bob.open(f"/p/{ada.api.id}"), re.compile("Against Bob Won.* Tournament"))
    ).to_be_visible()
