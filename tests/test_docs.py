"""The examples in the manuals give the output that they show."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import ttt
from ttt_app.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
COMMAND_LINE = PAGES["docs/command-line.md"]
SESSIONS = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", COMMAND_LINE, re.MULTILINE)
OWN_BOT = re.findall(r"`mybot.py`:\s+```python\n(.*?)```", COMMAND_LINE, re.DOTALL)[0]
LINES_LEFT_OUT = "[...]\n"


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if ">>> " in text])
def test_python_examples(name):
    # A closing fence would be taken for part of the expected output.
    text = re.sub(r"(?m)^ *```.*$", "", PAGES[name])
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    report = []
    results = doctest.DocTestRunner(verbose=False).run(examples, out=report.append)
    assert results.attempted
    assert not results.failed, "".join(report)


@pytest.mark.parametrize(("line", "shown"), SESSIONS, ids=[line for line, _ in SESSIONS])
def test_console_examples(line, shown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mybot.py").write_text(OWN_BOT, encoding="utf-8")
    piped, command = re.fullmatch(r"(?:printf '(.*)' \| )?ttt (.*)", line).groups("")
    output = CliRunner().invoke(main, shlex.split(command), piped.replace(r"\n", "\n")).output
    pattern = r"(?:.*\n)+".join(map(re.escape, shown.split(LINES_LEFT_OUT)))
    assert re.fullmatch(pattern, output), output


def test_the_library_manual_covers_every_public_name():
    assert [n for n in ttt.__all__ if not re.search(rf"`{n}\b", PAGES["docs/library.md"])] == []


@pytest.mark.parametrize("name", main.commands)
def test_the_command_line_manual_covers_every_command(name):
    assert f"`ttt {name}" in COMMAND_LINE


@pytest.mark.parametrize("name", PAGES)
def test_links_and_paths_lead_somewhere(name):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[name]):
        path = (ROOT / name).parent / target if target else ROOT / name
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"\W+", "-", each.lower()) for each in headings]
    paths = re.findall(
        r"`((?:ttt|ttt_app|static|tests|bench)/[\w/]+(?:\.(?:py|js))?)`", PAGES[name]
    )
    assert [path for path in paths if not (ROOT / path).exists()] == []
