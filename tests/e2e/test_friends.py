"""Two people, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.e2e.person import PHONE, take_turns
from tests.e2e.scenes import think
from tests.harness.client import X_WINS, Client, play, start

SPY_ON_SOUNDS = """
    window.notes = 0;
    OscillatorNode.prototype.start = () => (window.notes += 1);
    OscillatorNode.prototype.stop = () => {};
"""


def test_a_friend_joins_by_link_and_the_rematch_rotates_the_sides(arrive):
    host, guest, watcher = arrive().with_worker(), arrive(**PHONE).with_worker(), arrive()
    host.open("/").press("Play a friend").hears("Waiting for a friend")
    host.reads("This link works only on this computer").reads("--host 0.0.0.0")
    link = host.field("Invitation link").input_value()
    guest.open(link).press("Join game")
    host.hears("Your turn")
    watcher.open(link).hears("You are watching").lacks("Join game", "Resign", "Hello")
    expect(watcher.button("b2, empty")).to_be_disabled()
    host.reads("1 watching")

    take_turns([host, guest], "a1 a2 b1 b2 c1")
    host.hears("You win").reads("Rating +16")
    guest.hears("You lose").reads("Rating −16")
    watcher.hears("X wins")

    guest.press("Play again")
    host.hears("would like a rematch").press("Accept rematch")
    guest.hears("Your turn You are X").reads(re.compile(r"Series: \D+\(0\) and \D+\(1\)"))
    guest.play("c3")
    watcher.sees("c3, X")
    host.hears("Your turn")


def test_the_short_code_opens_the_game_as_people_type_it(ada, visitor):
    code = ada.api.new_game()["code"]
    visitor.open("/").field("Got a code?").fill(f" {code[:2].lower()} {code[2:]} ")
    visitor.press("Open", "Join game").hears("Waiting for Ada")
    visitor.open(f"/join?code={code}")
    expect(visitor.field("Got a code?")).to_have_attribute("aria-invalid", "true")


def test_with_no_sheet_and_no_clipboard_api_both_copy_and_share_copy_the_link(ada):
    ada.runs("delete Navigator.prototype.clipboard")
    for button, answer in (("Copy", "Copied"), ("Share", "Link copied")):
        game = ada.api.new_game()
        ada.open(game).press(button).reads(answer)
        ada.open("/join?code=").field("Got a code?").press("ControlOrMeta+v")
        ada.keys("Enter").sees("Share")
        assert ada.game["id"] == game["id"]


def test_one_share_button_serves_the_invitation_a_nudge_a_result_and_a_puzzle(ada):
    def shared():
        return ada.press("Share").page.evaluate("window.shared")

    ada.runs("navigator.share = async (what) => (window.shared = what)")
    players = own, bob = ada.api, Client(ada.url).sign_up("Bob")
    game = own.new_game()
    link = ada.open(game).page.url
    assert shared() == {"url": link, "text": "Come and play with me!"}
    bob.ok(game, "join")
    ada.hears("Your turn").lacks("Share").play("a1").hears("Waiting for Bob")
    assert shared() == {"url": link, "text": "It is your turn, Bob!"}
    play(own.wait_for(game, lambda state: state["moves"]), players, X_WINS[1:])
    ada.hears("You win")
    assert shared() == {"url": link, "text": "I won! See how."}
    ada.open("/puzzles/bd04c374").lacks("Share").play("a3").play("c3").hears("Solved")
    assert shared()["url"] == ada.page.url


def test_the_host_moves_and_gives_a_name_and_the_friend_joins_to_their_turn(arrive):
    host, guest = arrive(**PHONE), arrive()
    host.open("/").press("Play a friend").hears("Make your move").play("b2").hears("Send the link")
    expect(host.button("a1, empty")).to_be_disabled()
    expect(host.button("Share")).to_be_in_viewport(ratio=1)
    host.field("What is your name?").fill("Zoë")
    host.press("Share").sees("Zoë: change your name")
    guest.open(f"{host.page.url}).").hears("Zoë is waiting").sees("b2, X").press("Join game")
    guest.hears("Your turn").play("a1")
    host.hears("Your turn")


def test_the_name_is_asked_for_once_and_only_of_someone_who_has_typed_none(arrive):
    def is_asked(person):
        person.open(person.api.new_game()).sees("Share")
        return person.field("What is your name?").is_visible()

    skipping, ignoring = arrive().named(None), arrive().named(None)
    assert is_asked(skipping)
    skipping.press("Skip").lacks("Skip").page.reload()
    skipping.sees("Share").lacks("Skip")
    assert [is_asked(ignoring), is_asked(ignoring)] == [True, False]
    assert not is_asked(arrive().named("Ada"))


def test_the_invitation_previews_in_a_chat_app_and_the_seat_stays_open(ada, visitor):
    visitor.open(ada.api.new_game()).sees("Join game")
    head = {
        tag.get_attribute("property"): tag.get_attribute("content")
        for tag in visitor.page.locator("meta[property]").all()
    }
    assert head["og:title"] == "Ada invites you to tic-tac-toe"
    manifest = visitor.page.request.get("/manifest.webmanifest").json()
    icon = visitor.page.locator("link[rel=icon]").get_attribute("href")
    for picture in (head["og:image"], icon, *(each["src"] for each in manifest["icons"])):
        assert visitor.page.request.get(picture).headers["content-type"].startswith("image/")
    assert visitor.game["status"] == "waiting"


def test_a_takeback_needs_consent_and_its_offer_lasts_through_a_reload(game, ada, bob):
    play(game, [ada.api, bob.api], (0, 4))
    ada.sees("b2, O").lacks("Undo", "Hint").press("Ask for a takeback")
    ada.hears("You asked to take back 2 moves")
    bob.hears("Ada would like to take back 2 moves").press("Decline")
    ada.hears("No takeback this time").sees("a1, X").lacks("Ask for a takeback")
    take_turns([ada, bob], "c3 b1")
    ada.sees("b1, O").press("Ask for a takeback").sees("Withdraw")
    bob.page.reload()
    bob.press("Accept takeback").sees("c3, empty", "b1, empty")
    ada.sees("c3, empty", "b1, empty").hears("Your turn")


def test_an_offer_of_a_draw_stands_through_ones_move_and_both_hear_when_it_lapses(game, ada, bob):
    play(game, [ada.api, bob.api], (0, 4))
    ada.press("Offer a draw").sees("Withdraw").play("c3")
    bob.hears("Ada played c3. Ada would like a draw").sees("Accept draw", "Resign").play("b1")
    for person in (ada, bob):
        person.hears("played b1. The draw offer has ended")


def test_calling_off_a_rematch_asks_and_the_series_can_go_on(ada):
    players = own, bob = ada.api, Client(ada.url).sign_up("Bob")
    game = own.ok(play(start(*players), players, X_WINS), "offer", kind="rematch")
    game = {"id": bob.ok(game, "offer", kind="rematch")["next_game"]}
    ada.open(game).press("Call off the game").reads("The series keeps its score")
    ada.press("Yes, call it off", "Play again").reads("Series: Bob (0) and Ada (1)")
    socket = bob.socket().watch(game)
    ada.hears("You offered a rematch. Waiting for Bob")
    socket.ok(game, "answer", kind="rematch", accept=True)
    socket.close()
    ada.hears("Waiting for Bob You are O").reads("Series: Bob (0) and Ada (1)")


def test_an_offer_says_who_has_yet_to_answer_and_whether_they_are_here(ada):
    players = own, bob, cleo = ada.api, *(Client(ada.url).sign_up(n) for n in ("Bob", "Cleo"))
    game = bob.ok(play(start(*players, size=5), players, [0, 1]), "offer", kind="takeback")
    socket = cleo.socket().watch(game)
    ada.open(game).press("Accept takeback").hears("You agreed. Waiting for Cleo")
    socket.close()
    ada.hears("Cleo is away")
    for player in (own, bob):
        player.ok(game, "resign")
    ada.hears("You lose Cleo won").press("Play again").hears("Bob is away").sees("New game")


def test_resigning_warns_that_the_team_loses_and_the_question_goes_with_the_game(ada):
    bob = Client(ada.url).sign_up("Bob")
    game = bob.ok(ada.api.new_game("me", "open", "easy", "easy", size=5, teams=True), "join")
    play(game, [ada.api, bob], [0, 24])
    ada.open(game).press("Resign").reads("Your whole team loses")
    bob.ok(game, "resign")
    ada.hears("You win! Bob resigned. Team O loses").lacks("Keep playing")


def test_a_flag_falls_and_the_page_counts_down_whatever_the_devices_clock_says(ada, bob, server):
    game = start(ada.api, bob.api, clock={"seconds": 600})
    bob.runs("Date.now = ((now) => () => now() + 86_400_000)(Date.now)")
    clock = bob.open(game).page.get_by_role("timer").last
    expect(clock).to_have_text("10:00")
    ada.open(game).play("b2")
    expect(clock).to_have_text(re.compile(r"^9:[1-5]\d$"))
    think(server, game, 600)
    bob.hears("You lose You ran out of time")
    ada.hears("You win! Bob ran out of time")


def test_a_reaction_and_a_new_name_reach_the_other_player_and_the_name_stays_text(game, ada, bob):
    bob.stop_time()
    ada.press("Nice move")
    bob.reads("👏 Nice move").page.clock.resume()
    name = "<img src=x> & Zoë"
    ada.press("Ada: change your name").field("Your name").fill(name)
    ada.keys("Enter").is_on(f"{name}: change your name")
    bob.hears(f"Waiting for {name}").page.reload()
    bob.hears(f"Waiting for {name}")


def test_a_reaction_is_seen_on_a_phone_that_has_scrolled_past_the_seats(arrive):
    ada = arrive(**PHONE).named("Ada")
    players = ada.api, Client(ada.url).sign_up("Bob")
    game = play(start(*players), players, X_WINS)
    watcher = players[1].socket().watch(game)
    ada.open(game).sees("Review")
    watcher.expect("presence", lambda here: players[0].id in here["connected"])
    ada.page.evaluate("scrollTo(0, 1000)")
    ada.press("Good game").reads("Ada: 🤝 Good game")


def test_a_move_makes_a_sound_until_it_is_muted_and_the_mute_is_remembered(ada):
    ada.runs(SPY_ON_SOUNDS)
    ada.open(ada.api.new_game("me", "me")).play("a1")
    expect(ada.button("Undo")).to_be_enabled()
    assert ada.page.evaluate("notes") == 1
    ada.press("Mute").page.reload()
    expect(ada.button("Mute")).to_have_attribute("aria-pressed", "true")
    take_turns([ada], "b1 c1")
    assert ada.page.evaluate("notes") == 0


def test_one_player_sees_pick_15_while_the_other_sees_the_grid(game, ada, bob):
    ada.unfold("More").field("Show as Pick 15, with numbers").check()
    ada.press("5, free").page.reload()
    bob.sees("b2, X").play("b1")
    ada.hears(re.compile(r"Bob played [1379]\."))
    corner = ada.page.evaluate("JSON.parse(data.textContent).square[0]")
    ada.press(f"{corner}, free")
    bob.play("c1")
    ada.press(f"{10 - corner}, free").hears(f"{corner} + 5 + {10 - corner} = 15")
    expect(ada.page.locator("#board")).to_contain_class("square")
