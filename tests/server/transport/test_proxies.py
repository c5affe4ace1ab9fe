"""The host is told when the proxies in front are not those that the server was told of."""

import pytest
from werkzeug import Client, Request, Response

from ttt_app.transport.remote import address_of, behind_proxies

echo = Request.application(lambda sent: Response(address_of(sent)))


@pytest.mark.parametrize(
    ("trusted", "forwarded", "address", "warning"),
    [
        (0, None, "127.0.0.1", None),
        (1, "192.0.2.7", "192.0.2.7", None),
        (2, "192.0.2.7, 198.51.100.1", "192.0.2.7", None),
        (0, "192.0.2.7", "127.0.0.1", "set it to 1, or anyone can use up everyone's limits"),
        (1, "192.0.2.7, 198.51.100.1", "198.51.100.1", "set it to 2, or anyone can use up"),
        (2, "192.0.2.7", "127.0.0.1", "set it to 1, or anyone can pose as any address"),
        (1, None, "127.0.0.1", "set it to 0, or anyone can pose as any address"),
    ],
)
def test_a_header_that_does_not_fit_is_logged_once(caplog, trusted, forwarded, address, warning):
    client = Client(behind_proxies(echo, trusted))
    client.get("/healthz")
    assert caplog.messages == []
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    for _ in range(2):
        assert (
            client.get(headers=headers, environ_base={"REMOTE_ADDR": "127.0.0.1"}).text == address
        )
    assert [warning in line for line in caplog.messages] == ([True] if warning else [])
