"""What a player can do to a tournament. As with a game, each class is a request's body."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from msgspec import Struct

from ttt.contests.arena import Runner
from ttt.contests.pairings import FORMATS, Standing
from ttt.contests.rating import START
from ttt.words import t
from ttt_app.games.match import Match
from ttt_app.games.setup import read_bot
from ttt_app.players.queries import hold_player, keep_player, read_player, require_present
from ttt_app.refusal import RefusedError
from ttt_app.store import ids
from ttt_app.store.database import Transaction
from ttt_app.tournaments.arena import call_off
from ttt_app.tournaments.tournament import Entrant, Pairing, Tournament

REMOVALS_KEPT = 50


class Actor(NamedTuple):
    player: str
    now: float
    tx: Transaction
    # Changes a pairing's game in the same transaction, unless it turns out to be over.
    stop: Callable[[Pairing, Callable[[Match], None]], None]
    new_id: str | None = None  # for what it creates, and the same if the request is repeated


class Action(Struct):
    stops_games: ClassVar[bool] = False

    def apply(self, event: Tournament, actor: Actor) -> None:
        """Change the tournament, or refuse."""
        raise NotImplementedError


class Join(Action):
    """In an arena, this is also how someone says that they are back."""

    def apply(self, event: Tournament, actor: Actor) -> None:
        require_present(actor.tx, actor.player)
        entrant = event.entrant(actor.player)
        if entrant is None:
            _enter(event, Entrant(actor.player), actor)
            keep_player(actor.tx, actor.player)
        elif entrant.status != "in":
            _require_open(event)
            if entrant.status == "removed":
                raise RefusedError("forbidden", t("The organiser removed you."))
            entrant.status = "in"
            if event.arena:
                event.arena.runners[event.entrants.index(entrant)].free_since = actor.now


class Pause(Action):
    """A game in which they have moved goes on, and so does any once the time is up."""

    stops_games = True

    def apply(self, event: Tournament, actor: Actor) -> None:
        entrant = event.entrant(actor.player)
        if entrant is None or entrant.has_left:
            raise RefusedError("forbidden", t("You are not in this tournament."))
        if event.arena is None or event.status != "playing":
            raise RefusedError("not_now", t("You can pause only in an arena that is running."))
        entrant.status = "paused"
        if (pairing := event.pairing_of(entrant)) is None:
            return
        if event.is_open:
            runner = event.arena.runners[event.entrants.index(entrant)]
            seat = pairing.sides.index(runner.seed)
            actor.stop(pairing, partial(call_off, runner, seat, now=actor.now))
        else:  # as if they had closed the game, so that nobody waits out their whole clock
            others = {each.id for each in event.entrants} - {entrant.id}
            actor.stop(pairing, lambda match: match.miss_all_but(others, actor.now))


class AddBot(Action):
    bot: str

    def apply(self, event: Tournament, actor: Actor) -> None:
        _require_creator(event, actor)
        entrant = Entrant(actor.new_id or ids.new_id(), read_bot(self.bot, event.rules))
        if event.entrant(entrant.id) is None:
            _enter(event, entrant, actor)


class Remove(Action):
    """The creator can remove anyone, and anyone can withdraw."""

    stops_games = True

    entrant: str

    def apply(self, event: Tournament, actor: Actor) -> None:
        if self.entrant != actor.player:
            _require_creator(event, actor)
        if event.status == "finished":
            raise _over()
        if (entrant := event.entrant(self.entrant)) is None:
            raise _no_entrant()
        if entrant.status != "removed":
            entrant.status = "withdrawn" if self.entrant == actor.player else "removed"
        if event.status == "waiting":
            event.entrants.remove(entrant)
            event.removed = [*event.removed, entrant][-REMOVALS_KEPT:]
        else:
            _forfeit(event, entrant, actor)


class Vanish(Action):
    """For a player who is being forgotten. No route leads here."""

    stops_games = True

    def apply(self, event: Tournament, actor: Actor) -> None:
        if event.status == "waiting" and event.creator == actor.player:
            End().apply(event, actor)
        elif event.status != "finished" and (entrant := event.entrant(actor.player)):
            entrant.status = "removed"
            _forfeit(event, entrant, actor)


class Restore(Action):
    """Whoever took an entrant out of the lobby puts them back, in their old place."""

    entrant: str

    def apply(self, event: Tournament, actor: Actor) -> None:
        if self.entrant != actor.player:
            _require_creator(event, actor)
        _require_waiting(event)
        if event.entrant(self.entrant):
            return
        entrant = next((each for each in event.removed if each.id == self.entrant), None)
        if entrant is None or not (entrant.bot or hold_player(actor.tx, entrant.id)):
            raise _no_entrant()
        if entrant.id != actor.player and entrant.status == "withdrawn":
            raise RefusedError("forbidden", t("They left, so only they can choose to come back."))
        _enter(event, Entrant(entrant.id, entrant.bot, entrant.joined), actor)
        event.entrants.sort(key=lambda each: each.joined or 0)


class Start(Action):
    def apply(self, event: Tournament, actor: Actor) -> None:
        _require_creator(event, actor)
        _require_waiting(event)
        ratings = {each.id: _rating(each, actor) for each in event.entrants if not each.has_left}
        if len(ratings) < 2:
            raise RefusedError("not_now", t("A tournament needs at least two players."))
        present = [each for each in event.entrants if each.id in ratings]
        event.entrants = sorted(present, key=lambda each: ratings[each.id], reverse=True)
        event.status, event.removed = "playing", []
        event.conduct.unmoved = list(range(len(event.entrants)))
        if arena := event.arena:
            arena.wave_at, arena.ends_at = actor.now, actor.now + arena.seconds
            for seed, entrant in enumerate(event.entrants):
                arena.runners.append(Runner(Standing(seed), ratings[entrant.id], actor.now))


class End(Action):
    stops_games = True

    def apply(self, event: Tournament, actor: Actor) -> None:
        def cancel(pairing: Pairing, match: Match) -> None:
            event.note_moves(pairing, match)
            match.cancel(actor.now)

        _require_creator(event, actor)
        if event.status != "finished":
            event.status, event.ended_early = "finished", True
            for pairing in event.live.values():
                actor.stop(pairing, partial(cancel, pairing))


def _forfeit(event: Tournament, entrant: Entrant, actor: Actor) -> None:
    if pairing := event.pairing_of(entrant):
        chose = entrant.id == actor.player
        actor.stop(pairing, partial(event.forfeit, pairing, now=actor.now, chose=chose))


def _enter(event: Tournament, entrant: Entrant, actor: Actor) -> None:
    _require_open(event)
    seed = len(event.entrants)
    if seed >= FORMATS[event.format]:
        raise RefusedError("game_full", t("This tournament is full: the limit is {n}.", n=seed))
    if entrant.joined is None:
        earlier = (each.joined or 0 for each in event.entrants + event.removed)
        entrant.joined = max(earlier, default=-1) + 1
    event.entrants.append(entrant)
    event.removed = [each for each in event.removed if each.id != entrant.id]
    if event.arena and event.status == "playing":
        event.arena.runners.append(Runner(Standing(seed), _rating(entrant, actor), actor.now))
        event.conduct.unmoved.append(seed)


def _rating(entrant: Entrant, actor: Actor) -> int:
    return START if entrant.bot else read_player(actor.tx, entrant.id).rating


def _require_creator(event: Tournament, actor: Actor) -> None:
    if actor.player != event.creator:
        raise RefusedError("forbidden", t("Only the organiser can do that."))


def _require_open(event: Tournament) -> None:
    if event.arena and event.status == "playing" and not event.is_open:
        raise RefusedError("not_now", t("The arena’s time is up."))
    if not event.is_open:
        _require_waiting(event)


def _require_waiting(event: Tournament) -> None:
    if event.status == "finished":
        raise _over()
    if event.status != "waiting":
        raise RefusedError("not_now", t("This tournament has already started."))


def _no_entrant() -> RefusedError:
    return RefusedError("not_found", t("There is no such player."))


def _over() -> RefusedError:
    return RefusedError("not_now", t("This tournament is over."))
