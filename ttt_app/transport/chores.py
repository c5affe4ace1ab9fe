"""Background work that must outlive its failures."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ttt_app.refusal import RefusedError

log = logging.getLogger(__name__)


def repeat(seconds: float, chore: Callable[[], None]) -> None:
    while True:
        with surviving():
            chore()
        time.sleep(seconds)


@contextmanager
def surviving() -> Iterator[None]:
    """Whatever fails is still due, and is tried again. One bad row must not stop the rest."""
    try:
        yield
    except RefusedError:
        time.sleep(0.2)  # the database is away, and has said so in the log
    except Exception:
        log.exception("Background work failed")
        time.sleep(0.2)
