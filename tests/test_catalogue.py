"""`make words`, and its check in `make lint`, on a small tree of their own."""

import pytest
from babel.messages.pofile import read_po
from click.testing import CliRunner

from tools.words import LANGUAGES, extracted, main, write

SOURCES = {
    "ttt/coach.py": 'def t(text): ...\nt("One " "whole {x}", x=joined([tc("verb", "Draw")]))',
    "templates/page.html": "{# Translators: a button. #}\n<a title=\"{{ t('Go') }}\">",
    "static/js/page.js": '`it\'s ${rich("{a}!", { a: tn(\n"A move", "{n} moves", n) })}`',
}


@pytest.fixture
def tree(tmp_path):
    (tmp_path / LANGUAGES).mkdir(parents=True)
    for name, text in SOURCES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def run(tree, *arguments):
    return CliRunner().invoke(main, ["--root", str(tree), *arguments])


def translate(tree, english, text):
    run(tree, "update", "de")
    path = tree / LANGUAGES / "de.po"
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue[english].string = text
    write(path, catalogue)
    return path


def test_calls_are_found_in_each_kind_of_source_even_inside_one_another(tree):
    assert [(each.context, each.id, each.auto_comments) for each in extracted(tree) if each.id] == [
        (None, "{a}!", []),
        (None, ("A move", "{n} moves"), []),
        (None, "Go", ["a button."]),
        (None, "One whole {x}", []),
        ("verb", "Draw", []),
    ]


def test_an_update_keeps_translations_and_changes_only_with_the_messages(tree):
    path = translate(tree, "Go", "Los")
    before = path.read_text()
    assert '#: templates/page.html\nmsgid "Go"\nmsgstr "Los"' in before
    (tree / "templates/page.html").write_text("\n\n" + SOURCES["templates/page.html"])
    assert "4 of 5 to translate" in run(tree, "update").output
    assert path.read_text() == before
    (tree / "ttt/coach.py").write_text('t("Something else")')
    run(tree, "update")
    assert "Something else" in path.read_text()
    assert "One whole" not in path.read_text()


def test_an_unknown_language_is_refused(tree):
    assert "not a language" in run(tree, "update", "klingon").output
    assert list((tree / LANGUAGES).iterdir()) == []


@pytest.mark.parametrize(
    "call",
    ["t(text)", 't(f"{x}")', "t(`${x}`)", 't("a" + b)', 't("a" if b else "c")', 'tc("a", b)'],
)
def test_a_text_must_be_literal(tree, call):
    (tree / "ttt/coach.py").write_text(f"\n{call}")
    result = run(tree, "check")
    assert result.exit_code == 1
    assert "coach.py:2" in result.output


def test_one_text_cannot_have_two_plurals(tree):
    (tree / "ttt/coach.py").write_text('t("A move")')
    assert "is elsewhere" in run(tree, "check").output


@pytest.mark.parametrize(
    ("english", "text", "is_right"),
    [
        ("One whole {x}", "{x} ganz", True),
        ("One whole {x}", "", True),
        ("One whole {x}", "ganz", False),
        ("One whole {x}", "{x} {y}", False),
        ("One whole {x}", "{x} {", False),
        ("One whole {x}", "{x} {x.y}", False),
        ("Go", "{n}", False),
        ("A move", ("Ein Zug", "{n} Züge"), True),
        ("A move", ("{n} Zug", "{m} Züge"), False),
    ],
)
def test_a_translation_must_have_the_places_of_its_english(tree, english, text, is_right):
    translate(tree, english, text)
    result = run(tree, "check")
    assert (result.exit_code, "de.po" in result.output) == (0 if is_right else 1, not is_right)
