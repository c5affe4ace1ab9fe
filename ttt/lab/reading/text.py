"""From pieces of text to lines, and from typographic characters to plain ones."""

import unicodedata
from collections.abc import Iterable, Iterator

LONGEST_LINE = 100_000_000
_ENDINGS = ("\r\r\n", "\r\n", "\r")
_LOOKALIKES = {
    "X": "×✕✖✗✘❌❎\u0425\u0445\u03a7\u03c7",  # the last four are Cyrillic and Greek
    "O": "○◯⭕\u041e\u043e\u039f\u03bf",
    ".": "·•⬜◻◽▫□⬛◼◾▪",
    "-": "\u2010\u2011–—−",
    '"': "“”„",
    "'": "\u2018’",
    "|": "│┃║",
    "+": "─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬",
    "": "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a",  # invisible
}
_PLAIN = {ord(fancy): plain for plain, group in _LOOKALIKES.items() for fancy in group}


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def numbered_lines(pieces: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each line as soon as it has ended. ValueError at one that is too long to hold."""
    number, line, returns = 1, "", ""
    for piece in pieces:
        text = returns + piece
        returns = text[-2:][len(text[-2:].rstrip("\r")) :]  # the next piece may begin with \n
        text = text.removesuffix(returns)
        for ending in _ENDINGS:
            text = text.replace(ending, "\n")
        first, *others = text.split("\n")
        line += first
        if len(line) > LONGEST_LINE:
            raise ValueError(f"line {number}: a line can have {LONGEST_LINE:,} characters at most")
        for other in others:
            yield number, line
            number, line = number + 1, other
    yield number, line
