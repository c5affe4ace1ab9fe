"""Verdicts for the analysis board."""

from dataclasses import asdict

from ttt import Game
from ttt.coach.estimates import STEPS
from ttt.coach.study import study
from ttt.lab.moves import play_what_fits, play_written
from ttt.notation import parse_moves
from ttt.search.engines import is_solved_at_once
from ttt_app.games.marks import as_begun_by, read_first_mark
from ttt_app.games.setup import WithRules, read_moves
from ttt_app.games.view import position_of
from ttt_app.refusal import Json
from ttt_app.site.quotas import Caller
from ttt_app.site.services import Site


class Question(WithRules):
    moves: tuple[int, ...] = ()
    first: str = "X"


class Written(WithRules):
    text: str = ""
    from_size: int | None = None
    first: str = "X"


def written_position(written: Written) -> Json:
    """The position after as many of the written moves as can be made, and why not the rest."""
    game = Game(written.rules())
    first = read_first_mark(written.first, game.rules)
    problem, left_out = None, 0
    try:
        if written.from_size is None:
            play_written(game, written.text)
        else:
            size = WithRules(size=written.from_size).rules().size
            cells = list(parse_moves(written.text, size))
            play_what_fits(game, cells, size)
            left_out = len(cells) - len(game.moves)
    except ValueError as error:
        problem = error.args[0]
    reply = {**_standing(game), "moves": game.moves, "problem": problem, "left_out": left_out}
    return as_begun_by(first, game.rules, reply)


def analysis(site: Site, caller: Caller, question: Question) -> Json:
    rules = question.rules()
    game = read_moves(question.moves, rules)
    first = read_first_mark(question.first, rules)
    site.quotas.spend("analyses", caller)
    if is_solved_at_once(rules) or game.outcome:
        verdicts, estimate, line = study(rules, game.moves, STEPS)
    else:
        with site.quotas.holding("analyses", caller):
            verdicts, estimate, line = site.searches.run_counted(
                study, rules, game.moves, owner=caller.owner, steps=STEPS
            )
    return {
        **as_begun_by(first, rules, _standing(game)),
        "verdicts": {str(cell): asdict(verdict) for cell, verdict in verdicts.items()},
        "estimate": estimate and asdict(estimate),
        "line": line,
    }


def _standing(game: Game) -> Json:
    outcome = game.outcome and asdict(game.outcome)
    return {**position_of(game.board), "turn": game.turn, "outcome": outcome}
