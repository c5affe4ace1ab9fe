import pytest

from ttt import Board, CellTakenError, GameOverError, HumanPlayer, Rules, ScriptedPlayer, play


def test_play_seats_the_players_in_turn_order_and_reports_each_move():
    seen = []
    players = [ScriptedPlayer([0, 1, 2]), ScriptedPlayer([4, 5]), ScriptedPlayer([8, 9])]
    game = play(players, Rules(4, 3, players=3), on_move=lambda game: seen.append(game.moves[-1]))
    assert seen == game.moves == [0, 4, 8, 1, 5, 9, 2]
    assert game.outcome.winner == "X"


def test_play_needs_a_player_for_each_mark():
    with pytest.raises(ValueError, match="need 2 players"):
        play([ScriptedPlayer([0])])


def test_an_illegal_scripted_move_is_refused():
    with pytest.raises(CellTakenError):
        play([ScriptedPlayer([0]), ScriptedPlayer([0])])


def test_a_script_that_runs_out_says_so():
    with pytest.raises(ValueError, match="no move left for O"):
        play([ScriptedPlayer([0]), ScriptedPlayer([])])


def test_a_player_who_writes_on_the_board_does_not_change_the_game():
    class Cheat(ScriptedPlayer):
        def get_move(self, board):
            board.place_move(8, "X")
            return super().get_move(board)

    game = play([Cheat([0, 1, 2]), ScriptedPlayer([3, 4])])
    assert game.board.rows() == ["XXX", "OO.", "..."]


def test_a_person_is_not_asked_to_move_on_a_finished_board():
    with pytest.raises(GameOverError):
        HumanPlayer(pytest.fail, pytest.fail).get_move(Board.from_rows(["XXX", "OO.", "..."]))


def test_a_person_is_asked_again_until_they_name_an_empty_cell():
    typed, heard = iter(["what", "z9", "b2", "C3"]), []
    person = HumanPlayer(lambda prompt: next(typed), heard.append)
    assert person.get_move(Board.from_rows(["...", ".X.", "..."])) == 8
    assert [message.split(":")[0] for message in heard] == [
        "'what' is not a cell",
        "z9 is off the board",
        "b2 is taken",
    ]
