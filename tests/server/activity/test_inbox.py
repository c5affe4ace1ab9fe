"""What waits for a player, asked for and pushed."""

from collections import Counter

import pytest

from tests.harness.client import X_WINS, Client, at_once, play, start
from ttt_app.activity import inbox
from ttt_app.games.queries import GAMES


def waiting(player):
    return [(item["kind"], item["game"]) for item in player.get("/api/me/inbox").json["items"]]


def following(player):
    socket = player.socket()
    assert socket.call("inbox", {}) == {"ok": True, **player.get("/api/me/inbox").json}
    return socket


def holds(kind, game):
    return lambda sent: [(i["kind"], i["game"]) for i in sent["items"]] == [(kind, game["id"])]


def is_empty(sent):
    return not sent["items"]


@pytest.fixture
def over(ada, bob):
    """A game that Ada has won, and whose end both have seen."""
    game = play(start(ada, bob), [ada, bob], X_WINS)
    bob.socket().watch(game)
    return game


def test_an_inbox_needs_a_player(visitor):
    assert visitor.get("/api/me/inbox").error == "unauthorized"
    assert visitor.socket().call("inbox", {})["error"] == "unauthorized"


def test_the_turn_passes_from_one_inbox_to_the_other_on_every_device(ada, bob):
    game = ada.new_game()
    hers, his, his_phone = following(ada), following(bob), following(bob)
    assert waiting(ada) == []
    game = bob.ok(game, "join")
    hers.expect("inbox", holds("turn", game))
    ada.move(game, 4)
    hers.expect("inbox", is_empty)
    for socket in (his, his_phone):
        socket.expect("inbox", holds("turn", game))


def test_only_a_change_is_pushed_and_only_to_its_player_and_to_sockets_that_asked(ada, bob, eve):
    game = ada.move(start(ada, bob), 4)
    his, unasked, strangers = following(bob), bob.socket().watch(game), following(eve)
    hers = following(ada)
    bob.move(bob.new_game("me", "me"), 4)
    bob.ok(game, "resign")
    hers.expect("inbox", holds("result", game))
    assert his.expect("inbox") == {"items": [], "games": {}, "tournaments": {}}
    assert [socket.received("inbox") for socket in (his, unasked, strangers)] == [[], [], []]


def test_a_game_with_nobody_else_in_it_is_in_no_inbox(ada):
    ada.new_game("me", "easy")
    ada.move(ada.new_game("me", "me"), 4)
    assert waiting(ada) == []


@pytest.mark.parametrize("kind", ["takeback", "draw"])
def test_an_offer_waits_until_it_is_answered(ada, bob, kind):
    game = ada.ok(play(start(ada, bob), [ada, bob], [4, 0]), "offer", kind=kind)
    assert (waiting(ada), waiting(bob)) == ([("turn", game["id"])], [("offer", game["id"])])
    bob.ok(game, "answer", kind=kind, accept=False)
    assert waiting(bob) == []


@pytest.mark.parametrize("answer", ["accept", "decline", "withdraw"])
def test_a_rematch_reaches_someone_who_is_away(ada, bob, over, answer):
    his = following(bob)
    ada.ok(over, "offer", kind="rematch")
    his.expect("inbox", holds("offer", over))
    answering = ada if answer == "withdraw" else bob
    following_game = answering.ok(over, "answer", kind="rematch", accept=answer == "accept")
    expected = [("turn", following_game["next_game"])] if answer == "accept" else []
    assert waiting(bob) == expected


@pytest.mark.parametrize("answer", ["join", "cancel"])
def test_a_challenge_waits_until_it_is_taken_or_turned_down(ada, bob, over, answer):
    his = following(bob)
    game = ada.new_game(invite=bob.id)
    his.expect("inbox", holds("challenge", game))
    bob.ok(game, answer)
    his.expect("inbox", is_empty)
    assert waiting(ada) == [("turn" if answer == "join" else "notice", game["id"])]


def test_a_result_waits_for_whoever_did_not_see_it_until_they_open_the_game(ada, bob):
    game = play(start(ada, bob), [ada, bob], X_WINS)
    assert (waiting(ada), waiting(bob)) == ([], [("result", game["id"])])
    his = following(bob)
    bob.socket().watch(game)
    his.expect("inbox", is_empty)


