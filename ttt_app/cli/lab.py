"""The lab's exhibits: `ttt referee`, `ttt odds` and `ttt demo`."""

import io
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import click

import ttt.lab.odds
from ttt import Game
from ttt.lab.corner import corner_game
from ttt.lab.picture import picture
from ttt.lab.reading import LARGEST_GIVEN, Given
from ttt.lab.reading.characters import is_word
from ttt.lab.referee import judge_all
from ttt.rules import MIN_SIZE
from ttt_app.cli.decoding import lines_of
from ttt_app.cli.drawing import draw_result, draw_square, draw_turn
from ttt_app.cli.options import SEED, BadInput, K


# A row such as --X must not be taken for an option.
@click.command(params=[K], context_settings={"ignore_unknown_options": True})
@click.option(
    "--size",
    type=click.IntRange(MIN_SIZE, LARGEST_GIVEN),
    metavar="N",
    help="Cells a side. It is 3 where empty cells are left blank, unless you say.",
)
@click.argument("words", nargs=-1, metavar="[ROW ROW ROW... | FILE...]")
def referee(words: tuple[str, ...], k: int | None, size: int | None) -> None:
    """Print X, O or D (no line) for each board.

    Give the rows of a board, or files of boards, or pipe boards in. Write . or - or _ for an
    empty cell, and leave a blank line between boards. Grids, CSV and JSON lists are read too.

    \b
    ttt referee X.O XX. XOO
    ttt referee --k 4 boards.txt
    echo X.O/XX./XOO | ttt referee
    """
    given = Given(size, k)
    if words in ((), ("-",)):
        _print_results(_standard_input(), given)
    elif any(map(_is_file, words)):
        for name in words:
            with Path(name).open("rb", buffering=0) as file:
                _print_results(lines_of(file), given, source=f"{name}: ")
    elif is_word(words[0]) and not set(words[0]) & set("[,;\t\n"):
        raise BadInput(f"{words[0]!r} is neither a file nor a row of X, O and .")
    else:
        _print_results(io.StringIO("\n".join(words), newline=None), given)


def _is_file(word: str) -> bool:
    """A word of dots is a row of empty cells, although the system may know it as a folder."""
    # Path.exists raises on a word too long for a file's name, such as a whole 19×19 board.
    return bool(word.strip("./")) and os.path.exists(word)  # noqa: PTH110


def _standard_input() -> Iterable[str]:
    if sys.stdin is None:
        return []
    if sys.stdin.isatty():
        click.echo("Type or paste boards, then end the input (Ctrl-D).", err=True)
    return lines_of(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))


def _print_results(lines: Iterable[str], given: Given, source: str = "") -> None:
    for board in judge_all(lines, given):
        if board.error:
            message = board.error.worded(size_name="--size", k_name="k")
            clause = re.sub(r"(?<! )\.$", "", message[0].lower() + message[1:])
            raise BadInput(source + clause)
        print(board.result, flush=True)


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
