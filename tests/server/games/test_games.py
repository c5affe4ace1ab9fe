"""Creating, joining, watching and playing."""

import json
from dataclasses import replace

import pytest

from tests.harness.client import DRAW, X_WINS, Client, Socket, at_once, is_over, play, start
from tests.harness.databases import sql
from ttt.notation import cell_name


def cells(names, size):
    by_name = {cell_name(cell, size): cell for cell in range(size * size)}
    return [by_name[name] for name in names.split()]


def test_a_game_by_default_waits_for_a_friend(ada):
    game = ada.request("POST", "/api/games").json
    unused = {
        "namesake": None,
        "forgotten": False,
        "bot": None,
        "level": None,
        "level_name": None,
        "unbeatable": False,
        "out": None,
        "result": None,
    }
    assert (
        game.items()
        >= {
            "size": 3,
            "k": 3,
            "teams": False,
            "board": ["...", "...", "..."],
            "moves": [],
            "status": "waiting",
            "turn": None,
            "outcome": None,
            "seats": [
                {
                    "mark": "X",
                    "side": "X",
                    "player": ada.id,
                    "name": "Ada",
                    "may": ["move"],
                    **unused,
                },
                {"mark": "O", "side": "O", "player": None, "name": None, "may": [], **unused},
            ],
            "clock": None,
            "offer": None,
            "next_game": None,
        }.items()
    )


def test_null_counts_as_left_out(ada):
    game = ada.new_game(size=9, k=None, teams=None, clock={"seconds": 60, "increment": None})
    assert (game["k"], game["teams"], game["clock"]["increment"]) == (5, False, 0)


@pytest.mark.parametrize(
    "settings",
    [
        *({"size": size} for size in (2, 20, "3", 3.0, True, 10**40)),
        *({"size": 5, "k": k} for k in (2, 6, "4")),
        *(
            {"seats": seats}
            for seats in ([], ["me"], ["me"] * 5, ["me", "god"], ["me", None], "me")
        ),
        {"seats": ["me", "bruck"], "size": 4},
        {"seats": ["me", "bruck", "easy"]},
        {"teams": True},
        {"seats": ["me"] * 4, "teams": 1},
        *({"clock": {"seconds": seconds}} for seconds in (0, 86_401, 1.5, "60", True, None)),
        *({"clock": {"seconds": 60, "increment": step}} for step in (-1, 601, 0.5)),
        {"clock": 60},
        {"moves": [0]},
        *({"seats": ["me", "easy"], "moves": moves} for moves in ([0, 0], [9], X_WINS)),
    ],
    ids=str,
)
def test_impossible_settings_are_a_bad_request(ada, settings):
    assert ada.post("/api/games", **settings).error == "bad_request"


def test_a_whole_game_is_pushed_to_players_and_watchers(ada, bob, visitor, via):
    game = ada.new_game()
    watchers = [ada.socket().watch(game), visitor.socket().watch(game)]
    actors = [via(ada), via(bob)]
    game = actors[1].ok(game, "join")
    assert (game["status"], game["turn"]) == ("playing", "X")
    for cell in X_WINS:
        version, game = game["version"], play(game, actors, [cell])
        assert game["version"] > version
        for watcher in watchers:
            assert watcher.expect("state", lambda state: cell in state["moves"]) == game  # noqa: B023
    assert game["board"] == ["XXX", "OO.", "..."]
    assert (game["status"], game["turn"]) == ("finished", None)
    assert game["outcome"] == {"winner": "X", "line": [0, 1, 2], "reason": "line"}
    assert visitor.read(game) == game


def test_a_full_board_is_a_draw(ada):
    game = play(ada.new_game("me", "me"), [ada], DRAW)
    assert game["outcome"] == {"winner": None, "line": [], "reason": "full"}


@pytest.mark.parametrize(
    ("size", "moves"),
    [
        (3, "a1 b1 a2 c1 c2 b2 b3 c3 a3"),
        (15, "e1 h8 d2 j8 c3 l8 b4 n8 a5"),
        (15, "d8 d9 e8 e9 f8 f9 g8 g9 h8"),
    ],
)
def test_a_line_ends_the_game_wherever_it_lies(ada, bob, size, moves):
    game = play(start(ada, bob, size=size), [ada, bob], cells(moves, size))
    assert game["outcome"]["winner"] == "X"
    assert bob.refusal(game, "move", cell=127, version=game["version"]) == "game_over"


def test_joining_by_socket_subscribes(ada, bob):
    game, socket = ada.new_game(), bob.socket()
    ada.move(socket.ok(game, "join"), 4)
    assert socket.expect("state", lambda state: state["moves"] == [4])


def test_a_second_tab_keeps_the_seat_and_both_follow_the_game(ada, bob):
    game = ada.new_game("me", "open", "open", size=5)
    tabs = [bob.socket(), bob.socket()]
    first, second = (tab.ok(game, "join") for tab in tabs)
    assert second == first
    assert [seat["player"] for seat in second["seats"]] == [ada.id, bob.id, None]
    ada.ok(game, "fill", bot="easy")
    tabs[1].move(ada.move(game, 0), 1)
    for tab in tabs:
        assert tab.expect("state", lambda state: state["moves"][:2] == [0, 1])


