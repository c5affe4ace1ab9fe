"""`ttt tournament`: bots against each other, with no server."""

import sys
from collections.abc import Iterable, Sequence
from math import comb

import click

from ttt.bots import BOTS
from ttt.contests.league import cross_table, play_league
from ttt.contests.pairings import Result
from ttt_app.cli.entrants import NameOrFile, entrant
from ttt_app.cli.options import SEED, SIZE, VARIANT, BadInput, K, checked_rules, seconds_option


@click.command(
    params=[VARIANT, SIZE, K, SEED, seconds_option(0.1, "A bot's time for one move.")],
    epilog=f"The bots are {', '.join(BOTS)}, or your own: FILE.py or FILE.py:Class.",
)
@click.argument("bots", nargs=-1, type=NameOrFile(BOTS), metavar="BOT BOT...")
@click.option(
    "--games", type=click.IntRange(min=1), default=10, metavar="N", help="Games for each pair."
)
def tournament(
    bots: tuple[str, ...],
    games: int,
    variant: str,
    size: int | None,
    k: int | None,
    seed: int | None,
    seconds: float,
) -> None:
    """Play bots against each other, and print scores and Elo.

    Every pair meets, and swaps sides after each game. A win scores 1 and a draw 0.5.

    \b
    ttt tournament easy medium hard mcts bruck
    ttt tournament hard mcts --size 9 --games 4
    ttt tournament mybot.py hard
    """
    if len(bots) < 2:
        raise BadInput(f"name at least two bots from {', '.join(BOTS)}")
    rules = checked_rules(variant, size, k, bots)
    league = play_league([entrant(name, seconds) for name in bots], rules, games, seed)
    results = _with_progress(league, games * comb(len(bots), 2))
    click.echo(_draw_table(_labels(bots), results))


def _with_progress(games: Iterable[Result], total: int) -> list[Result]:
    """A terminal gets a counter that rewrites itself, and a log a line for each tenth."""
    live = bool(sys.stderr and sys.stderr.isatty())
    results = []
    for done, result in enumerate(games, start=1):
        results.append(result)
        if live:
            click.echo(f"\rPlayed {done}/{total}", nl=done == total, err=True)
        elif done * 10 // total > (done - 1) * 10 // total:
            click.echo(f"Played {done}/{total}", err=True)
    return results


def _labels(bots: Sequence[str]) -> list[str]:
    """A bot that enters more than once is numbered."""
    return [
        f"{name}#{bots[: seed + 1].count(name)}" if bots.count(name) > 1 else name
        for seed, name in enumerate(bots)
    ]


def _draw_table(names: Sequence[str], results: Sequence[Result]) -> str:
    entries = cross_table(len(names), results)
    order = [entry.standing.seed for entry in entries]
    rows = [["Bot", *(names[seed] for seed in order), "Won", "Drawn", "Lost", "Score", "Elo"]]
    for entry in entries:
        own = entry.standing
        against = ("-" if seed == own.seed else f"{entry.against[seed]:.1f}" for seed in order)
        totals = own.wins, own.draws, own.losses, f"{own.points:.1f}", entry.rating
        rows.append([names[own.seed], *against, *map(str, totals)])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, figures, widths)]) for name, *figures in rows
    )
