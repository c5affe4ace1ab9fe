"""Nobody gains by staying away, and nobody loses by what another does."""

import pytest

from tests.harness.client import DRAW, Client, is_over, play
from tests.harness.databases import sql
from tests.server.tournaments.events import (
    FLAG_SECONDS,
    FORMATS,
    act,
    begin,
    create,
    game_of,
    live_game,
    pairings,
    points,
    read,
    resign_after_moves,
)
from ttt_app.activity import history, inbox, leaving
from ttt_app.games.changes import open_for
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.actions import Remove

every_format = pytest.mark.parametrize("format", FORMATS)


def wait_out_flags(world, event, count):
    for _ in range(count):
        world.settle(FLAG_SECONDS)
    return world.tournament(event)


@every_format
def test_two_no_shows_both_forfeit_and_neither_wins_anything(world, format):
    ada, bob = world.person(), world.person()
    event = wait_out_flags(world, begin(world, format, ada, bob, seconds=100), 2)
    [pairing] = pairings(event)
    assert pairing["forfeits"] == pairing["games"]
    assert {world.read({"id": game})["outcome"]["reason"] for game in pairing["games"]} == {
        "cancelled"
    }
    assert (event["status"], event["winner"], pairing["winner"]) == ("finished", None, None)
    assert {row[name] for row in event["standings"] for name in ("points", "wins", "draws")} == {0}
    assert ada.profile()["records"] == bob.profile()["records"] == {}


@every_format
def test_someone_who_opened_the_game_beats_a_no_show(world, format):
    ada, bob = world.person(), world.person()
    event = begin(world, format, ada, bob)
    open_for(world.site, live_game(event, bob), bob.id)
    [pairing] = pairings(wait_out_flags(world, event, 1))
    assert (pairing["results"], pairing["forfeits"]) == ([bob.id], [])


@every_format
def test_a_no_show_does_not_beat_someone_who_only_looked(world, format):
    ada, bob = world.person(), world.person()
    event = begin(world, format, ada, bob)
    open_for(world.site, live_game(event, ada), ada.id)
    [pairing] = pairings(wait_out_flags(world, event, 1))
    assert (pairing["forfeits"], bob.profile()["records"]) == (pairing["games"][:1], {})


def test_removing_a_bot_clears_no_level(world):
    ada = world.person()
    event = begin(world, "knockout", ada, "hard", host=ada)
    [bot] = (each["id"] for each in event["entrants"] if each["bot"])
    ada.move(game_of(world, event, ada), 4)
    ada.manage(event, "remove", entrant=bot)
    assert (world.tournament(event)["winner"], ada.profile()["records"]) == (ada.id, {})


def test_undo_does_not_bring_back_someone_who_has_been_forgotten(ada, bob):
    event = act(bob, create(ada), "join")
    act(ada, event, "remove", entrant=bob.id)
    bob.request("DELETE", "/api/me")
    assert act(ada, event, "restore", entrant=bob.id)["error"] == "not_found"


def test_after_a_double_forfeit_the_next_opponent_has_a_bye(world):
    top, second, third, last = (world.person() for _ in range(4))
    event = begin(world, "knockout", top, second, third, last)
    for _ in "XO":
        resign_after_moves(game_of(world, event, third), third, second)
    world.settle()
    event = wait_out_flags(world, event, 2)
    assert (event["rounds"][1][0]["entrants"], event["winner"]) == ([second.id, None], second.id)


@pytest.mark.parametrize(("format", "entrants"), [("knockout", 8), ("round_robin", 3)])
def test_it_ends_with_no_winner_if_nobody_shows_up(world, format, entrants):
    event = begin(world, format, *(world.person() for _ in range(entrants)), rounds=2)
    event = wait_out_flags(world, event, 4)
    assert (event["status"], event["winner"]) == ("finished", None)


@every_format
@pytest.mark.parametrize("by", ["themselves", "the creator", "being forgotten"])
def test_the_games_of_someone_who_is_taken_out_end_at_once_and_rated_if_they_chose(
    world, format, by
):
    host, ada, bob = (world.person() for _ in range(3))
    event = begin(world, format, ada, bob, host=host)
    play(game_of(world, event, ada), [ada, bob], (4, 0, 8))
    if by == "being forgotten":
        leaving.forget(world.site, ada.id)
    else:
        (ada if by == "themselves" else host).manage(event, "remove", entrant=ada.id)
    [pairing] = pairings(event := world.tournament(event))
    games = [world.read({"id": key}) for key in pairing["games"]]
    assert pairing["results"] == [bob.id] * (1 if format == "arena" else 2)
    assert pairing["walkovers"] == pairing["games"]
    assert all(is_over(game) for game in games)
    changes = [game["rating_changes"] for game in games if not game["unrated"]]
    assert changes == ([] if by == "the creator" else [{"X": -16, "O": 16}])
    assert event["winner"] == (None if format == "arena" else bob.id)


