"""Running tournaments. Each change is made under the row's lock, so a result counts once."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ttt.contests.pairings import FORMATS
from ttt.contests.rating import START
from ttt_app.games import changes as games
from ttt_app.games.match import Match
from ttt_app.games.queries import GAMES
from ttt_app.games.setup import TimeControl, read_bot, read_rules
from ttt_app.players import names
from ttt_app.players.queries import keep_player, read_player
from ttt_app.refusal import Json, RefusedError
from ttt_app.site import Site
from ttt_app.store import ids
from ttt_app.store.database import Transaction
from ttt_app.store.documents import encode
from ttt_app.tournaments.queries import TOURNAMENTS
from ttt_app.tournaments.tournament import Entrant, Tournament
from ttt_app.tournaments.view import view_of

MOST_NAME_CHARACTERS = 64


class NewTournament(Struct):
    format: Literal["knockout", "round_robin"]
    name: str = "Tournament"
    size: int = 3
    k: int | None = None
    clock: TimeControl = TimeControl(60, 2)
    rounds: Annotated[int, Meta(ge=1, le=1000)] | None = None


def create(site: Site, creator: str, request: NewTournament) -> Json:
    name = names.clean_name(request.name, MOST_NAME_CHARACTERS)
    rules, clock = read_rules(request.size, request.k), request.clock.clock(2)
    with site.database.transaction(write=True) as tx:
        code = TOURNAMENTS.unused_code(tx)
        event = Tournament(
            ids.new_id(), creator, name, request.format, rules, clock, request.rounds, code
        )
        TOURNAMENTS.add(tx, event)
        keep_player(tx, creator)
        return view_of(tx, event)


def read(site: Site, key: str) -> Json:
    with site.database.transaction() as tx:
        return view_of(tx, TOURNAMENTS.load(tx, key))


def require(site: Site, key: str) -> None:
    """Refuse if there is no such tournament."""
    with site.database.transaction() as tx:
        TOURNAMENTS.fetch(tx, key)


def join(site: Site, key: str, player: str) -> Json:
    def apply(tx: Transaction, event: Tournament) -> None:
        if Entrant(player) not in event.entrants:
            _enter(event, Entrant(player))
            keep_player(tx, player)

    return _change(site, key, apply)


def add_bot(site: Site, key: str, player: str, bot: str) -> Json:
    def apply(_tx: Transaction, event: Tournament) -> None:
        _require_creator(event, player)
        _enter(event, Entrant(ids.new_id(), read_bot(bot, event.rules)))

    return _change(site, key, apply)


def remove(site: Site, key: str, player: str, entrant: str) -> Json:
    """The creator can remove anyone, and anyone can withdraw."""

    def apply(_tx: Transaction, event: Tournament) -> None:
        if entrant != player:
            _require_creator(event, player)
        _require_waiting(event)
        if all(each.id != entrant for each in event.entrants):
            raise ids.no_such("entrant")
        event.entrants = [each for each in event.entrants if each.id != entrant]

    return _change(site, key, apply)


def start(site: Site, key: str, player: str) -> Json:
    def apply(tx: Transaction, event: Tournament) -> None:
        def rating(entrant: Entrant) -> int:
            return START if entrant.bot else read_player(tx, entrant.id).rating

        _require_creator(event, player)
        _require_waiting(event)
        if len(event.entrants) < 2:
            raise RefusedError("not_now", "A tournament needs at least two entrants.")
        event.entrants.sort(key=rating, reverse=True)
        event.status, event.code = "playing", None

    return _change(site, key, apply)


def end(site: Site, key: str, player: str) -> Json:
    live: list[str] = []

    def apply(_tx: Transaction, event: Tournament) -> None:
        _require_creator(event, player)
        if event.status != "finished":
            event.status, event.code, event.ended_early = "finished", None, True
        live.extend(meeting.live_game for meeting in event.current if meeting.live_game)

    def call_off(_tx: Transaction, match: Match, now: float) -> None:
        if match.outcome is None:
            match.cancel(now)

    view = _change(site, key, apply)
    # Games lock their tournament as they end, so locking them from inside it could deadlock.
    for game_id in live:
        games.change(site, game_id, call_off)
    return view


def advance(site: Site, key: str) -> None:
    """The end of a game makes its tournament due, and the sweep then calls this."""
    _change(site, key, lambda _tx, _event: None)


def _change(site: Site, key: str, apply: Callable[[Transaction, Tournament], None]) -> Json:
    """Take in new results, apply the change, and begin the games that follow, all in one step."""
    now = site.uptime.now()
    with site.database.transaction(write=True) as tx:
        stored = TOURNAMENTS.fetch(tx, key, lock=True)
        event = TOURNAMENTS.decode(stored)
        if event.status == "playing":
            _collect_results(tx, event)
        apply(tx, event)
        for match in event.advance(now) if event.status == "playing" else ():
            games.add(tx, match)
        changed = encode(event) != stored
        event.version += changed
        TOURNAMENTS.save(tx, event)
        view = view_of(tx, event)
    if changed:
        site.push(key, "tournament", view)
        site.inboxes.stir(entrant.id for entrant in event.entrants)
        site.alarm.set(now)
    return view


def _collect_results(tx: Transaction, event: Tournament) -> None:
    for meeting in event.current:
        if meeting.live_game and (match := GAMES.load(tx, meeting.live_game)).outcome:
            meeting.record(match)


def _enter(event: Tournament, entrant: Entrant) -> None:
    _require_waiting(event)
    if len(event.entrants) >= FORMATS[event.format]:
        raise RefusedError("game_full", f"This tournament is full, at {len(event.entrants)}.")
    event.entrants.append(entrant)


def _require_creator(event: Tournament, player: str) -> None:
    if player != event.creator:
        raise RefusedError("forbidden", "Only the tournament's creator can do that.")


def _require_waiting(event: Tournament) -> None:
    if event.status != "waiting":
        raise RefusedError("not_now", "This tournament has already started.")
