"""The corner opening: X starts in a corner, and wins unless O answers in the centre."""

from random import Random

from ttt.board import Board
from ttt.bots import bot
from ttt.coach.analysis import analyse
from ttt.game import Game

CORNER, CENTRE = 0, 4


def corner_game(
    reply: int | None = None, allow_centre: bool = False, seed: int | None = None
) -> Game:
    """The opening played to its end. `reply` forces O's first move, even to the centre."""
    game = Game.from_moves([CORNER])
    if reply is None:
        reply = Random(seed).choice(_best_replies(game.board, allow_centre))
    game.make_move("O", reply)
    perfect = bot("hard", seed)  # takes a win, else blocks, else follows minimax
    while mark := game.turn:
        game.make_move(mark, perfect.get_move(game.board))
    return game


def corner_replies() -> dict[int, Game]:
    """A finished game for each of O's eight replies, the same on every call."""
    return {reply: corner_game(reply, seed=0) for reply in range(9) if reply != CORNER}


def _best_replies(board: Board, allow_centre: bool) -> list[int]:
    """Those that do not lose, or else those that hold out longest."""
    worth = {
        cell: (verdict.result != "loss", verdict.plies or 0)
        for cell, verdict in analyse(board).items()
        if allow_centre or cell != CENTRE
    }
    return [cell for cell in worth if worth[cell] == max(worth.values())]
