from contextlib import ExitStack

import pytest

from tests.harness.client import Client
from tests.harness.databases import REDIS, fresh_database
from tests.harness.server import Server
from tests.harness.world import World
from ttt_app.store.opening import open_to_serve

WITH_REDIS = ("--redis", REDIS) if REDIS else ()


def _free_of_tracebacks(server):
    earlier = len(server.log)
    yield server
    assert "Traceback" not in server.log[earlier:], server.log[earlier:]


def _lasting(tmp_path_factory, *flags):
    folder = tmp_path_factory.mktemp("server")
    with fresh_database(folder) as database, Server(folder, *flags, database=database) as server:
        yield server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    yield from _lasting(tmp_path_factory, "--no-rate-limits", "--claim-after", "0.2", *WITH_REDIS)


@pytest.fixture(scope="session")
def gevent_server(tmp_path_factory):
    yield from _lasting(tmp_path_factory, "--no-rate-limits", "--runtime", "gevent", *WITH_REDIS)


@pytest.fixture(scope="session")
def limited_server(tmp_path_factory):
    yield from _lasting(tmp_path_factory, "--trusted-proxies", "1")


@pytest.fixture
def server(shared_server):
    """For tests that leave it running. A traceback fails the test that caused it."""
    yield from _free_of_tracebacks(shared_server)


@pytest.fixture(params=["shared_server", "gevent_server"], ids=["eventlet", "gevent"])
def either_server(request):
    """One of each runtime, since each reads HTTP and websockets in its own way."""
    yield from _free_of_tracebacks(request.getfixturevalue(request.param))


@pytest.fixture
def either(either_server):
    return Client(either_server.url)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    with fresh_database(tmp_path_factory.mktemp("migrated")) as location:
        open_to_serve(location).close()
        yield location


@pytest.fixture
def database(tmp_path, migrated):
    with fresh_database(tmp_path, like=migrated) as location:
        yield location


@pytest.fixture
def serve(tmp_path, database):
    """Starts a server of the test's own. Several share one database."""
    with ExitStack() as stack:

        def start(*flags, database=database, script=""):
            server = Server(tmp_path, *WITH_REDIS, *flags, database=database, script=script)
            return stack.enter_context(server)

        yield start


@pytest.fixture
def world(database):
    world = World(database)
    yield world
    world.site.database.close()


@pytest.fixture
def visitor(server):
    return Client(server.url)


@pytest.fixture
def ada(server):
    return Client(server.url).sign_up("Ada")


@pytest.fixture
def bob(server):
    return Client(server.url).sign_up("Bob")


@pytest.fixture
def eve(server):
    return Client(server.url).sign_up("Eve")


@pytest.fixture(params=["http", "socket"])
def via(request):
    """Turns a client into one that acts over the transport under test."""
    return lambda client: client.socket() if request.param == "socket" else client