def test_withdrawing_before_both_have_moved_costs_the_point_but_no_rating(world):
    ada, bob = world.person(), world.person()
    event = begin(world, "arena", ada, bob)
    game = ada.move(game_of(world, event, ada), 4)
    bob.manage(event, "remove", entrant=bob.id)
    assert (points(world.tournament(event))[ada.id], world.read(game)["unrated"]) == (1, True)


def test_a_game_that_is_forfeited_before_it_begins_is_never_one_to_go_back_to(world):
    ada, bob = world.person(), world.person()
    event = bob.manage(begin(world, "knockout", ada, bob), "remove", entrant=bob.id)
    [pairing] = pairings(world.tournament(event))
    first, second = pairing["games"]
    ada.ok({"id": second}, "join")
    assert [each.match.id for each in history.unfinished(world.site, ada.id)] == [first]


def leading(world, format):
    """The host, and a tournament in which two have won a game each."""
    host, *people = (world.person() for _ in range(5))
    event, by_id = begin(world, format, *people, host=host), {each.id: each for each in people}
    for pairing in pairings(event):
        winner, loser = (by_id[key] for key in pairing["entrants"])
        resign_after_moves(game_of(world, event, loser), loser, winner)
    world.settle()
    return host, world.tournament(event)


@every_format
def test_someone_who_is_removed_has_no_place(world, format):
    host, event = leading(world, format)
    leader = event["standings"][0]["entrant"]
    host.manage(event, "remove", entrant=leader)
    event = world.tournament(host.manage(event, "end"))
    assert event["standings"][-1].items() >= {"entrant": leader, "barred": "removed"}.items()
    assert event["winner"] == (None if format == "knockout" else event["standings"][0]["entrant"])


def test_a_tournament_that_finished_under_earlier_rules_keeps_its_result(world, database):
    host, event = leading(world, "round_robin")
    ada, bob = (row["entrant"] for row in event["standings"][:2])
    host.manage(event, "end")
    for old, new in (('"conduct":', '"unknown":'), ('"joined":0', '"joined":0,"status":"removed"')):
        sql(database, f"UPDATE tournaments SET data = replace(data, '{old}', '{new}')")
    old = world.tournament(host.manage(event, "end"))
    assert (old["entrants"][0]["id"], old["entrants"][0]["status"]) == (ada, "removed")
    assert [old["winner"], old["standings"][1]["entrant"]] == [ada, bob]


def test_leaving_a_round_robin_after_ones_last_game_wins_no_tie(world):
    ada, bob, cat, dan = (world.person() for _ in range(4))
    event = begin(world, "round_robin", ada, bob, cat, dan, rounds=1)
    for loser, winner in ((dan, ada), (dan, ada), (cat, bob)):
        resign_after_moves(game_of(world, event, loser), loser, winner)
    ada.manage(event, "remove", entrant=ada.id)
    resign_after_moves(game_of(world, event, cat), cat, bob)
    world.settle()
    event = world.tournament(event)
    assert (event["winner"], event["standings"][0]["tie_break"]) == (bob.id, "stayed")


@every_format
@pytest.mark.parametrize(("entrants", "do_look"), [(3, False), (2, True), (3, True)])
def test_there_is_no_champion_where_nobody_moves(world, format, entrants, do_look):
    people = [world.person() for _ in range(entrants)]
    event = begin(world, format, *people, seconds=200)
    while not is_over(event := world.tournament(event)):
        for person in people:
            if do_look and (key := live_game(event, person)):
                open_for(world.site, key, person.id)
        world.settle(10)
    assert event["winner"] is None
    if format != "arena":  # where a pairing is one game, in which O had no turn
        assert set(points(event).values()) == {0}


def test_a_title_passes_over_someone_who_never_moved_but_their_points_stand(world):
    ada, bob, cat, dan = (world.person() for _ in range(4))
    event = begin(world, "round_robin", ada, bob, cat, dan, rounds=1)
    dan.manage(event, "remove", entrant=dan.id)
    resign_after_moves(game_of(world, event, cat), cat, bob)
    play(game_of(world, event, cat), [cat, bob], DRAW)
    world.settle()
    event = world.tournament(event)
    top = {"entrant": ada.id, "points": 2, "barred": "unmoved"}
    assert event["standings"][0].items() >= top.items()
    assert event["winner"] == bob.id


