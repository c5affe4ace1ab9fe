"""On one screen people keep their marks, so a game may begin with any of them.

The rules always begin with X. A match is played by those, and its marks are renamed as it is shown.
"""

from dataclasses import replace
from typing import Any, TypeVar, cast

from ttt import Rules
from ttt.notation import mark_symbol
from ttt.words import Joined, Message
from ttt_app.games.match import Match, marks_from
from ttt_app.refusal import malformed

T = TypeVar("T")

# The fields of a state, a position, a review or a sentence that hold marks.
_FIELDS = frozenset(
    ("mark", "side", "turn", "next_turn", "winner", "ended_by", "by", "taken", "played_by", "board")
)


def as_shown(match: Match, value: T) -> T:
    return as_begun_by(match.first_mark, match.rules, value)


def read_first_mark(mark: str, rules: Rules) -> int:
    if mark not in rules.sides:
        raise malformed(f"first must be one of {', '.join(rules.sides)}")
    return rules.marks.index(mark)


def as_begun_by(first_mark: int, rules: Rules, value: T) -> T:
    if not first_mark:
        return value
    names = dict(zip(rules.marks, marks_from(first_mark, rules), strict=True))
    return cast(T, _renamed(value, names))


def _renamed(value: Any, names: dict[str, str], holds_marks: bool = False) -> Any:
    match value:
        case str() if holds_marks:
            return value.translate(str.maketrans(names))
        case list():
            return [_renamed(each, names, holds_marks) for each in value]
        case dict():
            return {
                names.get(key, key): _renamed(each, names, key in _FIELDS)
                for key, each in value.items()
            }
        case Joined():
            return replace(value, items=tuple(_renamed(each, names) for each in value.items))
        case Message():
            symbols = {mark_symbol(old): mark_symbol(new) for old, new in names.items()}
            return replace(value, values=_renamed(value.values, symbols))
    return value