def test_neither_an_open_socket_nor_a_hidden_page_has_seen_a_result(ada, bob):
    game = start(ada, bob)
    watching = bob.socket().watch(game)
    play(game, [ada, bob], X_WINS)
    watching.ok(game, "watch", hidden=True)
    assert waiting(bob) == [("result", game["id"])]
    watching.watch(game)
    assert waiting(bob) == []


@pytest.mark.parametrize("what", ["challenge", "hosted challenge", "rematch", "game"])
def test_what_is_declined_or_called_off_is_a_notice_until_it_is_opened(ada, bob, over, what):
    if what == "rematch":
        game = ada.ok(over, "offer", kind="rematch")
    elif what == "game":
        game = ada.move(start(ada, bob), 4)
    else:
        game = ada.new_game("me" if what == "challenge" else "open", "open", invite=bob.id)
    hers = following(ada)
    drop(bob, game)
    hers.expect("inbox", holds("notice", game))
    assert waiting(bob) == []
    ada.socket().watch(game)
    hers.expect("inbox", is_empty)


def test_a_challenge_that_is_withdrawn_leaves_nothing_behind(ada, bob, over):
    ada.ok(ada.new_game(invite=bob.id), "cancel")
    assert waiting(ada) == waiting(bob) == []


def test_two_challenges_are_one_game_which_begins_if_they_cross(ada, bob, over):
    first, *repeats = at_once(lambda _: ada.new_game(invite=bob.id), range(3))
    assert {game["id"] for game in repeats} == {first["id"]}
    for other in ({"size": 4}, {"clock": {"seconds": 60}}, {"unhurried": True}, {"claim_after": 9}):
        assert bob.new_game(invite=ada.id, **other)["status"] == "waiting"
    crossed = bob.new_game(invite=ada.id)
    assert (crossed["id"], crossed["status"]) == (first["id"], "playing")
    both = at_once(lambda two: two[0].new_game(invite=two[1].id, size=5), [(ada, bob), (bob, ada)])
    assert both[0]["id"] == both[1]["id"]


def test_neither_results_nor_one_player_crowd_out_a_challenge(world):
    ada, bob, eve = (world.person() for _ in range(3))
    bob.ok(start(ada, bob), "resign")
    eve.ok(start(ada, eve), "resign")
    challenge = bob.new_game(invite=ada.id)
    for seconds in range(1, 102):
        eve.ok(eve.ok(start(ada, eve), "resign"), "offer", kind="rematch")
        eve.new_game(invite=ada.id, clock={"seconds": seconds})
    items = inbox.read(world.site, ada.id)["items"]
    assert {"kind": "challenge", "game": challenge["id"]} in items
    assert Counter(item["kind"] for item in items) == {"challenge": 6, "offer": 5, "result": 100}


def test_a_move_reads_one_game_and_pushes_a_few_however_many_are_unfinished(world, monkeypatch):
    ada, bob = world.person(), world.person()
    games = [start(bob, ada) for _ in range(3 * inbox.LATEST)]
    world.connect("socket", ada.caller)
    world.site.hub.follow_inbox(ada.id, "socket", None)
    inbox.send_stirred(world.site)
    world.wait(1)
    bob.move(games[0], 4)
    decoded, decode = [], GAMES.decode
    monkeypatch.setattr(GAMES, "decode", lambda data: decoded.append(data) or decode(data))
    inbox.send_stirred(world.site)
    _event, sent = world.pushed[-1]
    assert holds("turn", games[0])(sent)
    assert (len(decoded), len(sent["games"])) == (1, inbox.LATEST)
    assert len(inbox.read(world.site, ada.id)["games"]) == len(games)


def test_a_brief_inbox_has_the_latest_of_each_kind_and_counts_the_rest(ada, bob, over):
    challenge = bob.new_game(invite=ada.id)
    games = [start(ada, bob) for _ in range(inbox.LATEST + 3)]
    whole, brief = following(ada), ada.socket()
    assert brief.call("inbox", {"brief": True})["more"] == 3
    ada.move(games[0], 4)
    sent = brief.expect("inbox")
    assert Counter(item["kind"] for item in sent["items"]) == {"turn": inbox.LATEST, "challenge": 1}
    assert set(sent["games"]) == {game["id"] for game in (challenge, games[0], *games[3:])}
    assert sent["more"] == 2
    assert whole.expect("inbox") == ada.get("/api/me/inbox").json


