"""Sentences for players, which keep their values apart so that they can be translated.

Each is whole and literal, with named places such as `{cell}`. Its `str()` is the English.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Joint = Literal["and", "or", "then"]


@dataclass(frozen=True)
class Message:
    text: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    plural: str | None = None  # the text unless the value `n` is 1
    context: str | None = None  # which of its meanings a short text has

    def __str__(self) -> str:
        return self.filled(self.english, str)

    @property
    def english(self) -> str:
        return self.plural if self.plural and self.values["n"] != 1 else self.text

    def filled(self, text: str, show: Callable[[object], str]) -> str:
        return text.format(**{name: show(value) for name, value in self.values.items()})

    def given(self, **values: object) -> "Message":
        """For a message in a table, whose places are filled later."""
        return Message(self.text, {**self.values, **values}, self.plural, self.context)


class _Terse(Message):
    def __str__(self) -> str:
        text = self.english.removesuffix(".")
        return self.filled(text[0].lower() + text[1:], str)


@dataclass(frozen=True)
class Joined:
    """A list, as in "a1, b2 or c3". With "then", sentences that follow one another."""

    items: tuple[object, ...]
    joint: Joint

    def __str__(self) -> str:
        items = [str(item) for item in self.items]
        if self.joint == "then" or len(items) < 2:
            return " ".join(items)
        return f"{', '.join(items[:-1])} {self.joint} {items[-1]}"


Words = Message | Joined


def t(text: str, /, **values: object) -> Message:
    return Message(text, values)


def tn(one: str, many: str, n: int, /, **values: object) -> Message:
    return Message(one, {"n": n, **values}, many)


def tc(context: str, text: str, /, **values: object) -> Message:
    return Message(text, values, context=context)


def terse(sentence: Message) -> Message:
    """For an exception: a player gets the sentence, and `str()` has no capital or full stop."""
    return _Terse(sentence.text, sentence.values, sentence.plural, sentence.context)


def joined(items: Iterable[object], joint: Joint = "then") -> Joined:
    return Joined(tuple(items), joint)
