"""From typographic text to plain lines."""

import re
import unicodedata

_LOOKALIKES = {
    "X": "×✕✖✗❌",
    "O": "○◯⭕",
    ".": "·•",
    "-": "\u2010\u2011–—−",
    '"': "“”„",
    "'": "\u2018’",
    "|": "│┃║",
    "+": "─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬",
    "": "\ufeff\u200b\u200e\u200f\ufe0f\x1a",  # invisible
}
_PLAIN = {ord(fancy): plain for plain, group in _LOOKALIKES.items() for fancy in group}


def plain_lines(text: str) -> list[str]:
    """The lines of a text, with typographic characters made plain."""
    return re.split(r"\r?\r\n|[\r\n]", unicodedata.normalize("NFKC", text).translate(_PLAIN))
