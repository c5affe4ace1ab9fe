import re
from functools import partial

import pytest
from playwright.sync_api import expect

import ttt
from tests.e2e.person import PHONE
from tests.e2e.scenes import LONG_NAME, class_of_32, think
from tests.harness.client import DRAW, X_WINS, Client, is_over, play, start
from tests.harness.server import Server, until
from tests.server.tournaments.events import FORMATS, act, create, live_game, read, wait_until_over
from ttt.coach.puzzles import puzzles
from ttt.notation import cell_name

GAPS = """rows => rows.flatMap((row) => {
    const boxes = [...row.cells].filter((cell) => !cell.hidden).map((cell) => {
        const text = document.createRange();
        text.selectNodeContents(cell);
        return (cell.querySelector(".who, [aria-hidden]") ?? text).getBoundingClientRect();
    });
    return boxes.slice(1).map((box, index) => box.left - boxes[index].right);
})"""


def join(person, name):
    person.field("Your name").fill(name)
    person.press("Join tournament").reads(f"{name} (you)")


def entered(server, format, *people, **settings):
    """Its organiser, who does not play, and a tournament that these have joined."""
    host = Client(server.url).sign_up("Host")
    event = create(host, format=format, **settings)
    for person in people:
        event = act(person, event, "join")
    return host, event


def others(server, *names):
    return [Client(server.url).sign_up(name) for name in names]


def sides_of(game, *people):
    return [next(each for each in people if each.id == seat["player"]) for seat in game["seats"]]


def page_of(event):
    return f"/t/{event['id']}"


def play_out(game, people):
    """These are taken to the game, and make the best moves in it."""
    for person in people:
        expect(person.page).to_have_url(f"/g/{game['id']}")
    by_id = {person.api.id: person for person in people}
    while not is_over(game := people[0].api.wait_for(game, lambda state: not bot_to_move(state))):
        cell = ttt.bot("hard", seed=1).get_move(ttt.Board.from_rows(game["board"]))
        by_id[game["seats"][len(game["moves"]) % 2]["player"]].play(cell_name(cell, 3))
        people[0].api.wait_for(game, lambda state, before=game: state["moves"] != before["moves"])
    for person in people:
        person.page.clock.fast_forward(4000)  # through the pause on a game's result


def bot_to_move(game):
    return any(seat["bot"] and seat["mark"] == game["turn"] for seat in game["seats"])


def test_two_people_and_two_bots_from_creation_to_the_winner(arrive, server):
    ada, bob = arrive(), arrive(**PHONE)
    for person in (ada, bob):
        person.page.clock.install()
    ada.open("/tournaments").field("Name").fill("Friday cup")
    ada.choose("Knockout", "Classic").reads(re.compile(r"about \d+ minutes")).press(
        "Create tournament"
    )
    ada.hears("Nobody has joined yet").reads("less thinking time wins")
    path = "/api/tournaments/" + ada.page.url.rpartition("/")[2]
    join(ada, "Ada")
    bob.open("/").field("Got a code?").fill(ada.page.locator(".code").inner_text())
    join(bob.press("Open"), "Bob")
    for level in ("easy", "medium", "hard"):
        ada.field("Bot").select_option(level)
        ada.press("Add bot").reads(re.compile(f"{level}|unbeatable", re.IGNORECASE))
    ada.press("Remove Medium bot").hears("4 players")
    bob.hears("4 players").lacks("Start tournament", "Remove Ada")
    ada.press("Start tournament")

    host, clients = ada.api, {person: person.api for person in (ada, bob)}

    def game_of(person):
        return live_game(host.get(path).json, clients[person])

    for people in ([ada], [bob], [ada], [bob], [ada, bob], [ada, bob]):
        play_out({"id": until(partial(game_of, people[0]))}, people)

    event = wait_until_over(host, {"id": path.rpartition("/")[2]})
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
    ada.open("/tournaments").choose("Knockout").press("Create tournament").reads(
        "1 min + 2 sec"
    ).press("Add bot")
    bob.open(ada.page.url).press("Join tournament").reads("Bob (you)")
    ada.press("Remove Bob")
    bob.reads("You are out of the tournament").press("Join tournament")
    ada.unfold("Bots from the lab").press("Monte Carlo bot").hears("3 players")
    ada.press("Call it off").reads("Nobody can join").press("Carry on")
    ada.press("Start tournament", "End early").reads("and nobody wins").press("Yes, end it")
    ada.hears("Ended early").reads("Not played")


