"""The geometry of a board, with sets of cells and sets of lines held as the bits of integers."""

from functools import cached_property, lru_cache

from ttt.rules import line_bits, lines_through


def members(bits: int) -> list[int]:
    """The indexes of the set bits, highest first."""
    found = []
    while bits:
        index = bits.bit_length() - 1
        found.append(index)
        bits ^= 1 << index
    return found


class Grid:
    """Which cells lie on which lines."""

    def __init__(self, size: int, k: int) -> None:
        self.size = size
        self.k = k
        self.cells_of = line_bits(size, k)
        self.lines_of = [sum(1 << line for line in found) for found in lines_through(size, k)]
        self.all_cells = (1 << size * size) - 1
        self.all_lines = (1 << len(self.cells_of)) - 1

    def cells_on(self, lines: int) -> int:
        """Every cell that lies on one of these lines."""
        cells, cells_of = 0, self.cells_of
        while lines:
            line = lines.bit_length() - 1
            cells |= cells_of[line]
            lines ^= 1 << line
        return cells

    def crossings(self, lines: int) -> int:
        """Every cell that lies on more than one of these lines."""
        once = twice = 0
        for line in members(lines):
            twice |= once & self.cells_of[line]
            once |= self.cells_of[line]
        return twice

    def around(self, cells: int) -> int:
        """These cells and all that touch them."""
        wide = cells | (cells & ~self._left_edge) >> 1 | (cells << 1) & ~self._left_edge
        wide &= self.all_cells
        return (wide | wide << self.size | wide >> self.size) & self.all_cells

    @cached_property
    def images(self) -> list[tuple[int, ...]]:
        """For each cell, the bit that it becomes under each of the square's eight symmetries."""
        size, last = self.size, self.size - 1
        return [
            tuple(
                1 << index
                for down in (row, last - row)
                for right in (column, last - column)
                for index in (down * size + right, right * size + down)
            )
            for row in range(size)
            for column in range(size)
        ]

    @cached_property
    def _left_edge(self) -> int:
        return sum(1 << row * self.size for row in range(self.size))


@lru_cache(maxsize=32)
def grid_for(size: int, k: int) -> Grid:
    return Grid(size, k)
