"""Tournaments, from creation to the winner."""

from functools import partial
from itertools import combinations

import pytest

import ttt
from tests.harness.client import DRAW, X_WINS, Client, at_once, is_over, play, start
from tests.harness.databases import sql
from tests.harness.server import until
from tests.server.tournaments.events import (
    act,
    begin,
    create,
    latest_game,
    live_game,
    pairings,
    read,
    resign_after_moves,
    wait_until_over,
)
from ttt.variants import VARIANTS
from ttt_app.refusal import RefusedError
from ttt_app.tournaments import changes as tournaments
from ttt_app.tournaments.tournament import GRACE_SECONDS


def test_a_new_tournament_waits_and_its_creator_plays_only_by_joining(ada):
    event = create(ada, name="Class 7b", size=9)
    assert (
        event.items() >= {"status": "waiting", "entrants": [], "rounds": [], "winner": None}.items()
    )
    assert (event["name"], event["k"]) == ("Class 7b", 5)
    assert act(ada, event, "join") == act(ada, event, "join") == read(ada, event)
    assert [entrant["name"] for entrant in read(ada, event)["entrants"]] == ["Ada"]


@pytest.mark.parametrize(
    "settings",
    [
        {"format": None},
        {"format": "swiss"},
        {"rounds": 0},
        {"size": 2},
        {"name": ""},
        {"clock": {}},
        {"variant": "chess"},
        {"variant": "ultimate", "size": 3},
        {"format": "arena", "seconds": 9},
        {"format": "arena", "seconds": 10_801},
    ],
    ids=str,
)
def test_impossible_settings_are_a_bad_request(ada, settings):
    assert ada.post("/api/tournaments", **{"format": "knockout", **settings}).error == "bad_request"


def test_all_but_joining_and_withdrawing_is_the_creators_alone(ada, bob):
    event = create(ada, "easy", "easy")
    bot = event["entrants"][0]["id"]
    for action in ("bots", "start", "end", "remove"):
        assert act(bob, event, action, bot="easy", entrant=bot)["error"] == "forbidden"
    assert read(bob, event) == event
    for remover in (bob, ada):
        act(bob, event, "join")
        assert act(remover, event, "remove", entrant=bob.id)["entrants"] == event["entrants"]
    assert act(ada, event, "remove", entrant=bob.id)["error"] == "not_found"


def test_it_starts_with_two_and_then_nobody_can_enter(ada, bob):
    event = create(ada, "easy")
    assert act(ada, event, "start")["error"] == "not_now"
    act(ada, event, "join")
    assert act(ada, event, "start")["status"] == "playing"
    assert act(bob, event, "join")["error"] == "not_now"
    for action in ("bots", "start", "restore"):
        assert act(ada, event, action, bot="easy", entrant=ada.id)["error"] == "not_now"


def test_a_round_robin_takes_forty(ada):
    event = create(ada, *["easy"] * 40, format="round_robin")
    assert len({entrant["id"] for entrant in event["entrants"]}) == 40
    assert act(ada, event, "join")["error"] == "game_full"


def test_a_knockout_of_bots_runs_itself_with_byes_for_the_top_seeds(ada, visitor):
    event = create(ada, "hard", "easy", "easy", "medium", "hard")
    seeds = [entrant["id"] for entrant in event["entrants"]]
    at_once(lambda _: act(ada, event, "start"), range(3))
    event = until(
        lambda: is_over(whole := visitor.get(f"/api/tournaments/{event['id']}").json) and whole
    )
    byes = [pairing for pairing in pairings(event) if None in pairing["entrants"]]
    assert {bye["winner"] for bye in byes} == set(seeds[:3])
    assert [len(pairing["games"]) for pairing in pairings(event) if pairing not in byes] == [2] * 4
    assert event["winner"] == seeds[0] == event["rounds"][-1][0]["winner"]


