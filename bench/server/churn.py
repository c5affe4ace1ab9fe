"""100,000 games on one process, each on new sockets: neither memory nor a move's cost grows."""

from collections.abc import AsyncIterator
from random import Random

from bench.server import Row, ms, servers
from bench.server.servers import Server
from bench.server.tables import TttTable, new_player
from bench.server.traffic import Sample, many, moves_alone, random_game

GAMES = 100_000
STAGES = 10
SETTLED = 2  # stages in which caches and pools may still fill
PLAYERS = 1000  # new ones for each stage
LIVE_GAMES, ROUNDS = 550, 3
MOST_GROWTH, MOST_COST = 1.05, 1.1


async def play_stage(server: Server, chance: Random) -> None:
    tokens = await many(PLAYERS, lambda _: new_player(server))

    async def play(_number: int) -> None:
        table = await TttTable.open(server, chance.sample(tokens, 2))
        for cell in random_game(chance):
            await table.move(cell)
        await table.close()

    await many(GAMES // STAGES, play)


async def run() -> AsyncIterator[Row]:
    async with servers.ttt() as server:
        megabytes = []
        for stage in range(1, STAGES + 1):
            await play_stage(server, Random(stage))
            megabytes.append(server.memory() / 1e6)
            yield Row(f"memory after {stage * GAMES // STAGES:,} games", f"{megabytes[-1]:.1f} MB")
        growth = max(megabytes[SETTLED:]) / megabytes[SETTLED - 1]
        what = f"most memory, against that after {SETTLED * GAMES // STAGES:,} games"
        yield Row(what, f"{growth:.3f}×", f"{MOST_GROWTH}×", growth <= MOST_GROWTH)

        # Rounds alternate, so that a drift in the machine's speed falls on both alike.
        used, empty = Sample(), Sample()
        for _ in range(ROUNDS):
            await moves_alone(server, TttTable.open, LIVE_GAMES, used)
            async with servers.ttt() as fresh:
                await moves_alone(fresh, TttTable.open, LIVE_GAMES, empty)
    cost = used.cpu_a_move / empty.cpu_a_move
    measured = f"{ms(used.cpu_a_move)}, {cost:.2f}× an empty database's {ms(empty.cpu_a_move)}"
    yield Row(f"CPU a move after {GAMES:,} games", measured, f"{MOST_COST}×", cost <= MOST_COST)
