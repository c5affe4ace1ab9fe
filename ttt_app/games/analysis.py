"""Verdicts for the analysis board."""

from dataclasses import asdict

from msgspec import Struct

from ttt import analyse
from ttt.coach.analysis import analysis_is_instant
from ttt_app.background.searches import Lane
from ttt_app.games.setup import read_moves, read_rules
from ttt_app.games.view import position_of
from ttt_app.quotas import Caller
from ttt_app.refusal import Json
from ttt_app.site import Site

SECONDS = 1.0


class Question(Struct):
    size: int = 3
    k: int | None = None
    moves: tuple[int, ...] = ()


def analysis(site: Site, caller: Caller, question: Question) -> Json:
    rules = read_rules(question.size, question.k)
    game = read_moves(question.moves, rules)
    site.quotas.spend("analyses", caller)
    if analysis_is_instant(rules) or game.outcome:
        verdicts = analyse(game.board)
    else:
        with site.quotas.holding("analyses", caller):
            verdicts = site.searches.run(
                Lane.COACH, analyse, game.board, owner=caller.owner, seconds=SECONDS
            )
    return {
        **position_of(game.board),
        "turn": game.turn,
        "outcome": game.outcome and asdict(game.outcome),
        "verdicts": {str(cell): asdict(verdict) for cell, verdict in verdicts.items()},
    }
