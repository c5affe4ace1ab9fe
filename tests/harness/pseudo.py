"""A language made from the source: English, with invisible marks around each message's own words.

So tests still find things by their English names, and English with no marks was never translated.
It is filed as Greek, so that what Babel and Intl write has no Latin letters.
"""

import re
import shutil
import sys

from babel.messages.catalog import Catalog

from tests.harness import ROOT
from tests.harness.server import Server
from tools.words import LANGUAGES, PLACE, extracted, write

CODE = "el"
OPEN, CLOSE = "\u200b", "\u00ad"  # the two characters that Playwright ignores in names and texts


def marked(text):
    """The places stay outside the marks, since a value may be English too."""
    parts = PLACE.split(text)
    parts[::2] = [
        re.sub(r"[A-Za-z](.*[A-Za-z])?", rf"{OPEN}\g<0>{CLOSE}", own) for own in parts[::2]
    ]
    parts[1::2] = [f"{{{name}}}" for name in parts[1::2]]
    return "".join(parts)


def untranslated(texts, names=()):
    """Those with an unfilled place, or Latin letters that are no name, cell, mark or verdict."""
    allowed = [f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}", *map(re.escape, sorted(names, key=len)[::-1])]
    allowed += [r"http://\S+", r"\b(ttt|[a-s]\d+|[XOD])\b", r"^[a-s]$"]  # the last is a column
    pattern = re.compile("|".join(allowed))
    return [text for text in texts if re.search("[A-Za-z{}]", pattern.sub(" ", text))]


def pseudo_server(folder, *flags):
    """The server of a copy of the tree, to which only this language's file has been added."""
    tree = folder / "tree"
    for name in ("ttt", "ttt_app", "templates", "static"):
        shutil.copytree(ROOT / name, tree / name)
    catalogue = Catalog(CODE, fuzzy=False)
    catalogue.update(extracted(), no_fuzzy_matching=True)
    for message in catalogue:
        if message.id and message.context != "generated names":
            english = message.id
            message.string = (
                tuple(map(marked, english)) if message.pluralizable else marked(english)
            )
    write(tree / LANGUAGES / f"{CODE}.po", catalogue)
    return Server(folder, *flags, command=[sys.executable, shutil.copy(ROOT / "app.py", tree)])
