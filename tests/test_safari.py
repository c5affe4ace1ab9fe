"""What Safari 16.0, the oldest that the README promises, would drop without a word.

The WebKit that the browser tests drive is far newer, and so cannot show these faults.
"""

import re

import pytest

from tests.harness import ROOT

GUARDED = re.compile(r"^@supports .*?^}", re.MULTILINE | re.DOTALL)
TOO_NEW = {
    "css": {
        "a shorthand with a thickness, style or colour": r"text-decoration: [^;]* ",
        "a colour function": r"(color-mix|light-dark)\(|\(from ",
        "nesting": r"&",
        "a range in a media query": r"@media .*[<>]",
        "a unit of line height": r"\dr?lh\b",
        "user-select with no prefixed twin": r" user-select: .*\n(?! *-webkit-user-select)",
    },
    "js": {
        "a lookbehind": r"\(\?<[=!]",
        "a static block": r"\bstatic {",
        "a method": r"\.(groupBy|withResolvers|fromAsync|canParse|checkVisibility|showPopover)\(",
        "a method of sets": r"\.(union|intersection|difference|isSubsetOf)\(",
    },
}


@pytest.mark.parametrize(("kind", "what"), [(k, what) for k in TOO_NEW for what in TOO_NEW[k]])
def test_the_pages_do_without(kind, what):
    paths = sorted((ROOT / "static" / kind).rglob(f"*.{kind}"))
    texts = {path.name: GUARDED.sub("", path.read_text(encoding="utf-8")) for path in paths}
    assert texts
    assert [name for name, text in texts.items() if re.search(TOO_NEW[kind][what], text)] == []
