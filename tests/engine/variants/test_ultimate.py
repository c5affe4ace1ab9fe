from operator import itemgetter
from random import Random

import pytest

from tests.engine.reference import OPPOSITE, best_of, named, played, steps
from ttt import (
    Board,
    CellTakenError,
    Game,
    HumanPlayer,
    Rules,
    Verdict,
    WrongBoardError,
    analyse,
    bot,
    play,
    referee,
)
from ttt.notation import parse_cell
from ttt.search import ultimate
from ttt.search.deadline import NEVER
from ttt.search.ultimate.boards import setting_of
from ttt.search.ultimate.lookahead import glance
from ttt.variants.ultimate import CELLS

RULES = Rules(variant="ultimate")
X_TAKES_THE_CENTRE = "d4 b2 f4 h2 e4"  # with its top row
AMPLE_SECONDS = 60


def game_after(names):
    return Game.from_moves([parse_cell(name, 9) for name in names.split()], RULES)


def random_game(seed):
    return play([bot("easy", seed), bot("easy", seed + 1000)], RULES)


def endgame(seed, cells):
    """The first board of a random game whose open boards have at most so many empty cells."""
    board = Board(RULES)
    for cell in random_game(seed).moves:
        text = "".join(board.rows())
        smalls = [each for each in board.details()["boards"] if not each["taken"]]
        if sum(text[cell] == "." for each in smalls for cell in each["cells"]) <= cells:
            return board
        board.place_move(cell, board.next_mark)
    return None


def naive_verdicts(board):
    verdicts = {}
    for cell in board.get_available_moves():
        if (after := played(board, cell)).is_over():
            verdicts[cell] = Verdict("win", 1) if after.check_winner() else Verdict("draw")
        else:
            reply = best_of(naive_verdicts(after))
            verdicts[cell] = Verdict(OPPOSITE[reply.result], reply.plies and reply.plies + 1)
    return verdicts


def test_the_sequences_of_up_to_five_moves_have_their_known_counts():
    layer, counts = [Board(RULES).state], []
    for length in range(1, 6):
        counts.append(sum(len(state.moves()) for state in layer))
        if length < 5:
            layer = [state.play(cell) for state in layer for cell in state.moves()]
    assert counts == [81, 720, 6_336, 55_080, 473_256]


def test_a_cell_sends_the_opponent_to_the_board_in_its_place():
    game = game_after("f4")
    assert named(game.board.get_available_moves(), 9) == {c + r for c in "ghi" for r in "123"}
    with pytest.raises(WrongBoardError, match=r"a1 is in the top left board.* the top right one"):
        game.make_move("O", 0)
    with pytest.raises(CellTakenError):
        game.make_move("O", parse_cell("f4", 9))


def test_a_person_is_told_which_board_to_play_in():
    told, typed = [], iter(["a1", "g1"])
    assert HumanPlayer(lambda _: next(typed), told.append).get_move(game_after("f4").board) == 6
    assert told == ["a1 is in the top left board, and this move must be in the top right one"]


def test_a_taken_board_is_closed_and_whoever_is_sent_there_may_choose():
    details = game_after(X_TAKES_THE_CENTRE).board.details()
    assert [each["name"] for each in details["boards"] if each["open"]] == ["top"]
    assert [each["taken"] for each in details["boards"]] == [None] * 4 + ["X"] + [None] * 4
    assert (details["sends"]["3"], details["sends"]["13"]) == (0, None)
    game = game_after(f"{X_TAKES_THE_CENTRE} e2")
    assert len(game.board.get_available_moves()) == 81 - 9 - 3
    with pytest.raises(WrongBoardError, match="e5 is in the centre board, which is closed"):
        game.make_move("X", parse_cell("e5", 9))


