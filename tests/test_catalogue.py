"""`make words`, and its check in `make lint`, on a small tree of their own; and the real files."""

import pytest
from babel.messages.catalog import Catalog
from click.testing import CliRunner

from tools.words import LANGUAGES, extracted, main, write
from ttt.words import joined, t, tn
from ttt_app.languages import CODES, Language, read_catalogue
from ttt_app.players.names import friendly_names, player_name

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


def translate(tree, english, text, code="de"):
    run(tree, "update", code)
    path = tree / LANGUAGES / f"{code}.po"
    catalogue = read_catalogue(path)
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


def test_a_second_region_of_a_language_is_refused(tree):
    run(tree, "update", "zh")
    assert "zh.po is there" in run(tree, "update", "zh_TW").output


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


ARABIC = ("zero", "one", "two", "{n} few", "{n} many", "{n} other")


@pytest.mark.parametrize(
    ("code", "forms", "is_right"),
    [
        ("ar", ARABIC, True),
        ("ar", (*ARABIC[:3], "few", *ARABIC[4:]), False),
        ("de", ("Ein Zug", "Züge"), False),
        ("zh", ("步",), False),
        ("fr", ("Un coup", "{n} de coups", "{n} coups"), True),
        ("fr", ("Un coup", "Des coups", "{n} coups"), False),
    ],
)
def test_only_a_form_for_one_number_may_leave_it_out(tree, code, forms, is_right):
    translate(tree, "A move", forms, code)
    assert (run(tree, "check").exit_code == 0) == is_right


def test_arabic_has_six_forms(tree):
    arabic = Language("ar", read_catalogue(translate(tree, "A move", ARABIC, "ar")))
    said = [arabic.say(tn("A move", "{n} moves", n)) for n in (0, 1, 2, 3, 11, 100, 103)]
    assert said == ["zero", "one", "two", "3 few", "11 many", "100 other", "103 few"]


def test_what_is_fuzzy_unfinished_or_obsolete_stays_in_english(tmp_path):
    (path := tmp_path / "de.po").write_text(
        '#, fuzzy\nmsgid "A"\nmsgstr "a"\n\nmsgid "B"\nmsgstr ""\n\n#~ msgid "C"\n#~ msgstr "c"\n\n'
        'msgid "D"\nmsgid_plural "Ds"\nmsgstr[0] "d"\nmsgstr[1] ""\n\n'
        'msgid ""\n"E"\nmsgstr ""\n"wrapped "\n"\\"e\\""\n'
    )
    german = Language("de", read_catalogue(path))
    said = map(german.say, (t("A"), t("B"), t("C"), tn("D", "Ds", 1), t("E")))
    assert list(said) == ["A", "B", "C", "D", 'wrapped "e"']
    assert Language("ar", Catalog("ar")).say(t("You win!")) == "\u2066You win!\u2069"


def test_a_quotation_mark_that_a_translator_did_not_escape_loses_no_words(tmp_path):
    (path := tmp_path / "fr.po").write_text('msgid "Go {x}"\nmsgstr "Va "{x}" !"\n')
    assert Language("fr", read_catalogue(path)).say(t("Go {x}", x="b2")) == 'Va "b2" !'


@pytest.mark.parametrize(
    ("code", "value", "shown"),
    [
        ("en", "Ada 小明", "Ada 小明"),
        ("en", "علي", "\u2068علي\u2069"),
        ("ar", "علي", "علي"),
        ("ar", 12, "12"),
        ("ar", "Ada!", "\u2066Ada!\u2069"),
        ("ar", "2–1", "\u20662–1\u2069"),
        ("ar", "علي B", "\u2067علي B\u2069"),
    ],
)
def test_a_value_is_isolated_only_where_it_could_reorder_its_sentence(code, value, shown):
    (catalogue := Catalog(code)).add("({name})", "({name})")
    spoken, message = Language(code, catalogue), t("({name})", name=value)
    assert spoken.say(message) == spoken.html(message) == f"({shown})"
    assert spoken.say(joined([value], "and")) == shown


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_many_names_that_a_player_could_also_type(code):
    names = friendly_names(code)
    assert 100 <= len(set(names)) == len(names) <= 600
    assert [player_name(name) for name in names] == list(names)
