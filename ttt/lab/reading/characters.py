"""What a character stands for, and whether some text is a cell, a word or neither."""

import unicodedata

CELLS = "-XO0."  # 0 may yet be a score, and - a piece of a rule
BLANK, WORD, NUMBER, ODD = " w1?"  # what else a spreadsheet's field can hold
_PUNCTUATION = {
    '"': "“”„",
    "'": "\u2018’",
    "|": "│┃║",
    "+": "─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬",
    "": "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a",  # invisible
}
_LOOKALIKES = {
    "X": "x×✕✖✗✘❌❎\u0425\u0445\u03a7\u03c7",  # the last four are Cyrillic and Greek
    "O": "o○◯⭕\u041e\u043e\u039f\u03bf",
    ".": "·•⬜◻◽▫□⬛◼◾▪",
    "-": "_\u2010\u2011–—−",
}
_TO_PLAIN, _TO_CELLS = (
    {ord(fancy): usual for usual, group in table.items() for fancy in group}
    for table in (_PUNCTUATION, _LOOKALIKES)
)


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_TO_PLAIN)


def as_cells(text: str) -> str:
    return text.translate(_TO_CELLS)


def is_word(text: str) -> bool:
    """Ada and Bo are words. XQ. and XQQOO.... are mistyped cells."""
    others = [each for each in as_cells(text) if each not in CELLS]
    letters = sum(map(str.isalpha, others))
    is_capitalised = text.istitle() and not text.isupper()
    return letters + is_capitalised > 1 and 3 * len(others) >= len(text)


def sign(field: str) -> str:
    """The one character that stands for a field."""
    if len(field) <= 1 and (cell := as_cells(field)) in CELLS:
        return cell or BLANK
    if field.rstrip(".):").isdecimal():
        return NUMBER
    return WORD if is_word(field) else ODD