def test_an_arena_is_the_default_and_a_latecomer_plays_pauses_and_comes_back(ada, arrive, server):
    ada.open("/tournaments").choose("Vanishing").press("Create tournament")
    ada.reads("Arena · 20 min · Vanishing")
    expect(ada.field("Bot").get_by_role("option")).to_have_count(len(ttt.LEVELS))
    event, [bob, cat] = {"id": ada.page.url.rpartition("/")[2]}, others(server, "Bob", "Cat")
    for pupil in (bob, cat):
        act(pupil, event, "join")
    ada.press("Start tournament").hears("The arena is on")
    game = bob.read({"id": live_game(read(bob, event), bob)})
    play(game, sides_of(game, bob, cat), (4, 0))
    expect(ada.page.get_by_role("timer")).to_contain_text("19:")

    late = arrive(**PHONE)
    late.page.clock.install()
    late.open("/").field("Got a code?").fill(ada.page.locator(".code").inner_text())
    late.press("Open").reads("Anyone can join").field("Your name").fill("Dana")
    act(cat, event, "remove", entrant=cat.id)  # only now, or Bob would soon be given a bot
    late.press("Join tournament").sees("Resign")
    play(late.game, sides_of(late.game, late.api, bob), (4, 0))
    late.reads("of 3, with 0 points").press("Pause after this game").sees("Play on after this game")
    bob.ok(late.game, "resign")
    late.hears("You are paused").press("I’m back").sees("Resign")
    late.sees("Pause").stop_time().waits_for("Pause").press("Pause").hears(
        "You paused, so this game does not count"
    )
    late.waits_for("Play on").press("Play on").page.clock.resume()
    late.hears("at least 30 seconds")


@pytest.mark.parametrize("format", FORMATS)
def test_a_projector_shows_it_all_for_32_without_scrolling(arrive, format):
    teacher = arrive()
    class_of_32(teacher, format)
    page = teacher.page
    results = page.get_by_role("table").or_(page.get_by_role("group", name="Bracket"))
    names = results.locator(".who").all_inner_texts()
    assert len(set(names)) == 32
    progress = page.get_by_role("timer") if format == "arena" else page.get_by_text("Round 1 of")

    def assert_fits(*parts):
        for width, height in ((1280, 720), (1920, 1080)):
            page.set_viewport_size({"width": width, "height": height})
            for part in parts:
                expect(part).to_be_in_viewport(ratio=1)
            assert page.evaluate("document.documentElement.scrollHeight") == height
            assert results.evaluate("node => node.scrollWidth - node.clientWidth") == 0

    assert_fits(results, progress, page.get_by_alt_text("QR code"), page.locator(".code"))
    teacher.press("End early", "Yes, end it").sees("Run another")  # which adds the tie-breaks
    assert_fits(results)


def test_three_entrants_fill_a_projector(arrive, server):
    host, event = entered(server, "arena", *others(server, "Ann", "Bob", "Cat"))
    act(host, event, "start")
    page = arrive(viewport={"width": 1280, "height": 720}).open(page_of(event)).reads("Cat").page
    assert page.get_by_role("table").bounding_box()["height"] > 720 * 3 / 4
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_an_arena_pauses_a_page_that_nobody_is_at_so_that_the_classmate_need_not_wait(ada, server):
    ada.page.clock.install()
    [bob] = others(server, "Bob")
    host, event = entered(server, "arena", ada.api, bob)
    ada.open(page_of(event)).hears("You are in")
    act(host, event, "start")
    ada.hears("Your turn").sees("Pause").page.clock.fast_forward(8000)
    ada.reads("Are you there?").page.clock.fast_forward(8000)
    ada.hears("You paused")


def test_an_arenas_time_stands_still_on_a_games_page_through_an_outage(arrive, tmp_path):
    with Server(tmp_path) as own:
        ada = arrive(own.url).named("Ada")
        ada.page.clock.install()
        host, event = entered(own, "arena", ada.api, *others(own, "Bob"), name="Friday cup")
        ada.open({"id": live_game(act(host, event, "start"), ada.api)}).reads("Friday cup · Arena")
        own.kill()
        ada.hears("Reconnecting").page.clock.fast_forward(300_000)
        note = ada.page.get_by_role("region", name="Tournament")
        left = re.compile(r"(20:00|19:\d\d) left")
        expect(note).to_contain_text(left)
        own.start()
        ada.page.clock.fast_forward(3000)
        expect(ada.page.get_by_role("status")).not_to_contain_text("Reconnecting")
        expect(note).to_contain_text(left)


