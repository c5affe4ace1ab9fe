"""`ttt play`: one game in the terminal."""

import sys
from collections.abc import Mapping
from random import Random
from textwrap import fill

import click

from ttt import Board, Game, HumanPlayer, MoveError, Player, Rules
from ttt.bots import BOTS
from ttt.lab.fifteen import SQUARE, NumberPicker
from ttt.notation import cell_name
from ttt.players import ForfeitError
from ttt.variants import VARIANTS
from ttt_app.cli.drawing import draw_grid, draw_numbers, draw_result, draw_square, draw_turn
from ttt_app.cli.entrants import NameOrFile, entrant
from ttt_app.cli.options import SEED, SIZE, VARIANT, BadInput, K, checked_rules, seconds_option

HUMAN = "human"
_WHO = NameOrFile([HUMAN, *BOTS])


class _Command(Exception):  # noqa: N818 (it is no error)
    """A word typed in place of a move. It unwinds past the player, who can only return a cell."""


@click.command(params=[VARIANT, SIZE, K, SEED, seconds_option(1.0, "A bot's time for one move.")])
@click.option("--x", type=_WHO, default=HUMAN, help="Who plays X, and starts.")
@click.option("--o", type=_WHO, default="hard", help="Who plays O.")
@click.option("--fifteen", is_flag=True, help="Play Pick 15: claim three numbers that sum to 15.")
def play(
    x: str,
    o: str,
    variant: str,
    size: int | None,
    k: int | None,
    seed: int | None,
    seconds: float,
    fifteen: bool,
) -> None:
    """Play one game, between people or bots.

    On your turn, type a cell's name (b2) or index (4), or undo, redo or quit. A bot of your
    own is FILE.py, which defines get_move(board), or FILE.py:Class.

    \b
    ttt play --o medium
    ttt play --x hard --o human --size 15
    ttt play --variant ultimate
    ttt play --o bruck --fifteen
    ttt play --o mybot.py:MyBot
    """
    seats = {"X": x, "O": o}
    rules = checked_rules(variant, size, k, bots=set(seats.values()) - {HUMAN})
    if fifteen and rules != Rules():
        raise BadInput("--fifteen is played on the 3x3 board only, by the classic rules")
    seeds = Random(seed)
    bots = {
        m: entrant(who, seconds)(seeds.getrandbits(32)) for m, who in seats.items() if who != HUMAN
    }
    try:
        _Table(rules, bots, fifteen).run()
    except ForfeitError as forfeit:
        click.echo(f"{forfeit.winner} wins by forfeit")


class _Table:
    """A game in which a person at the keyboard plays every mark that has no bot."""

    def __init__(self, rules: Rules, bots: Mapping[str, Player], fifteen: bool) -> None:
        self._game = Game(rules)
        self._bots = bots
        self._fifteen = fifteen
        self._view = draw_numbers if fifteen else draw_grid
        self._person = (NumberPicker if fifteen else HumanPlayer)(_ask, _complain)

    def run(self) -> None:
        game = self._game
        if len(self._bots) < game.rules.players:
            click.echo(f"{self._instructions(game.board)}\n\n{self._view(game.board)}\n")
        while mark := game.turn:
            try:
                game.make_move(mark, self._bots.get(mark, self._person).get_move(game.board))
                click.echo(draw_turn(game, self._fifteen))
            except _Command as command:
                self._obey(str(command))
        if self._fifteen:
            click.echo(f"It was tic-tac-toe on a magic square:\n{draw_square(SQUARE)}\n")
        click.echo(draw_result(game))

    def _instructions(self, board: Board) -> str:
        if self._fifteen:
            return "Three numbers that sum to 15 win. Type a number, or undo, redo or quit."
        rules = board.rules
        centre = rules.size // 2 * (rules.size + 1)
        how = f"Type a cell ({cell_name(centre, rules.size)} or {centre}), or undo, redo or quit."
        if (row := VARIANTS[rules.variant]).size:
            return f"{fill(str(row.rule), 80)}\n{how}"
        return f"{rules.k} in a row wins. {how}"

    def _obey(self, command: str) -> None:
        if command == "quit":
            raise click.exceptions.Exit
        try:
            if command == "undo":
                self._undo()
            else:
                self._redo()
        except MoveError as error:
            _complain(str(error))

    def _undo(self) -> None:
        """Go back to a person's previous turn: a bot would only move again at once."""
        game = self._game
        if all(mark in self._bots for mark in game.rules.marks[: len(game.moves)]):
            raise MoveError("you have no move to undo")
        game.undo()
        while game.turn in self._bots:
            game.undo()
        click.echo(f"Back to turn {len(game.moves) + 1}\n{self._view(game.board)}\n")

    def _redo(self) -> None:
        while True:
            self._game.redo()
            click.echo(draw_turn(self._game, self._fifteen))
            if self._game.turn not in self._bots:
                return


def _ask(prompt: str) -> str:
    click.echo(prompt, nl=False)
    line = sys.stdin.readline() if sys.stdin else ""
    text = line.lstrip("\ufeff").strip()
    if not line or not sys.stdin.isatty():
        click.echo(text)  # no terminal has echoed it and ended the prompt's line
    if not line:
        raise BadInput("the input ended before the game did")
    if text.lower() in ("undo", "redo", "quit"):
        raise _Command(text.lower())
    return text


def _complain(message: str) -> None:
    click.echo(message, err=True)
