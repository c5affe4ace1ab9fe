"""Reads boards as people type and save them, by the rules in docs/command-line.md."""

from ttt.lab.reading.boards import read_boards
from ttt.lab.reading.squares import LARGEST_GIVEN, Given, Note, WrittenBoard

__all__ = ["LARGEST_GIVEN", "Given", "Note", "WrittenBoard", "read_boards"]
