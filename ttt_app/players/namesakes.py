"""What entrants are called, and the numbers that tell those of one name apart."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ttt import Rules
from ttt.known import bot_label
from ttt_app.games.match import Match
from ttt_app.players.names import FORGOTTEN, bot_name
from ttt_app.players.queries import name_of
from ttt_app.store.database import Transaction
from ttt_app.tournaments.queries import Named, roll, roll_called
from ttt_app.tournaments.tournament import Tournament


class Name(NamedTuple):
    text: str
    namesake: int | None  # 1 for the first of several to join


def name_of_bot(bot: str, rules: Rules) -> str:
    return bot_name(bot_label(bot, rules, rules.marks))


def names_in(tx: Transaction, event: Tournament) -> dict[str, Name]:
    stored = {each.id: each for each in roll(tx, event.id)}
    # Another server may have removed someone since the tournament was read.
    named = [
        stored.get(each.id) or Named(each.id, each.bot, name_of(tx, each.id))
        for each in sorted(event.entrants, key=lambda each: each.joined or 0)
    ]
    return _numbered(named, event.rules)


def namesakes_in(tx: Transaction, match: Match) -> list[int | None]:
    """For each seat, the number that it has in its tournament."""
    if not match.tournament:
        return [None] * len(match.seats)
    x, o = (
        name_of(tx, seat.player) if seat.player else name_of_bot(seat.bot or "", match.rules)
        for seat in match.seats
    )
    names = _numbered(roll_called(tx, match.tournament, x, o), match.rules)
    found = (names.get(seat.player or seat.entrant or "") for seat in match.seats)
    return [name.namesake if name else None for name in found]


def _numbered(named: Sequence[Named], rules: Rules) -> dict[str, Name]:
    bots = {bot: name_of_bot(bot, rules) for bot in {each.bot for each in named} if bot}
    texts = {each.id: bots[each.bot] if each.bot else each.name or FORGOTTEN for each in named}
    totals, seen, names = Counter(texts.values()), Counter[str](), {}
    for key, text in texts.items():
        seen[text] += 1
        while f"{text} {seen[text]}" in totals:  # someone has called themselves that
            seen[text] += 1
        names[key] = Name(text, seen[text] if totals[text] > 1 else None)
    return names
