"""The options that several commands share, and how they refuse bad input."""

import math
from collections.abc import Iterable

import click

from ttt import Rules
from ttt.bots import BOTS
from ttt.rules import MAX_SIZE, MIN_SIZE
from ttt.variants import CLASSIC, VARIANTS


class BadInput(click.ClickException):
    """One line on standard error, with the status of a usage error."""

    exit_code = 2


def _positive(ctx: click.Context, option: click.Parameter, seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise click.BadParameter("it must be a number above 0")
    return seconds


def seconds_option(default: float, help: str) -> click.Option:
    return click.Option(["--seconds"], default=default, callback=_positive, metavar="S", help=help)


SIZE = click.Option(
    ["--size"], type=int, metavar="N", help=f"Cells a side, {MIN_SIZE} to {MAX_SIZE}.  [default: 3]"
)
K = click.Option(
    ["--k"], type=int, metavar="K", help="How many in a row win.  [default: the size, up to 5]"
)
VARIANT = click.Option(
    ["--variant"],
    type=click.Choice(VARIANTS, case_sensitive=False),
    default=CLASSIC,
    help="The game. All but classic have a board of their own.",
)
SEED = click.Option(["--seed"], type=int, metavar="S", help="Makes the bots' choices repeatable.")


def checked_rules(variant: str, size: int | None, k: int | None, bots: Iterable[str] = ()) -> Rules:
    """The rules for two players, provided that all of these bots can play by them."""
    try:
        rules = Rules(size, k, variant=variant)
    except ValueError as error:
        raise BadInput(str(error)) from error
    for name in bots:
        if name in BOTS and not BOTS[name].plays(rules):
            row = VARIANTS[variant]
            game = row.label if row.size else f"on a {size}x{size} board"
            raise BadInput(f"{name} does not play {game}")
    return rules
