"""The arena, in which whoever is free plays again until the time is up."""

import pytest

from bench.server.small_arenas import simulate
from tests.harness.client import DRAW, Client, is_over, play
from tests.harness.databases import sql
from tests.harness.server import until
from tests.server.tournaments.events import (
    FLAG_SECONDS,
    act,
    begin,
    create,
    game_of,
    live_game,
    pairings,
    points,
    read,
)
from ttt import LEVELS
from ttt.contests.arena import PATIENCE_SECONDS, WAVE_SECONDS
from ttt_app.games import presence
from ttt_app.games.changes import open_for
from ttt_app.games.match import RETURN_SECONDS
from ttt_app.refusal import RefusedError
from ttt_app.tournaments.arena import BARRED_SECONDS
from ttt_app.tournaments.changes import read_setting
from ttt_app.web.api.events import Socket, respond


def people(world, count):
    return [world.person() for _ in range(count)]


def seated(game):
    return [seat["player"] for seat in game["seats"]]


def entry_of(world, event, person):
    return next(each for each in world.tournament(event)["entrants"] if each["id"] == person.id)


def status_of(world, event, person):
    return entry_of(world, event, person)["status"]


def test_two_play_again_and_again_with_sides_swapped_for_a_point_a_win_and_half_a_draw(world):
    ada, bob = people(world, 2)
    event = begin(world, "arena", ada, bob)
    play(game_of(world, event, ada), [ada, bob], DRAW)
    world.settle(WAVE_SECONDS)
    game = game_of(world, event, ada)
    assert seated(game) == [bob.id, ada.id]
    ada.ok(game, "resign")
    world.settle(WAVE_SECONDS)
    event = world.tournament(event)
    assert points(event) == {bob.id: 1.5, ada.id: 0.5}
    assert [[each["results"] for each in batch] for batch in event["rounds"]] == [
        [[None]],
        [[bob.id]],
        [[]],
    ]
    assert (
        read_setting(world.site, event["id"], game["id"], ada.id)["own"].items()
        >= {"place": 2, "of": 2, "points": 0.5}.items()
    )


def test_two_who_have_just_met_wait_for_others_and_winners_meet_winners(world):
    ada, bob, cat, dan = people(world, 4)
    event = begin(world, "arena", ada, bob, cat, dan)
    bob.ok(game_of(world, event, bob), "resign")
    world.settle(WAVE_SECONDS)
    assert game_of(world, event, ada) is None
    dan.ok(game_of(world, event, dan), "resign")
    world.settle(WAVE_SECONDS)
    assert set(seated(game_of(world, event, ada))) == {ada.id, cat.id}
    assert set(seated(game_of(world, event, bob))) == {bob.id, dan.id}


def test_with_no_choice_they_meet_again_within_ten_seconds(world):
    ada, bob, *others = people(world, 4)
    event = begin(world, "arena", ada, bob, *others)
    bob.ok(game_of(world, event, bob), "resign")
    for _ in range(20):
        world.settle()
        world.wait(0.5)
    assert seated(world.read({"id": live_game(world.tournament(event), ada)})) == [bob.id, ada.id]


def test_someone_left_over_plays_a_bot_that_is_no_entrant_and_a_weaker_one_after_a_loss(world):
    *playing, cat = people(world, 3)
    event, levels = begin(world, "arena", *playing, cat), []
    [odd] = [each for each in (*playing, cat) if not live_game(event, each)]
    for _ in range(2):
        world.settle(PATIENCE_SECONDS - 0.5)
        assert game_of(world, event, odd) is None
        world.settle(0.5)
        game = game_of(world, event, odd)
        levels += [LEVELS.index(seat["bot"]) for seat in game["seats"] if seat["bot"]]
        odd.ok(game, "resign")
        world.settle()
    event = world.tournament(event)
    assert levels[0] > levels[1]
    assert len(event["entrants"]) == len(event["standings"]) == 3
    assert {each["winner"] for each in pairings(event)[1:]} == {
        each["id"] for each in event["stand_ins"]
    }