def test_a_flag_that_falls_unseen_is_news_to_both(world):
    ada, bob = world.person(), world.person()
    game = play(start(ada, bob, clock={"seconds": 5}), [ada, bob], [4, 0])
    world.settle(6)
    for person in (ada, bob):
        assert holds("result", game)(inbox.read(world.site, person.id))


def test_a_tournament_game_names_its_tournament(ada, bob):
    event = ada.create("/api/tournaments", format="knockout")
    path = f"/api/tournaments/{event['id']}"
    for player in (ada, bob):
        player.post(f"{path}/join")
    his = following(bob)
    ada.post(f"{path}/start")
    [item] = his.expect("inbox", lambda sent: sent["items"])["items"]
    assert item == {"kind": "tournament", "game": item["game"], "tournament": event["id"]}
    assert waiting(ada) == [("tournament", item["game"])]


def drop(player, game):
    return player.request("DELETE", f"/api/me/games/{game['id']}").error


def test_a_game_that_owes_nobody_a_result_is_dropped_into_no_record(ada, bob):
    unstarted = ada.move(start(ada, bob), 4)
    with_bot = ada.new_game("me", "easy", moves=[0, 1])
    for game in (unstarted, with_bot, ada.new_game(), ada.new_game("open", "open")):
        assert [drop(ada, game), drop(ada, game)] == [None, None]
        assert ada.read(game)["outcome"]["reason"] == "cancelled"
    assert ada.get(f"/api/players/{ada.id}/games").json["games"] == []


def test_a_game_under_way_or_another_players_is_not_dropped(ada, bob, eve):
    game = play(start(ada, bob), [ada, bob], [4, 0])
    assert (drop(ada, game), drop(eve, ada.new_game())) == ("not_now", "not_seated")
    assert ada.read(game) == game


def test_someone_who_is_out_of_a_game_has_it_on_no_list_and_cannot_call_it_off(ada, bob, eve):
    game = ada.ok(ada.move(start(ada, bob, eve, size=5), 0), "resign")
    assert game["id"] not in ada.get("/").body.decode()
    assert (drop(ada, game), ada.read(game)["status"]) == ("not_seated", "playing")


def test_dropping_a_finished_game_declines_its_rematch_and_keeps_its_result(ada, bob):
    game = ada.ok(play(start(ada, bob), [ada, bob], X_WINS), "offer", kind="rematch")
    assert waiting(bob) == [("offer", game["id"]), ("result", game["id"])]
    drop(bob, game)
    assert waiting(bob) == []
    assert (ada.read(game)["offer"], ada.read(game)["outcome"]) == (None, game["outcome"])


def test_a_watcher_cannot_decline_a_rematch_by_dropping_a_game_that_was_called_off(
    ada, bob, eve, over
):
    agreed = bob.ok(ada.ok(over, "offer", kind="rematch"), "offer", kind="rematch")
    game = ada.ok(ada.ok({"id": agreed["next_game"]}, "abort"), "offer", kind="rematch")
    drop(eve, game)
    assert ada.read(game) == game


def test_forgetting_leaves_nobody_waiting(server, ada, bob, over):
    rematch = ada.ok(over, "offer", kind="rematch")
    under_way = play(start(ada, bob), [ada, bob], [4, 0])
    called_off = [
        ada.move(start(ada, bob), 4),
        ada.new_game(),
        ada.new_game("open", "open"),
        ada.ok(bob.new_game("me", "open", "open", size=5), "join"),
        ada.new_game(invite=bob.id),
        bob.new_game(invite=ada.id),
    ]
    ada.request("DELETE", "/api/me")
    assert bob.read(under_way)["outcome"] == {"winner": "O", "line": [], "reason": "resigned"}
    assert {bob.read(game)["outcome"]["reason"] for game in called_off} == {"cancelled"}
    assert bob.read(rematch)["offer"] is None
    his = sorted(called_off[each]["id"] for each in (0, 3, 5))
    assert waiting(bob) == [("result", under_way["id"]), *(("notice", game) for game in his)]
    assert Client(server.url).sign_up().refusal(called_off[1], "join") == "game_over"


def test_forgetting_closes_every_socket_of_the_players_and_no_other(ada, bob):
    game = start(ada, bob)
    sockets, his = (
        [ada.socket(), following(ada), ada.socket().watch(game)],
        bob.socket().watch(game),
    )
    ada.request("DELETE", "/api/me")
    for socket in sockets:
        socket.expect_goodbye()
    his.expect("presence", lambda here: ada.id not in here["connected"])
