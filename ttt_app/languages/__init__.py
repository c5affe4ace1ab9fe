"""Putting messages into a reader's language. Each language is a gettext file in this folder."""

import json
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from babel.units import format_unit
from markupsafe import Markup, escape

from ttt.words import Joined, Message

FOLDER = Path(__file__).parent
ENGLISH = "en"
CODES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))

Forms = dict[str, str]  # by CLDR's kinds of number, which browsers know too


class Language:
    """Whatever its file lacks, or marks as fuzzy, stays in English."""

    def __init__(self, code: str, catalogue: Catalog) -> None:
        self.code = code
        self.locale = Locale.parse(code)
        self._texts: dict[str, str | Forms] = {}
        self._for_scripts: dict[str, str | Forms] = {}
        form_of = c2py(catalogue.plural_expr)
        forms = {self.locale.plural_form(n): form_of(n) for n in (10**6, *range(200, -1, -1))}
        for entry in catalogue:
            text, found = entry.string, entry.id
            if not found or not text or not all(text) or entry.fuzzy:
                continue
            key = _key(found if isinstance(found, str) else found[0], entry.context)
            self._texts[key] = (
                text if isinstance(text, str) else {kind: text[at] for kind, at in forms.items()}
            )
            if any(place.endswith(".js") for place, _line in entry.locations):
                self._for_scripts[key] = self._texts[key]

    def say(self, words: object) -> str:
        if isinstance(words, Joined):
            return self._join(words, [self.say(item) for item in words.items])
        if isinstance(words, Message):
            return words.filled(self._text(words), self.say)
        return str(words)

    def html(self, words: object) -> Markup:
        """A value that is already markup, such as a link, stays so. All else is text."""
        if isinstance(words, Joined):
            return Markup(self._join(words, [self.html(item) for item in words.items]))
        if isinstance(words, Message):
            return Markup(words.filled(escape(self._text(words)), self.html))
        return escape(words)

    def duration(self, seconds: float, length: Literal["short", "long"] = "short") -> str:
        amount, unit = (seconds, "second") if seconds % 60 else (seconds // 60, "minute")
        return format_unit(amount, f"duration-{unit}", length, locale=self.locale)

    def decimal(self, number: float, places: int) -> str:
        return format_decimal(number, "0." + "0" * places, self.locale)

    @property
    def script(self) -> bytes:
        """What static/js/words.js looks its messages up in."""
        texts = json.dumps(self._for_scripts, ensure_ascii=False, separators=(",", ":"))
        return f"globalThis.translations={texts}".encode()

    def _text(self, message: Message) -> str:
        found = self._texts.get(_key(message.text, message.context), message.english)
        if isinstance(found, str):
            return found
        return found[self.locale.plural_form(int(str(message.values["n"])))]

    def _join(self, words: Joined, items: list[str]) -> str:
        if words.joint == "then":
            return " ".join(items)
        # The English here has no comma before its "and".
        locale = "en_GB" if self.code == ENGLISH else self.locale
        return format_list(items, "or" if words.joint == "or" else "standard", locale)


@cache
def language(code: str = ENGLISH) -> Language:
    if code == ENGLISH:
        return Language(code, Catalog(ENGLISH))
    with (FOLDER / f"{code}.po").open("rb") as file:
        return Language(code, read_po(file))


def _key(text: str, context: str | None) -> str:
    return f"{context}|{text}" if context else text
