"""A child process that runs searches for the server, and ends when its input closes."""

import os
import pickle
import sys
import time
from contextlib import suppress
from random import Random

from ttt import Board, bot
from ttt.bots import BOTS, TOP
from ttt.search.deadline import Deadline


def bot_move(name: str, board: Board, seconds: float) -> int:
    """Here rather than beside its caller, so that a child need not import the server."""
    return bot(name, seconds=seconds).get_move(board)


def unbeatable_move(board: Board, seconds: float) -> int:
    """The top bot's move, timed by the CPU that it gets, so that a busy machine cannot hurry it."""
    return BOTS[TOP].strategy(board, Random(), Deadline(seconds, time.process_time))


def main() -> None:
    if sys.platform != "win32":
        os.nice(15)  # a move between people matters more than a deeper search
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            sys.stdout.buffer.write(pickle.dumps(function(*arguments)))
            sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
