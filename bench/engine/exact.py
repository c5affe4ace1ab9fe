"""On small boards `hard` never gives away the value of a position. The solver checks each move."""

from collections.abc import Iterator
from random import Random

from bench.engine import Row, board_name
from bench.engine.timed import Timed
from ttt import Board, Player, Rules, bot, play
from ttt.search.classic import book
from ttt.search.classic.grid import grid_for
from ttt.search.classic.position import MOVER, NEXT, Position
from ttt.search.classic.solver import Solver, lines_in_time

GAMES = 1000
WON_GAMES = 200


class CheckedHard(Timed):
    """`hard` at a second a move, watched by a solver with no time limit and no book."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(bot("hard", seed=0))
        self.solver = Solver(grid_for(rules.size, rules.k), table_size=5_000_000)
        self.mistakes = 0

    def get_move(self, board: Board) -> int:
        cell = super().get_move(board)
        self.mistakes += not keeps_value(self.solver, Position.of(board.state), cell)
        return cell

    def row(self, what: str) -> Row:
        moves, slowest = len(self.times), max(self.times)
        measured = f"{self.mistakes} of {moves:,} moves, the slowest in {slowest:.2f} s"
        return Row(f"{what}, value given away", measured, "none", not self.mistakes)


class Sparring(Player):
    """Keeps the value of the position, but for a random slip now and then."""

    def __init__(self, solver: Solver, seed: int) -> None:
        self._solver = solver
        self._random = Random(seed)

    def get_move(self, board: Board) -> int:
        cells = board.get_available_moves()
        self._random.shuffle(cells)
        if self._random.random() < 0.15:
            return cells[0]
        position = Position.of(board.state)
        return next(cell for cell in cells if keeps_value(self._solver, position, cell))


def keeps_value(solver: Solver, position: Position, cell: int) -> bool:
    after = position.play(cell)
    if after.alive[1] & after.within[0]:
        return True
    if solver.wins(position):
        return solver.loses(after)
    return not solver.wins(after) or solver.loses(position)


def stakes(position: Position) -> tuple[int, ...] | None:
    """All that can still affect the result, or None if nobody has the moves to finish a line."""
    left = position.empty.bit_count()
    mine = lines_in_time(position, MOVER, (left + 1) // 2)
    theirs = lines_in_time(position, NEXT, left // 2)
    return (mine, theirs, position.gaps(mine | theirs), left) if mine | theirs else None


def against_every_reply(rules: Rules, marks: str = "XO") -> Row:
    """As each of `marks`. Positions count as one if they are symmetric or have the same stakes."""
    hard = CheckedHard(rules)

    def explore(board: Board, mark: str, seen: set[object]) -> None:
        position = Position.of(board.state)
        keys = {stakes(position), book.key(position)}
        if board.is_over() or None in keys or keys & seen:
            return
        seen |= keys
        cells = [hard.get_move(board)] if board.next_mark == mark else board.get_available_moves()
        for cell in cells:
            board.place_move(cell, board.next_mark)
            explore(board, mark, seen)
            board.undo_move()

    for mark in marks:
        explore(Board(rules), mark, set())
    return hard.row(f"{board_name(rules)} as {' and '.join(marks)}, every reply")


def in_varied_games(rules: Rules) -> Row:
    hard = CheckedHard(rules)
    for seed in range(GAMES):
        rivals = [
            bot("easy", seed),
            bot("medium", seed),
            bot("hard", seed),
            Sparring(hard.solver, seed),
            Sparring(hard.solver, seed),
        ]
        rival = rivals[seed % len(rivals)]
        play([rival, hard] if seed % 2 else [hard, rival], rules)
    return hard.row(f"{board_name(rules)}, {GAMES:,} games")


def wins_as_x(rules: Rules) -> Row:
    """Every first reply in turn, and then a bot."""
    won = 0
    for seed in range(WON_GAMES):
        hard, board = bot("hard", seed), Board(rules)
        rival = bot(("easy", "medium", "hard", "mcts")[seed % 4], seed, seconds=0.1)
        board.place_move(hard.get_move(board), "X")
        board.place_move(board.get_available_moves()[seed % (rules.cells - 1)], "O")
        while not board.is_over():
            player = hard if board.next_mark == "X" else rival
            board.place_move(player.get_move(board), board.next_mark)
        won += board.check_winner() == "X"
    return Row(f"{board_name(rules)}, won as X", f"{won} of {WON_GAMES}", "all", won == WON_GAMES)


def run() -> Iterator[Row]:
    for rules in Rules(), Rules(4, 3), Rules(4, 4), Rules(5, 4):
        yield against_every_reply(rules)
    yield in_varied_games(Rules(5, 4))
    yield in_varied_games(Rules(5, 5))
    yield wins_as_x(Rules(6, 4))
    yield against_every_reply(Rules(6, 4), "X")
