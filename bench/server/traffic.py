"""Many tables playing at a person's pace. A seed fixes the games and the pauses, on any server."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from bench.server.servers import Server
from bench.server.tables import Opener, Table
from ttt import Game

T = TypeVar("T")

PAUSE = 550 / 420  # mean seconds between a game's moves: 550 games make 420 moves a second
PATIENCE = 30  # seconds for a move to arrive
AT_ONCE = 16


@dataclass
class Sample:
    """What was measured over one or more stretches of play."""

    delays: list[float] = field(default_factory=list)  # from each move to its opponent
    cpu: float = 0
    seconds: float = 0

    @property
    def cpu_a_move(self) -> float:
        return self.cpu / len(self.delays)

    @contextmanager
    def measuring(self, server: Server) -> Iterator[None]:
        gc.disable()  # the generator's own pauses would count as the server's
        cpu, start = server.cpu(), time.perf_counter()
        try:
            yield
        finally:
            self.cpu += server.cpu() - cpu
            self.seconds += time.perf_counter() - start
            gc.enable()


def random_game(chance: Random) -> list[int]:
    """The cells of a whole 3×3 game."""
    game = Game()
    for cell in chance.sample(range(9), 9):
        if game.turn:
            game.make_move(game.turn, cell)
    return game.moves


async def many(count: int, make: Callable[[int], Awaitable[T]]) -> list[T]:
    """The results of `make(0)` to `make(count - 1)` in any order, with a few under way at once."""
    numbers = iter(range(count))

    async def work() -> list[T]:
        return [await make(number) for number in numbers]

    shares = await asyncio.gather(*(work() for _ in range(AT_ONCE)))
    return [result for share in shares for result in share]


async def steady(server: Server, opener: Opener, games: int, seconds: float) -> Sample:
    """Each game that ends is replaced, by new people on new sockets, and all of that is counted."""
    sample, delays = Sample(), list[float]()
    warm_up = 9 * PAUSE  # starts are spread over a game's length, so that ends are spread too
    start = time.perf_counter()
    end = start + 1.5 * warm_up + seconds

    async def keep_playing(seed: int) -> None:
        chance = Random(seed)
        due = start + chance.uniform(0, warm_up)
        await _until(due)
        while due < end:
            table = await opener(server)
            for cell in random_game(chance):
                due += PAUSE * chance.uniform(0.5, 1.5)
                await _until(min(due, end))
                if due >= end:
                    break
                delays.append(await _move(table, cell))
            await table.close()

    async with asyncio.TaskGroup() as group:
        for seed in range(games):
            group.create_task(keep_playing(seed))
        # It stops just short of the end, when every table closes at once.
        await _until(end - seconds - 0.1)
        with sample.measuring(server):
            delays.clear()
            await asyncio.sleep(seconds)
            sample.delays += delays
    return sample


async def moves_alone(server: Server, opener: Opener, games: int, sample: Sample) -> None:
    """Add one round to the sample. Its games are set up, and closed, outside the measurement."""
    tables = await many(games, lambda _: opener(server))
    await asyncio.sleep(0.5)

    async def play(table: Table, chance: Random) -> None:
        cells = FULL_LENGTH[chance.randrange(len(FULL_LENGTH))]
        first = time.perf_counter() + chance.uniform(0, PAUSE)
        for number, cell in enumerate(cells):
            await _until(first + number * PAUSE)
            sample.delays.append(await _move(table, cell))

    with sample.measuring(server):
        await asyncio.gather(*(play(table, Random(seed)) for seed, table in enumerate(tables)))
    await many(games, lambda number: tables[number].close())


async def _move(table: Table, cell: int) -> float:
    async with asyncio.timeout(PATIENCE):
        return await table.move(cell)


async def _until(moment: float) -> None:
    await asyncio.sleep(moment - time.perf_counter())


# Games of nine moves all end together, which holds a round's rate to its last second.
FULL_LENGTH = [cells for seed in range(200) if len(cells := random_game(Random(seed))) == 9]