def test_in_a_round_robin_each_pair_meets_once_and_every_point_is_counted(ada):
    event = create(ada, *["easy"] * 5, format="round_robin")
    event = wait_until_over(ada, act(ada, event, "start"))
    met = [sorted(each["entrants"]) for each in pairings(event) if None not in each["entrants"]]
    seeds = sorted(entrant["id"] for entrant in event["entrants"])
    assert sorted(met) == [list(pair) for pair in combinations(seeds, 2)]
    assert sum(row["points"] for row in event["standings"]) == 20
    assert event["winner"] == event["standings"][0]["entrant"]


def test_a_round_robin_can_be_limited_in_rounds(ada):
    event = create(ada, *["easy"] * 6, format="round_robin", rounds=2)
    assert len(wait_until_over(ada, act(ada, event, "start"))["rounds"]) == 2


def test_entrants_are_seeded_by_rating(world):
    loser, unrated, winner = (world.person() for _ in range(3))
    play(start(winner, loser), [winner, loser], X_WINS)
    event = begin(world, "knockout", loser, unrated, winner)
    assert [entrant["id"] for entrant in event["entrants"]] == [winner.id, unrated.id, loser.id]
    assert event["rounds"][0][0]["entrants"] == [winner.id, None]


def test_a_pairing_is_two_games_with_sides_swapped_and_the_quicker_thinker_takes_a_tie(world):
    ada, bob = world.person(), world.person()
    event = begin(world, "knockout", ada, bob)
    for sides in ([ada, bob], [bob, ada]):
        game = latest_game(world, event)
        assert [seat["player"] for seat in game["seats"]] == [side.id for side in sides]
        for cell in DRAW:
            mover = sides[len(game["moves"]) % 2]
            world.wait(2 if mover is ada else 1)
            game = mover.move(game, cell)
    world.settle()
    assert world.tournament(event)["winner"] == bob.id


