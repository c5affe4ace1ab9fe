"""What a browser with an empty cache receives on a first visit, and how soon it can play."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from itertools import product
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.server import Row, browser, servers
from bench.server.tables import new_game, new_player
from ttt.words import Message
from ttt_app.languages import ENGLISH, Language, every_language

Visit = Callable[[Page, Language, str], None]

MOST_KB = 95
MOST_KB_TRANSLATED = 105
QUIET_MS = 1500  # for what a page fetches last, such as its icon
SLOW_LINK = {"latency": 300, "downloadThroughput": 100_000, "uploadThroughput": 100_000}
MOST_SECONDS = {"the first mark is placed": 1.8, "the bot has answered": 2.6}
TIMED_VISITS = 5
BOARDS_CENTRE = """() => {
    const { x, y, width } = document.querySelector("#board").getBoundingClientRect();
    return [x + width / 2, y + width / 2];
}"""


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


def press(page: Page, spoken: Language, name: str) -> None:
    page.get_by_role("button", name=spoken.say(Message(name))).click()


def take_the_centre(page: Page, spoken: Language) -> None:
    page.wait_for_url("**/g/*")
    page.get_by_role("status").filter(has_text=spoken.say(Message("Your turn"))).wait_for()
    page.locator(".cell[aria-label*=b2]").click()


def play_the_bot(page: Page, spoken: Language, _invitation: str) -> None:
    page.goto("/")
    press(page, spoken, "Play the bot")
    take_the_centre(page, spoken)
    page.locator(".cell[aria-label*=O]").wait_for()


def invite_a_friend(page: Page, spoken: Language, _invitation: str) -> None:
    page.goto("/")
    press(page, spoken, "Play a friend")
    page.locator("#invitation [data-copy]").wait_for()


def accept_invitation(page: Page, spoken: Language, invitation: str) -> None:
    page.goto(invitation)
    press(page, spoken, "Join game")
    take_the_centre(page, spoken)


VISITS: dict[str, Visit] = {
    "the home page, then a game against the bot": play_the_bot,
    "the home page, then a game for a friend": invite_a_friend,
    "an invitation, joined": accept_invitation,
}


def browse(url: str, visit: Visit, spoken: Language, invitation: str) -> None:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser.find(playwright))
        page = chromium.new_page(base_url=url, locale=spoken.tag)
        visit(page, spoken, invitation)
        page.wait_for_timeout(QUIET_MS)
        chromium.close()


def time_first_moves(url: str) -> list[list[float]]:
    """For each visit, the seconds until the visitor's mark shows, and until the bot's does."""
    visits = []
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser.find(playwright))
        for _ in range(TIMED_VISITS):
            page = chromium.new_page(base_url=url)  # with a cache and cookies of its own
            link = page.context.new_cdp_session(page)
            link.send("Network.enable")
            link.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINK})
            began = time.perf_counter()
            page.goto("/", wait_until="commit")
            _shown(page, "b2, empty")
            page.mouse.click(*page.evaluate(BOARDS_CENTRE))  # a locator's checks would be timed too
            visits.append([_shown(page, name) - began for name in ("b2, X", ", O")])
            page.close()
        chromium.close()
    return visits


def _shown(page: Page, name: str) -> float:
    """Looks at every frame: a locator would look less and less often, up to twice a second."""
    cell = f".cell[aria-label$='{name}']"
    is_shown = "cell => document.querySelector(cell)?.checkVisibility({visibilityProperty: true})"
    page.wait_for_function(is_shown, arg=cell)
    return time.perf_counter()


async def run() -> AsyncIterator[Row]:
    async with servers.ttt() as server:
        for spoken, (what, visit) in product(every_language(), VISITS.items()):
            game = await new_game(server, await new_player(server), seats=["open", "me"])
            meter = Meter(int(server.url.rpartition(":")[2]))
            async with await asyncio.start_server(meter.carry, "127.0.0.1", 0) as relay:
                url = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"
                await asyncio.to_thread(browse, url, visit, spoken, f"/g/{game}")
            size = meter.received / 1000
            limit = MOST_KB if spoken.code == ENGLISH else MOST_KB_TRANSLATED
            yield Row(f"{spoken.code}: {what}", f"{size:.1f} KB", f"{limit} KB", size <= limit)
        visits = await asyncio.to_thread(time_first_moves, server.url)
        for step, (what, most) in enumerate(MOST_SECONDS.items()):
            seconds = median(visit[step] for visit in visits)
            yield Row(f"on a slow link, {what}", f"{seconds:.2f} s", f"{most} s", seconds <= most)
