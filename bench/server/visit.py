"""What a browser with an empty cache receives on its first visit to a game."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from playwright.sync_api import Page, sync_playwright

from bench.server import Row, browser, servers
from bench.server.tables import new_game, new_player

MOST_KB = 90
QUIET_MS = 1500  # for what a page fetches last, such as its icon


class Meter:
    """Stands between the browser and the server, and so sees headers, icons and websockets too."""

    def __init__(self, port: int) -> None:
        self._port = port
        self.received = 0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        replies, requests = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._copy(reader, requests, 0), self._copy(replies, writer, 1))

    async def _copy(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, weight: int
    ) -> None:
        with suppress(ConnectionError):
            while data := await source.read(65536):
                self.received += weight * len(data)
                sink.write(data)
        sink.close()


def play_the_bot(page: Page, _invitation: str) -> None:
    page.goto("/")
    page.get_by_role("button", name="Play the bot").click()
    page.wait_for_url("**/g/*")
    page.get_by_role("status").filter(has_text="Your turn").wait_for()
    page.get_by_role("button", name="b2, empty").click()
    page.get_by_role("button", name=re.compile(r"^\w\d, O")).wait_for()


def invite_a_friend(page: Page, _invitation: str) -> None:
    page.goto("/")
    page.get_by_role("button", name="Play a friend").click()
    page.get_by_role("button", name="Copy").wait_for()


def accept_invitation(page: Page, invitation: str) -> None:
    page.goto(invitation)
    page.get_by_role("button", name="Join game").click()
    page.get_by_role("status").filter(has_text="Your turn").wait_for()
    page.get_by_role("button", name="b2, empty").click()


def browse(url: str, visit: Callable[[Page, str], None], invitation: str) -> None:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser.find(playwright))
        page = chromium.new_page(base_url=url)
        visit(page, invitation)
        page.wait_for_timeout(QUIET_MS)
        chromium.close()


async def run() -> AsyncIterator[Row]:
    async with servers.ttt() as server:
        game = await new_game(server, await new_player(server), seats=["open", "me"])
        for what, visit in (
            ("the home page, then a game against the bot", play_the_bot),
            ("the home page, then a game for a friend", invite_a_friend),
            ("an invitation, joined", accept_invitation),
        ):
            meter = Meter(int(server.url.rpartition(":")[2]))
            async with await asyncio.start_server(meter.carry, "127.0.0.1", 0) as relay:
                url = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"
                await asyncio.to_thread(browse, url, visit, f"/g/{game}")
            kilobytes = meter.received / 1000
            yield Row(what, f"{kilobytes:.1f} KB", f"{MOST_KB} KB", kilobytes <= MOST_KB)