def test_a_move_made_while_offline_is_there_on_return(ada, bob):
    game = start(ada, bob)
    bob.socket().watch(game).close()
    ada.move(game, 4)
    assert bob.socket().ok(game, "watch")["moves"] == [4]


def test_of_visitors_who_join_at_once_one_plays_and_the_rest_watch(server, ada):
    game = ada.new_game()
    sockets = [Client(server.url).sign_up().socket() for _ in range(6)]
    refusals = at_once(lambda socket: socket.refusal(game, "join"), sockets)
    assert sorted(refusals, key=str) == [None] + ["game_full"] * 5
    ada.move(game, 4)
    for socket in sockets:
        assert socket.expect("state", lambda state: state["moves"] == [4])


def test_the_cookie_is_enough_over_both_transports(server, ada):
    browser = Client(server.url, headers={"Cookie": f"ttt_token={ada.token}"})
    game = browser.new_game("me", "me")
    assert game["seats"][0]["player"] == ada.id
    assert Socket(server.url, browser.headers).connect().move(game, 4)["moves"] == [4]


def test_no_state_holds_a_token(ada, bob):
    sent = json.dumps(play(start(ada, bob), [ada, bob], X_WINS))
    assert ada.token not in sent
    assert bob.token not in sent


@pytest.mark.parametrize("bot", ["easy", "medium", "hard", "bruck"])
def test_a_bot_starts_and_replies(ada, bot):
    game = ada.wait_for(ada.new_game(bot, "me"), lambda state: state["turn"] == "O")
    assert (game["seats"][0]["bot"], game["seats"][0]["player"]) == (bot, None)
    ada.move(game, "".join(game["board"]).index("."))
    assert ada.wait_for(game, lambda state: len(state["moves"]) == 3)


def test_two_unbeatable_bots_draw_by_themselves(ada):
    game = ada.wait_for(ada.new_game("hard", "hard"), is_over)
    assert game["outcome"]["reason"] == "full"


def test_a_game_can_begin_with_its_creators_own_move_and_still_counts(ada):
    game = ada.new_game("me", "hard", first_move=0)
    assert (game["moves"], game["version"], game["given"]) == ([0], 1, 0)
    ada.ok(ada.wait_for(game, lambda state: state["moves"] == [0, 4]), "resign")
    assert ada.profile()["records"]["hard"]["loss"] == 1


@pytest.mark.parametrize(
    ("seats", "cell", "error"),
    [
        (["me", "easy"], 9, "off_board"),
        (["easy", "me"], 4, "not_your_turn"),
        (["open", "me"], 4, "not_started"),
        (["easy", "easy"], 4, "not_seated"),
    ],
)
def test_a_first_move_is_refused_like_any_other(ada, seats, cell, error):
    assert ada.post("/api/games", seats=seats, first_move=cell).error == error


def test_a_game_can_begin_from_a_position(ada):
    game = ada.new_game("me", "hard", moves=cells("c3 b2 a1", 3))
    game = ada.wait_for(game, lambda state: state["turn"] == "X")
    assert game["moves"][3] in cells("b1 a2 c2 b3", 3)
    assert game["seats"][1]["name"] == "Hard bot"  # the position might have been lost already
    assert ada.refusal(game, "offer", kind="takeback") == "not_now"


def test_the_creator_fills_a_chosen_seat_with_a_bot(ada, bob, via):
    game = via(ada).ok(ada.new_game("me", "open", "open", size=6), "fill", bot="easy", mark="T")
    assert ([seat["bot"] for seat in game["seats"]], game["status"]) == (
        [None, None, "easy"],
        "waiting",
    )
    assert bob.ok(game, "join")["status"] == "playing"


def test_a_cancelled_game_has_no_result_and_no_place_in_history(ada, via):
    game = via(ada).ok(ada.new_game(), "cancel")
    assert game["outcome"] == {"winner": None, "line": [], "reason": "cancelled"}
    assert game["series"]["draws"] == 0
    assert ada.get(f"/api/players/{ada.id}/games").json == {"games": [], "next": None}


def test_nobody_hears_of_a_change_before_it_is_committed(world, database):
    ada, seen = world.person(), []
    game = ada.new_game("me", "me")
    world.site.hub.push = lambda *_: seen.append(sql(database, "SELECT version FROM games"))
    play(game, [ada], [4, 0])
    assert seen == [[(1,)], [(2,)]]


@pytest.mark.parametrize(
    ("settings", "servers", "expected"),
    [
        ({}, None, None),
        ({"unhurried": True}, None, 3 * 86_400),
        ({"unhurried": True}, 20, 20),
        ({"unhurried": True, "claim_after": 600}, None, 600),
        ({"unhurried": True, "clock": {"seconds": 60}}, None, None),
    ],
)
def test_an_unhurried_game_with_no_clock_allows_days(world, settings, servers, expected):
    world.site.settings = replace(world.site.settings, claim_after=servers)
    game = world.person().new_game(**settings)
    assert (game["claim_after"], game["unrated"]) == (expected, False)
