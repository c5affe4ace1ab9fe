"""`ttt analyse`: what each legal cell leads to."""

import click

import ttt
from ttt.lab.moves import play_written
from ttt.notation import cell_name
from ttt.search.verdict import Verdict
from ttt_app.cli.drawing import draw_grid, draw_result
from ttt_app.cli.options import SIZE, VARIANT, BadInput, K, checked_rules, seconds_option


@click.command(params=[VARIANT, SIZE, K, seconds_option(1.0, "How long to search for proofs.")])
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
def analyse(
    moves: tuple[str, ...], variant: str, size: int | None, k: int | None, seconds: float
) -> None:
    """Mark each legal cell as a win, a draw or a loss.

    Each MOVE is a cell's name (b2) or index (4), and X moves first. The verdicts are for the side
    to move, with best play. "Win in 3" counts the moves of both sides, this one included.

    \b
    ttt analyse c1 b2 a3
    ttt analyse --size 5 --k 4 c3
    ttt analyse --variant vanishing b2
    """
    game = ttt.Game(checked_rules(variant, size, k))
    try:
        play_written(game, " ".join(moves))
    except ValueError as error:
        raise BadInput(str(error)) from error
    click.echo(f"{draw_grid(game.board)}\n")
    click.echo(f"{game.turn} to move" if game.turn else draw_result(game))
    for cell, verdict in sorted(ttt.analyse(game.board, seconds).items()):
        click.echo(f"{cell_name(cell, game.rules.size):3} {_in_words(verdict)}")


def _in_words(verdict: Verdict) -> str:
    if verdict.result is None:
        return "not proved"
    return f"{verdict.result} in {verdict.plies}" if verdict.plies else verdict.result
