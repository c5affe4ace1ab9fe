"""What players, bots and tournaments are called."""

import re
import secrets
import unicodedata
from functools import cache
from itertools import product

from ttt.bots import BOTS
from ttt.known import UNBEATABLE
from ttt.words import Message, t, tc
from ttt_app.languages import CODES, ENGLISH, every_language, language
from ttt_app.refusal import RefusedError

FORGOTTEN = t("Former player")
MOST_CHARACTERS = 32

# Translators: do not translate this, but write names that children there would enjoy.
# Translators: A name takes one word from each [list], in order, with whatever stands between them.
# Translators: A semicolon starts another pattern, as for another gender:
# Translators: [Zorro, Oso] [Listo, Veloz]; [Llama, Rana] [Lista, Veloz]
# Translators: Make 200 to 600 names, all kind, and of about 14 letters at most.
_FRIENDLY = tc(
    "generated names",
    "[Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Daring, Eager, Gentle, Happy, "
    "Jolly, Keen, Kind, Lively, Lucky, Merry, Mighty, Nimble, Plucky, Snappy, Sunny, Swift] "
    "[Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Heron, Ibex, Koala, Lemur, "
    "Llama, Lynx, Marten, Otter, Owl, Panda, Puffin, Raven, Robin, Tiger, Walrus, Wombat]",
)

# These reorder the text that follows them, so a name could garble the sentence that it is in.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

# Letters and symbols that draw nothing: the Hangul fillers, and two blank signs.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_INKLESS = {"Cf", "Zs", "Mn", "Me"}  # formatting, spaces, and marks that need a letter to sit on


@cache
def friendly_names(code: str) -> tuple[str, ...]:
    found: list[str] = []
    patterns = language(code).find(_FRIENDLY.text, _FRIENDLY.context) or _FRIENDLY
    for pattern in str(patterns).split(";"):
        parts = [re.split(r", *", part) for part in re.split(r"[\[\]]", pattern.strip())]
        found += map("".join, product(*parts))
    return tuple(found)


@cache
def generated() -> frozenset[str]:
    """In every language. Any other name was typed."""
    return frozenset(name for code in CODES for name in friendly_names(code))


def friendly_name(code: str = ENGLISH, unlike: str | None = None) -> str:
    choices = friendly_names(code if code in CODES else ENGLISH)  # a host may remove a language
    return secrets.choice([name for name in choices if name != unlike])


def bot_name(label: object) -> Message:
    # Translators: the level is a word such as Easy or Unbeatable.
    return t("{level} bot", level=label)


BOT_NAMES = {"unbeatable": bot_name(UNBEATABLE)} | {
    name: bot_name(bot.label) for name, bot in BOTS.items()
}


def clean_name(typed: str, most: int = MOST_CHARACTERS) -> str:
    """The name with its spacing tidied, or a refusal that says what is wrong with it."""
    name = " ".join(unicodedata.normalize("NFC", typed).replace("\ufeff", "").split())
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Cs"} or _DIRECTION_CONTROLS & set(map(unicodedata.bidirectional, name)):
        raise RefusedError("bad_request", t("A name cannot have invisible control characters."))
    is_blank = all(each in _BLANKS or unicodedata.category(each) in _INKLESS for each in name)
    if len(name) > most or is_blank:
        raise RefusedError("bad_request", t("A name has 1 to {n} characters.", n=most))
    return name


def player_name(typed: str) -> str:
    """A clean name, in which nobody can pass for a bot or for someone who has left."""
    name = clean_name(typed)
    plain = unicodedata.normalize("NFKD", name)
    forms = {plain, re.sub(r"[\W\d]+$", "", plain)}  # a tournament numbers its namesakes
    forms |= {"".join(map(_as_latin, form)) for form in forms}
    if set(map(_letters_of, forms)) & _reserved():
        raise RefusedError("bad_request", t("That name is reserved. Choose another."))
    return name


@cache
def _reserved() -> set[str]:
    kept = (FORGOTTEN, *BOT_NAMES.values())
    return {_letters_of(each.say(name)) for each in every_language() for name in kept}


def _letters_of(name: str) -> str:
    """What is left without case, accents, spacing, punctuation and Latin's own look-alikes."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(str.maketrans("l10", "iio"))
    letters = "".join(each for each in plain if each.isalnum() and each not in _BLANKS)
    return letters.replace("rn", "m")


def _as_latin(letter: str) -> str:
    """What Unicode says that it can be taken for, in either case."""
    if letter.isascii():
        return letter
    from confusable_homoglyphs.confusables import is_confusable  # 17 MB, which few sites need

    found = is_confusable(letter + letter.upper(), greedy=True) or ()
    twins = (twin["c"] for each in found for twin in each["homoglyphs"])
    return next(filter(str.isascii, twins), letter)
