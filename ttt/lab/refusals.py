"""All that the referee says when it gives no verdict: the line, the cause and the way out."""

NOT_TEXT = "Line {line}: this is not plain text. Save it as CSV or text, in UTF-8."
TOO_LONG = (
    "Line {line}: a line or a list can have {limit:,} characters at most. "
    "Give each board a line of its own."
)
OPEN_QUOTE = "Line {line}: a quotation mark is not closed. Close it, or take out the line break."
BAD_LIST = (
    "Line {line}: this is no JSON or Python list of rows. "
    'Check its brackets, commas and quotation marks against ["X.O", "XX.", "XOO"].'
)
NO_BOARD = "Line {line}: there is no board here. Write one like X.O/XX./XOO."
LAST_TITLE = (
    "Line {line}: '{text}' is not a row of X, O and ., and has no board below it. "
    "Put each name above its board, no words below the last board, and . in a blank one."
)
HEADING = (
    "Line {line}: this could be a heading, or the name of a blank board. "
    "Delete the empty rows below it, or write . in the board."
)
LATE_NAME = (
    "Line {line}: this name may not be beside the first row of its board. "
    "Put it there or above, and write . in every empty cell."
)
NOT_A_CELL = "Line {line}: '{text}' is not a cell; use only X, O and ."
ZERO = "Line {line}: 0 could be an O, an empty cell or a score. Write O or . in its place."
RAGGED = "Line {line}: row {row} is {length} across, not {width}. Write . for an empty cell."
NOT_SQUARE = (
    "Line {line}: this is {width} across and {height} down, but a board is a square of 3×3 or "
    "more. Put boards one below another, with blank lines only between them."
)
OTHER_SIZE = "Line {line}: this board is {width}×{width}. Use {size_name} {width}, or none."
TWO_SIZES = (
    "Line {line}: each line could be a board of {side}×{side}, or a row of a board of "
    "{width}×{width}. Say which, with {size_name} {side} or {size_name} {width}."
)
SIDE_BY_SIDE = (
    "Line {line}: this could be boards side by side, or a board with marks beside it. Put boards "
    "one below another with no marks beside them, or each on one line with / between its rows."
)
TOO_WIDE = (
    "Line {line}: there are marks in columns {first} to {last}, too many for {size}×{size}. "
    "Boards go one below another, with nothing like a mark (X, O, 0, - or .) beside them. "
    "If they are larger, give their size, such as {size_name} {width}."
)
NO_CUT = (
    "Line {line}: these rows do not divide into boards of {size}×{size}. Put a name above each "
    "board or beside its first row, or write . in every empty cell. "
    "For larger boards, give their {size_name}."
)
TWO_CUTS = (
    "Line {line}: an empty row could be a gap or a part of a board, and a verdict depends on "
    "which. Put a name above each board, or write . in every empty cell."
)
K_NOT_THREE = "Line {line}: {k_name} must be 3, not {k}."
K_OUT_OF_RANGE = "Line {line}: {k_name} must be a whole number from 3 to {size}, not {k}."
BOTH_WIN = "Line {line}: both X and O have a line."
