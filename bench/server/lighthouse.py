"""Lighthouse's scores for every page, as a phone on a slow network gets it."""

import asyncio
import json
import os
import subprocess
from collections.abc import AsyncIterator

from playwright.sync_api import sync_playwright

from bench.server import Row, servers
from bench.server.browser import find
from bench.server.servers import Server
from bench.server.tables import new_game, new_player

LEAST = {"performance": 95, "best-practices": 95, "accessibility": 100}
PLAIN_PAGES = (
    "/",
    "/new",
    "/puzzles",
    "/lab",
    "/analysis",
    "/tournaments",
    "/leaderboard",
    "/continue",
)


def find_browser() -> str:
    with sync_playwright() as playwright:
        return find(playwright)


async def pages(server: Server) -> dict[str, str]:
    player = await server.post("/api/players", {})
    token, headers = player["token"], {"Authorization": f"Bearer {player['token']}"}

    async def tournament(bots: int, start: bool) -> str:
        key = (await server.post("/api/tournaments", {"format": "knockout"}, headers))["id"]
        for _ in range(bots):
            await server.post(f"/api/tournaments/{key}/bots", {"bot": "easy"}, headers)
        if start:
            await server.post(f"/api/tournaments/{key}/start", {}, headers)
        return f"/t/{key}"

    large = await new_game(server, token, seats=["me", "easy"], size=19)
    return {
        **{path: path for path in PLAIN_PAGES},
        "a newcomer's page": "/me",
        "an invitation": f"/g/{await new_game(server, await new_player(server))}",
        "a 19×19 game": f"/g/{large}",
        "a finished game": f"/g/{await new_game(server, token, seats=['easy', 'easy'])}",
        "a player": f"/p/{player['id']}",
        "a lobby": await tournament(4, start=False),
        "a bracket of 32": await tournament(32, start=True),
    }


def scores(url: str, browser: str) -> dict[str, int]:
    command = ["npx", "--yes", "lighthouse@12", url, "--quiet", "--output=json"]
    command += [f"--only-categories={','.join(LEAST)}", "--no-enable-error-reporting"]
    command += ["--chrome-flags=--headless --no-sandbox --disable-background-networking"]
    report = json.loads(
        subprocess.check_output(command, env={**os.environ, "CHROME_PATH": browser})
    )
    return {name: round(100 * report["categories"][name]["score"]) for name in LEAST}


async def run() -> AsyncIterator[Row]:
    browser = await asyncio.to_thread(find_browser)
    async with servers.ttt() as server:
        for what, path in (await pages(server)).items():
            got = await asyncio.to_thread(scores, server.url + path, browser)
            measured = ", ".join(f"{name} {score}" for name, score in got.items())
            met = all(got[name] >= least for name, least in LEAST.items())
            yield Row(what, measured, ", ".join(map(str, LEAST.values())), met)
