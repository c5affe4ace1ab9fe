"""K in a row on an N×N board. The names in `__all__` are public; everything else is private."""

from ttt.board import Board
from ttt.bots import LEVELS, bot
from ttt.coach.analysis import analyse
from ttt.coach.estimates import Estimate, estimate
from ttt.errors import (
    CellTakenError,
    GameOverError,
    MoveError,
    NotYourTurnError,
    OffBoardError,
    WrongBoardError,
)
from ttt.game import Game
from ttt.lab.referee import referee
from ttt.players import HumanPlayer, Player, ScriptedPlayer, play
from ttt.rules import Outcome, Rules
from ttt.search.verdict import Verdict

__all__ = [
    "LEVELS",
    "Board",
    "CellTakenError",
    "Estimate",
    "Game",
    "GameOverError",
    "HumanPlayer",
    "MoveError",
    "NotYourTurnError",
    "OffBoardError",
    "Outcome",
    "Player",
    "Rules",
    "ScriptedPlayer",
    "Verdict",
    "WrongBoardError",
    "analyse",
    "bot",
    "estimate",
    "play",
    "referee",
]
