"""Keeps each language's file in step with the source: `python -m tools.words --help`."""

import ast
import re
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path
from typing import IO, Any

import click
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from ttt_app.languages import OWN_NAME, read_catalogue

ROOT = Path(__file__).parent.parent
LANGUAGES = Path("ttt_app/languages")
SOURCES = ("ttt/**/*.py", "ttt_app/**/*.py", "templates/*.html", "static/js/**/*.js")
KEYWORDS: dict[str, Any] = {"t": (1,), "rich": (1,), "tn": (1, 2), "tc": ((1, "c"), 2)}

PLACE = re.compile(r"\{(\w+)\}")
_NOTE_OR_CALL = re.compile(
    r"(?:#|//) Translators: (?P<note>.*?)(?: #\})?$"
    rf"|(?<!\w)(?<!\w\.)(?<!def )(?<!function )(?P<name>{'|'.join(KEYWORDS)})\(",
    re.MULTILINE,
)
_LITERAL = re.compile(r"""((?:\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'))+)\s*[,)]""")


def extracted(root: Path = ROOT) -> Catalog:
    """Every message in the source. ClickException if a call's text is not literal."""
    catalogue = Catalog(project="ttt")
    for path in sorted(path for pattern in SOURCES for path in root.glob(pattern)):
        name = path.relative_to(root).as_posix()
        found = extract_from_file(_calls, path, KEYWORDS)  # type: ignore[arg-type]
        for line, text, notes, context in found:
            known = catalogue.get(text, context)
            if known and known.id != text:
                raise click.ClickException(f"{name}:{line}: {text!r} is elsewhere {known.id!r}")
            catalogue.add(text, locations=[(name, 0)], auto_comments=notes, context=context)
    return catalogue


def _calls(file: IO[bytes], *_: Any, **__: Any) -> Iterator[tuple[int, str, Any, list[str]]]:
    """Babel's own readers of Python and JavaScript miss a call among another's values."""
    source, notes = file.read().decode(), []
    for found in _NOTE_OR_CALL.finditer(source):
        if not (name := found["name"]):
            notes.append(found["note"])
            continue
        line, at, texts = source.count("\n", 0, found.start()) + 1, found.end(), []
        for _argument in KEYWORDS[name]:
            if not (literal := _LITERAL.match(source, at)):
                raise click.ClickException(f"{file.name}:{line}: {name} needs a literal text")
            texts.append(ast.literal_eval(f"({literal[1]})"))
            at = literal.end()
        yield line, name, texts, notes
        notes = []


def fits(message: Message, numbers: list[set[int]]) -> bool:
    """Whether a translation has its English's places. `numbers` are those of each plural form."""
    english, translated = _forms(message.id), _forms(message.string or "")
    if message.fuzzy or not all(translated):
        return True  # it stays in English
    places = set(PLACE.findall(" ".join(english)))
    if not message.pluralizable:
        return len(translated) == 1 and _has(translated[0], places)
    # A form can say its number in words if it has only one. French counts 0 with 1.
    few = "{n}" not in english[0] and {0, 1}
    return len(translated) == len(numbers) and all(
        _has(text, places) or ((len(own) == 1 or own == few) and _has(text, places - {"n"}))
        for text, own in zip(translated, numbers, strict=True)
    )


def _has(text: str, places: set[str]) -> bool:
    return set(PLACE.findall(text)) == places and not set("{}") & set(PLACE.sub("", text))


def _numbers(catalogue: Catalog) -> list[set[int]]:
    form_of = c2py(catalogue.plural_expr)
    return [{n for n in range(200) if form_of(n) == at} for at in range(catalogue.num_plurals)]


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


@click.group()
@click.option("--root", type=Path, default=ROOT, help="The checkout.")
@click.pass_context
def main(context: click.Context, root: Path) -> None:
    context.obj = root


@main.command()
@click.argument("codes", nargs=-1)
@click.pass_obj
def update(root: Path, codes: tuple[str, ...]) -> None:
    """Bring every language's file up to date, and start one for each of CODES."""
    source, folder = extracted(root), root / LANGUAGES
    locales = {path.stem: path.stem for path in folder.glob("*.po")}
    for code in codes:
        if (language := code.partition("_")[0]) in locales:
            raise click.ClickException(f"a language has one file, and {language}.po is there")
        locales[language] = code
    for code, locale in sorted(locales.items()):
        path = folder / f"{code}.po"
        catalogue = read_catalogue(path) if path.exists() else _started(locale)
        catalogue.update(source, update_creation_date=False)
        write(path, catalogue)
        left = sum(
            each.fuzzy or not all(_forms(each.string or "")) for each in catalogue if each.id
        )
        click.echo(f"{LANGUAGES / path.name}: {left} of {len(catalogue)} to translate")


def _started(code: str) -> Catalog:
    catalogue = Catalog(code, project="ttt", header_comment="", fuzzy=False)
    if not catalogue.locale:
        raise click.ClickException(f"{code} is not a language's code, such as es or pt_BR")
    name = catalogue.locale.get_language_name(catalogue.locale.language) or code
    catalogue.add(OWN_NAME.text, name.title(), context=OWN_NAME.context)
    return catalogue


@main.command()
@click.pass_obj
def check(root: Path) -> None:
    """Fail on a text that is not literal, or a translation with the wrong places."""
    extracted(root)
    faults = []
    for path in sorted((root / LANGUAGES).glob("*.po")):
        catalogue = read_catalogue(path)
        numbers = _numbers(catalogue)
        faults += [
            f"{LANGUAGES / path.name}:{message.lineno}: does not have the places of {message.id!r}"
            for message in catalogue
            if message.id and not fits(message, numbers)
        ]
    if faults:
        raise click.ClickException("\n".join(faults))


if __name__ == "__main__":
    main()
