"""A child process that runs searches for the server, and ends when its connection closes."""

import os
import pickle
import socket
import sys
import time
from contextlib import suppress
from random import Random

from ttt import Board, bot
from ttt.bots import BOTS, TOP
from ttt.search.deadline import Deadline

PASSWORD = "TTT_SEARCH_PASSWORD"  # the variable that holds what it must tell the server first
LEAST_STEPS = 2500  # of the top bot's search, however short its time; level 7 has 350


def bot_move(name: str, board: Board, seconds: float) -> int:
    """Here rather than beside its caller, so that a child need not import the server."""
    if name == TOP:
        return BOTS[TOP].strategy(board, Random(), Deadline.with_floor(seconds, LEAST_STEPS))
    return bot(name, seconds=seconds).get_move(board)


def unbeatable_move(board: Board, seconds: float) -> int:
    """The top bot's move, timed by the CPU that it gets, so that a busy machine cannot hurry it."""
    return BOTS[TOP].strategy(board, Random(), Deadline(seconds, time.process_time))


def main() -> None:
    if sys.platform != "win32":
        os.nice(15)  # a move between people matters more than a deeper search
    with (
        suppress(EOFError, ConnectionError),
        socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as wire,
    ):
        wire.sendall(os.environ[PASSWORD].encode())
        requests = wire.makefile("rb")
        while True:
            function, arguments = pickle.load(requests)
            wire.sendall(pickle.dumps(function(*arguments)))
    os._exit(0)


if __name__ == "__main__":
    main()
