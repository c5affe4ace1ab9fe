"""Pages and the API are as quick with 1,000,000 stored games as with 1,000."""

import time
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bench.server import Row, ms, servers
from bench.server.archive import Archive, fill
from bench.server.servers import Server

FEW, MANY = 1000, 1_000_000
REQUESTS = 300
MOST = 1.5
PATHS = (
    "/",
    "/leaderboard",
    "/g/{game}",
    "/p/{player}",
    "/p/{regular}",
    "/p/{regular}?after={cursor}",
    "/api/leaderboard",
    "/api/games/{game}",
    "/api/players/{player}",
    "/api/players/{player}/games",
    "/api/players/{regular}/games",
    "/api/players/{regular}/games?after={cursor}",
)


async def fetch(server: Server, archive: Archive, path: str, chance: Random) -> float:
    """The seconds for one request by the regular. Ids are drawn anew, so no row stays cached."""
    address = path.format(
        game=chance.choice(archive.games),
        player=chance.choice(archive.players),
        regular=archive.regular,
        cursor=archive.cursors[chance.randrange(20, len(archive.cursors))],  # a full page follows
    )
    start = time.perf_counter()
    async with server.http.get(address, cookies={"ttt_token": archive.token}) as reply:
        await reply.read()
    return time.perf_counter() - start


async def run() -> AsyncIterator[Row]:
    chance = Random(0)
    with TemporaryDirectory() as folder:
        small_file, large_file = Path(folder, "few.sqlite3"), Path(folder, "many.sqlite3")
        few, many = fill(small_file, FEW), fill(large_file, MANY)
        size = large_file.stat().st_size / 1e6
        yield Row(f"{MANY:,} games", f"{size:.0f} MB; the regular played {len(many.cursors):,}")
        async with servers.ttt(small_file) as small, servers.ttt(large_file) as large:
            for path in PATHS:
                # Requests alternate, so that a drift in the machine's speed falls on both alike.
                times = [
                    (await fetch(small, few, path, chance), await fetch(large, many, path, chance))
                    for _ in range(REQUESTS)
                ]
                quick, slow = (median(each) for each in zip(*times, strict=True))
                measured = f"{ms(slow)}, {slow / quick:.2f}× the {ms(quick)} with {FEW:,} games"
                yield Row(path, measured, f"{MOST}×", slow <= MOST * quick)
