"""Each format at its largest, with a follower for each entrant: what a result costs, and whom."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from bench.server import Row, ms, percentile, servers
from bench.server.pupils import Class, gathered, size_of
from bench.server.servers import Server
from bench.server.tables import TttTable
from bench.server.traffic import Sample, many, moves_alone
from ttt.contests.pairings import ARENA, FORMATS, KNOCKOUT, ROUND_ROBIN
from ttt_app.site.uptime import Uptime
from ttt_app.store.opening import open_to_visit
from ttt_app.tournaments import arena, queries, rounds, view
from ttt_app.tournaments.actions import Actor, Start
from ttt_app.tournaments.queries import TOURNAMENTS

PACE = 1.5  # seconds a move, which makes about 11 results a second among 256
GAME_SECONDS = 23  # of the games that are skipped
SKIPPED = {KNOCKOUT: 0, ROUND_ROBIN: 2 * 36, ARENA: 460}  # each entrant's games: nearly all
BYSTANDERS, ROUNDS = 100, 3
MOST_BYTES, MOST_SLOWER = 8000, 3


def start_long_ago(path: Path, key: str, games: int) -> None:
    """Start the tournament, with so many games each behind it. Only their results are stored."""
    chance, finished = Random(0), []
    with closing(open_to_visit(str(path))) as database:
        now = Uptime(database).now() - games * GAME_SECONDS
        with database.transaction() as tx:
            event = TOURNAMENTS.load(tx, key)
            Start().apply(event, Actor(event.creator, now, tx, stop=lambda _pairing, _how: None))
        for runner in event.arena.runners if event.arena else ():
            runner.barred_until = now  # which is before a real server's time begins
        for _ in range(games):
            added = (
                arena.advance(event, event.arena, now)
                if event.arena
                else rounds.advance(event, now)
            )
            assert added
            now, live = now + GAME_SECONDS, event.live
            for match in added:
                match.give_up(chance.randrange(2), "resigned", now)
                event.record(live[match.id], match)
            if event.arena:
                finished += arena.score(event, event.arena, {each.id: each for each in added}, now)
        event.version += 1
        with database.transaction(write=True) as tx:
            for slot in finished:
                queries.add_pairing(tx, key, slot, view.pairing_of(event, slot.pairing, set()))
            TOURNAMENTS.save(tx, event)
            TOURNAMENTS.make_due(tx, key, now)


async def until_seated(class_: Class) -> None:
    while not all(pupil.games for pupil in class_.pupils):
        await asyncio.sleep(0.1)


async def follow(class_: Class) -> list[Any]:
    """Every pupil takes the news. They are all sent the same, so the first one's is kept."""
    heard: list[Any] = []
    sockets = [pupil.socket for pupil in class_.pupils]
    sockets[0].listeners["news"] = heard.append

    async def ask(number: int) -> None:
        await (await sockets[number].ask("news", {"tournament": class_.key}))

    await many(len(sockets), ask)
    return heard


def bytes_a_result(news: Any) -> float:
    """Results that come within a second share a message, and one with none counts as one."""
    pairings = news["patch"].get("pairings") or {}
    return size_of(news) / max(sum("results" in (each or ()) for each in pairings.values()), 1)


async def measure(server: Server, path: Path, format: str) -> AsyncIterator[Row]:
    what, idle, busy = f"{format} of {FORMATS[format]}", Sample(), Sample()
    async with gathered(server, FORMATS[format], PACE, format=format, seconds=10_800) as class_:
        await moves_alone(server, TttTable.open, BYSTANDERS, idle)
        await asyncio.to_thread(start_long_ago, path, class_.key, SKIPPED[format])
        # Only once play has begun, since the start is no result.
        await until_seated(class_)
        heard = await follow(class_)
        for _ in range(ROUNDS):
            await moves_alone(server, TttTable.open, BYSTANDERS, busy)
        results = class_.results
    digest, *patches = heard
    mean, most = sum(map(size_of, patches)) / results, max(map(bytes_a_result, patches))
    measured = f"{mean:,.0f} over {results} results, and {most:,.0f} at most"
    yield Row(f"bytes a result for a page, {what}", measured, f"{MOST_BYTES:,}", most <= MOST_BYTES)
    yield Row(f"bytes to open the page, {what}", f"{size_of(digest):,}")
    cpu = (busy.cpu - idle.cpu_a_move * len(busy.delays)) / results
    yield Row(f"CPU a result, with its game's moves, {what}", ms(cpu))
    p90, calm = percentile(busy.delays, 90), percentile(idle.delays, 90)
    measured = f"{ms(p90)}, {p90 / calm:.2f}× the idle {ms(calm)}"
    yield Row(f"a bystander's p90, {what}", measured, f"{MOST_SLOWER}×", p90 <= MOST_SLOWER * calm)
    start = time.perf_counter()
    async with server.http.get(class_.path) as reply:
        whole = len(await reply.read())
    yield Row(
        f"the whole tournament, {what}", f"{whole:,} bytes in {ms(time.perf_counter() - start)}"
    )


async def run() -> AsyncIterator[Row]:
    for format in FORMATS:
        with TemporaryDirectory() as folder:
            async with servers.ttt(path := Path(folder, "ttt.sqlite3")) as server:
                async for row in measure(server, path, format):
                    yield row
