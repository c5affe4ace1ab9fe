"""Boards drawn as text, and a plain minimax that shares no code with the engine."""

from functools import cache
from random import Random

from ttt import Board, Game, Rules, Verdict
from ttt.notation import cell_name, parse_cell
from ttt.search.deadline import Deadline

OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}


def drawn(picture, k=None, players=2, teams=False):
    rows = picture.split()
    board = Board(Rules(len(rows), k, players, teams))
    for cell, mark in enumerate("".join(rows)):
        if mark != ".":
            board.place_move(cell, mark)
    return board


def after(names, size=3, k=None):
    return Game.from_moves([parse_cell(name, size) for name in names.split()], Rules(size, k)).board


def named(cells, size=3):
    return {cell_name(cell, size) for cell in cells}


def answer(player, board):
    return cell_name(player.get_move(board), board.rules.size)


def played(board, cell):
    board = board.copy()
    board.place_move(cell, board.next_mark)
    return board


def unfinished(rules, empty, seed):
    """A random board with so many empty cells, on which no side can win with one move."""
    random = Random(seed)
    while True:
        board = Board(rules)
        for cell in random.sample(range(rules.cells), rules.cells):
            if not has_threat(trial := played(board, cell), cell):
                board = trial
            if len(board.get_available_moves()) == empty:
                return board


def has_threat(board, cell):
    """Whether a line through the cell is one move from complete."""
    rules, text = board.rules, "".join(board.rows())
    for line in _through(rules.size, rules.k, cell):
        sides = [rules.side_of(text[each]) for each in line if text[each] != "."]
        if len(sides) == rules.k - 1 and len(set(sides)) == 1:
            return True
    return False


steps = Deadline.of_steps


def steps_taken(search):
    """How often `search(deadline)` looks at the clock, which is once for each position it opens."""
    looks = []
    search(Deadline(1, lambda: looks.append(1) or 0))
    return len(looks) - 1


def has_chain(board, mark):
    """Whether `mark`, if it were to move, could win by fours alone."""
    lines, text = _lines(board.rules.size, board.rules.k), "".join(board.rows())

    def gaps(mine, theirs, count):
        return {line - mine for line in lines if len(line - mine) == count and not line & theirs}

    @cache
    def wins(mine, theirs):
        for cell in set().union(*gaps(mine, theirs, 2)):
            if gaps(theirs, mine | {cell}, 1):
                continue
            blocks = set().union(*gaps(mine | {cell}, theirs, 1))
            if len(blocks) > 1 or wins(mine | {cell}, theirs | blocks):
                return True
        return False

    mine = frozenset(cell for cell, each in enumerate(text) if each == mark)
    theirs = frozenset(cell for cell, each in enumerate(text) if each != ".") - mine
    return bool(gaps(mine, theirs, 1)) or wins(mine, theirs)


def naive_verdicts(board):
    rules, text = board.rules, "".join(board.rows())
    ours = rules.side_of(board.next_mark)
    mine, theirs = (
        frozenset(c for c, m in enumerate(text) if m != "." and (rules.side_of(m) == ours) == side)
        for side in (True, False)
    )
    return _verdicts(rules.size, rules.k, mine, theirs)


def best_of(verdicts):
    """The soonest win, or else a draw, or else the latest loss."""
    signs = {"win": 1, "draw": 0, "loss": -1}
    return max(verdicts.values(), key=lambda each: signs[each.result] / (each.plies or 1))


@cache
def _verdicts(size, k, mine, theirs):
    verdicts, empty = {}, set(range(size * size)) - mine - theirs
    for cell in empty:
        held = mine | {cell}
        if any(line <= held for line in _through(size, k, cell)):
            verdicts[cell] = Verdict("win", 1)
        elif len(empty) == 1:
            verdicts[cell] = Verdict("draw")
        else:
            reply = _best(size, k, theirs, held)
            verdicts[cell] = Verdict(OPPOSITE[reply.result], reply.plies and reply.plies + 1)
    return verdicts


@cache
def _best(size, k, mine, theirs):
    return best_of(_verdicts(size, k, mine, theirs))


@cache
def _through(size, k, cell):
    return [line for line in _lines(size, k) if cell in line]


@cache
def _lines(size, k):
    runs = (
        [(row + step * down, column + step * right) for step in range(k)]
        for row in range(size)
        for column in range(size)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
    )
    return [
        frozenset(row * size + column for row, column in run)
        for run in runs
        if all(0 <= part < size for place in run for part in place)
    ]


@cache
def classic_boards():
    """Every unfinished 3×3 board."""
    boards, layer = [], [Board()]
    while layer:
        boards += layer
        later = (played(board, cell) for board in layer for cell in board.get_available_moves())
        layer = list({repr(board): board for board in later if not board.is_over()}.values())
    return boards
