"""`python app.py` is the `ttt` command: it serves the game unless told otherwise."""

import sys
from typing import NoReturn

from ttt_app.cli import main


def create_app() -> NoReturn:
    """What `flask run` looks for. Flask's own server has no event loop for sockets and bots."""
    sys.exit("ttt has a server of its own: run `python app.py` in place of `flask run`.")


if __name__ == "__main__":
    main()
