"""A written game, played out: for `ttt analyse` and the analysis board."""

from itertools import zip_longest

from ttt.errors import MoveError
from ttt.game import Game
from ttt.notation import parse_moves
from ttt.words import Joined, joined, t, terse


def play_written(game: Game, text: str) -> None:
    """Make the moves in a text. ValueError names the first that cannot be read or made."""
    try:
        for cell in parse_moves(text, game.rules.size):
            game.make_move(game.board.next_mark, cell)
    except (ValueError, MoveError) as error:
        raise ValueError(at_move(len(game.moves), error)) from None


def at_move(index: int, error: Exception) -> Joined:
    """What is wrong, and with which move of a list."""
    # Translators: a heading for the sentence that says what is wrong with this move.
    return joined([terse(t("Move {number}:", number=index + 1)), error.args[0]])


def play_what_fits(game: Game, cells: list[int], size: int) -> None:
    """Repeat two players' moves from a board of another size, each with its name and its mark.

    A move that is off this board is left out. It stops once a side has none left for its turn.
    """
    here = game.rules.size
    places = [divmod(cell, size) for cell in cells]
    x, o = ([at for at in places[first::2] if max(at) < here] for first in (0, 1))
    for place in (each for turn in zip_longest(x, o) for each in turn):
        if place is None or not game.board.is_valid_move(cell := place[0] * here + place[1]):
            return
        game.make_move(game.board.next_mark, cell)
