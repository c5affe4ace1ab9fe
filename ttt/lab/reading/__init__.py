"""Reads boards as people type and save them, and refuses whatever would take a guess."""

from ttt.lab.reading.boards import WrittenBoard, read_boards

__all__ = ["WrittenBoard", "read_boards"]
