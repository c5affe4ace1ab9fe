"""Someone at a browser of their own, who finds things by role and name as a screen reader does."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.harness.client import Client
from tests.harness.server import PATIENCE, until
from ttt_app.web.callers import COOKIE

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
ONE_SCREEN = "Same device"
NO_WORKER = """addEventListener("DOMContentLoaded", () => {
    if (!window.wantsWorker && navigator.serviceWorker)
        navigator.serviceWorker.register = async () => {};
});"""
# Nobody types an address as fast as a test does, so the page would see half of a double press.
UNHURRIED = "if (location.host && !document.referrer) delete sessionStorage['ttt.press']"
# A clock that a test has installed stays for good.
CLEAR_STORAGE = """() => {
    localStorage.clear();
    sessionStorage.clear();
    return String(setTimeout).includes("[native code]");
}"""
UNSENT_MS = 1250  # by when a page says that a move is not confirmed
HOLD_MS = 1000  # longer than a page holds a new button back

expect.set_options(timeout=PATIENCE * 1000)


class Person:
    def __init__(self, browser, url, script="", **device):
        self.url = url
        self.headers = {"Accept-Language": device.get("locale", "en")}
        self.faults = []
        self._viewport, self._page = device.get("viewport"), None
        self._is_altered = self._is_offline = False
        self._scripts = ExitStack()
        self._context = browser.new_context(base_url=url, **{"reduced_motion": "reduce"} | device)
        self._context.set_default_timeout(PATIENCE * 1000)
        self._context.on(
            "weberror", lambda event: self.faults.append(f"{event.error} {event.error.stack}")
        )
        self._context.on("console", self._note_message)
        self._context.on("request", self._note_request)
        self._context.add_init_script(f"{NO_WORKER}{UNHURRIED};{script}")

    @property
    def context(self):
        """Not all that can be done to it can be undone, so no later test gets this browser."""
        self._is_altered = True
        return self._context

    @property
    def page(self):
        """Opened at its first use, since many people only ever act through `api`."""
        self._page = self._page or self._context.new_page()
        return self._page

    @page.setter
    def page(self, page):
        self._page = page

    def make_as_new(self):
        """Whether this browser could be rid of all but its caches, to serve another test."""
        page = self._page
        if self._is_altered or not self._viewport or (page and page.is_closed()):
            return False
        self.set_offline(False)._scripts.close()
        for other in set(self._context.pages) - {page}:
            other.close()
        if page:
            page.unroute_all()
            if not page.url.endswith("/healthz"):
                page.goto("/healthz")  # which has the site's storage, and no script to write to it
            if not page.evaluate(CLEAR_STORAGE):
                return False
            page.mouse.move(-1, -1)
            page.emulate_media(color_scheme="light")
            page.set_viewport_size(self._viewport)
        self.clear_cookies()
        return True

    def leave(self):
        self._context.close()

    def set_offline(self, is_offline):
        if is_offline != self._is_offline:
            self._context.set_offline(is_offline)
        self._is_offline = is_offline
        return self

    @property
    def cookies(self):
        return self._context.cookies()

    def clear_cookies(self):
        self._context.clear_cookies()
        return self

    def runs(self, script):
        """Before each page's own scripts. One added to `page` would stay for later tests."""
        self._scripts.enter_context(self._context.add_init_script(script))
        return self

    def in_new_tab(self):
        self.page = self._context.new_page()
        return self

    def with_worker(self):
        """Let pages install the service worker, which adds a fifth to the cost of a visit."""
        self._is_altered = True
        return self.runs("window.wantsWorker = true")

    def named(self, name):
        """Make this browser a player, without going through the pages."""
        return self.signed_in_as(Client(self.url).sign_up(name))

    def signed_in_as(self, player):
        self._context.add_cookies([{"name": COOKIE, "value": player.token, "url": self.url}])
        return self

    @property
    def api(self):
        """The same player, for arranging what a test is not about."""
        (token,) = (each["value"] for each in self.cookies if each["name"] == COOKIE)
        client = Client(self.url, token, self.headers)
        client.id = client.get("/api/me").json["id"]
        return client

    @property
    def game(self):
        """What the server holds of the game on show."""
        return Client(self.url).read({"id": re.search(r"/g/(\w+)", self.page.url)[1]})

    def open(self, place):
        """A path, or a game."""
        self.page.goto(place if isinstance(place, str) else f"/g/{place['id']}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        text, menu, box = (
            self.page.get_by_role(role, name=name, exact=True)
            for role in ("textbox", "combobox", "checkbox")
        )
        return text.or_(menu).or_(box)

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def choose(self, *names):
        for name in names:
            self.page.get_by_role("radio", name=name, exact=True).check()
        return self

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()
        return self

    def play(self, cell):
        return self.press(f"{cell}, empty")

    def hears(self, words):
        """The status line says this."""
        expect(self.page.get_by_role("status")).to_contain_text(words)
        return self

    def sees(self, *buttons):
        for name in buttons:
            expect(self.button(name)).to_be_visible()
        return self

    def lacks(self, *buttons):
        for name in buttons:
            expect(self.button(name)).to_be_hidden()
        return self

    def reads(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()
        return self

    def tab_to(self, name, role=None):
        """Press Tab until the button, link or field of this name has the focus."""
        link = self.page.get_by_role(role or "link", name=name, exact=True)
        target = link if role else link.or_(self.button(name)).or_(self.field(name))
        expect(target).to_be_visible()
        self.page.wait_for_load_state("domcontentloaded")  # by when it is painted, and takes keys
        for _ in range(60):
            if target.and_(self.page.locator(":focus")).count():  # it may have been drawn afresh
                return self
            self.keys("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def enter(self, *names):
        """Press these buttons and links by keyboard."""
        for name in names:
            self.tab_to(name)
            expect(self.page.locator(":focus[aria-disabled]")).to_have_count(0)
            self.keys("Enter")
        return self

    def types(self, text):
        self.page.keyboard.type(text)
        return self

    def is_on(self, name):
        expect(self.button(name)).to_be_focused()
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def stop_time(self):
        """No timer fires until the page's clock is run. Install that before the page opens."""
        clock, now = self.page.clock, self.page.evaluate("Date.now()") / 1000
        # It can only pause ahead of itself, and a leap would time out whatever is under way.
        clock.set_fixed_time(now)
        clock.pause_at(now)
        clock.set_system_time(now)
        clock.run_for(HOLD_MS)
        return self

    def waits_for(self, name):
        """Run the stopped clock, only until this button can be pressed."""
        ready = self.page.get_by_role("button", name=name, exact=True, disabled=False)
        until(lambda: self.page.clock.run_for(250) or ready.count())
        return self

    def finger_on(self, name):
        """A function that presses where this button is now, whatever is there by then."""
        box, mouse = until(self.button(name).bounding_box), self.page.mouse  # none mid-redraw
        return lambda: mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _note_message(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:")):
            self.faults.append(f"a request to another host: {request.url}")


def take_turns(people, cells):
    for index, cell in enumerate(cells.split()):
        people[index % len(people)].play(cell)
