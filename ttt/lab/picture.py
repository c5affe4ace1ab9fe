"""Every random fill, drawn in one SVG."""

from functools import cache

from ttt.lab.odds import SIZE, Fill, fills, odds

_COLUMNS, _CELL, _PADDING, _GAP, _MARGIN, _HEADER = 14, 18, 4, 8, 28, 84
_TILE = SIZE * _CELL + 2 * _PADDING
_PAPER, _INK, _SOFT_INK = "#faf6ef", "#26221d", "#6b645a"
_BRIGHT = {"tile": "#ffffff", "edge": "#f0b5aa", "X": "#e0482f", "O": "#0b8484"}
_MUTED = {"tile": "#f1ece3", "edge": "#e5dfd3", "X": "#a9a295", "O": "#bdb6aa"}


@cache
def picture() -> str:
    """Every fill in one SVG, X's wins first and in colour.

    It has no style attribute or element, so it can be shown under a strict content policy.
    """
    wins, total = odds()
    pitch = _TILE + _GAP
    width = 2 * _MARGIN + _COLUMNS * pitch - _GAP
    height = _HEADER + -(-total // _COLUMNS) * pitch - _GAP + _MARGIN
    title = f"X alone has a line on {wins} of the {total} boards"
    caption = f"Every way to place five X and four O. {wins}/{total} = {wins / total:.4f}"
    boards = "\n".join(
        _tile(fill, _MARGIN + i % _COLUMNS * pitch, _HEADER + i // _COLUMNS * pitch)
        for i, fill in enumerate(fills())
    )
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" \
viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" stroke-linecap="round">
<title>{title}</title>
<rect width="{width}" height="{height}" rx="16" fill="{_PAPER}"/>
<text x="{_MARGIN}" y="42" font-size="24" font-weight="700" fill="{_INK}">{title}</text>
<text x="{_MARGIN}" y="66" font-size="15" fill="{_SOFT_INK}">{caption}</text>
{boards}
</svg>
"""


def _tile(fill: Fill, left: int, top: int) -> str:
    colours = _BRIGHT if fill.x_alone else _MUTED
    parts = [
        f'<rect width="{_TILE}" height="{_TILE}" rx="8" '
        f'fill="{colours["tile"]}" stroke="{colours["edge"]}" stroke-width="1"/>'
    ]
    for mark, won in (("X", fill.x_lines), ("O", fill.o_lines)):
        strokes = "".join(f"M{_centre(line[0])}L{_centre(line[-1])}" for line in won)
        shape = "m-4-4l8 8m0-8l-8 8" if mark == "X" else "m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0"
        cells = [cell for cell, held in enumerate("".join(fill.rows)) if held == mark]
        marks = "".join(f"M{_centre(cell)}{shape}" for cell in cells)
        if strokes:
            parts.append(
                f'<path d="{strokes}" stroke="{colours[mark]}" stroke-width="15" opacity=".2"/>'
            )
        parts.append(f'<path d="{marks}" stroke="{colours[mark]}" stroke-width="2.2"/>')
    return f'<g transform="translate({left} {top})" fill="none">{"".join(parts)}</g>'


def _centre(cell: int) -> str:
    row, column = divmod(cell, SIZE)
    return " ".join(str(_PADDING + place * _CELL + _CELL // 2) for place in (column, row))
