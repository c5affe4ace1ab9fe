"""Reads boards as people type and save them, by the rules in docs/command-line.md."""

from ttt.lab.reading.boards import read_boards
from ttt.lab.reading.lines import LONGEST_LINE
from ttt.lab.reading.squares import LARGEST_GIVEN, Given, WrittenBoard

__all__ = ["LARGEST_GIVEN", "LONGEST_LINE", "Given", "WrittenBoard", "read_boards"]
