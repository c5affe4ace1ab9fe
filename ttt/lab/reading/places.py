"""Where boards of a size stand among the rows of a section, and what is found there."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ttt.lab.reading.rows import BLANK
from ttt.lab.reading.sections import Section, columns
from ttt.lab.reading.squares import Given, Note, WrittenBoard, odd_one, square
from ttt.rules import MIN_SIZE

Places = Sequence[Sequence[int]]  # for each board, the indexes of its rows


def places_in(
    section: Section, size: int, tops: list[int], is_given: bool, goes_on: bool
) -> tuple[Places, bool]:
    """The first layout that leaves no marks over, and whether it spaces the boards evenly."""
    shape, one = section.shape, _as_one(section)
    if one and len(one[0]) == size:
        return one, True
    even = next(filter(None, (evenly(shape, size, top) for top in tops)), None)
    squares = [] if is_given else _squares(section)
    if even and (goes_on or len(even[-1]) == size or not _covers(shape, squares)):
        return even, True
    spare = min(len(shape) - len(shape.lstrip("o")), size - 1) if section.titles else 0
    stacked = [_stacked(shape, size, top, goes_on) for top in range(spare, -1, -1)]
    others = (squares, loose := _loosely(shape, size), *stacked, one)
    return next((each for each in others if _covers(shape, each)), loose), "x" not in shape


def evenly(shape: str, size: int, top: int) -> Places:
    """Boards with one row between them, from row `top`. The last may be cut short."""
    shape = shape.rstrip("-")
    parts = {at: shape[at : at + size] for at in range(top, len(shape), size + 1)}
    places = [
        range(at, at + len(part))
        for at, part in parts.items()
        if "-" not in part and (len(part) == size or "x" in part)
    ]
    return places if _covers(shape, places) else []


def cut_up(
    section: Section, places: Places, size: int, used: range, given: Given, may_be_cut: bool
) -> Iterator[WrittenBoard | Note]:
    """The board in each place, and a message for whatever else could be one."""
    start = 0
    if _may_be_shifted(section, places, size):
        first, other = (section.rows[at].line for at in (places[0][0], not places[0][0]))
        doubt = f"with no gaps, the boards are read from here, but could begin at line {other}"
        yield Note(first, f"{doubt}; name them, or put a blank line between them")
    for place in [*places, None]:
        shape = section.shape[start : place[0] if place else None]
        gap = re.search("(?<=x)o+x", shape)
        gap_line = gap and section.rows[start + gap.start()].line
        for stretch in re.finditer(f"x+|o{{{size},}}", shape):
            rows = section.rows[start + stretch.start() : start + stretch.end()]
            if "x" in stretch[0]:
                yield from odd_one(rows, size, given, gap=gap_line)
            elif len(shape) >= size + bool(start) + bool(place):
                doubt = f"{len(rows)} empty rows are read as a gap, but could hold a blank board"
                yield Note(rows[0].line, f"{doubt}; to count one, name it or put a . in it")
        if place:
            rows, start = [section.rows[at] for at in place], place[-1] + 1
            width = size * size if (len(rows), section.width) == (1, size * size) else size
            board, missing = square(rows, size, width, used), size * size - len(rows) * width
            cut = board if may_be_cut and missing > 0 else None
            yield from [board] if board and not missing else odd_one(rows, size, given, cut)


def _as_one(section: Section) -> Places:
    """The rows as they stand if they are square, or else without rules and stray empty rows."""
    rows, shape = section.rows, section.shape
    choices = [every := [at for at in range(len(rows)) if shape[at] != "-"]]
    for kept, rules in ((every[::2], every[1::2]), (every[1::2], every[::2])):
        if len(every) % 2 and all(shape[at] == "o" for at in rules):
            choices += [kept] if all(rows[at].cells.strip() for at in kept) else []
    if not any(BLANK in row.cells for row in rows if row.is_marked):
        choices.append([at for at in every if rows[at].cells.strip()])
    least = max(len(columns(row for row in rows if len(row.cells) == section.width)), MIN_SIZE)
    return [each for each in choices if least <= len(each) <= max(section.width, MIN_SIZE)][:1]


def _squares(section: Section) -> Places:
    """Each stretch of rows with marks that is square, whatever its size."""
    spans = (found.span() for found in re.finditer("x{3,}", section.shape))
    return [range(a, b) for a, b in spans if len(columns(section.rows[a:b])) == b - a]


def _loosely(shape: str, size: int) -> Places:
    """Boards with any gaps, each as high up as it goes; but none whose rows could be another's."""
    board = re.compile(rf"(?<!x)(?=o{{0,{size - 1}}}x)[xo]{{{size}}}(?:[o-]|$)")
    places = []
    for at in (found.start() for found in board.finditer(shape)):
        own = shape[at : at + size]
        reach = shape[max(0, at + own.rindex("x") - size + 1) : at + own.index("x") + size]
        places += [range(at, at + size)] if reach.count("x") == own.count("x") else []
    return places


def _stacked(shape: str, size: int, top: int, goes_on: bool) -> Places:
    """Boards with no gaps, provided that there are too few empty rows among them to be gaps."""
    rows = [at for at in range(top, len(shape)) if shape[at] != "-"]
    places = [rows[at : at + size] for at in range(0, len(rows), size)]
    few = 2 * len(shape.strip("o-").replace("x", "")) < len(rows) // size > 1
    return [place for place in places if few and (goes_on or len(place) == size)]


def _may_be_shifted(section: Section, places: Places, size: int) -> bool:
    """Whether boards touch, under an empty row that could be a gap or the first one's top."""
    if section.shape[:1] != "o" or not (section.titles or section.rows[0].cells.isspace()):
        return False
    tops = (b[0] for a, b in pairwise(places) if len(a) == size and a[-1] + 1 == b[0])
    return any("x" in section.shape[at - 1 : at + 1] for at in tops)


def _covers(shape: str, places: Places) -> bool:
    return sum(shape.count("x", place[0], place[-1] + 1) for place in places) == shape.count("x")