def test_a_no_show_forfeits_after_the_grace_and_the_clock(world):
    event = begin(world, "knockout", world.person(), "easy")
    game = latest_game(world, event)
    assert game["clock"]["starts_in_ms"] == GRACE_SECONDS * 1000
    world.settle(GRACE_SECONDS + 59)
    assert not is_over(world.read(game))
    world.settle(1)
    assert world.read(game)["outcome"]["reason"] == "timeout"
    world.settle(GRACE_SECONDS + 60)
    assert world.tournament(event)["winner"] == event["entrants"][1]["id"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_variant_is_played_by_any_level(world, variant):
    event = begin(world, "knockout", "easy", "gentle", variant=variant)
    assert [entrant["level"] for entrant in event["entrants"]] == [1, 2]
    assert latest_game(world, event)["variant"] == event["variant"] == variant
    assert world.tournament(event)["winner"]


def test_a_bot_that_cannot_play_the_variant_is_not_offered_and_is_refused_by_name(ada):
    classic, event = create(ada), create(ada, variant="ultimate")
    assert (event["size"], event["k"]) == (9, 3)
    assert b'data-lab-bot="mcts"' in ada.get(f"/t/{classic['id']}").body
    assert b'data-lab-bot="mcts"' not in ada.get(f"/t/{event['id']}").body
    refusal = act(ada, event, "bots", bot="mcts")
    assert (refusal["error"], "mcts" in refusal["message"]) == ("bad_request", True)


def test_its_games_have_no_takebacks_rematches_or_hints(world):
    ada = world.person()
    game = latest_game(world, begin(world, "knockout", ada, "easy"))
    assert ada.refusal(game, "hint") == ada.refusal(game, "cancel") == "forbidden"
    assert ada.refusal(ada.move(game, 4), "offer", kind="takeback") == "forbidden"
    assert ada.refusal(ada.ok(game, "resign"), "offer", kind="rematch") == "forbidden"


def test_ending_early_keeps_the_standings_and_calls_off_the_live_games(ada, bob):
    event = create(ada, format="round_robin")
    for person in (ada, bob):
        act(person, event, "join")
    [first] = pairings(act(ada, event, "start"))[0]["games"]
    resign_after_moves(ada.read({"id": first}), ada, bob)
    [live] = until(lambda: pairings(read(ada, event))[0]["games"][1:])
    event = act(ada, event, "end")
    assert (event["status"], event["ended_early"], event["winner"]) == ("finished", True, bob.id)
    assert ada.read({"id": live})["outcome"]["reason"] == "cancelled"
    assert act(ada, event, "end") == event


def test_results_withdrawals_and_the_end_may_all_come_at_once(ada, server):
    pupils = [Client(server.url).sign_up() for _ in range(8)]
    event = create(ada, format="round_robin")
    for pupil in pupils:
        act(pupil, event, "join")
    event = act(ada, event, "start")
    steps = [
        *(partial(each.act, {"id": live_game(event, each)}, "resign") for each in pupils[:5]),
        *(partial(act, each, event, "remove", entrant=each.id) for each in pupils[5:]),
        partial(act, ada, event, "end"),
    ]
    errors = {reply.get("error") for reply in at_once(lambda step: step(), steps)}
    assert errors <= {None, "game_over", "not_now"}
    games = [game for pairing in pairings(read(ada, event)) for game in pairing["games"]]
    assert all(is_over(ada.read({"id": game})) for game in games)


def test_a_result_counts_once_however_often_it_is_looked_at(world):
    ada, bob = world.person(), world.person()
    event = begin(world, "round_robin", ada, bob)
    ada.ok(latest_game(world, event), "resign")
    for _ in range(3):
        tournaments.act(world.site, event["id"])
    [pairing] = pairings(world.tournament(event))
    assert (pairing["results"], len(pairing["games"])) == ([bob.id], 2)


def test_it_carries_on_after_being_killed_again_and_again(serve):
    server = serve()
    ada = Client(server.url).sign_up()
    event = create(ada, *["easy"] * 5, format="round_robin")
    act(ada, event, "join")
    act(ada, event, "start")

    def own_games():
        own = [each for each in pairings(read(ada, event)) if ada.id in each["entrants"]]
        return [game for pairing in own for game in pairing["games"]]

    # No round ends without Ada, so every kill falls inside the tournament, just after a result.
    for index in range(10):
        [game] = until(lambda: own_games()[index:])  # noqa: B023
        ada.ok({"id": game}, "resign")
        if index in (0, 3, 9):
            server.kill()
            server.start()
    event = wait_until_over(ada, event)
    listed = [game for pairing in pairings(event) for game in pairing["games"]]
    assert sorted(listed) == sorted(key for (key,) in sql(server.database, "SELECT id FROM games"))
    assert len(listed) == sum(row["points"] for row in event["standings"]) == 30


def test_a_knockout_takes_256_and_opens_with_128_games(world):
    host = world.person()
    event = host.new_tournament("knockout", *["easy"] * 256)
    with pytest.raises(RefusedError, match="full"):
        host.manage(event, "join")
    event = world.tournament(host.manage(event, "start"))
    assert (event["round_count"], len({each["games"][0] for each in pairings(event)})) == (8, 128)


def test_only_a_game_with_a_person_has_a_grace(world):
    event = begin(world, "knockout", "easy", "easy", "easy", world.person())
    games = [world.read({"id": pairing["games"][0]}) for pairing in pairings(event)]
    assert [game["clock"]["starts_in_ms"] for game in games] == [GRACE_SECONDS * 1000, 0]


def test_a_person_who_holds_a_bot_level_goes_through_however_slowly(world):
    ada = world.person()
    event = begin(world, "knockout", "hard", ada)
    for _ in "XO":
        game = latest_game(world, event)
        while not is_over(game):
            world.wait(7)
            ada.move(game, ttt.bot("hard").get_move(ttt.Board.from_rows(game["board"])))
            world.settle()
            game = world.read(game)
    event = world.tournament(event)
    assert (pairings(event)[0]["results"], event["winner"]) == ([None, None], ada.id)


def test_between_two_level_bots_the_higher_seed_goes_through(ada):
    event = act(ada, create(ada, "hard", "hard"), "start")
    assert wait_until_over(ada, event)["winner"] == event["entrants"][0]["id"]
