"""The top bot on a busy server: how well it plays, how soon, and what that does to other games."""

import asyncio
import time
from collections.abc import AsyncIterator
from random import Random
from statistics import mean
from typing import Any

from bench.server import Row, ms, percentile, servers
from bench.server.client import Socket
from bench.server.servers import Server
from bench.server.tables import TttTable, accepted, new_game, new_player
from bench.server.traffic import PAUSE, Sample, moves_alone
from ttt import Game, Rules, bot
from ttt.bots import LEVELS, TOP

SIZE = 15
PEOPLE_GAMES = 100
CROWDS = ((1, 50), (20, 20), (100, 50))  # games of a person against a bot, and between bots
GAMES = {"Gomoku": Rules(SIZE), "Ultimate": Rules(variant="ultimate")}
CLASS, SCHOOL = 30, 200  # people who play the top bot at once
LEAST_SCORE, MOST_RATIO = 0.65, 3
MOST_STOPPING = 2  # seconds, with searches under way
LONGEST_GAME = 81  # moves, and then it counts as drawn: a crowd would take an hour to fill 15×15


def nearby_cell(moves: list[int], chance: Random) -> int:
    """An empty cell near the latest mark: cheap to choose, and it leaves the bot a real search."""
    row, column = divmod(moves[-1] if moves else SIZE * SIZE // 2, SIZE)
    empty = set(range(SIZE * SIZE)) - set(moves)
    return min(
        empty,
        key=lambda cell: abs(cell // SIZE - row) + abs(cell % SIZE - column) + chance.random(),
    )


async def play_the_bot(server: Server, chance: Random, waits: list[float]) -> None:
    """Game after game, at the pace of the other people."""
    token = await new_player(server)
    socket = await Socket.open(server, {"token": token})
    try:
        while True:
            game = await new_game(server, token, seats=["me", "hard"], size=SIZE)
            state = await accepted(await socket.ask("watch", {"game": game}))
            while not state["outcome"]:
                await asyncio.sleep(PAUSE * chance.uniform(0.5, 1.5))
                start = time.perf_counter()
                state = await _exchange(socket, state, nearby_cell(state["moves"], chance))
                waits.append(time.perf_counter() - start)
    finally:
        await socket.close()


async def _exchange(socket: Socket, state: Any, cell: int) -> Any:
    replied = socket.expect("state", lambda new: _is_answer(new, state))
    body = {"game": state["id"], "cell": cell, "version": state["version"]}
    await accepted(await socket.ask("move", body))
    return (await replied)[0]


def _is_answer(new: Any, old: Any) -> bool:
    return bool(new["outcome"] or len(new["moves"]) == len(old["moves"]) + 2)


async def play_as_level_7(
    server: Server, rules: Rules, seed: int, waits: list[float], score: asyncio.Future[float]
) -> None:
    """Only the first game has its `score`, for the top bot; the later ones keep the crowd up."""
    token, chance = await new_player(server), Random(seed)
    socket = await Socket.open(server, {"token": token})
    person, (seats, top) = bot(LEVELS[-2], seed), [(["me", TOP], "O"), ([TOP, "me"], "X")][seed % 2]
    try:
        while True:
            game = await new_game(
                server, token, seats=seats, size=rules.size, variant=rules.variant
            )
            opened = socket.expect("state", lambda new: new["turn"] != top)
            state = await accepted(await socket.ask("watch", {"game": game}))
            if state["turn"] == top:
                (state,) = await opened
            opened.cancel()
            while not state["outcome"] and len(state["moves"]) < LONGEST_GAME:
                await asyncio.sleep(PAUSE * chance.uniform(0.5, 1.5))
                cell = person.get_move(Game.from_moves(state["moves"], rules).board)
                start = time.perf_counter()
                state = await _exchange(socket, state, cell)
                waits.append(time.perf_counter() - start)
            if not score.done():
                winner = state["outcome"] and state["outcome"]["winner"]
                score.set_result(float(winner == top) if winner else 0.5)
    finally:
        await socket.close()


async def against_level_7(rules: Rules, people: int) -> tuple[list[float], float]:
    """The top bot's score against each of them, and the p90 of their waits for it."""
    waits = list[float]()
    async with servers.ttt() as server, asyncio.TaskGroup() as group:
        firsts = [asyncio.Future[float]() for _ in range(people)]
        tasks = [
            group.create_task(play_as_level_7(server, rules, seed, waits, score))
            for seed, score in enumerate(firsts)
        ]
        scores = await asyncio.gather(*firsts)
        for task in tasks:
            task.cancel()
    return scores, percentile(waits, 90)


async def strength(name: str, few: int = CLASS, many: int = SCHOOL) -> AsyncIterator[Row]:
    _, quiet = await against_level_7(GAMES[name], 1)
    _, busy = await against_level_7(GAMES[name], few)
    measured = f"{busy:.2f} s, {busy / quiet:.2f}× the quiet {quiet:.2f} s"
    what = f"p90 of the wait for the bot at {name}, {few} playing"
    yield Row(what, measured, f"{MOST_RATIO}×", busy <= MOST_RATIO * quiet)
    scores, wait = await against_level_7(GAMES[name], many)
    games = f"{scores.count(1)} won, {scores.count(0.5)} drawn, {scores.count(0)} lost"
    measured = f"{mean(scores):.0%} ({games}); p90 of the wait {wait:.1f} s"
    what = f"the bot's score against level 7 at {name}, {many} playing"
    yield Row(what, measured, f"{LEAST_SCORE:.0%}", mean(scores) >= LEAST_SCORE)


async def watch_bots(server: Server) -> None:
    token = await new_player(server)
    socket = await Socket.open(server, {"token": token})
    try:
        while True:
            game = await new_game(server, token, seats=["hard", "hard"], size=SIZE)
            ended = socket.expect("state", lambda state: state["outcome"])
            await accepted(await socket.ask("watch", {"game": game}))
            await ended
    finally:
        await socket.close()


def searching_seconds(server: Server) -> float:
    return float(sum(sum(child.cpu_times()[:2]) for child in server.process.children()))


async def crowd(people: int, watched: int) -> AsyncIterator[Row]:
    idle, busy, waits = Sample(), Sample(), list[float]()
    async with servers.ttt() as server:
        await moves_alone(server, TttTable.open, PEOPLE_GAMES, idle)
        async with asyncio.TaskGroup() as group:
            games = [play_the_bot(server, Random(seed), waits) for seed in range(people)]
            games += [watch_bots(server) for _ in range(watched)]
            tasks = [group.create_task(game) for game in games]
            start = time.perf_counter()
            for _ in range(2):
                await moves_alone(server, TttTable.open, PEOPLE_GAMES, busy)
            cores = searching_seconds(server) / (time.perf_counter() - start)
            for task in tasks:
                task.cancel()
        stopping = time.perf_counter()
    stopping = time.perf_counter() - stopping
    what = f"{people} against the bot and {watched} between bots"
    p90, calm = percentile(busy.delays, 90), percentile(idle.delays, 90)
    measured = f"{ms(p90)}, {p90 / calm:.2f}× the idle {ms(calm)}; searches used {cores:.1f} cores"
    yield Row(f"p90 of a move between people, {what}", measured)
    measured = f"p50 {percentile(waits, 50):.2f} s, p90 {percentile(waits, 90):.2f} s"
    yield Row(f"wait for the bot, {what}", f"{measured}, worst {max(waits):.2f} s of {len(waits)}")
    is_prompt = stopping <= MOST_STOPPING
    yield Row(f"from SIGTERM to its exit, {what}", ms(stopping), ms(MOST_STOPPING), is_prompt)


async def run() -> AsyncIterator[Row]:
    for name in GAMES:
        async for row in strength(name):
            yield row
    for people, watched in CROWDS:
        async for row in crowd(people, watched):
            yield row
