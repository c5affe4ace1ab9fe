"""How long people spend with no game: a class of 28 in real time, and small arenas in a model."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator

from bench.server import Row, servers
from bench.server.pupils import Pupil, gathered
from bench.server.servers import Server
from bench.server.small_arenas import simulate
from ttt.contests.pairings import ARENA, FORMATS

PUPILS, PACE, SECONDS = 28, 3, 150
MOST_IDLE, MOST_WAIT = 0.15, 10
FEW, GAME_SECONDS, RUNS = range(3, 9), (40, 60, 120, 180), 50
MOST_REMATCHES, MOST_IDLE_OF_FEW = 0.35, 0.25


def waits_of(pupil: Pupil, start: float) -> list[float]:
    """Each stretch without a game, the one before the first and the one after the last included."""
    end = start + SECONDS
    edges = [start, *(min(moment, end) for game in pupil.games for moment in game), end]
    return [until - since for since, until in zip(edges[::2], edges[1::2], strict=True)]


async def lesson(server: Server, format: str) -> list[float]:
    async with gathered(server, PUPILS, PACE, format=format, seconds=SECONDS) as class_:
        start = time.perf_counter()
        await server.post(f"{class_.path}/start", {}, class_.teacher)
        await asyncio.sleep(SECONDS)
        return [wait for pupil in class_.pupils for wait in waits_of(pupil, start)]


def modelled() -> Iterator[Row]:
    """For each size, the worst over the lengths of game."""
    for people in (*FEW, PUPILS):
        tallies = [simulate(people, seconds, range(RUNS)) for seconds in GAME_SECONDS]
        rematches = max(each.rematch_share for each in tallies)
        idle, unmet = max(each.idle_share for each in tallies), sum(each.unmet for each in tallies)
        most_idle = MOST_IDLE_OF_FEW if people in FEW else MOST_IDLE
        yield Row(
            f"model of {people}",
            f"{rematches:.0%} rematches, {idle:.0%} idle, {unmet} met no person",
            f"{MOST_REMATCHES:.0%}, under {most_idle:.0%}, 0",
            rematches <= MOST_REMATCHES and idle < most_idle and not unmet,
        )


async def run() -> AsyncIterator[Row]:
    for row in modelled():
        yield row
    async with servers.ttt() as server:
        lessons = await asyncio.gather(*(lesson(server, format) for format in FORMATS))
    for format, waits in zip(FORMATS, lessons, strict=True):
        idle, longest = sum(waits) / (PUPILS * SECONDS), max(waits)
        if format == ARENA:
            yield Row("idle, arena", f"{idle:.1%}", f"under {MOST_IDLE:.0%}", idle < MOST_IDLE)
            yield Row(
                "longest wait, arena", f"{longest:.1f} s", f"{MOST_WAIT} s", longest <= MOST_WAIT
            )
        else:
            yield Row(f"idle, {format}", f"{idle:.1%}, and {longest:.0f} s at a stretch")