@pytest.mark.parametrize("action", ["end", "remove", "pause"])
def test_what_a_change_does_to_games_is_saved_with_it(world, monkeypatch, action):
    class Killed(BaseException):
        pass

    def die(*_arguments):
        raise Killed

    ada, bob = world.person(), world.person()
    event = begin(world, "arena", ada, bob, host=bob)
    game = ada.move(game_of(world, event, ada), 4)
    monkeypatch.setattr(world.site.hub, "push", die)  # the first thing after the commit
    with pytest.raises(Killed):
        bob.manage(event, action, entrant=ada.id)
    assert is_over(world.read(game))


def test_no_later_opponent_waits_for_someone_who_has_left(world):
    ada = world.person()
    event = begin(world, "round_robin", ada, "easy", "easy", "easy")
    ada.manage(event, "remove", entrant=ada.id)
    world.settle()
    event = world.tournament(event)
    assert is_over(event)
    assert event["standings"][-1].items() >= {"entrant": ada.id, "losses": 6}.items()


@pytest.mark.parametrize("format", ["knockout", "round_robin"])
def test_someone_who_leaves_wins_no_tie(world, format):
    ada, bob = world.person(), world.person()
    event = begin(world, format, ada, bob)
    resign_after_moves(game_of(world, event, bob), bob, ada)
    ada.manage(event, "remove", entrant=ada.id)
    world.settle()
    event = world.tournament(event)
    assert (set(points(event).values()), event["winner"]) == ({1}, bob.id)


def test_in_a_round_robin_that_is_cut_short_a_bye_and_every_game_won_is_not_second(world, database):
    entrants = [world.person() for _ in range(5)]
    event = begin(world, "round_robin", *entrants, rounds=2)
    while not is_over(event := world.tournament(event)):
        for loser in reversed(entrants):  # the higher seed wins every game
            if key := live_game(event, loser):
                game = world.read({"id": key})
                if not is_over(game):
                    seated = [seat["player"] for seat in game["seats"]]
                    winner = next(each for each in entrants if each.id in seated)
                    resign_after_moves(game, loser, winner)
        world.settle()
    best = entrants[0].id
    assert event["rounds"][0][-1]["entrants"] == [best, None]
    assert (event["bye_points"], points(event)[best], event["winner"]) == (2, 4, best)

    # One that finished under release 1.0.0 has no such field, and keeps its result.
    sql(database, """UPDATE tournaments SET data = replace(data, '"bye_points":2,', '')""")
    old = world.tournament(event)
    assert (old["bye_points"], points(old)[best], old["winner"]) == (0, 2, entrants[1].id)


@pytest.mark.parametrize("format", ["knockout", "round_robin"])
def test_a_tie_break_says_which_it_was_with_the_times(world, format):
    ada, bob = world.person(), world.person()
    event = begin(world, format, ada, bob)
    for sides in ([ada, bob], [bob, ada]):
        game = play(game_of(world, event, ada), sides, DRAW[:2])
        world.wait(3 if sides[0] is ada else 2)
        play(game, sides, DRAW[2:])
    world.settle()
    event = world.tournament(event)
    table = [(row["entrant"], row["thinking_ms"], row["tie_break"]) for row in event["standings"]]
    assert table[0][:2] == (bob.id, 2000)
    if format == "knockout":
        assert pairings(event)[0]["tie_break"] == {"by": "time", "thinking_ms": [2000, 3000]}
    else:
        assert table == [(bob.id, 2000, "time"), (ada.id, 3000, None)]


def test_a_finished_game_names_the_next_of_its_pairing(world):
    ada, bob = world.person(), world.person()
    event = begin(world, "knockout", ada, bob)
    first = ada.ok(game_of(world, event, ada), "resign")
    second = game_of(world, event, ada)
    assert (world.read(first)["next_in_pairing"], second["next_in_pairing"]) == (second["id"], None)


def test_a_removal_from_the_lobby_is_undone_by_whoever_made_it(ada, bob, eve):
    event = create(ada)
    for person in (bob, eve, ada):
        event = act(person, event, "join")
    act(ada, event, "remove", entrant=bob.id)
    assert act(eve, event, "restore", entrant=bob.id)["error"] == "forbidden"
    for _ in range(2):
        assert act(ada, event, "restore", entrant=bob.id)["entrants"] == event["entrants"]
    act(eve, event, "remove", entrant=eve.id)
    assert act(ada, event, "restore", entrant=eve.id)["error"] == "forbidden"


