"""Gomoku positions that X wins by a chain of fours of a given length.

They are made and marked by a plain search, which shares no code with the engine's.
"""

from collections import Counter
from itertools import chain
from random import Random
from typing import NamedTuple

from ttt import Rules
from ttt.rules import lines, lines_through

RULES = Rules(15, 5)
CELLS = frozenset(range(RULES.cells))
LINES = [frozenset(line) for line in lines(RULES.size, RULES.k)]
THROUGH = [[LINES[index] for index in found] for found in lines_through(RULES.size, RULES.k)]
TRIES = 30
MOST_BRANCHES = 60  # a wider search is not worth waiting for; each decoy doubles the width

Cells = frozenset[int]


class Draft(NamedTuple):
    x: Cells
    o: Cells
    kept: Cells  # empty cells that the chain will fill
    newest: Cells  # X's marks on the line of the first four


def gaps(mine: Cells, theirs: Cells, missing: int) -> set[Cells]:
    """The empty cells of each line that lacks so many of my marks and has none of theirs."""
    counts = Counter(chain.from_iterable(THROUGH[cell] for cell in mine))
    held = RULES.k - missing
    return {line - mine for line, n in counts.items() if n == held and theirs.isdisjoint(line)}


def shortest_chain(mine: Cells, theirs: Cells, branches: int | None = None) -> int | None:
    """The fewest of its own moves in which the mover wins by fours alone, found breadth first.

    With `branches`, it gives up once more positions than that are open at one depth.
    """
    if gaps(mine, theirs, 1):
        return 1
    layer, length = {(mine, theirs)}, 2
    while layer and (branches is None or len(layer) <= branches):
        later = set()
        for mine, theirs in layer:
            blocks, pairs = gaps(theirs, mine, 1), gaps(mine, theirs, 2)
            for cell in frozenset().union(*pairs):
                if blocks <= {frozenset([cell])}:
                    wins = frozenset().union(*(pair for pair in pairs if cell in pair)) - {cell}
                    if len(wins) > 1:
                        return length
                    later.add((mine | {cell}, theirs | wins))
        layer, length = later, length + 1
    return None


def puzzle(length: int, decoys: int, random: Random) -> tuple[Cells, Cells]:
    """X's marks and as many O's, where X's shortest chain has this length and O has none.

    A decoy is three more X's on a line, which offer a four that does not shorten the win.
    """
    while True:
        x, o, kept, _ = _grow(length, random)
        for _ in range(TRIES):
            ours = x
            for _ in range(decoys):
                if free := [line for line in LINES if line.isdisjoint(ours | o | kept)]:
                    ours = ours.union(random.sample(sorted(random.choice(free)), 3))
            theirs = o.union(random.sample(sorted(CELLS - ours - o - kept), len(ours) - len(o)))
            is_quiet = not gaps(theirs, ours, 0) and shortest_chain(theirs, ours) is None
            if is_quiet and shortest_chain(ours, theirs, MOST_BRANCHES * 2**decoys) == length:
                return ours, theirs


def _grow(length: int, random: Random) -> Draft:
    """Backwards from an open three, a move at a time, and back again from a dead end."""
    three = frozenset([111, 112, 113])
    drafts = [Draft(three, frozenset(), frozenset([109, 110, 114, 115]), three)]
    while len(drafts) + 1 < length:
        for _ in range(TRIES):
            draft = _one_move_earlier(drafts[-1], random)
            if draft and shortest_chain(draft.x, draft.o, MOST_BRANCHES) == len(drafts) + 2:
                drafts.append(draft)
                break
        else:
            del drafts[max(len(drafts) - random.randint(1, 3), 1) :]
    return drafts[-1]


def _one_move_earlier(draft: Draft, random: Random) -> Draft | None:
    """Lift one of X's marks, and arrange for X to play it as a four."""
    lifted = random.choice(sorted(draft.newest))
    x, kept = draft.x - {lifted}, draft.kept
    free = [
        line for line in THROUGH[lifted] if line.isdisjoint(draft.o | kept) and len(line & x) < 2
    ]
    if not free:
        return None
    line = random.choice(free)
    block = random.choice(sorted(line - draft.x))
    three = line - {lifted, block}
    x, kept = x | three, kept | {lifted, block}
    # O's close every other line that offers a four, or the chain would have a short cut.
    o = draft.o
    for gap in sorted(map(sorted, gaps(x, o, 2))):
        if o.isdisjoint(gap) and len(o) < len(x):
            o = o.union([cell for cell in gap if cell not in kept][:1])
    return Draft(x, o, kept, three)
