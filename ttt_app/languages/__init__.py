"""Putting messages into a reader's language. Each language is a gettext file in this folder."""

import re
from functools import cache, cached_property
from gettext import c2py
from pathlib import Path
from typing import Literal

from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from babel.units import format_unit
from markupsafe import Markup, escape

from ttt.words import Joined, Message, tc

FOLDER = Path(__file__).parent
FILES = sorted(FOLDER.glob("*.po"))
ENGLISH = "en"
CODES = (ENGLISH, *(path.stem for path in FILES))
# Translators: not the word for English, but your language's name for itself, as its menu shows it.
OWN_NAME = tc("this language", "English")

Forms = dict[str, str]

# static/js/words.js has the same rule for values.
_FROM_RIGHT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_HAS_RIGHT = re.compile(f"[{_FROM_RIGHT}]")
_SAFE_FROM_RIGHT = re.compile(f"[0-9]*|[ {_FROM_RIGHT}]*")


class Language:
    """Whatever its file lacks, or marks as fuzzy, stays in English."""

    def __init__(self, code: str, catalogue: Catalog) -> None:
        assert catalogue.locale
        self.code, self.locale, self._catalogue = code, catalogue.locale, catalogue
        self.tag = str(self.locale).replace("_", "-")  # such as pt-BR
        self.name = self.say(OWN_NAME)
        self.is_latin = bool(re.search("[A-Za-z]", self.name))

    def say(self, words: object) -> str:
        if isinstance(words, Joined):
            return self._join(words, [self.say(item) for item in words.items])
        if isinstance(words, Message):
            return words.filled(self._text(words), lambda value: self._isolated(self.say(value)))
        return str(words)

    def html(self, words: object) -> Markup:
        """A value that is already markup, such as a link, stays so. All else is text."""
        if isinstance(words, Joined):
            return Markup(self._join(words, [self.html(item) for item in words.items]))
        if isinstance(words, Message):
            text = str(escape(self._text(words)))
            return Markup(words.filled(text, lambda value: self._isolated(self.html(value))))
        return escape(words)

    def duration(self, seconds: float, length: Literal["short", "long"] = "short") -> str:
        amount, unit = (seconds, "second") if seconds % 60 else (seconds // 60, "minute")
        return format_unit(amount, f"duration-{unit}", length, locale=self.locale)

    def decimal(self, number: float, places: int) -> str:
        return format_decimal(number, "0." + "0" * places, self.locale)

    def find(self, text: str, context: str | None, has_count: bool = False) -> str | Forms | None:
        """With a count, a text for each of CLDR's kinds of number, which browsers know too."""
        found = self._catalogue.get(text, context)
        # A message may have gained or lost its count since the file was last brought up to date.
        if not found or not found.string or found.fuzzy or found.pluralizable != has_count:
            return None
        if isinstance(forms := found.string, str):
            return forms
        return {kind: forms[at] for kind, at in self._forms.items()} if all(forms) else None

    @cached_property
    def _forms(self) -> dict[str, int]:
        form_of = c2py(self._catalogue.plural_expr)
        return {self.locale.plural_form(n): form_of(n) for n in (10**6, *range(200, -1, -1))}

    def _text(self, message: Message) -> str:
        found = self.find(message.text, message.context, bool(message.plural))
        if not found:
            is_against = self.locale.text_direction == "rtl"
            return f"\u2066{message.english}\u2069" if is_against else message.english
        if isinstance(found, str):
            return found
        return found[self.locale.plural_form(float(str(message.values["n"])))]

    def _isolated(self, value: str) -> str:
        """Fenced off, if its direction could reorder the sentence around it."""
        has_right = _HAS_RIGHT.search(value)
        if self.locale.text_direction == "ltr":
            return f"\u2068{value}\u2069" if has_right else value
        if _SAFE_FROM_RIGHT.fullmatch(value):
            return value
        return f"\u2067{value}\u2069" if has_right else f"\u2066{value}\u2069"

    def _join(self, words: Joined, items: list[str]) -> str:
        if words.joint == "then":
            return re.sub(r"(?<=[\u3002\uff01\uff1f]) ", "", " ".join(items))  # Chinese has no gap
        # The English here has no comma before its "and".
        locale = "en_GB" if self.code == ENGLISH else self.locale
        style: Literal["or", "standard"] = "or" if words.joint == "or" else "standard"
        return format_list([self._isolated(item) for item in items], style, locale)


@cache
def language(code: str = ENGLISH) -> Language:
    path = FOLDER / f"{code}.po"
    return Language(code, Catalog(code) if code == ENGLISH else read_catalogue(path))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def every_language() -> list[Language]:
    return [language(code) for code in CODES]


def code_for(tag: str) -> str | None:
    """Of a browser's tag, such as pt-PT or zh-Hans-CN, if the site has that language."""
    code = re.split("[-_]", tag.lower())[0]
    return code if code in CODES else None
