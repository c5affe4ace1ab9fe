"""Versions, retries, and actions that race."""

from tests.harness.client import X_WINS, at_once, play, start


def test_a_retry_is_ok_and_changes_nothing_while_its_move_stands(ada, bob, via):
    before = start(ada, bob)
    after = bob.move(ada.move(before, 4), 0)
    assert via(ada).move(before, 4) == after


def test_a_retry_of_the_winning_move_is_ok(ada, bob, via):
    before = play(start(ada, bob), [ada, bob], X_WINS[:-1])
    after = ada.move(before, X_WINS[-1])
    assert via(ada).move(before, X_WINS[-1]) == after


def test_a_retry_on_a_shared_screen_is_not_played_for_the_other_side(ada):
    before = ada.new_game("me", "me")
    assert ada.move(before, 4) == ada.move(before, 4)
    assert ada.refusal(before, "move", cell=0, version=before["version"]) == "stale"


def test_another_players_cell_is_no_retry(ada, bob):
    before = start(ada, bob)
    ada.move(before, 4)
    assert bob.refusal(before, "move", cell=4, version=before["version"]) == "stale"


def test_an_offer_spoils_no_version_of_its_board(ada, bob):
    before = ada.move(start(ada, bob), 4)
    offered = ada.ok(before, "offer", kind="takeback")
    assert offered["version"] > before["version"]
    after = bob.move(before, 0)
    assert bob.move(offered, 0) == bob.move(before, 0) == after


def test_a_move_that_was_taken_back_is_not_played_again_by_its_retry(ada):
    before = ada.new_game("me", "me")
    moved = ada.move(before, 4)
    undone = ada.ok(moved, "offer", kind="takeback")
    assert undone["version"] > moved["version"]
    assert ada.refusal(before, "move", cell=4, version=before["version"]) == "stale"


def test_of_nine_sockets_racing_with_nine_cells_one_moves(ada):
    game = ada.new_game("me", "me")
    sockets = [ada.socket() for _ in range(9)]
    refusals = at_once(
        lambda cell: sockets[cell].refusal(game, "move", cell=cell, version=game["version"]),
        range(9),
    )
    assert refusals.count("stale") == 8
    assert ada.read(game)["moves"] == [refusals.index(None)]


def test_nine_sockets_racing_with_one_cell_all_succeed_once(ada):
    game = ada.new_game("me", "me")
    states = at_once(lambda socket: socket.move(game, 4), [ada.socket() for _ in range(9)])
    assert states == [ada.read(game)] * 9
    assert (states[0]["moves"], states[0]["version"]) == ([4], game["version"] + 1)


def test_of_a_move_and_a_takeback_exactly_one_happens(ada, bob):
    for _ in range(5):
        game = ada.ok(ada.move(start(ada, bob), 4), "offer", kind="takeback")
        rivals = [
            (game, "move", {"cell": 0, "version": game["version"]}),
            (game, "answer", {"kind": "takeback", "accept": True}),
        ]
        refusals = at_once(lambda rival: bob.refusal(*rival[:2], **rival[2]), rivals)
        assert (refusals, ada.read(game)["moves"]) in [
            ([None, "not_now"], [4, 0]),
            (["stale", None], []),
        ]


def test_two_rematch_offers_at_once_make_one_game(ada, bob):
    game = play(start(ada, bob), [ada, bob], X_WINS)
    states = at_once(lambda player: player.ok(game, "offer", kind="rematch"), [ada, bob] * 3)
    assert len({state["next_game"] for state in states} - {None}) == 1
