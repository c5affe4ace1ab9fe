"""Ids, tokens and short codes. All are random, so none can be guessed from another."""

import hashlib
import re
import secrets
import unicodedata
from base64 import b64encode
from string import ascii_letters, digits

# No vowels, so no words; no digits, so nothing to mistake for a letter.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_ID = re.compile(r"[A-Za-z0-9]{1,32}")


def new_id() -> str:
    return "".join(secrets.choice(ascii_letters + digits) for _ in range(12))


def id_from(secret: str) -> str:
    """Always the same one, which nobody could guess without the secret."""
    return re.sub(r"\W", "", b64encode(hashlib.sha256(secret.encode()).digest()).decode())[:12]


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    """A code in either case, however it was spaced or punctuated."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def is_id(text: str) -> bool:
    """Whether this could be an id at all. Other text never reaches the database."""
    return _ID.fullmatch(text) is not None
