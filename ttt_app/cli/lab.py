"""The lab's exhibits: `ttt referee`, `ttt odds` and `ttt demo`."""

import os
import sys
from pathlib import Path

import chardet
import click

import ttt.lab.odds
from ttt import Game
from ttt.lab.corner import corner_game
from ttt.lab.picture import picture
from ttt.lab.reading.rows import foreign_characters
from ttt.lab.referee import judge_all
from ttt_app.cli.drawing import draw_result, draw_square, draw_turn
from ttt_app.cli.options import SEED, BadInput, K

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


# A row such as --X must not be taken for an option.
@click.command(params=[K], context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, metavar="[ROW ROW ROW... | FILE...]")
def referee(words: tuple[str, ...], k: int | None) -> None:
    """Print X, O or D (no line) for each board.

    Give the rows of a board, or files of boards, or pipe boards in. Write . or - or _ for an
    empty cell, and leave a blank line between boards. Grids, CSV and JSON lists are read too.

    \b
    ttt referee X.O XX. XOO
    ttt referee --k 4 boards.txt
    echo X.O/XX./XOO | ttt referee
    """
    if words in ((), ("-",)):
        _print_results(_standard_input(), k)
    elif any(map(_is_file, words)):
        for name in words:
            _print_results(Path(name).read_bytes(), k, source=f"{name}: ")
    elif "[" not in words[0] and sum(map(str.isalpha, foreign_characters(words[0]))) > 1:
        raise BadInput(f"{words[0]!r} is neither a file nor a row of X, O and .")
    else:
        _print_results("\n".join(words), k)


def _is_file(word: str) -> bool:
    """A word of dots is a row of empty cells, although the system may know it as a folder."""
    # Path.exists raises on a word too long for a file's name, such as a whole 19×19 board.
    return bool(word.strip("./")) and os.path.exists(word)  # noqa: PTH110


def _standard_input() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        click.echo("Type or paste boards, then end the input (Ctrl-D).", err=True)
    return sys.stdin.buffer.read()


def _decoded(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    # A byte that cannot be decoded does no harm in a title, and is refused in a row.
    text = data.decode(found["encoding"], errors="replace") if found["encoding"] else None
    in_doubt = text and found["encoding"] in ("utf-16-le", "utf-16-be") and _mostly_foreign(text)
    if text is None or in_doubt:
        raise ValueError("this is not plain text, or is UTF-16 with no BOM; save it as UTF-8")
    return text


def _mostly_foreign(text: str) -> bool:
    return 2 * sum(map(str.isascii, text)) < len(text)


def _print_results(data: bytes | str, k: int | None, source: str = "") -> None:
    results = []  # written at once, since a flush for each board would slow a long file
    try:
        for judgement in judge_all(data if isinstance(data, str) else _decoded(data), k):
            results.append(f"{judgement.result}\n")
    except ValueError as error:
        raise BadInput(f"{source}{error}") from error
    finally:
        click.echo("".join(results), nl=False)


@click.command()
@click.option(
    "--svg",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw every board in this file, with X's wins highlighted.",
)
def odds(svg: Path | None) -> None:
    """Count how often a random fill wins for X.

    Five X and four O are dropped on the board at random. This goes through every way that they
    can land, and counts those on which X has a line and O has none.
    """
    if svg:
        svg.write_text(picture(), encoding="utf-8")
    wins, total = ttt.lab.odds.odds()
    click.echo(f"X alone has a line on {wins}/{total} = {wins / total:.4f} of the boards")


@click.command(params=[SEED])
@click.option(
    "--allow-centre", "--allow-center", is_flag=True, help="Let O answer in the centre: a draw."
)
def demo(allow_centre: bool, seed: int | None) -> None:
    """Watch the corner opening win.

    X opens in a corner, and O may not answer in the centre. From then on both play perfectly.
    """
    finished = corner_game(allow_centre=allow_centre, seed=seed)
    click.echo(
        f"X opens in a corner, and O may{'' if allow_centre else ' not'} answer in the centre."
    )
    click.echo(f"The index of each cell:\n{draw_square(range(9))}\n")
    for turn in range(1, len(finished.moves) + 1):
        click.echo(draw_turn(Game.from_moves(finished.moves[:turn])))
    click.echo(draw_result(finished))