def test_people_join_pause_and_come_back_at_any_time(world):
    ada, bob, cat = people(world, 3)
    event = begin(world, "arena", ada, bob)
    game = play(game_of(world, event, bob), [ada, bob], (4, 0))
    bob.manage(event, "pause")
    ada.ok(game, "resign")  # a pause leaves a game that is under way alone
    cat.manage(event, "join")
    world.settle(WAVE_SECONDS)
    game = game_of(world, event, ada)
    assert set(seated(game)) == {ada.id, cat.id}
    world.settle(10)
    assert game_of(world, event, bob) is None
    bob.manage(event, "join")
    cat.ok(game, "resign")
    world.settle(WAVE_SECONDS)
    assert game_of(world, event, bob)
    assert points(world.tournament(event)) == {ada.id: 1, bob.id: 1, cat.id: 0}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_pause_calls_off_an_unmoved_game_and_dodges_neither_a_wait_nor_a_side(world, seat):
    *pair, cat = people(world, 3)
    event, pauser, other = begin(world, "arena", *pair), pair[seat], pair[1 - seat]
    game = game_of(world, event, pauser)
    if seat:
        other.move(game, 4)
    cat.manage(event, "join")
    for action in ("pause", "pause", "join", "remove", "join"):
        pauser.manage(event, action, entrant=pauser.id)
    assert world.read(game)["outcome"]["reason"] == "cancelled"
    world.settle(WAVE_SECONDS)
    game = game_of(world, event, other)
    assert set(seated(game)) == {other.id, cat.id}
    assert set(points(world.tournament(event)).values()) == {0}

    # Left to itself, the arena would give that side to the one who has just had the other.
    stayer, leaver = (other, cat) if seated(game)[seat] == cat.id else (cat, other)
    leaver.manage(event, "remove", entrant=leaver.id)
    stayer.manage(event, "pause")
    world.settle(BARRED_SECONDS - WAVE_SECONDS - 1)
    assert entry_of(world, event, pauser)["waits_for"] == "time"
    stayer.manage(event, "join")
    assert game_of(world, event, pauser) is None
    world.settle(1 + WAVE_SECONDS)
    assert seated(game_of(world, event, pauser))[seat] == pauser.id


def test_a_draw_can_be_agreed_only_once_nobody_can_win(world):
    ada, bob = people(world, 2)
    game = play(game_of(world, begin(world, "arena", ada, bob), ada), [ada, bob], DRAW[:2])
    assert ada.refusal(game, "offer", kind="draw") == "not_now"
    ada.ok(play(game, [ada, bob], DRAW[2:-1]), "offer", kind="draw")
    assert bob.ok(game, "answer", kind="draw", accept=True)["outcome"]["reason"] == "agreed"


@pytest.mark.parametrize("absent", [0, 1])
@pytest.mark.parametrize("does_come", [False, True])
def test_nobody_waits_20_seconds_for_an_opponent_who_does_not_come(world, absent, does_come):
    pair = people(world, 2)
    event = begin(world, "arena", *pair)
    game = game_of(world, event, pair[0])
    open_for(world.site, game["id"], pair[1 - absent].id)
    if absent:
        pair[0].move(game, 4)
    world.settle(19)
    if does_come:
        open_for(world.site, game["id"], pair[absent].id)
    world.settle(1)
    assert points(world.tournament(event))[pair[1 - absent].id] == (not does_come)
    assert is_over(world.read(game)) != does_come


class Pages:
    """An arena's one game, and the pages of its two players."""

    def __init__(self, world):
        self.world, self.pair = world, people(world, 2)
        self.game = game_of(world, begin(world, "arena", *self.pair), self.pair[0])

    def shows(self, seat, hidden=False):
        site, caller = self.world.site, self.pair[seat].caller
        if str(seat) not in site.hub.visits:
            self.world.connect(str(seat), caller)
        body = {"game": self.game["id"], "hidden": hidden}
        respond(Socket(site, None, str(seat), caller), "watch", body)

    def hides(self, seat):
        self.shows(seat, hidden=True)

    def closes(self, seat):
        self.world.site.hub.remove(str(seat))
        presence.depart(self.world.site, str(seat))
        self.world.settle()

    def winner_after(self, seconds):
        self.world.settle(seconds)
        return (self.world.read(self.game)["outcome"] or {"winner": "not yet"})["winner"]


@pytest.mark.parametrize("goes", [Pages.closes, Pages.hides])
@pytest.mark.parametrize("returns", [False, True])
def test_nor_for_one_whose_page_came_and_went(world, goes, returns):
    pages = Pages(world)
    pages.shows(0)
    world.settle(1)
    goes(pages, 0)
    pages.shows(1)
    assert pages.winner_after(18) == "not yet"
    if returns:
        pages.shows(0)
    assert pages.winner_after(1) == ("not yet" if returns else "O")


def test_whoever_goes_late_has_time_to_reload(world):
    pages = Pages(world)
    for seat in (0, 1):
        pages.shows(seat)
    world.settle(30)
    pages.closes(0)
    assert [pages.winner_after(seconds) for seconds in (9, 1)] == ["not yet", "O"]


def test_whoever_looks_away_while_the_other_thinks_has_20_seconds_of_their_own_turn(world):
    pages = Pages(world)
    for seat in (0, 1):
        pages.shows(seat)
    pages.hides(1)
    world.settle(30)
    pages.pair[0].move(pages.game, 4)
    assert [pages.winner_after(seconds) for seconds in (19, 1)] == ["not yet", "X"]


def test_looking_away_neither_costs_a_walkover_nor_delays_it(world):
    pages = Pages(world)
    pages.shows(1)
    world.settle(18)
    pages.hides(1)
    assert pages.winner_after(2) == "O"