@every_format
def test_the_code_opens_a_tournament_until_it_has_finished(ada, visitor, format):
    event = create(ada, "easy", format=format)
    act(ada, event, "join")
    assert act(ada, event, "start")["code"] == event["code"]
    assert visitor.get(f"/join?code={event['code']}").headers["Location"] == f"/t/{event['id']}"
    assert act(ada, event, "end")["code"] is None
    assert visitor.get(f"/join?code={event['code']}").status == 404


@every_format
def test_namesakes_have_the_same_numbers_in_their_games_in_the_order_of_joining(world, format):
    first, second, beaten = world.person("Sam"), world.person("Sam"), world.person()
    game = beaten.ok(second.new_game(), "join")
    beaten.ok(play(game, [second, beaten], (0, 1)), "resign")  # so the second is the top seed
    event = begin(world, format, first, second)
    numbers = {first.id: ("Sam", 1), second.id: ("Sam", 2)}
    assert event["entrants"][0]["id"] == second.id
    assert {each["id"]: (each["name"], each["namesake"]) for each in event["entrants"]} == numbers
    seats = game_of(world, event, first)["seats"]
    assert {seat["player"]: (seat["name"], seat["namesake"]) for seat in seats} == numbers


def test_a_number_that_someone_has_in_their_name_is_passed_over(world):
    entrants = [world.person(name) for name in ("Sam", "Sam 2", "Ada", "Sam")]
    event = begin(world, "knockout", *entrants)
    assert [each["namesake"] for each in event["entrants"]] == [1, None, None, 3]
    assert [seat["namesake"] for seat in game_of(world, event, entrants[0])["seats"]] == [1, 3]


def test_the_inbox_lists_a_players_tournaments_as_they_change(ada, bob):
    event, socket = create(ada, "easy", "easy", format="arena"), bob.socket()
    assert socket.call("inbox", {})["tournaments"] == {}
    for who, action, listed in (
        (bob, "join", {event["id"]: "waiting"}),
        (ada, "start", {event["id"]: "playing"}),
        (ada, "end", {}),
    ):
        act(who, event, action)
        socket.expect("inbox", lambda inbox, listed=listed: inbox["tournaments"] == listed)


def test_the_inbox_follows_a_tournament_game_through_an_offer_to_its_end(ada, bob):
    event, socket = create(ada), bob.socket()
    for person in (ada, bob):
        act(person, event, "join")
    game = play(ada.read({"id": live_game(act(ada, event, "start"), ada)}), [ada, bob], (4, 0))
    socket.call("inbox", {})
    ada.ok(game, "offer", kind="draw")
    socket.expect("inbox", lambda inbox: len(inbox["items"]) == 2)
    bob.ok(game, "answer", kind="draw", accept=True)
    socket.expect("inbox", lambda inbox: game["id"] not in inbox["games"])


def test_forget_me_calls_off_their_lobbies_and_takes_them_out_of_others(ada, bob, server):
    own, other = create(ada), create(bob, "easy", "easy")
    act(ada, other, "join")
    ada.request("DELETE", "/api/me")
    assert read(bob, own).items() >= {"status": "finished", "code": None}.items()
    assert act(Client(server.url).sign_up(), own, "join")["error"] == "not_now"
    assert read(bob, other)["round_count"] == 1
    assert [each["bot"] for each in act(bob, other, "start")["entrants"]] == ["easy", "easy"]


@pytest.mark.parametrize("format", ["arena", "round_robin"])
def test_someone_who_withdrew_and_was_then_forgotten_has_no_place(world, format):
    host, event = leading(world, format)
    leader = event["standings"][0]["entrant"]
    tournaments.act(world.site, event["id"], leader, Remove(leader))
    leaving.forget(world.site, leader)
    event = world.tournament(host.manage(event, "end"))
    assert event["standings"][-1].items() >= {"entrant": leader, "barred": "removed"}.items()
    assert event["winner"] not in (leader, None)


@pytest.mark.parametrize("format", ["knockout", "round_robin"])
def test_a_withdrawal_before_moving_erases_no_game(world, format):
    ada, bob = world.person(), world.person()
    event = begin(world, format, ada, bob)
    open_for(world.site, live_game(event, bob), bob.id)
    bob.manage(wait_out_flags(world, event, 1), "remove", entrant=bob.id)
    [pairing] = pairings(world.tournament(event))
    assert (pairing["results"], pairing["forfeits"]) == ([bob.id, ada.id], [])


@pytest.mark.parametrize("action", ["pause", "remove"])
def test_only_the_other_player_is_told_of_a_game_that_someone_ends_by_leaving(world, action):
    ada, bob = world.person(), world.person()
    event = begin(world, "arena", ada, bob)
    ada.manage(event, action, entrant=ada.id)
    assert [len(inbox.read(world.site, each.id)["items"]) for each in (ada, bob)] == [0, 1]
