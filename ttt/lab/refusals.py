"""All that the referee says when it gives no verdict: the line, the cause and the way out."""

from ttt.words import t

NOT_TEXT = t("Line {line}: this is not plain text. Save it as CSV or text, in UTF-8.")
TOO_LONG = t(
    "Line {line}: a line or a list can have {limit} characters at most. "
    "Give each board a line of its own."
)
OPEN_QUOTE = t("Line {line}: a quotation mark is not closed. Close it, or take out the line break.")
BAD_LIST = t(
    "Line {line}: this is no JSON or Python list of rows. "
    'Check its brackets, commas and quotation marks against ["X.O", "XX.", "XOO"].'
)
NO_BOARD = t("Line {line}: there is no board here. Write one like X.O/XX./XOO.")
LAST_TITLE = t(
    "Line {line}: '{text}' is not a row of X, O and ., and has no board below it. "
    "Put each name above its board, no words below the last board, and . in a blank one."
)
NO_MARKS = t(
    "Line {line}: this could be a heading or a gap, or a board that was left blank. "
    "Delete the empty rows, or write . in every cell of the board."
)
LATE_NAME = t(
    "Line {line}: this name may not be beside the first row of its board. "
    "Put it there or above, and write . in every empty cell."
)
NOT_A_CELL = t("Line {line}: '{text}' is not a cell; use only X, O and .")
ZERO = t("Line {line}: 0 could be an O, an empty cell or a score. Write O or . in its place.")
RAGGED = t("Line {line}: row {row} is {length} across, not {width}. Write . for an empty cell.")
NOT_SQUARE = t(
    "Line {line}: this is {width} across and {height} down, but a board is a square of 3×3 or "
    "more. Put boards one below another, with blank lines only between them."
)
OTHER_SIZE = t("Line {line}: this board is {width}×{width}. Use {size_name} {width}, or none.")
TWO_SIZES = t(
    "Line {line}: each line could be a board of {side}×{side}, or a row of a board of "
    "{width}×{width}. Say which, with {size_name} {side} or {size_name} {width}."
)
SIDE_BY_SIDE = t(
    "Line {line}: this could be boards side by side, or a board with marks beside it. Put boards "
    "one below another with no marks beside them, or each on one line with / between its rows."
)
TOO_WIDE = t(
    "Line {line}: there are marks in columns {first} to {last}, too many for {size}×{size}. "
    "Boards go one below another, with nothing like a mark (X, O, 0, - or .) beside them. "
    "If they are larger, give their size, such as {size_name} {width}."
)
NO_CUT = t(
    "Line {line}: these rows do not divide into boards of {size}×{size}. Put a name above each "
    "board or beside its first row, or write . in every empty cell. "
    "For larger boards, give their {size_name}."
)
TWO_CUTS = t(
    "Line {line}: an empty row could be a gap or a part of a board, and a verdict depends on "
    "which. Put a name above each board, or write . in every empty cell."
)
K_NOT_THREE = t("Line {line}: {k_name} must be 3, not {k}.")
K_OUT_OF_RANGE = t("Line {line}: {k_name} must be a whole number from 3 to {size}, not {k}.")
BOTH_WIN = t("Line {line}: both X and O have a line.")
