"""Iterative-deepening alpha-beta for Ultimate.

A side's hope is the sum, over the eight big lines, of the product of its chances of taking their
three boards. That sum is linear in each board's chance, so one set of weights scores all of a
position's moves without playing them.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import itemgetter
from random import Random

from ttt.search.deadline import TABLE_SIZE, Deadline, OutOfTimeError
from ttt.search.ultimate.boards import ANYWHERE, Setting, Small, completions, members, setting_of
from ttt.search.verdict import Guess
from ttt.variants.ultimate import CELLS, Ultimate

WIN = 1000.0  # less the moves that it takes
DECIDED = WIN - 100
REPLY = 0.5  # the share of the opponent's best reply that a move is charged
FREE_CHOICE = 0.05  # what it costs besides to let the opponent play anywhere
FULL_WIDTH = 3  # moves after these are first tried less deeply
NARROW = 1e-9
OPENING = 12  # moves
WHIM = 0.03  # the most that chance adds to the score of one of them

Option = tuple[float, int, int, Small]  # a move's score at a glance, board, place and result
_SCORE = itemgetter(0)


def choose(state: Ultimate, random: Random, deadline: Deadline) -> int:
    """The best cell after the deepest search that there is time for. Ties go to chance.

    So do near ties in the opening, or every game would begin alike, and many would end alike.
    """
    setting = setting_of(state)
    options = glance(setting)
    if len(options) == 1:
        return _cell(options[0])
    random.shuffle(options)
    whims = {each: random.uniform(0, WHIM) for each in options} if state.played < OPENING else {}
    return _deepen(setting, options, whims, deadline.share(0.98)).cell


def weigh(state: Ultimate, cells: Sequence[int], deadline: Deadline) -> Guess:
    setting = setting_of(state)
    options = [each for each in glance(setting) if _cell(each) in cells]
    return _deepen(setting, options, {}, deadline)


def _deepen(
    setting: Setting, options: list[Option], whims: Mapping[Option, float], deadline: Deadline
) -> Guess:
    search = _Search(deadline)
    options.sort(key=_SCORE, reverse=True)
    cells_left = sum(board.empty.bit_count() for board in setting.boards)
    scores = [options[0][0]]
    with suppress(OutOfTimeError):
        for reach in range(2, cells_left + 1):
            if abs(scores[-1]) > DECIDED:
                break
            best = search.score(setting, options[0], reach, 0, -WIN, WIN)
            for option in options[1:]:
                to_beat = best + whims.get(options[0], 0) - whims.get(option, 0)
                if (score := search.rival(setting, option, reach, 0, 0, to_beat, WIN)) > to_beat:
                    best = score
                    options.remove(option)
                    options.insert(0, option)
            scores.append(best)
    return Guess.after(scores, _cell(options[0]))


def _cell(option: Option) -> int:
    _, board, place, _ = option
    return CELLS[board][place]


class _Search:
    def __init__(self, deadline: Deadline) -> None:
        self._check = deadline.check
        self._best: dict[Setting, Option] = {}

    def score(
        self, setting: Setting, option: Option, depth: int, ply: int, alpha: float, beta: float
    ) -> float:
        """What a move is worth to its side, looking `depth` moves ahead with this one."""
        score, board, place, after = option
        if not -DECIDED < score < DECIDED:
            return score
        setting = setting.play(board, place, after)
        if not setting.open_boards:
            return 0.0
        depth, ply, alpha, beta = depth - 1, ply + 1, -beta, -alpha
        replies = glance(setting, ply)
        if depth <= 1:
            return -max(replies, key=_SCORE)[0]
        self._check()
        replies.sort(key=_SCORE, reverse=True)
        if (first := self._best.get(setting)) in replies:
            replies.remove(first)
            replies.insert(0, first)
        elif len(self._best) >= TABLE_SIZE:
            self._best.clear()
        best = -WIN
        for index, reply in enumerate(replies):
            if index:
                saving = index >= FULL_WIDTH and depth > 2
                score = self.rival(setting, reply, depth, saving, ply, alpha, beta)
            else:
                score = self.score(setting, reply, depth, ply, alpha, beta)
            if score > best:
                best = score
                if score > alpha:
                    alpha, self._best[setting] = score, reply
                    if score >= beta:
                        break
        return -best

    def rival(
        self,
        setting: Setting,
        option: Option,
        depth: int,
        saving: int,
        ply: int,
        alpha: float,
        beta: float,
    ) -> float:
        """The same for a move unlikely to beat `alpha`, which a cheaper search can show."""
        score = self.score(setting, option, depth - saving, ply, alpha, alpha + NARROW)
        if score > alpha and (saving or score < beta):
            return self.score(setting, option, depth, ply, alpha, beta)
        return score


def glance(setting: Setting, ply: int = 0) -> list[Option]:
    """The mover's moves, each scored by what it gains and by the reply that it allows."""
    boards, side, sent_to, mine, theirs, open_boards = setting
    other = 1 - side
    chances = tuple(zip(*[board.chances for board in boards], strict=True))
    hope, ours = _weights(*chances[side])
    fear, others = _weights(*chances[other])
    lead, winning, losing = hope - fear, completions(mine), completions(theirs)

    replies, fatal, worst = [0.0] * 9, 0, 0.0
    for board in members(open_boards):
        rise, fall = boards[board].best[other]
        reply = replies[board] = REPLY * (others[board] * rise + ours[board] * fall)
        if reply > worst:
            worst = reply
        if losing >> board & 1 and boards[board].can_take[other]:
            fatal |= 1 << board
    worst += FREE_CHOICE

    moves = []
    for board in members(open_boards) if sent_to == ANYWHERE else (sent_to,):
        our, their, bit = ours[board], others[board], 1 << board
        for place, after, rise, fall in boards[board].moves[side]:
            if winning & bit and after.taken[side]:
                return [(WIN - ply - 1, board, place, after)]
            is_sent = after.empty if place == board else open_boards >> place & 1
            score = lead + our * rise + their * fall - (replies[place] if is_sent else worst)
            if fatal:
                left = fatal if after.can_take[other] else fatal & ~bit
                if left >> place & 1 if is_sent else left:
                    score = ply + 2 - WIN
            moves.append((score, board, place, after))
    return moves


def _weights(
    a: float, b: float, c: float, d: float, e: float, f: float, g: float, h: float, i: float
) -> tuple[float, tuple[float, ...]]:
    """A side's hope from its nine chances, and how much that rises with each of them."""
    weights = (
        b * c + d * g + e * i,
        a * c + e * h,
        a * b + f * i + e * g,
        e * f + a * g,
        d * f + b * h + a * i + c * g,
        d * e + c * i,
        h * i + a * d + c * e,
        g * i + b * e,
        g * h + c * f + a * e,
    )
    # Every line passes through the top left corner, the centre or the bottom right.
    return a * (b * c + d * g) + e * weights[4] + i * (g * h + c * f), weights
