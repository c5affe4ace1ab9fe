"""Bots by name, and from a user's own file. Only the command line loads such files."""

import random
import re
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from operator import index
from pathlib import Path
from types import ModuleType
from typing import Any

import click

from ttt import Board, MoveError, Player, bot
from ttt.players import ForfeitError
from ttt_app.cli.options import BadInput

_FILE = re.compile(r"(.+\.py)(?::(.*))?", re.IGNORECASE)


class NameOrFile(click.Choice[str]):
    """One of these names, or FILE.py, or FILE.py:Class."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(list(names), case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(value) if _FILE.fullmatch(value) else super().convert(value, param, ctx)


def entrant(name: str, seconds: float) -> Callable[[int], Player]:
    """What makes this bot for one game, from a seed."""
    if found := _FILE.fullmatch(name):
        return partial(_OwnBot, name, found[1], _load(*found.groups()))
    return lambda seed: bot(name, seed, seconds)


class _OwnBot:
    """Forfeits, and says why, where the user's code raises or chooses a cell that it may not."""

    def __init__(self, name: str, file: str, make: Callable[[], Any], seed: int) -> None:
        self._name, self._file, self._make = name, file, make
        self._player: Any = None
        random.seed(seed)  # so that --seed repeats a bot that uses the module's own dice

    def get_move(self, board: Board) -> int:
        try:
            if self._player is None:
                self._player = self._make()
            choice = self._player.get_move(board.copy())
        except (Exception, SystemExit) as error:
            raise self._forfeit(board, f"it raised {_described(error, self._file)}") from error
        try:
            cell = choice if isinstance(choice, bool) else index(choice)
            board.require_move(cell, board.next_mark)
        except (TypeError, MoveError) as error:
            why = error if isinstance(error, MoveError) else "a cell is a whole number"
            raise self._forfeit(board, f"it played {choice!r:.40}, but {why}") from error
        return cell

    def _forfeit(self, board: Board, cause: str) -> ForfeitError:
        start = "\r" if sys.stderr and sys.stderr.isatty() else ""  # over a tournament's counter
        position = "/".join(board.rows())
        click.echo(
            f"{start}{self._name} forfeits as {board.next_mark} at {position}: {cause}", err=True
        )
        return ForfeitError(board.next_mark)


def _load(file: str, class_name: str | None) -> Callable[[], Any]:
    """Run the file, and return what makes a player. With no class, the module is the player."""
    path = Path(file)
    source = path.read_bytes()
    module = ModuleType(f"ttt_entrant_{len(sys.modules)}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # dataclasses and pickle look a module up by its name
    sys.path.append(str(path.resolve().parent))  # it may import the files beside it
    try:
        exec(compile(source, file, "exec"), vars(module))
        make = (lambda: module) if class_name is None else getattr(module, class_name, None)
        player = make() if callable(make) else None
    except (Exception, SystemExit) as error:
        raise BadInput(f"{file} cannot be loaded: {_described(error, file)}") from error
    if not callable(make):
        raise BadInput(f"{file} has no class {class_name!r}")
    if not callable(getattr(player, "get_move", None)):
        hint = "" if class_name else f"; for a class, write {file}:Class"
        raise BadInput(f"{class_name or file} does not define get_move(board){hint}")
    return make


def _described(error: BaseException, file: str) -> str:
    """The error in one line, with the last line of the user's file that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f" (line {frame.lineno})" for frame in frames if frame.filename == file]
    message = " ".join(str(error).split())
    return f"{type(error).__name__}{': ' if message else ''}{message}{''.join(lines[-1:])}"
