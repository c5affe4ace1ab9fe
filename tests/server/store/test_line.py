"""Connections are given out in the order that they were asked for."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy import exc

from tests.harness.server import until
from ttt_app.store.line import Line


def test_whoever_comes_straight_back_goes_behind_those_who_wait():
    line, served = Line(places=1, seconds=30), []

    def visit(who):
        with line.turn():
            served.append(who)

    with ThreadPoolExecutor(5) as threads:
        with line.turn():
            for who in range(5):
                threads.submit(visit, who)
                until(lambda who=who: len(line) == who + 2)
            assert served == []
        visit("again")
    assert served == [0, 1, 2, 3, 4, "again"]


def test_giving_up_or_failing_neither_frees_nor_keeps_a_place():
    line = Line(places=2, seconds=0)
    for _ in range(3):
        with suppress(KeyError), line.turn(), line.turn():
            for _ in range(3):
                with pytest.raises(exc.TimeoutError), line.turn():
                    pass
            raise KeyError
