"""Reading a gettext file. Babel's reader, which `make lint` uses, would slow every start."""

import json
import re
from pathlib import Path

_FIELD = re.compile(r'^(msgctxt|msgid|msgstr)(?:\[\d\])? +(".*")', re.MULTILINE)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)
_WRAP = re.compile(r'"[ \t]*\n"')
_UNQUOTE = json.JSONDecoder(strict=False).raw_decode


def key_of(text: str, context: str | None) -> str:
    return f"{context}|{text}" if context else text


def translations(path: Path) -> dict[str, list[str]]:
    """The forms of each message that is finished. The header's key is empty."""
    found = {}
    for entry in re.split(r"\n\s*\n", _WRAP.sub("", path.read_text(encoding="utf-8"))):
        fields = [(name, _UNQUOTE(text)[0]) for name, text in _FIELD.findall(entry)]
        forms, named = [text for name, text in fields if name == "msgstr"], dict(fields)
        if forms and all(forms) and not (named["msgid"] and _FUZZY.search(entry)):
            found[key_of(named["msgid"], named.get("msgctxt"))] = forms
    return found
