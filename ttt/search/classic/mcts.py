"""Monte Carlo tree search (UCT) for any number of sides. It knows the rules and little else."""

from dataclasses import dataclass, field
from math import log, sqrt
from random import Random

from ttt.search.classic.grid import members
from ttt.search.classic.heuristic import nearby
from ttt.search.classic.position import MOVER, Position
from ttt.search.deadline import Deadline
from ttt.variants.state import State

EXPLORATION = 1.0
PLAYOUTS_PER_CELL = 400  # enough to settle a small board early, and so repeatably
MOST_PLAYOUTS = 50_000  # each adds a node, so this bounds the tree
WIDE_BOARD = 6  # from this size the tree tries only cells next to a mark


@dataclass(slots=True)
class _Node:
    """`reward` is the total for the side that played `cell`."""

    cell: int
    untried: list[int] | None = None
    children: list["_Node"] = field(default_factory=list)
    visits: int = 0
    reward: float = 0.0

    def most_hopeful_child(self) -> "_Node":
        curiosity = EXPLORATION * sqrt(log(self.visits))
        return max(self.children, key=lambda c: c.reward / c.visits + curiosity / sqrt(c.visits))


def choose(state: State, random: Random, deadline: Deadline) -> int:
    """The cell that the search visits most."""
    position = Position.of(state)
    if urgent := position.urgent():
        return random.choice(members(urgent))
    root = _Node(cell=-1)
    for _ in range(min(PLAYOUTS_PER_CELL * position.empty.bit_count(), MOST_PLAYOUTS)):
        _grow(root, position, random)
        if deadline.passed():
            break
    return max(root.children, key=lambda child: (child.visits, child.reward)).cell


def _grow(root: _Node, position: Position, random: Random) -> None:
    """Walk down to a new node, play the game out from there, and credit the path."""
    sides = len(position.marks)
    node, path = root, []
    while position.empty and not position.wins(MOVER):
        if node.untried is None:
            is_wide = position.grid.size >= WIDE_BOARD
            cells = position.urgent() or (nearby(position) if is_wide else position.empty)
            node.untried = members(cells)
            random.shuffle(node.untried)
        if node.untried:
            node.children.append(_Node(node.untried.pop()))
            node = node.children[-1]
        else:
            node = node.most_hopeful_child()
        path.append(node)
        position = position.play(node.cell)
        if not node.visits:
            break

    plies = _playout(position, random)
    root.visits += 1
    for ply, node in enumerate(path):
        node.visits += 1
        if plies is None:
            node.reward += 1 / sides
        elif (len(path) + plies - ply) % sides == 0:
            node.reward += 1


def _playout(position: Position, random: Random) -> int | None:
    """Block or else play at random. The number of moves before the winning one, or None."""
    cells = members(position.empty)
    random.shuffle(cells)
    for plies in range(len(cells)):
        if position.wins(MOVER):
            return plies
        if not any(position.alive):
            break
        cell = position.urgent().bit_length() - 1
        while cell < 0 or not position.empty >> cell & 1:
            cell = cells.pop()
        position = position.play(cell)
    return None
