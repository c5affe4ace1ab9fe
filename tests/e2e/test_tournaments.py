import re

from playwright.sync_api import expect

import ttt
from tests.e2e.person import PHONE
from tests.harness.client import X_WINS, Client, play, start
from tests.harness.server import until
from ttt.notation import cell_name


def join(person, name):
    person.field("Your name").fill(name)
    person.press("Join tournament").reads(f"{name} (you)")


def play_on(person):
    """Make the best move, if this page is at a game and it is this person's turn."""
    if not re.search("/g/", person.page.url):
        return
    state = person.game
    mover = next((seat for seat in state["seats"] if seat["mark"] == state["turn"]), None)
    if mover and mover["player"] == person.api.id:
        cell = ttt.bot("hard", seed=1).get_move(ttt.Board.from_rows(state["board"]))
        person.play(cell_name(cell, 3))
        person.api.wait_for(state, lambda latest: latest["moves"] != state["moves"])


def test_two_people_and_two_bots_from_creation_to_the_winner(arrive, server):
    ada, bob = arrive(), arrive(**PHONE)
    for person in (ada, bob):
        person.context.clock.install()
    ada.open("/tournaments").field("Name").fill("Friday cup")
    ada.choose("Classic").reads(re.compile(r"about \d+ minutes")).press("Create tournament")
    ada.hears("Nobody has joined yet").reads("whoever used less thinking time")
    path = "/api/tournaments/" + ada.page.url.rpartition("/")[2]
    join(ada, "Ada")
    bob.open("/").field("Got a code?").fill(ada.page.locator(".code").inner_text())
    join(bob.press("Open"), "Bob")
    for level in ("easy", "medium", "hard"):
        ada.field("Bot").select_option(level)
        ada.press("Add bot").reads(re.compile(f"{level}|unbeatable", re.IGNORECASE))
    ada.press("Remove Medium bot").hears("4 entrants")
    bob.hears("4 entrants").lacks("Start tournament", "Remove Ada")
    ada.press("Start tournament")

    while (event := Client(server.url).get(path).json)["status"] == "playing":
        for person in (ada, bob):
            play_on(person)
            person.context.clock.fast_forward(1000)  # through the pause on a game's result

    winner = next(each["name"] for each in event["entrants"] if each["id"] == event["winner"])
    champion, runner_up = (ada, bob) if winner == "Ada" else (bob, ada)
    champion.hears("You win the tournament")
    runner_up.hears(f"{winner} wins")
    expect(ada.page.get_by_role("group", name="Bracket").get_by_role("link")).to_have_count(6)
    for pairing in (pairing for round_ in event["rounds"] for pairing in round_):
        for game in pairing["games"]:
            assert ada.api.read({"id": game})["outcome"]["reason"] in ("line", "full")


def test_an_entrant_who_is_watching_another_game_is_taken_to_their_own(ada, server):
    others = [Client(server.url).sign_up() for _ in range(2)]
    event = ada.api.create("/api/tournaments", format="knockout")
    path = f"/api/tournaments/{event['id']}"
    champion, pushover = ada.api, Client(server.url).sign_up()
    play(start(champion, pushover), (champion, pushover), X_WINS)  # the top seed gets the bye
    for entrant in (champion, *others):
        entrant.post(f"{path}/join")
    champion.post(f"{path}/start")

    def live_game():
        return champion.get(path).json["rounds"][0][-1]["games"][-1]

    ada.open(f"/t/{event['id']}").page.get_by_role("link", name="Live").click()
    ada.hears("You are watching")
    loser, first = others[0], live_game()
    loser.ok({"id": first}, "resign")
    loser.ok({"id": until(lambda: live_game() != first and live_game())}, "resign")
    ada.sees("Resign")


def test_a_round_robin_is_ended_early_with_the_standings_as_they_are(ada, bob):
    ada.open("/tournaments").choose("Round robin").press("Create tournament", "Add bot")
    bob.api.post(f"/api/tournaments/{ada.page.url.rpartition('/')[2]}/join")
    ada.press("Start tournament").hears("Round 1").press("End early", "Yes, end it")
    ada.sees("Run another")
    expect(ada.page.get_by_role("table", name="Standings").get_by_role("row")).to_have_count(3)


def test_ending_early_says_what_becomes_of_a_lobby_and_of_a_knockout(ada, bob):
    ada.open("/tournaments").press("Create tournament").reads("1 min + 2 s").press("Add bot")
    bob.open(ada.page.url).press("Join tournament")
    ada.press("Remove Bob")
    bob.reads("You are no longer in this tournament").press("Join tournament")
    ada.press("Add bot").hears("3 entrants")
    ada.press("Call it off").reads("Nobody will be able to join").press("Carry on")
    ada.press("Start tournament", "End early").reads("and nobody wins").press("Yes, end it")
    ada.hears("Ended early").reads("Not played")
