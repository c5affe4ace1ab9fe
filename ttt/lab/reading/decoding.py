"""From a saved file to plain lines."""

import codecs
import re
import unicodedata

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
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


def plain_lines(data: bytes | str) -> list[str]:
    """The lines of a text in any common encoding, with typographic characters made plain."""
    text = data if isinstance(data, str) else _decode(data)
    return re.split(r"\r?\r\n|[\r\n]", unicodedata.normalize("NFKC", text).translate(_PLAIN))


def _decode(data: bytes) -> str:
    # A byte that cannot be decoded does no harm in a title, and is refused in a row.
    text = data.decode(_encoding(data), errors="replace")
    if "\0" in text:
        raise ValueError("line 1: this is not plain text; save the boards as text or CSV")
    return text


def _encoding(data: bytes) -> str:
    for encoding, marks in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return encoding
    if b"\0" in data:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
