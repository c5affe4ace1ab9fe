"""The `ttt` command. Only the commands in `server` import the server, and only when they run."""

import io
import sys
from typing import Any

import click

from ttt_app import __version__
from ttt_app.cli import server
from ttt_app.cli.analyse import analyse
from ttt_app.cli.lab import demo, odds, referee
from ttt_app.cli.options import BadInput
from ttt_app.cli.play import play
from ttt_app.cli.tournament import tournament

INTERRUPTED = 130


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A character that the terminal cannot carry is no reason to stop a game.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        own_options = (*ctx.help_option_names, "--version")
        if not args or (args[0].startswith("-") and args[0] not in own_options):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo(err=True)
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise BadInput(f"{place}{error.strerror or error}") from error


@click.group(
    "ttt",
    cls=_Commands,
    commands=[*server.COMMANDS, play, demo, referee, analyse, odds, tournament],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__, message="ttt %(version)s")
def main() -> None:
    """Tic-tac-toe and k in a row, in the browser or the terminal.

    With no command, it runs serve. Each command has its own --help.
    """