def test_entrants_are_taken_to_their_next_game_when_the_server_returns(arrive, tmp_path):
    with Server(tmp_path) as own:
        ada, bob = (arrive(own.url).named(name) for name in ("Ada", "Bob"))
        host, event = entered(own, "knockout", ada.api, bob.api)
        act(host, event, "start")
        for person in (ada, bob):
            person.page.clock.install()
            person.open("/leaderboard").sees("Resign").stop_time()
        ada.api.ok(ada.game, "resign")
        ada.hears("You lose")
        bob.hears("You win")
        own.kill()
        for person in (ada, bob):
            person.page.clock.resume()
            person.reads("Trying again")
        own.start()
        bob.hears("Your turn")
        ada.hears("Waiting for Bob")


def test_the_home_page_lists_a_players_tournaments(ada, server):
    host, event = entered(server, "arena", name="Friday cup")
    tile = ada.open("/").page.get_by_role("link", name="Friday cup")
    act(ada.api, event, "join")
    expect(tile).to_contain_text("Not started yet")
    act(host, event, "end")
    expect(tile).to_be_hidden()


@pytest.mark.parametrize("format", FORMATS)
def test_a_double_click_removes_one_which_can_be_undone_and_after_the_start_it_asks(
    ada, server, format
):
    event = create(ada.api, format=format)
    for pupil in others(server, "Bob", "Bob", "Bob", "Bob"):  # so each moves up to the same spot
        act(pupil, event, "join")

    def statuses():
        return [each["status"] for each in read(ada.api, event)["entrants"]]

    ada.page.clock.install()
    press = ada.open(page_of(event)).sees("Remove Bob 1").stop_time().finger_on("Remove Bob 1")
    press()
    ada.hears("3 players")
    press()
    ada.page.clock.resume()
    ada.press("Undo").hears("4 players").lacks("Undo")
    assert statuses() == ["in"] * 4

    ada.press("Start tournament").sees("End early").button("Remove Bob 2").dblclick()
    ada.reads("Remove Bob 2?").press("Cancel", "Remove Bob 3", "Yes, remove").lacks("Remove Bob 3")
    assert statuses() == ["in", "in", "removed", "in"]


def test_someone_who_has_left_can_still_be_removed_and_so_lose_their_place(ada, server):
    event, pupils = create(ada.api, format="arena"), others(server, "Bob", "Cat", "Dan")
    for pupil in pupils:
        act(pupil, event, "join")
    act(ada.api, event, "start")
    act(pupils[0], event, "remove", entrant=pupils[0].id)
    ada.open(page_of(event)).press("Remove Bob", "Yes, remove").lacks("Remove Bob")
    assert read(ada.api, event)["standings"][-1]["barred"] == "removed"


@pytest.mark.parametrize(
    ("place", "presses"),
    [("/me", ("Forget me", "Yes, forget me")), ("/", ("Not you? New player", "Yes, start again"))],
)
def test_the_tournaments_that_a_device_opened_go_with_its_player(ada, bob, place, presses):
    ada.open(page_of(create(bob.api, name="Oak School"))).sees("Join tournament")
    ada.open("/tournaments").reads("Oak School").open(place).press(presses[0])
    with ada.page.expect_navigation():
        ada.press(presses[1])
    ada.open("/tournaments").reads("games each")
    expect(ada.page.get_by_text("Oak School")).to_have_count(0)


def test_an_entrant_withdraws_once_asked_and_their_opponent_is_told(ada, bob, server):
    host, event = entered(server, "round_robin", ada.api, bob.api)
    act(host, event, "start")
    bob.page.clock.install()
    for person in (ada, bob):
        person.open(page_of(event)).sees("Resign")
    play(ada.game, [ada.api, bob.api], (4, 0))
    bob.sees("a1, O").stop_time()  # so that the result stays on show
    ada.reads("Round 1 of 1").page.get_by_role("link", name="Tournament", exact=True).click()
    ada.press("Leave", "Yes, leave").hears("Bob wins")
    bob.hears("Ada resigned")
    expect(ada.page.get_by_role("row", name="Ada")).to_contain_text("left")
    expect(ada.page.get_by_role("link", name="forfeited")).to_have_count(2)


def test_a_double_click_adds_one_bot(ada):
    event = create(ada.api)
    ada.open(page_of(event)).button("Add bot").dblclick()
    ada.reads("Medium bot").press("Join tournament").reads("Ada (you)").hears("2 players")


