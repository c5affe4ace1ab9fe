"""550 live games: CPU a move and the delay to the opponent, beside boardgame.io."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager

from bench.server import Row, ms, percentile, servers
from bench.server.servers import Server
from bench.server.tables import BoardgameTable, Opener, TttTable
from bench.server.traffic import Sample, moves_alone, steady

GAMES = 550
SECONDS = 30
OURS, PEER = "ttt", "boardgame.io on FlatFile"
ALONE = "games set up beforehand"  # the kind of play that has targets


async def measure(start: AbstractAsyncContextManager[Server], opener: Opener) -> dict[str, Sample]:
    async with start as server:
        whole, alone = await steady(server, opener, GAMES, SECONDS), Sample()
        await moves_alone(server, opener, GAMES, alone)
    return {ALONE: alone, "with new players and sockets": whole}


def describe(sample: Sample) -> str:
    rate, delays = len(sample.delays) / sample.seconds, sample.delays
    return (
        f"{rate:.0f} moves a second, {ms(sample.cpu_a_move)} of CPU each, "
        f"p50 {ms(percentile(delays, 50))}, p99 {ms(percentile(delays, 99))}"
    )


async def run() -> AsyncIterator[Row]:
    samples = {}
    for name, start, opener in (
        (OURS, servers.ttt(), TttTable.open),
        (PEER, servers.boardgame(on_disk=True), BoardgameTable.open),
        ("boardgame.io in memory", servers.boardgame(on_disk=False), BoardgameTable.open),
        ("ttt with rate limits", servers.ttt(limits=True), TttTable.open),
    ):
        samples[name] = await measure(start, opener)
        for kind, sample in samples[name].items():
            yield Row(f"{name}, {kind}", describe(sample))
    for kind, ours in samples[OURS].items():
        peer = samples[PEER][kind]
        cpu = ours.cpu_a_move / peer.cpu_a_move
        p99 = percentile(ours.delays, 99) / percentile(peer.delays, 99)
        for what, ratio, most in (("CPU a move", cpu, 1), ("p99", p99, 3)):
            verdict = (f"{most}×", ratio <= most) if kind == ALONE else ()
            yield Row(f"{what}, {kind}", f"{ratio:.2f}× the peer's", *verdict)
