"""A few plain sentences about one move of any variant, if it is worth speaking of."""

from collections.abc import Sequence

from ttt.board import Board
from ttt.coach.findings import Finding
from ttt.lab.fifteen import SQUARE
from ttt.notation import cell_name, mark_symbol
from ttt.words import Joined, Joint, Message, joined, t

_MOST_NAMED = 3  # a longer list of cells is cut short
_CORNERS, _EDGES = {0, 2, 6, 8}, {1, 3, 5, 7}  # of 3×3


class Coach:
    """Speaks of a move between two sides. Its variant says what threatens, and what it does."""

    # Translators: in the coach's sentences, {move} is a cell such as b2, or a mark such as X.
    WINS = t("{move} completes the line and wins.")
    # Translators: {cells} is one cell, or a list such as "a1, b2 or c3".
    MISSES_WIN = t("{move} misses a win: {cells} completes the line.")
    CAN_WIN = t("Now {side} can win at {cells}.")
    BLOCKS_ONE = t("{move} blocks one threat, but {side} can win at {cells}.")
    THREATENS = t("{move} threatens to win at {cells}.")
    # Translators: a fork is two threats at once.
    PREPARES_FORK = t("{move} prepares a fork at {cells}.")
    CORNER_DRAWS = t("A corner holds the draw.")
    EDGE_DRAWS = t("An edge holds the draw.")

    def __init__(
        self, board: Board, cell: int, found: Finding, later: Finding, is_costly: bool
    ) -> None:
        """`found` is about this board, and `later` about the one that `cell` leads to."""
        self._rules, self._cell, self._found, self._later = board.rules, cell, found, later
        self._state, self._next = board.state, board.state.play(cell)
        self._mark, self._rival = self._state.mark, self._next.mark
        self._before, self._after = found.value, found.result_of(cell)
        self._is_costly = is_costly

    def comment(self) -> Joined:
        """What the move did, then what was better or how the game stands. Nothing, if it is quiet.

        The first sentence names the move by its cell, and any others by its mark.
        """
        move, mark = self._name(self._cell), mark_symbol(self._mark)
        sentences = enumerate(filter(None, self._sentences()))
        return joined(each.given(move=mark if at else move) for at, each in sentences)

    def _sentences(self) -> list[Message | None]:
        """The most urgent thing on the board decides what is said."""
        winner = self._next.outcome and self._next.outcome.winner
        if winner == self._rules.side_of(self._mark):
            return [self.WINS]
        if winner:
            return [t("{move} completes a line and loses."), self._better()]
        is_over = self._next.outcome or self._next.moves_left == 0
        draw = t("{move} ends the game in a draw.") if is_over else None
        if wins := self._state.threats(self._mark):
            missed = self.MISSES_WIN.given(cells=self._list(wins))
            return [missed, draw or self._danger() or self._outlook()]
        if draw:
            return [draw]
        if danger := self._danger():
            return self._left_open(danger)
        if self._after == "loss" and self._before != "loss":
            return [self._refutation(), self._better()]
        if self._before == "win" and self._after == "draw":
            return [t("{move} lets the win slip."), self._better()]
        if self._is_costly:
            return [self._gift(), self._better()]
        return [*self._deeds(), self._outlook()]

    def _gift(self) -> Message:
        """What a move that only looks costly allows, and the suggested one does not."""
        reply, better = self._later.suggested, self._found.suggested
        if self._before == "win" or reply is None or better is None:
            return t("{move} may let the win slip.")
        gift = self._next.gift(reply)
        other = self._state.play(better)
        if gift and gift not in map(other.gift, other.moves()):
            return gift
        side, cell = self._side(self._rival), self._name(reply)
        return t("This seems to help {side}, who can answer {cell}.", side=side, cell=cell)

    def _danger(self) -> Message | None:
        if cells := self._next.threats(self._rival):
            return self.CAN_WIN.given(side=self._side(self._rival), cells=self._list(cells))
        return None

    def _left_open(self, danger: Message) -> list[Message | None]:
        threats = self._state.threats(self._rival)
        if len(threats) > 1 and self._cell in threats:
            return [self.BLOCKS_ONE.given(**danger.values)]
        if len(threats) > 1:
            return [t("No move could stop every threat."), danger]
        if threats and self._cell not in threats:
            return [t("{move} misses a block."), danger, self._better()]
        return [*self._deeds(), danger, self._better()]

    def _refutation(self) -> Message:
        answers = self._later.fastest
        if not answers:
            return t("{move} loses: {side} can force a win.", side=self._side(self._rival))
        if forks := [cell for cell in self._next.forks(self._rival) if cell in answers]:
            loses = t("{move} loses: {mark} answers {cell}, with two threats at once.")
        else:
            loses = t("{move} loses: {mark} answers {cell}, and can force a win from there.")
        return loses.given(mark=mark_symbol(self._rival), cell=self._name((forks or answers)[0]))

    def _better(self) -> Message | None:
        found = self._found
        if self._before == "loss":
            return t("The game was lost anyway, against best play.")
        if forks := [cell for cell in self._state.forks(self._mark) if cell in found.fastest]:
            return t("{cells} wins with a fork.", cells=self._list(forks))
        if found.fastest:
            return t("{cells} forces a win.", cells=self._list(found.fastest))
        draws = found.proved.get("draw")
        if draws and self._before != "win" and self._after != "draw":
            return self._holding(draws)
        if found.suggested is None or found.suggested == self._cell:
            return None
        # Translators: advice that is a good guess, and is not proved.
        return t("Try {cell}.", cell=self._name(found.suggested))

    def _holding(self, draws: Sequence[int]) -> Message:
        """By the kind of cell, where that is exact."""
        if len(draws) > 1 and self._rules.size == 3:
            for kind, sentence in (_CORNERS, self.CORNER_DRAWS), (_EDGES, self.EDGE_DRAWS):
                if kind.intersection(self._state.moves()) == set(draws):
                    return sentence
        return t("{cells} holds the draw.", cells=self._list(draws))

    def _deeds(self) -> list[Message]:
        """What the move does on the board, if that is anything to speak of."""
        state, after = self._state, self._next
        deeds = [t("{move} blocks the threat.")] if self._cell in state.threats(self._rival) else []
        deeds += state.effects(self._cell)
        if len(made := after.threats(self._mark)) > 1:
            both = self._list(made, "and")
            deeds.append(t("{move} makes a fork, threatening {cells} at once.", cells=both))
        elif made:
            deeds.append(self.THREATENS.given(cells=self._list(made)))
        if deeds:
            return deeds
        if state.forks(self._rival) and not after.forks(self._rival):
            return [t("{move} stops {side} from making a fork.", side=self._side(self._rival))]
        prepared = sorted(set(after.forks(self._mark)) - set(state.forks(self._mark)))
        return [self.PREPARES_FORK.given(cells=self._list(prepared))] if prepared else []

    def _outlook(self) -> Message | None:
        """How the game stands after the move, where that is news."""
        if self._after == "win" and (self._before is None or not self._state.played):
            return t("{side} can force a win.", side=self._side(self._mark))
        others, is_forced = len(self._state.moves()) - 1, self._state.threats(self._rival)
        is_only = len(self._found.proved.get("loss", ())) == others > 0
        if self._after == "draw" and is_only and not is_forced:
            return t("{move} finds the only way to hold the draw.")
        return None

    def _side(self, mark: str) -> Message | str:
        return t("{mark}'s team", mark=self._rules.side_of(mark)) if self._rules.teams else mark

    def _name(self, cell: int) -> str:
        return cell_name(cell, self._rules.size)

    def _list(self, cells: Sequence[int], joint: Joint = "or") -> Joined:
        """A few of the cells: whatever is said of them all is true of those."""
        return joined(map(self._name, cells[:_MOST_NAMED]), joint)


class FifteenCoach(Coach):
    """Speaks of classic 3×3 as Pick 15, where the players see numbers and no grid."""

    # Translators: in Pick 15, {move} and {cells} are numbers from 1 to 9.
    WINS = t("{move} makes 15 and wins.")
    MISSES_WIN = t("{move} misses a win: {cells} makes 15.")
    CAN_WIN = t("Now {side} can win with {cells}.")
    BLOCKS_ONE = t("{move} blocks one threat, but {side} can win with {cells}.")
    THREATENS = t("{move} threatens to win with {cells}.")
    PREPARES_FORK = t("{move} prepares a fork with {cells}.")
    CORNER_DRAWS = t("An even number holds the draw.")
    EDGE_DRAWS = t("Any odd number but 5 holds the draw.")

    def _name(self, cell: int) -> str:
        return str(SQUARE[cell])
