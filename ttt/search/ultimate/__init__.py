"""The engine of Ultimate."""

from ttt.search.outright import beginner
from ttt.search.ultimate.casual import amateur
from ttt.search.ultimate.lookahead import choose, weigh
from ttt.search.ultimate.solver import verdicts

__all__ = ["amateur", "beginner", "choose", "verdicts", "weigh"]
