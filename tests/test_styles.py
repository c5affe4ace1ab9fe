"""The style sheets meet in one page, so their names are shared."""

import re
from collections import Counter

from tests.harness import ROOT


def test_no_two_animations_have_one_name():
    sheets = (path.read_text(encoding="utf-8") for path in (ROOT / "static/css").glob("*.css"))
    names = Counter(re.findall(r"@keyframes (\S+)", "".join(sheets)))
    assert names
    assert [name for name, times in names.items() if times > 1] == []
