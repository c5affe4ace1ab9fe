"""Bots by name, and from a user's own file. Only the command line loads such files."""

import random
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from inspect import isfunction
from itertools import count
from operator import index
from pathlib import Path
from types import ModuleType
from typing import Any

import click

from ttt import Board, MoveError, Player, bot
from ttt.players import ForfeitError
from ttt_app.cli.options import BadInput

_FILE = re.compile(r"(.+\.py)(?::(.*))?", re.IGNORECASE)
_LOADED = count()


class NameOrFile(click.Choice[str]):
    """One of these names, or FILE.py, or FILE.py:Class."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(list(names), case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return str(value) if _FILE.fullmatch(value) else super().convert(value, param, ctx)
        except click.BadParameter as error:
            self.fail(f"{error.message} For a bot of your own, write FILE.py.", param, ctx)


def entrant(name: str, seconds: float) -> Callable[[int], Player]:
    """What makes this bot for one game, from a seed."""
    if found := _FILE.fullmatch(name):
        neighbours = _Neighbours(Path(found[1]).resolve().parent)
        with neighbours.in_reach():
            return partial(_OwnBot, name, found[1], _load(*found.groups()), neighbours)
    return lambda seed: bot(name, seed, seconds)


class _Neighbours:
    """The files that one bot imports. Python would give every bot the first `helper` it met."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._path = str(folder), [str(folder), *sys.path]
        self._modules: dict[str, ModuleType] = {}

    @contextmanager
    def in_reach(self) -> Iterator[None]:
        shared_path, shared = sys.path, set(sys.modules)
        sys.path = self._path
        sys.modules.update(self._modules)
        try:
            yield
        finally:
            folders = {self._folder, *(set(sys.path) - set(shared_path))}  # it may have added some
            for name in sys.modules.keys() - shared:
                if name not in self._modules and _is_from(folders, name):
                    self._modules[name] = sys.modules[name]
            self._path, sys.path = sys.path, shared_path
            for name in self._modules:
                sys.modules.pop(name, None)


def _is_from(folders: set[str], name: str) -> bool:
    """Whether a module, or the package that holds it, stands directly in one of these folders."""
    spec = getattr(sys.modules.get(name.partition(".")[0]), "__spec__", None)
    if not spec:
        return False
    places = spec.submodule_search_locations or [spec.origin] * spec.has_location
    return any(
        Path(at).parent.resolve() == Path(each).resolve() for at in places for each in folders
    )


class _OwnBot:
    """Forfeits, and says why, where the user's code raises or chooses a cell that it may not."""

    def __init__(
        self, name: str, file: str, make: Callable[[], Any], neighbours: _Neighbours, seed: int
    ) -> None:
        self._name, self._file, self._make, self._neighbours = name, file, make, neighbours
        self._player: Any = None
        random.seed(seed)  # so that --seed repeats a bot that uses the module's own dice

    def get_move(self, board: Board) -> int:
        try:
            with self._neighbours.in_reach():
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
    source = Path(file).read_bytes()
    module = ModuleType(f"ttt_entrant_{next(_LOADED)}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # dataclasses and pickle look a module up by its name
    try:
        exec(compile(source, file, "exec"), vars(module))
        make = (lambda: module) if class_name is None else getattr(module, class_name, None)
        takes_board = isfunction(make) and make.__code__.co_argcount > len(make.__defaults__ or ())
        player = make() if callable(make) and not takes_board else None
    except (Exception, SystemExit) as error:
        raise BadInput(f"{file} cannot be loaded: {_described(error, file)}") from error
    if takes_board:
        rename = "" if class_name == "get_move" else "name it get_move and "
        raise BadInput(f"{class_name} is a function, not a class; {rename}write {file} alone")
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
