"""A page goes on to another game by itself only when that costs its player nothing."""

from playwright.sync_api import expect

from tests.harness.client import Client, play, start
from tests.server.tournaments.events import act, create, live_game


def lobby_of(server, *people):
    host = Client(server.url).sign_up("Host")
    event = create(host, format="knockout")
    for person in people:
        act(person, event, "join")
    return host, event


def walks_away(person, minutes):
    person.page.clock.fast_forward(minutes * 60_000)


def test_a_tab_that_was_left_alone_does_not_start_the_clock_of_a_rematch(ada, bob):
    ada.page.clock.install()
    game = ada.api.ok(start(ada.api, bob.api, clock={"seconds": 60}), "resign")
    ada.open(game).press("Play again").hears("is away")
    walks_away(ada, minutes=1)
    following = {"id": bob.api.ok(game, "answer", kind="rematch", accept=True)["next_game"]}
    ada.sees("Go to the next game")
    assert bob.api.move(bob.api.read(following), 4)["clock"]["starts_in_ms"] is None
    ada.keys("Shift").hears("Your turn")
    bob.api.wait_for(following, lambda state: state["clock"]["starts_in_ms"] == 0)


def test_a_tab_that_was_left_alone_opens_a_tournament_game_once_it_is_touched(ada, bob, server):
    ada.page.clock.install()
    host, event = lobby_of(server, ada.api, bob.api)
    ada.open(f"/t/{event['id']}").reads("Ada (you)")
    walks_away(ada, minutes=6)
    act(host, event, "start")
    ada.reads("Touch the page to open it").sees("Go to your game")
    ada.keys("Shift").sees("Resign")


def test_a_game_that_opens_by_itself_is_no_sign_of_anybody(ada, bob, server):
    ada.page.clock.install()
    host, event = lobby_of(server, ada.api, bob.api)
    ada.open(f"/t/{event['id']}").reads("Ada (you)")
    walks_away(ada, minutes=3)
    first = {"id": live_game(act(host, event, "start"), ada.api)}
    ada.sees("Resign")
    walks_away(ada, minutes=3)
    bob.api.ok(first, "resign")
    ada.reads("Touch the page to open it")


def test_a_tournament_takes_nobody_out_of_a_timed_game_with_a_friend(ada, bob, server):
    host, event = lobby_of(server, ada.api, Client(server.url).sign_up("Cat"))
    game = play(start(ada.api, bob.api, clock={"seconds": 600}), [ada.api, bob.api], [0, 3, 1, 4])
    ada.open(game).hears("Your turn")
    due = live_game(act(host, event, "start"), ada.api)
    ada.reads("It opens after this game").play("c1")
    expect(ada.page).to_have_url(f"/g/{due}")
    assert ada.api.read(game)["outcome"]["winner"] == "X"


def test_offline_an_entrant_is_told_that_their_game_may_begin(arrive, cable, server):
    ada = arrive(cable.url).named("Ada")
    _, event = lobby_of(server, ada.api)
    ada.open(f"/t/{event['id']}").reads("Ada (you)")
    cable.cut()
    ada.hears("Reconnecting… your next game may start meanwhile")


def test_someone_who_looks_at_the_replay_is_not_sent_back_to_the_tournament(ada, bob, server):
    ada.page.clock.install()
    host = Client(server.url).sign_up("Host")
    event = create(host, format="arena")
    for person in (ada, bob):
        act(person.api, event, "join")
    game = host.read({"id": live_game(act(host, event, "start"), ada.api)})
    ada.open(game).reads("with 0 points")
    by_id = {person.api.id: person.api for person in (ada, bob)}
    sides = [by_id[seat["player"]] for seat in game["seats"]]
    game = play(game, sides, [0, 3])
    ada.press("Pause after this game").sees("Play on after this game").stop_time()
    play(game, sides, [1, 4, 2])
    ada.hears("Back to the tournament…").sees("Previous move").waits_for("Play on")
    ada.waits_for("Previous move").press("Previous move")
    expect(ada.page.get_by_role("status")).not_to_contain_text("Back to the tournament")
    expect(ada.page.get_by_text("with 0 points")).to_be_hidden()