def test_a_game_ends_as_the_referee_judges_its_small_boards():
    reasons, full_boards = set(), 0
    for seed in range(60):
        game = random_game(seed)
        rows, outcome = game.board.rows(), game.outcome
        smalls = [[row[c : c + 3] for row in rows[r : r + 3]] for r in (0, 3, 6) for c in (0, 3, 6)]
        owners = "".join(map(referee, smalls)).replace("D", ".")
        assert referee([owners[:3], owners[3:6], owners[6:]]) == (outcome.winner or "D")
        full = [each["full"] for each in game.board.details()["boards"]]
        assert full == [referee(each) == "D" and "." not in "".join(each) for each in smalls]
        if outcome.winner:
            assert [(cell // 9 % 3, cell % 3) for cell in outcome.line] == [(1, 1)] * 3
            assert {owners[cell // 27 * 3 + cell % 9 // 3] for cell in outcome.line} == {
                outcome.winner
            }
        else:
            assert owners.count(".") == sum(full)
        reasons.add(outcome.reason)
        full_boards += sum(full)
    assert reasons == {"line", "full"}
    assert full_boards


def test_a_side_with_no_line_of_boards_left_cannot_win():
    lines = "012 345 678 036 147 258 048 246"
    hopeless = 0
    for board in filter(None, (endgame(seed, 6) for seed in range(60))):
        smalls = board.details()["boards"]
        spoiled = {str(n) for n, each in enumerate(smalls) if each["full"] or each["taken"] == "O"}
        if all(spoiled & set(line) for line in lines.split()):
            assert not board.can_win("X")
            hopeless += 1
    assert hopeless


def test_endgames_are_proved_with_their_distances_and_played_perfectly():
    results = set()
    for board in filter(None, (endgame(seed, 8) for seed in range(40))):
        expected = naive_verdicts(board)
        assert analyse(board, AMPLE_SECONDS) == expected
        chosen = expected[bot("hard", 0, AMPLE_SECONDS).get_move(board)]
        assert chosen.result == best_of(expected).result
        results |= {(verdict.result, (verdict.plies or 0) > 3) for verdict in expected.values()}
    assert {("win", True), ("loss", True), ("draw", False)} <= results


def test_a_search_that_is_cut_short_claims_only_what_is_true():
    partial = 0
    for board in filter(None, (endgame(seed, 14) for seed in range(12))):
        everything = ultimate.verdicts(board.state, NEVER)
        for looks in 1, 10, 100:
            some = ultimate.verdicts(board.state, steps(looks))
            assert some.items() <= everything.items()
            partial += 0 < len(some) < len(everything)
    assert partial


def test_nothing_is_claimed_of_the_opening():
    assert analyse(Board(RULES), 0.02) == dict.fromkeys(range(81), Verdict())


def test_medium_takes_a_small_board():
    board = game_after("d4 b2 f4 h2").board
    assert named({bot("medium", seed).get_move(board) for seed in range(10)}, 9) == {"e4"}


def test_the_search_varies_its_openings_by_more_than_turning_the_board():
    def opening(seed):
        board, dice, kinds = Board(RULES), Random(seed), []
        for _ in range(8):
            cell = ultimate.choose(board.state, dice, steps(20))
            kinds.append(sum(abs(part - 4) ** 3 for part in divmod(cell, 9)))  # turned or not
            board.place_move(cell, board.next_mark)
        return tuple(kinds)

    assert len(set(map(opening, range(20)))) >= 15


def test_a_search_limited_by_steps_follows_its_seed_and_beats_a_mere_glance():
    def game(seed):
        board, dice, moves = Board(RULES), Random(seed), []
        while not board.is_over():
            if board.next_mark == "X":
                _, small, place, _ = max(glance(setting_of(board.state)), key=itemgetter(0))
                cell = CELLS[small][place]
            else:
                cell = ultimate.choose(board.state, dice, steps(100))
            moves.append(dice.choice(board.get_available_moves()) if len(moves) < 2 else cell)
            board.place_move(moves[-1], board.next_mark)
        return board.check_winner(), moves

    games = [game(seed) for seed in range(10)]
    assert game(0) == games[0] != games[1]
    assert sum(winner == "O" for winner, _ in games) >= 7
