"""Proofs for Ultimate: can one side force a win within so many moves, or ever?"""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from operator import itemgetter

from ttt.search.deadline import TABLE_SIZE, Deadline, OutOfTimeError
from ttt.search.ultimate.boards import ANYWHERE, Setting, completions, members, setting_of
from ttt.search.ultimate.lookahead import glance
from ttt.search.verdict import Verdict
from ttt.variants.ultimate import LINES, Ultimate


def verdicts(state: Ultimate, deadline: Deadline, focus: Sequence[int] = ()) -> dict[int, Verdict]:
    """Looks one move further at every cell in turn, so the distances are the shortest."""
    proved: dict[int, Verdict] = {}
    waiting = {}
    for cell in focus or state.moves():
        after = state.play(cell)
        if after.outcome:
            proved[cell] = Verdict("win", 1) if after.outcome.winner else Verdict("draw")
        else:
            waiting[cell] = setting_of(after)
    side = setting_of(state).side
    us, them = Attack(side, deadline), Attack(1 - side, deadline)
    with suppress(OutOfTimeError):
        for plies in count(1):
            if not waiting:
                break
            for cell, setting in list(waiting.items()):
                loss = them.needs(setting, plies)
                win = math.inf if loss <= plies else us.needs(setting, plies)
                if min(win, loss) <= plies:
                    proved[cell] = Verdict("win" if win < loss else "loss", plies + 1)
                elif win == loss == math.inf:
                    proved[cell] = Verdict("draw")
                else:
                    continue
                del waiting[cell]
    return proved


class Attack:
    """One side's attempt to win, whoever is to move."""

    def __init__(self, attacker: int, deadline: Deadline) -> None:
        self._attacker = attacker
        self._deadline = deadline
        self._table: dict[Setting, tuple[float, float]] = {}  # the fewest moves, and enough

    def needs(self, setting: Setting, plies: int) -> float:
        """At most `plies` if that many moves force a win. Else a lower bound, which may be inf."""
        boards, side, sent_to, mine, _, open_boards = setting
        attacks = side == self._attacker
        allowed = open_boards if sent_to == ANYWHERE else 1 << sent_to
        for board in members(completions(mine) & allowed):
            if boards[board].can_take[side]:
                return 1 if attacks else math.inf
        fewest, enough = self._table.get(setting) or (self._fewest(setting), math.inf)
        if not fewest <= plies < enough:
            return fewest if plies < fewest else enough
        self._deadline.check()

        needed = math.inf if attacks else 0
        for _, board, place, after in sorted(glance(setting), key=itemgetter(0), reverse=True):
            moves = 1 + self.needs(setting.play(board, place, after), plies - 1)
            needed = min(needed, moves) if attacks else max(needed, moves)
            if (moves <= plies) == attacks:
                break

        if len(self._table) >= TABLE_SIZE:
            self._table.clear()
        self._table[setting] = (fewest, needed) if needed <= plies else (needed, enough)
        return needed

    def _fewest(self, setting: Setting) -> float:
        """The moves of both sides before the attacker could win, even with the other's help."""
        gaps = [board.gaps[self._attacker] for board in setting.boards]
        marks = min([gaps[a] + gaps[b] + gaps[c] for a, b, c in LINES])
        return max(2 * marks - (setting.side == self._attacker), 2)
