"""The engine of classic, on any board and between any sides."""

from ttt.search.classic.casual import amateur, beginner
from ttt.search.classic.proofs import verdicts
from ttt.search.classic.strongest import choose, weigh

__all__ = ["amateur", "beginner", "choose", "verdicts", "weigh"]
