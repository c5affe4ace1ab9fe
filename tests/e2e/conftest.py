from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.person import DESKTOP, Person
from tests.harness.browser import launch
from tests.harness.cable import Cable
from tests.harness.client import start
from tests.harness.server import Server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages"), "--no-rate-limits") as server:
        yield server


@pytest.fixture(scope="session")
def relay():
    with Cable() as relay:
        yield relay


@pytest.fixture(scope="session")
def spare():
    """Browsers that earlier tests have left, by kind. A new one nearly doubles a test's cost."""
    return defaultdict(list)


@pytest.fixture
def arrive(browser, server, relay, spare):
    """Opens another browser. A script error, a blocked resource or a foreign one fails the test.

    It may have the site's files in its cache, unless it is given a server's `url`.
    """
    people, faults = {}, []

    def arrive(url=None, **device):
        device = device or DESKTOP
        kind = repr((url or server.url, device)) if url in (None, relay.url) else None
        person = spare[kind].pop() if spare[kind] else Person(browser, url or server.url, **device)
        person.faults, people[person] = faults, kind
        return person

    yield arrive
    for person, kind in people.items():
        if kind and person.make_as_new():
            spare[kind].append(person)
        else:
            person.leave()
    assert faults == []


@pytest.fixture
def visitor(arrive):
    return arrive()


@pytest.fixture
def ada(arrive):
    return arrive().named("Ada")


@pytest.fixture
def bob(arrive):
    return arrive().named("Bob")


@pytest.fixture
def game(ada, bob):
    """Ada as X against Bob, open in both browsers."""
    game = start(ada.api, bob.api)
    ada.open(game).hears("Your turn")
    bob.open(game).hears("Waiting for Ada")
    for person in (ada, bob):  # a reaction reaches only a page that has connected
        expect(person.page.get_by_text("Here", exact=True).first).to_be_visible()
    return game


@pytest.fixture
def cable(relay, server, arrive):
    """A link to the server that the test can slow or break: `arrive(cable.url)`."""
    relay.target = ("127.0.0.1", server.port)
    yield relay
    relay.delay(0)
    relay.mend()  # before the browsers are made as new
