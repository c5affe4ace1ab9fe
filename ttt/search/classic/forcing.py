"""Wins in which every move is a threat, so that the defender has few replies or only one.

The words are gomoku's, whatever k is: a *four* threatens to win, and a *three* threatens a fork.
Every defence is tried, so a win found here is proved. Finding none proves nothing.
"""

from contextlib import suppress
from math import log
from typing import NamedTuple

from ttt.search.classic.grid import members
from ttt.search.classic.position import MOVER, NEXT, Position
from ttt.search.classic.solver import UNLIMITED
from ttt.search.deadline import NEVER, TABLE_SIZE, Deadline, OutOfTimeError

FOURS, THREES = 2, 3  # the most empty cells on a line where the attacker may play
PROMISE = (1.0, 1.0, 0.25)  # of each line through a cell that is within two, three or four moves


class Effort(NamedTuple):
    """How hard to look. In a `linked` attack each threat builds on an earlier one.

    Most wins are linked, and looking for those first avoids trying every combination of threats
    that have nothing to do with each other. A `narrow` attack avoids that another way: the worse
    a threat looks, the more of the `moves` it uses up.
    """

    threats: int
    moves: int
    linked: bool = True
    narrow: bool = False


EFFORTS = (  # cheapest first
    Effort(FOURS, 5),
    Effort(FOURS, UNLIMITED),
    Effort(THREES, 3),
    Effort(FOURS, UNLIMITED, linked=False),
    *(Effort(THREES, moves, linked=False, narrow=True) for moves in (4, 5, 6, 7, 8, 10, 12)),
)
CHAINS = tuple(effort for effort in EFFORTS if effort.threats == FOURS)


class ForcingSearch:
    """For two sides. It remembers what failed and what worked, so related questions are quick."""

    def __init__(self) -> None:
        self._too_few: dict[tuple[int, ...], float] = {}
        self._winning_cells = 0
        self._effort = EFFORTS[0]
        self._deadline = NEVER

    def attack(self, position: Position, effort: Effort, deadline: Deadline) -> int | None:
        """The first cell of a forced win for the mover, if this effort finds one."""
        return self._attack(position, effort.moves, self._begin(position, effort, deadline))

    def loses(self, position: Position, effort: Effort, deadline: Deadline) -> bool:
        """Whether the mover is under a threat that this effort shows to be past defending."""
        return self._defend(position, effort.moves, self._begin(position, effort, deadline))

    def winning_move(self, position: Position, deadline: Deadline) -> int | None:
        """The first cell of a forced win, as short a one as there is time to find."""
        found = None
        for effort in EFFORTS:
            with suppress(OutOfTimeError):
                found = self.attack(position, effort, deadline.share(0.7))
                if found is not None:
                    for moves in range(2, effort.moves):
                        shorter = self.attack(position, effort._replace(moves=moves), deadline)
                        if shorter is not None:
                            return shorter
            if found is not None:
                break
        return found

    def defences(self, position: Position, cells: list[int], deadline: Deadline) -> list[int]:
        """Those of `cells` that hold out longest against the next side's chains of fours."""
        for effort in CHAINS:
            with suppress(OutOfTimeError):
                if self.attack(position.skip(), effort, deadline.share(0.5)) is not None:
                    holding = self._holding(position, cells, effort, deadline.share(0.8))
                    if not holding:
                        break
                    cells = holding
        return cells

    def _holding(
        self, position: Position, cells: list[int], effort: Effort, deadline: Deadline
    ) -> list[int]:
        """The cells shown to hold or, if time ends before one is, those not yet refuted."""
        fours = position.threats(MOVER)
        holding: list[int] = []
        # A four of our own mostly just delays, so it is the last resort.
        queue = sorted(
            cells, key=lambda cell: (fours >> cell & 1, ~self._winning_cells >> cell & 1)
        )
        for index, cell in enumerate(queue):
            if holding and fours >> cell & 1:
                break
            try:
                if self._holds(position, cell, effort, deadline):
                    holding.append(cell)
            except OutOfTimeError:
                holding = holding or queue[index:]
                break
        return sorted(holding, key=cells.index)

    def _holds(self, position: Position, cell: int, effort: Effort, deadline: Deadline) -> bool:
        deadline.check()
        after = position.play(cell)
        if after.wins(MOVER) or not after.wins(NEXT):
            return self.attack(after, effort, deadline) is None
        blocked = after.play(members(after.wins(NEXT))[0])
        if blocked.wins(MOVER) or self.attack(blocked.skip(), effort, deadline) is None:
            return True
        replies = members(blocked.urgent() or blocked.replies())
        return any(self._holds(blocked, reply, effort, deadline) for reply in replies)

    def _begin(self, position: Position, effort: Effort, deadline: Deadline) -> int:
        """Set up a search, and return its focus: the lines that the attack has touched so far."""
        self._effort, self._deadline = effort, deadline
        return 0 if effort.linked else position.grid.all_lines

    def _attack(self, position: Position, moves: float, focus: int) -> int | None:
        if wins := position.wins(MOVER):
            return members(wins)[0]
        blocks = position.wins(NEXT)
        if blocks.bit_count() > 1:
            return None
        if forks := position.forks(MOVER) & (blocks or position.empty):
            self._winning_cells |= forks
            return members(forks)[0]

        key = (*position.marks, focus, self._effort.threats, self._effort.narrow)
        if not blocks and moves <= self._too_few.get(key, 2):
            return None
        self._deadline.check()
        # A block is free, or the defender could push any win out of sight with idle fours.
        left = moves if blocks or moves == UNLIMITED else moves - 1
        for rank, cell in enumerate(members(blocks) or self._threatening(position, focus)):
            doubt = log(rank + 1) if self._effort.narrow else 0
            if rank and moves - doubt <= 2:
                break
            touched = focus | position.grid.lines_of[cell]
            if self._defend(position.play(cell), left - doubt, touched):
                self._winning_cells |= 1 << cell
                return cell
        if len(self._too_few) >= TABLE_SIZE:
            self._too_few.clear()
        self._too_few[key] = moves
        return None

    def _defend(self, position: Position, moves: float, focus: int) -> bool:
        if position.wins(MOVER):
            return False
        blocks = position.wins(NEXT)
        if blocks.bit_count() > 1:
            return True
        if not blocks and not position.forks(NEXT):
            return False
        # The reply that refutes an attack is usually where both sides have lines.
        busy = [(alive & position.within[THREES], 1.0) for alive in position.alive]
        for cell in members(blocks) or position.ranked(members(position.replies()), busy):
            if self._attack(position.play(cell), moves, focus) is None:
                return False
        return True

    def _threatening(self, position: Position, focus: int) -> list[int]:
        """The cells that may make a threat, with those that won elsewhere first."""
        mine, within = position.alive[MOVER], position.within
        # A side that is threatened with a fork has no time for threes.
        lines = mine & within[FOURS if position.forks(NEXT) else self._effort.threats]
        cells = position.gaps(lines & focus if focus else lines)
        # A cell on just one line that lacks three marks threatens no fork.
        cells &= position.threats(MOVER) | position.grid.crossings(lines)
        weights = [(mine & near, worth) for near, worth in zip(within[2:], PROMISE, strict=False)]
        proven = cells & self._winning_cells
        return position.ranked(members(proven), weights) + position.ranked(
            members(cells ^ proven), weights
        )
