from collections import Counter
from random import Random
from xml.etree import ElementTree

from ttt.lab.odds import fills, odds, random_fill
from ttt.lab.picture import picture

SVG = "{http://www.w3.org/2000/svg}"


def test_x_alone_has_a_line_on_62_of_126_fills():
    kinds = Counter((bool(fill.x_lines), bool(fill.o_lines)) for fill in fills())
    assert kinds == {(True, False): 62, (True, True): 36, (False, True): 12, (False, False): 16}
    assert odds() == (62, 126)


def test_wins_for_x_come_first():
    assert [fill.x_alone for fill in fills()] == [True] * 62 + [False] * 64


def test_random_fills_reach_every_board_and_close_in_on_the_odds():
    rng = Random(1)
    drops = [random_fill(rng) for _ in range(4000)]
    assert set(drops) == set(fills())
    assert abs(sum(fill.x_alone for fill in drops) / len(drops) - 62 / 126) < 0.02


def test_the_picture_shows_every_board_and_colours_only_the_wins():
    svg = ElementTree.fromstring(picture())
    boards = svg.findall(f"{SVG}g")
    coloured = [any(part.get("stroke") == "#e0482f" for part in board) for board in boards]
    assert coloured == [True] * 62 + [False] * 64
    assert "62 of the 126" in svg.find(f"{SVG}title").text


def test_the_picture_needs_no_inline_style():
    assert "style" not in picture()
