import pytest

from ttt_app.web.pages.pictures import crop


@pytest.mark.parametrize(
    ("size", "marks", "square"),
    [
        (9, [(4, 4)], (0, 0, 9)),
        (15, [], (0, 0, 15)),
        (15, [(7, 7)], (5, 5, 5)),
        (15, [(0, 14)], (0, 10, 5)),
        (15, [(6, 5), (11, 8)], (6, 4, 6)),
        (15, [(0, 1), (14, 1)], (0, 0, 15)),
    ],
)
def test_a_picture_of_a_large_board_closes_in_on_its_marks(size, marks, square):
    rows = ["".join(".X"[(x, y) in marks] for x in range(size)) for y in range(size)]
    assert crop(rows) == square
