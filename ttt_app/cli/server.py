"""The operator's commands. Each imports the server only when it runs."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from click.decorators import FC

from ttt_app.cli.options import BadInput
from ttt_app.settings import Settings, SetupError
from ttt_app.transport import runtime


def _setting(flag: str, text: str, **more: Any) -> Callable[[FC], FC]:
    """An option that is also an environment variable, with its default from Settings."""
    name = flag.removeprefix("--").replace("-", "_")
    more.setdefault("default", getattr(Settings, name, None))
    return click.option(
        flag, envvar=f"TTT_{name.upper()}", help=text, show_default=True, show_envvar=True, **more
    )


def _default_database() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("ttt", appauthor=False) / "ttt.sqlite3")


def _seconds(
    _context: click.Context, _option: click.Parameter, value: float | None
) -> float | None:
    if value is not None and not 0 <= value < math.inf:
        raise click.BadParameter("give a number of seconds, 0 or more")
    return value


def _origin(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url.strip().lower())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.path.strip("/") or parts.query:
        raise click.BadParameter("give a scheme and a host with no path, like https://example.org")
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"


def _origins(context: click.Context, option: click.Parameter, urls: tuple[str, ...]) -> object:
    return tuple(filter(None, (_origin(context, option, url) for url in urls)))


def _passcode(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not (text.strip() and text.strip().isprintable()):
        raise click.BadParameter("give some text that can be typed")
    return text


@contextmanager
def _one_line_errors() -> Iterator[None]:
    from ttt_app.refusal import RefusedError

    try:
        yield
    except (SetupError, RefusedError) as error:
        raise BadInput(" ".join(str(error).split())) from None


_database = _setting(
    "--database",
    "A SQLite file, or a SQLAlchemy URL; by default a file in your data folder.",
    default=_default_database,
)


@click.command()
@_setting("--host", "The address to listen on; 0.0.0.0 lets your network in.")
@_setting("--port", "The port to listen on.", type=click.IntRange(0, 65535))
@_setting("--public-url", "The address that others use, behind a proxy.", callback=_origin)
@_database
@_setting("--passcode", "What everyone must type, once, to get in.", callback=_passcode)
@_setting("--generated-names", "Give players friendly names, and show no typed one.", is_flag=True)
@_setting("--push-origin", "One more origin for notifications.", multiple=True, callback=_origins)
@_setting("--bot-delay", "The least seconds before a bot moves.", type=float, callback=_seconds)
@_setting("--claim-after", "Seconds away until a player has left.", type=float, callback=_seconds)
@_setting("--no-rate-limits", "Lift every limit per player and address.", is_flag=True)
@_setting("--trusted-proxies", "How many proxies add to X-Forwarded-For.", type=click.IntRange(0))
@_setting("--redis", "A Redis URL, for several servers on one PostgreSQL database.")
@_setting("--runtime", "The event loop.", type=click.Choice(runtime.RUNTIMES))
def serve(**flags: Any) -> None:
    """Run the web server."""
    settings = Settings(**flags)
    with _one_line_errors():
        runtime.patch(settings.runtime)
        from ttt_app import server

        server.run(settings, click.echo)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_database
def backup(file: Path, database: str) -> None:
    """Copy a SQLite database to FILE, even while games are being played."""
    from ttt_app.store.opening import back_up

    with _one_line_errors():
        back_up(database, file)
    click.echo(f"Saved a copy as {file}")


@click.command()
@click.argument("player")
@click.option("--allow", is_flag=True, help="Only let them type a name again.")
@_database
def reset_name(player: str, allow: bool, database: str) -> None:
    """Give a player a harmless name, and stop them typing another.

    PLAYER is their id, their page's address or their name.
    """
    from ttt_app.players import naming
    from ttt_app.store.opening import open_to_visit

    with _one_line_errors(), closing(open_to_visit(database)) as store:
        if allow:
            for player_id in naming.allow(store, player):
                click.echo(f"{player_id} may type a name again")
        else:
            for player_id, name in naming.reset(store, player).items():
                click.echo(f"{player_id} is now {name}")


COMMANDS = [serve, backup, reset_name]
