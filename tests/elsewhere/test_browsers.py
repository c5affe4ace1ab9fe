"""Whole games in Firefox and WebKit, which Playwright drives only in builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.harness.cable import Cable
from tests.harness.client import Client, is_over
from tests.harness.server import Server, reserved_port, until
from ttt.notation import cell_name

X_WINS_ULTIMATE = (18, 54, 19, 57, 20, 60, 21, 55, 22, 58, 23, 61, 24, 56, 25, 59, 26)

# A button or radio button that would take a press; for the latter, what a finger would press.
FIND = """
    const nameOf = (node) => {
        const part = (node.labels?.[0] ?? node).cloneNode(true);
        part.querySelectorAll("[aria-hidden=true]").forEach((hidden) => hidden.remove());
        return (node.getAttribute("aria-label") ?? part.textContent).trim();
    };
    return [...document.querySelectorAll("button, [role=button], input[type=radio]")]
        .filter((node) => `${nameOf(node)},`.startsWith(`${arguments[0]},`))
        .filter((node) => !arguments[1] || node.getAttribute("aria-disabled") !== "true")
        .map((node) => node.labels?.[0] ?? node)
        .find((node) => node.offsetWidth && getComputedStyle(node).visibility === "visible");
"""
# WebKitGTK's driver sends even a touch as a mouse. Safari on a phone differs only in this label.
AS_A_FINGER = """
    const relabel = (event) => Object.defineProperty(event, "pointerType", { value: "touch" });
    addEventListener("pointerdown", relabel, { capture: true });
"""


class Person:
    """Finds things by role and name, through a driver's three commands."""

    def __init__(self, go, run, resize):
        self._go, self._run, self._resize = go, run, resize

    @contextmanager
    def on_a_phone(self):
        self._resize(width=450, height=660)
        self._run(AS_A_FINGER)
        yield
        self._resize(width=1200, height=900)

    def open(self, url):
        self._go(url)
        return self

    @property
    def game(self):
        return {"id": until(lambda: self._run("return location.pathname.split('/g/')[1]"))}

    def press(self, *names):
        for name in names:
            until(lambda: self._run(FIND, name, True)).click()  # noqa: B023
        return self

    def sees(self, name):
        until(lambda: self._run(FIND, name, False))
        return self

    def hears(self, words):
        status = "return document.querySelector('[role=status]')?.textContent ?? ''"
        until(lambda: words in self._run(status))
        return self


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"This needs {names[0]}; .ci/run installs it.")


@contextmanager
def firefox(folder):
    """Through Mozilla's own client, since Debian has no geckodriver."""
    options = {"app": "fxdesktop", "headless": True, "workspace": folder, "gecko_log": str(folder)}
    with reserved_port() as port:
        driver = Marionette(bin=program("firefox-esr", "firefox"), port=port, **options)
        try:
            driver.start_session()
            yield Person(
                driver.navigate,
                lambda script, *values: driver.execute_script(script, values, sandbox=None),
                driver.set_window_rect,
            )
        finally:
            driver.cleanup()


@contextmanager
def webkit(folder):
    """It has no headless mode, so it gets a screen of its own."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
            environment = os.environ | plain | {"DISPLAY": display, "HOME": str(folder)}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(service=service) as driver:
                yield Person(driver.get, driver.execute_script, driver.set_window_rect)
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def person(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as person:
        yield person


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


def test_a_game_against_the_bot(person, server):
    game = person.open(server.url).press("Unbeatable", "Play the bot").game
    person.hears("Your turn").press("a1, empty").sees("b2, O")
    person.press("b1, empty").sees("c1, O").press("a2, empty").hears("You lose")
    assert Client(server.url).read(game)["moves"] == [0, 4, 1, 2, 3, 6]


def test_a_game_with_a_friend_outlasts_a_dropped_connection(person, server):
    friend = Client(server.url).sign_up()

    def answer(moves, cell):
        friend.move(friend.wait_for(game, lambda state: state["moves"] == moves), cell)

    with Cable("127.0.0.1", server.port) as cable:
        game = person.open(cable.url).press("Play a friend").game
        friend.ok(game, "join")
        person.hears("Your turn").press("a1, empty")
        friend.wait_for(game, lambda state: state["moves"])

        cable.cut()
        person.hears("Reconnecting")
        answer([0], 3)
        cable.mend()
        person.sees("a2, O").hears("Your turn")

        cable.cut()
        person.hears("Reconnecting").press("b1, empty").sees("b1, X")
        cable.mend()
        answer([0, 3, 1], 4)
        person.sees("b2, O").press("c1, empty").hears("You win")
        assert friend.wait_for(game, is_over)["moves"] == [0, 3, 1, 4, 2]


def test_joining_by_an_invitation(person, server):
    friend = Client(server.url).sign_up()
    game = friend.new_game("open", "me")
    person.open(f"{server.url}/g/{game['id']}").press("Join game").hears("Your turn")
    person.press("b2, empty")
    assert friend.wait_for(game, lambda state: state["moves"])["moves"] == [4]


def test_a_game_of_ultimate_is_played_by_aiming_and_then_placing(person, server):
    friend = Client(server.url).sign_up()
    game = friend.new_game("open", "me", variant="ultimate")
    person.open(f"{server.url}/g/{game['id']}").press("Join game").hears("Your turn")
    with person.on_a_phone():
        person.press("a1, empty").sees("Place on a1").press("b1, empty").sees("Place on b1")
        assert friend.read(game)["moves"] == []
        for turn, cell in enumerate(X_WINS_ULTIMATE):
            name = cell_name(cell, 9)
            if turn % 2:
                friend.move(friend.wait_for(game, lambda state: state["turn"] == "O"), cell)
                person.hears(f"played {name}")
            else:
                person.press(f"{name}, empty").sees(f"Place on {name}")
                person.press(f"Place on {name}" if turn % 4 else f"{name}, empty")
        person.hears("You win")
    assert friend.read(game)["moves"] == list(X_WINS_ULTIMATE)
