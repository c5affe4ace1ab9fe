"""A database full of finished games, in the server's own stored form, written in bulk."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from string import ascii_letters, digits

from bench.server.traffic import random_game
from ttt import Rules
from ttt.contests.rating import START, rating_change
from ttt_app.games.match import Match, Seat
from ttt_app.games.results import SCORES, result_for
from ttt_app.players import identity as players
from ttt_app.players import names
from ttt_app.players.career import PEOPLE, RATINGS_KEPT, Career
from ttt_app.store import documents
from ttt_app.store.opening import open_to_serve

GAMES_A_PLAYER = 10
REGULAR_EVERY = 5  # one player sits at every fifth game
NEWCOMERS = 1000  # who play once, so that even a small database has a full leaderboard


@dataclass
class Archive:
    """What a benchmark needs in order to ask for what is stored."""

    regular: str
    token: str  # the regular's
    players: list[str]
    games: list[str] = field(default_factory=list)
    cursors: list[str] = field(default_factory=list)  # into the regular's history


def fill(path: Path, games: int) -> Archive:
    chance = Random(0)
    database = open_to_serve(str(path))
    regular = players.create(database, "Regular")
    database.close()
    others = [_new_id(chance) for _ in range((games - NEWCOMERS // 2) // GAMES_A_PLAYER)]
    newcomers = [_new_id(chance) for _ in range(NEWCOMERS)]
    archive = Archive(regular["id"], regular["token"], others)
    careers = {
        player: Career({PEOPLE: dict.fromkeys(SCORES, 0)}, [START])
        for player in (archive.regular, *others, *newcomers)
    }
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("PRAGMA cache_size=-1000000")  # random ids touch every page of an index
        store.executemany(
            "INSERT INTO players (id, name, career) VALUES (?, ?, '{}')",
            ((player, names.friendly_name()) for player in others + newcomers),
        )
        for match in _matches(archive, newcomers, games, chance):
            _rate(match, careers)
            store.execute(
                "INSERT INTO games (id, version, data) VALUES (?, ?, ?)",
                (match.id, match.version, documents.encode(match)),
            )
            store.executemany(
                "INSERT INTO seats (game, player, seen_at, ended) VALUES (?, ?, 0, ?)",
                ((match.id, player, match.ended) for player in match.people),
            )
            archive.games.append(match.id)
            if archive.regular in match.people:
                archive.cursors.append(f"{match.ended}-{match.id}")
        for player, career in careers.items():
            del career.ratings[:-RATINGS_KEPT]
            store.execute(
                "UPDATE players SET rating = ?, career = ?, listed = 1 WHERE id = ?",
                (career.ratings[-1], documents.encode(career), player),
            )
    return archive


def _matches(archive: Archive, newcomers: list[str], games: int, chance: Random) -> Iterator[Match]:
    """A thousand games, dealt out again and again under new ids to other players."""
    played = [_played(random_game(chance)) for _ in range(1000)]
    began = int(time.time()) - games
    for number in range(games):
        match, pair = chance.choice(played), chance.sample(archive.players, 2)
        if number % REGULAR_EVERY == 0:
            pair[chance.randrange(2)] = archive.regular
        elif newcomers:
            pair = [newcomers.pop(), newcomers.pop()]
        match.id, match.creator, match.ended = _new_id(chance), pair[0], (began + number) * 10**6
        match.seats = [Seat(player) for player in pair]
        yield match


def _played(cells: list[int]) -> Match:
    match = Match.new(Rules(), [Seat(), Seat()], None, now=0)
    for cell in cells:
        match.play(cell, now=0)
        match.version += 1
    return match


def _rate(match: Match, careers: dict[str, Career]) -> None:
    x, o = (careers[player].ratings[-1] for player in match.people)
    results = [str(result_for(match, player)) for player in match.people]
    gain = rating_change(x, o, SCORES[results[0]])
    for seat, result, change in zip(match.seats, results, (gain, -gain), strict=True):
        career = careers[str(seat.player)]
        career.records[PEOPLE][result] += 1
        career.ratings.append(career.ratings[-1] + change)
        seat.rating_change = change


def _new_id(chance: Random) -> str:
    return "".join(chance.choices(ascii_letters + digits, k=12))
