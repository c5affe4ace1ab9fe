"""The exact solver for two sides. Whatever it answers is proved."""

from collections.abc import Iterator
from operator import or_

from ttt.search.classic.blocking import can_pair, potential
from ttt.search.classic.grid import Grid, members
from ttt.search.classic.position import MOVER, NEXT, Position
from ttt.search.deadline import NEVER, TABLE_SIZE, Deadline
from ttt.search.verdict import Value

Images = tuple[int, ...]

UNLIMITED = 999
FEW_CELLS = 36
LITTLE_HOPE = 1.2  # above this potential a pairing is too rare to be worth looking for


def is_within_reach(position: Position) -> bool:
    """Whether the solver has a fair chance: few cells still matter, or nobody has much hope."""
    mine, theirs = position.alive
    if position.gaps(mine | theirs).bit_count() <= FEW_CELLS:
        return True
    return max(potential(position, mine), potential(position, theirs)) < LITTLE_HOPE


class Solver:
    """Alpha-beta with a null window: can the *attacker* force a line within so many moves?

    A draw is "no" for both sides. Asking about one side at a time lets a branch end as soon as
    that side's lines can all be blocked, long before the board is full.

    The table outlives a search that runs out of time, so asking again resumes the work.
    """

    def __init__(self, grid: Grid, table_size: int = TABLE_SIZE) -> None:
        self._attacker_images = grid.images
        self._defender_images = [[bit << grid.size**2 for bit in bits] for bits in grid.images]
        self._table_size = table_size
        self._table: dict[int, tuple[int, int]] = {}  # too few moves to win in, and enough
        self._deadline = NEVER

    def wins(self, position: Position, deadline: Deadline = NEVER, moves: int = UNLIMITED) -> bool:
        """Whether the mover can force a line within `moves` of its own."""
        self._deadline = deadline
        return self._attack(position, position.images(), moves)

    def loses(self, position: Position, deadline: Deadline = NEVER, moves: int = UNLIMITED) -> bool:
        """Whether the other side can force a line within `moves` of its own."""
        self._deadline = deadline
        return self._defend(position, position.skip().images(), moves)

    def winning_move(self, position: Position, deadline: Deadline = NEVER) -> int | None:
        """A cell that wins, or None if there is none."""
        if wins := position.wins(MOVER):
            return members(wins)[0]
        if not self.wins(position, deadline):
            return None
        # In the order of the search just made, whose answers are still in the table.
        cells = _choices(position, position.urgent() or position.replies(), *position.alive)
        return next(cell for cell in cells if self.loses(position.play(cell), deadline))

    def result(self, position: Position, deadline: Deadline = NEVER) -> Value:
        """The mover's result with best play."""
        if self.wins(position, deadline):
            return "win"
        return "loss" if self.loses(position, deadline) else "draw"

    def plies(self, position: Position, result: Value, deadline: Deadline = NEVER) -> int:
        """How long a position that is known to be a win or a loss lasts with best play."""
        is_over_in = self.wins if result == "win" else self.loses
        moves = 1
        while not is_over_in(position, deadline, moves):
            moves += 1
        return 2 * moves - (result == "win")

    def _attack(self, position: Position, images: Images, moves: int) -> bool:
        if position.wins(MOVER):
            return moves >= 1
        moves = min(moves, (position.empty.bit_count() + 1) // 2)
        blocks = position.wins(NEXT)
        if moves < 2 or blocks.bit_count() > 1:
            return False
        if position.forks(MOVER) & (blocks or position.empty):
            return True

        key = min(images)
        # With no fork, two moves are too few.
        too_few, enough = self._table.get(key, (2, UNLIMITED))
        if not too_few < moves < enough:
            return moves >= enough
        self._deadline.check()

        attacking = lines_in_time(position, MOVER, moves)
        defending = lines_in_time(position, NEXT, moves - 1)
        won = False
        if blocks or not _is_blocked(position, attacking):
            for cell in _choices(position, blocks or position.replies(), attacking, defending):
                after = tuple(map(or_, images, self._attacker_images[cell]))
                if won := self._defend(position.play(cell), after, moves - 1):
                    break

        if len(self._table) >= self._table_size:
            self._table.clear()
        self._table[key] = (too_few, moves) if won else (moves, enough)
        return won

    def _defend(self, position: Position, images: Images, moves: int) -> bool:
        if position.wins(MOVER):
            return False
        blocks = position.wins(NEXT)
        if blocks.bit_count() > 1:
            return moves >= 1
        moves = min(moves, position.empty.bit_count() // 2)
        attacking = lines_in_time(position, NEXT, moves)
        defending = lines_in_time(position, MOVER, moves)
        if moves < 2 or potential(position, attacking) < 1:
            return False
        for cell in _choices(position, blocks or position.replies(), attacking, defending):
            after = tuple(map(or_, images, self._defender_images[cell]))
            if not self._attack(position.play(cell), after, moves):
                return False
        return True


def lines_in_time(position: Position, side: int, moves: int) -> int:
    """The lines that `side` could finish in so many moves. No others affect the answer."""
    return position.alive[side] & position.within[min(moves, position.grid.k)]


def _is_blocked(position: Position, attacking: int) -> bool:
    """Whether an attacker who is to move is stopped without any search."""
    hope = potential(position, attacking)
    return hope < 0.5 or (hope < LITTLE_HOPE and can_pair(position, attacking))


def _choices(position: Position, cells: int, attacking: int, defending: int) -> Iterator[int]:
    """The cells that are worth trying, likeliest first.

    A cell is left out if all its lines pass through one already tried, which is at least as good.
    """
    if cells.bit_count() <= 1:
        yield from members(cells)
        return
    weights = []
    for gaps in range(2, position.grid.k + 1):
        lines = position.within[gaps] ^ position.within[gaps - 1]
        weights += [(lines & attacking, 0.5**gaps), (lines & defending, 0.8 * 0.5**gaps)]
    tried: list[int] = []
    for cell in position.ranked(members(cells), weights):
        lines = position.grid.lines_of[cell] & (attacking | defending)
        for others in tried:
            if lines | others == others:
                break
        else:
            tried.append(lines)
            yield cell