def test_a_latecomer_to_a_knockout_is_told_so_and_sees_names_change(visitor, server):
    bob, cat = others(server, "Bob", "Cat")
    host, event = entered(server, "knockout", bob, cat)
    event = act(host, event, "start")
    code, game = event["code"], host.read({"id": live_game(event, bob)})
    play(game, sides_of(game, bob, cat), (4, 0))
    visitor.open(f"/join?code={code}").reads("It is too late to join").reads(code).lacks(
        "Join tournament"
    )
    expect(visitor.page.get_by_alt_text("QR code")).to_be_visible()
    expect(visitor.field("Invitation link")).to_have_value(server.url + page_of(event))
    bob.request("PATCH", "/api/me", {"name": "Robert"})
    visitor.reads("Robert")
    cat.request("DELETE", "/api/me")
    visitor.reads("Former player").hears("Robert wins")


@pytest.mark.parametrize("answer", ["Yes, rename me Bea", "No, I’m someone else"])
def test_a_new_name_on_a_shared_device_asks_who_is_meant(ada, server, answer):
    first, (host, event) = ada.api, entered(server, "arena")
    ada.open(page_of(event)).field("Your name").fill("Bea")
    ada.press("Join tournament").reads("Are you Ada?").press(answer).reads("Bea (you)")
    [entrant], is_same = read(host, event)["entrants"], "rename" in answer
    assert (entrant["name"], entrant["id"] == first.id) == ("Bea", is_same)
    assert first.profile()["name"] == ("Bea" if is_same else "Ada")


@pytest.mark.parametrize("past", ["a game", "a puzzle"])
def test_it_asks_too_where_a_name_given_at_random_has_a_past(visitor, server, past):
    first, (_, event) = visitor.named(None).api, entered(server, "arena")
    if past == "a game":
        first.ok(first.new_game("me", "easy"), "resign")
    else:
        puzzle = next(iter(puzzles().values()))
        first.post(f"/api/puzzles/{puzzle.id}/attempt", cells=puzzle.lines[0][::2])
    visitor.open(page_of(event)).field("Your name").fill("Bea")
    visitor.press("Join tournament").reads("Are you").press("Cancel").hears("Nobody has joined yet")


def test_the_name_in_the_field_is_the_one_entered_though_the_player_has_gone(ada, server):
    _, event = entered(server, "arena")
    ada.open(page_of(event)).sees("Join tournament").api.request("DELETE", "/api/me")
    ada.press("Join tournament").reads("Ada (you)")


@pytest.mark.parametrize("format", ["knockout", "round_robin"])
def test_a_watcher_follows_two_namesakes_through_a_pairing_to_its_tie_break(
    visitor, server, format
):
    sams = others(server, "Sam", "Sam")
    host, event = entered(server, format, *sams)
    first = host.read({"id": live_game(act(host, event, "start"), sams[0])})
    seats = visitor.open(first).hears("You are watching").page.get_by_role("list", name="Seats")
    expect(seats.get_by_role("link")).to_have_text(["Sam 1", "Sam 2"])
    first = play(first, sams, DRAW[:2])
    think(server, first, 30)
    play(first, sams, DRAW[2:])
    visitor.press("Watch their next game")
    expect(seats.get_by_role("link")).to_have_text(["Sam 2", "Sam 1"])
    play(visitor.game, sams[::-1], DRAW)
    visitor.hears("Draw").press("Back to the tournament")
    visitor.hears(re.compile(r"Sam 2 wins.* less thinking time, [\d.]+s to \d\d\.\ds"))


def test_a_bye_says_what_it_scores_and_the_columns_stay_apart_on_a_phone(arrive, server):
    pupils = others(server, LONG_NAME, "Bob", "Cat", "Dan", "Eve")
    host, event = entered(server, "round_robin", *pupils, rounds=2)
    phone = arrive(**PHONE).open(page_of(event)).reads("a bye scores 2 points")
    act(host, event, "start")
    rows = phone.reads("Bye, for 2 points").page.get_by_role("row")
    gaps = rows.evaluate_all(GAPS)
    assert len(gaps) == 6 * 4
    assert min(gaps) >= 8


def test_a_tie_break_leaves_room_for_the_name(visitor, server):
    pupils = others(server, "Alexandra", "Benjamin")
    host, event = entered(server, "arena", *pupils)
    game = host.read({"id": live_game(act(host, event, "start"), pupils[0])})
    game = play(game, sides_of(game, *pupils), DRAW[:2])
    think(server, game, 30)
    play(game, sides_of(game, *pupils), DRAW[2:])
    act(host, event, "end")
    page = visitor.open(page_of(event)).reads("Tie-break: less thinking time").page
    is_whole = "nodes => nodes.map((node) => node.scrollWidth <= node.clientWidth)"
    for width in (1280, 1920):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator("tbody .who, tbody small").evaluate_all(is_whole) == [True] * 3
