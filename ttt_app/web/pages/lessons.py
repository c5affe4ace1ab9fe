"""Each game's rule, as a sentence and a position to picture."""

from functools import cache

from ttt import Game, Rules
from ttt.variants import VARIANTS
from ttt.words import t
from ttt_app.games.view import position_of
from ttt_app.refusal import Json


@cache
def lesson(variant: str, k: int = 3) -> Json:
    row = VARIANTS[variant]
    rules = Rules(row.size or k, row.k or k, variant=variant)
    game = Game.from_moves(row.example or _diagonal(k), rules)
    return {
        **position_of(game.board),
        "title": row.label if row.size else t("{k} in a row", k=k),
        "rule": row.rule,
        "caption": row.caption,
        "last": game.moves[-1],
        "line": game.outcome.line if game.outcome else (),
    }


def _diagonal(k: int) -> list[int]:
    """X makes a line of `k`, with O always beside it."""
    return [cell + beside for cell in range(0, k * k, k + 1) for beside in (0, 1)][:-1]
