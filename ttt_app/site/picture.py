"""A board as a link's preview shows it. It has no words, so it needs no font or language."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from ttt import Game, Rules
from ttt.rules import EMPTY, MARKS

WIDTH, HEIGHT = 1200, 630
CARD = 550  # in the middle, since some apps show only a square from there
MARGIN = 30
FINE = 2  # Pillow's edges are jagged, so all is drawn this much larger, and then reduced

Colour = tuple[int, ...]
Point = tuple[float, float]

# The light palette of static/css/base.css.
PAGE, PAPER, RULE, SHADOW = (250, 245, 236), (255, 253, 249), (228, 218, 200), (226, 214, 193)
COLOURS = {"X": (209, 58, 32), "O": (8, 122, 122), "T": (122, 75, 214), "S": (154, 103, 0)}
STROKES = {  # from the middle of a cell that is 1 wide
    "X": [[(-0.23, -0.23), (0.23, 0.23)], [(0.23, -0.23), (-0.23, 0.23)]],
    "O": [],
    "T": [[(0, -0.25), (-0.27, 0.23), (0.27, 0.23), (0, -0.25)]],
    "S": [[(-0.23, -0.23), (-0.23, 0.23), (0.23, 0.23), (0.23, -0.23), (-0.23, -0.23)]],
}


class Scene(NamedTuple):
    rules: Rules
    moves: tuple[int, ...]
    lit: str  # the marks that stand out beside the board: the one to move, or the winners
    marks: tuple[str, ...] = MARKS  # what each of the rules' marks is drawn as


def draw(scene: Scene, _seconds: float) -> bytes:
    """The PNG. It runs in a search process, whose every call is told how long it has."""
    canvas = _Canvas()
    canvas.tile((WIDTH / 2, HEIGHT / 2), CARD, PAPER, rounding=0.08)
    marks = scene.rules.marks
    for index, mark in enumerate(marks):
        row = index // 2 - (len(marks[index % 2 :: 2]) - 1) / 2
        centre = WIDTH / 2 + (438 if index % 2 else -438), HEIGHT / 2 + 220 * row
        is_lit = mark in scene.lit
        canvas.tile(centre, 190 if is_lit else 150, _paled(mark, 1 if is_lit else 0.12), 0.26)
        canvas.mark(mark, centre, 190 if is_lit else 150, PAPER if is_lit else _paled(mark, 0.6))
    _draw_board(canvas, scene)
    file = BytesIO()
    canvas.image.reduce(FINE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _draw_board(canvas: "_Canvas", scene: Scene) -> None:
    board = Game.from_moves(scene.moves, scene.rules).board
    size, details = board.rules.size, board.details()
    side = (CARD - 2 * MARGIN) / size
    line = board.outcome.line if board.outcome else ()
    shown = dict(zip(MARKS, scene.marks, strict=False))
    cells = enumerate("".join(board.rows()))
    held = {cell: (shown[mark], side) for cell, mark in cells if mark != EMPTY}

    def centre(cell: int) -> Point:
        row, column = (at + (1 - size) / 2 for at in divmod(cell, size))
        return WIDTH / 2 + column * side, HEIGHT / 2 + row * side

    if "boards" not in details:
        canvas.grid((WIDTH / 2, HEIGHT / 2), size, side, 20 / size + 0.5, inset=4)
    for small in details.get("boards", ()):
        middle = small["cells"][4]
        ground = _paled(shown[board.next_mark], 0.12) if small["open"] and scene.lit else PAGE
        canvas.tile(centre(middle), side * 2.86, ground, 0.12)
        if small["taken"]:
            held = {cell: each for cell, each in held.items() if cell not in small["cells"]}
            held[middle] = shown[small["taken"]], side * 3
        else:
            canvas.grid(centre(middle), 3, side, 2, inset=12)
    for cell in line or held.keys() & scene.moves[-1:]:
        mark, width = held[cell]
        canvas.tile(centre(cell), width * 0.88, _paled(mark, 0.16), 0.2)
    if line:  # beneath the marks, so that it hides none
        colour = _paled(held[line[0]][0], 0.4)
        canvas.stroke([centre(line[0]), centre(line[-1])], held[line[0]][1] * 0.09, colour)
    for cell, (mark, width) in held.items():
        is_faint = cell not in line if line else cell in details.get("fading", {}).values()
        colour = _paled(mark, 0.4 if is_faint else 1)
        canvas.mark(mark, centre(cell), width * (1.2 if size > 9 else 1), colour)


def _paled(mark: str, strength: float) -> Colour:
    return tuple(round(b + (a - b) * strength) for a, b in zip(COLOURS[mark], PAPER, strict=True))


class _Canvas:
    """Round-edged shapes, measured in the finished picture's pixels. It begins with a shadow."""

    def __init__(self) -> None:
        rough = Image.new("RGB", (WIDTH // 10, HEIGHT // 10), PAGE)
        box = [at / 10 for at in _box((WIDTH / 2, HEIGHT / 2 + 10), CARD - 30, 1)]
        ImageDraw.Draw(rough).rectangle(box, SHADOW)
        blurred = rough.filter(ImageFilter.GaussianBlur(1.6))
        self.image = blurred.resize((WIDTH * FINE, HEIGHT * FINE), Image.Resampling.BILINEAR)
        self._pen = ImageDraw.Draw(self.image)

    def tile(self, centre: Point, side: float, colour: Colour, rounding: float) -> None:
        self._pen.rounded_rectangle(_box(centre, side), round(side * rounding * FINE), colour)

    def stroke(self, points: list[Point], width: float, colour: Colour) -> None:
        self._pen.line([(x * FINE, y * FINE) for x, y in points], colour, round(width * FINE))
        for point in points:
            self._pen.ellipse(_box(point, width - 1 / FINE), colour)

    def grid(self, centre: Point, size: int, side: float, width: float, inset: float) -> None:
        (x, y), reach = centre, size * side / 2 - inset
        for index in range(1, size):
            at = (index - size / 2) * side
            self.stroke([(x + at, y - reach), (x + at, y + reach)], width, RULE)
            self.stroke([(x - reach, y + at), (x + reach, y + at)], width, RULE)

    def mark(self, mark: str, centre: Point, side: float, colour: Colour) -> None:
        width = side * 0.115
        if mark == "O":
            ring = _box(centre, side * 0.52 + width)
            self._pen.ellipse(ring, outline=colour, width=round(width * FINE))
        for points in STROKES[mark]:
            placed = [(centre[0] + x * side, centre[1] + y * side) for x, y in points]
            self.stroke(placed, width, colour)


def _box(centre: Point, side: float, scale: int = FINE) -> list[int]:
    return [round((at + way * side / 2) * scale) for way in (-1, 1) for at in centre]
