"""Those who choose moves, and the loop that seats them at a game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, runtime_checkable

from ttt.board import GAME_OVER, Board
from ttt.errors import CellTakenError, GameOverError, MoveError
from ttt.game import Game
from ttt.notation import parse_cell
from ttt.rules import Rules


@runtime_checkable
class Player(Protocol):
    def get_move(self, board: Board) -> int:
        """The cell to play for `board.next_mark`. Leaves the board as it was."""


class ForfeitError(Exception):
    """Raised in place of a move, to give up a game between two."""

    def __init__(self, mark: str) -> None:
        super().__init__(f"{mark} forfeits")
        self.winner = "O" if mark == "X" else "X"


class ScriptedPlayer(Player):
    """Plays the given cells in order."""

    def __init__(self, cells: Iterable[int]) -> None:
        self._cells = iter(cells)

    def get_move(self, board: Board) -> int:
        cell = next(self._cells, None)
        if cell is None:
            raise ValueError(f"the script has no move left for {board.next_mark}")
        return cell


class HumanPlayer(Player):
    """Asks through `input_fn(prompt)` until it gets a legal cell; `output_fn` hears why not."""

    def __init__(self, input_fn: Callable[[str], str], output_fn: Callable[[str], object]) -> None:
        self._input = input_fn
        self._output = output_fn

    def get_move(self, board: Board) -> int:
        if board.is_over():
            raise GameOverError(GAME_OVER)
        while True:
            text = self._input(f"{board.next_mark} to move: ")
            try:
                return self._read(text, board)
            except ValueError as error:
                self._output(str(error))

    def _read(self, text: str, board: Board) -> int:
        cell = parse_cell(text, board.rules.size)
        try:
            board.require_move(cell, board.next_mark)
        except CellTakenError as error:
            raise ValueError(f"{error}: choose an empty cell") from None
        except MoveError as error:
            raise ValueError(str(error)) from None
        return cell


def play(
    players: Sequence[Player],
    rules: Rules | None = None,
    on_move: Callable[[Game], object] | None = None,
) -> Game:
    """Play a game to its end, with the players in turn order."""
    game = Game(rules)
    if len(players) != game.rules.players:
        raise ValueError(f"these rules need {game.rules.players} players, not {len(players)}")
    seats = dict(zip(game.rules.marks, players, strict=True))
    while mark := game.turn:
        game.make_move(mark, seats[mark].get_move(game.board))
        if on_move:
            on_move(game)
    return game
