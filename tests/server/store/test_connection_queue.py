"""Connections are given out in the order that they were asked for."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.harness.server import until
from ttt_app.store.connection_queue import ConnectionQueue


def test_whoever_comes_straight_back_goes_behind_those_who_wait_however_long():
    queue, served = ConnectionQueue(places=1, seconds=0.001, is_failing=lambda: False), []

    def visit(who):
        with queue.turn():
            served.append(who)

    with ThreadPoolExecutor(5) as threads:
        with queue.turn():
            for who in range(5):
                threads.submit(visit, who)
                until(lambda who=who: len(queue) == who + 2)
            assert served == []
        visit("again")
    assert served == [0, 1, 2, 3, 4, "again"]


def test_giving_up_or_failing_neither_frees_nor_keeps_a_place():
    queue = ConnectionQueue(places=2, seconds=0, is_failing=lambda: True)
    for _ in range(3):
        with suppress(KeyError), queue.turn(), queue.turn():
            for _ in range(3):
                with pytest.raises(TimeoutError), queue.turn():
                    pass
            raise KeyError