def test_after_long_games_people_are_held_for_a_change_of_opponent_and_told_so(world):
    ada, bob, cat = everyone = people(world, 3)
    event = begin(world, "arena", ada, bob)
    game = play(game_of(world, event, ada), [ada, bob], (4, 0))
    cat.manage(event, "join")
    assert entry_of(world, event, cat)["waits_for"] == "anyone"
    world.settle(PATIENCE_SECONDS)
    open_for(world.site, game_of(world, event, cat)["id"], cat.id)
    world.settle(50 - PATIENCE_SECONDS)
    ada.ok(game, "resign")
    world.settle()
    world.settle(24)
    waits = [entry_of(world, event, each)["waits_for"] for each in everyone]
    assert waits == ["change", "change", None]
    world.settle(WAVE_SECONDS)
    open_for(world.site, game_of(world, event, ada)["id"], bob.id)
    cat.ok(game_of(world, event, cat), "resign")
    world.settle()
    world.settle(PATIENCE_SECONDS + WAVE_SECONDS)
    assert entry_of(world, event, cat)["waits_for"] == "person"


@pytest.mark.parametrize("size", range(3, 9))
def test_a_small_arena_with_long_games_mixes_its_people_and_keeps_them_busy(size):
    tally = simulate(size, game_seconds=90, seeds=range(3))
    assert tally.rematch_share <= 0.35
    assert tally.idle_share < 0.25
    assert tally.unmet == 0


@pytest.mark.parametrize("has_page_open", [False, True])
def test_someone_who_misses_a_game_is_paused_until_they_say_that_they_are_back(
    world, has_page_open
):
    ada, bob = people(world, 2)
    event = begin(world, "arena", ada, bob)
    game = ada.move(game_of(world, event, ada), 4)
    if has_page_open:
        open_for(world.site, game["id"], bob.id)
    world.settle(FLAG_SECONDS)
    world.settle(PATIENCE_SECONDS)
    assert [status_of(world, event, each) for each in (ada, bob)] == ["in", "absent"]
    game = game_of(world, event, ada)
    assert seated(game) == [None, ada.id]
    bob.manage(event, "join")
    ada.ok(game, "resign")
    world.settle(WAVE_SECONDS)
    assert set(seated(game_of(world, event, bob))) == {ada.id, bob.id}


def test_at_the_end_no_game_begins_and_those_in_play_finish_and_count(world):
    ada, bob, cat, dan, late = people(world, 5)
    event = begin(world, "arena", ada, bob, cat, dan, seconds=10)
    assert event["ends_in_ms"] == 10_000
    world.settle(10)
    with pytest.raises(RefusedError, match="time is up"):
        late.manage(event, "join")
    play(game_of(world, event, ada), [ada, bob], DRAW)
    game = cat.move(game_of(world, event, cat), 4)
    dan.manage(event, "pause")  # too late to call it off, since Cat could get no other
    game = dan.move(game, 0)
    world.settle(20)
    assert world.tournament(event).items() >= {"status": "playing", "ends_in_ms": 0}.items()
    cat.ok(game, "resign")
    world.settle()
    event = world.tournament(event)
    assert (event["status"], event["winner"], len(pairings(event))) == ("finished", dan.id, 2)


def test_one_who_withdrew_may_come_back_but_not_one_who_was_removed(world):
    host, ada, bob = people(world, 3)
    event = begin(world, "arena", ada, bob, host=host)
    ada.manage(event, "remove", entrant=ada.id)
    host.manage(event, "remove", entrant=bob.id)
    bob.manage(event, "remove", entrant=bob.id)  # which must not turn it into a withdrawal
    assert status_of(world, ada.manage(event, "join"), ada) == "in"
    for action in ("join", "pause"):
        with pytest.raises(RefusedError) as refusal:
            bob.manage(event, action)
        assert refusal.value.code == "forbidden"


def test_an_arena_of_bots_runs_itself_to_the_end(world):
    event = begin(world, "arena", "easy", "medium", "hard", seconds=30)
    for _ in range(31):
        world.settle(1)
    event = world.tournament(event)
    assert is_over(event)
    assert event["round_count"] == len(event["rounds"]) > 3
    assert event["winner"] == event["standings"][0]["entrant"]


def test_it_carries_on_after_being_killed(serve):
    server = serve()
    ada, bob = Client(server.url).sign_up(), Client(server.url).sign_up()
    event = create(ada, format="arena")
    for person in (ada, bob):
        act(person, event, "join")
    first = live_game(act(ada, event, "start"), ada)
    ada.ok({"id": first}, "resign")
    server.kill()
    server.start()
    until(lambda: live_game(read(ada, event), ada) not in (first, None))
    assert points(read(ada, event)) == {ada.id: 0, bob.id: 1}
    assert sql(server.database, "SELECT count(*) FROM games") == [(2,)]


def test_a_pause_once_the_time_is_up_does_not_cost_the_other_a_whole_clock(world):
    ada, bob = people(world, 2)
    event = begin(world, "arena", ada, bob, seconds=10)
    game = ada.move(game_of(world, event, ada), 4)
    open_for(world.site, game["id"], bob.id)
    world.settle(15)
    bob.manage(event, "pause")
    world.settle(RETURN_SECONDS)
    assert world.tournament(event)["winner"] == ada.id
