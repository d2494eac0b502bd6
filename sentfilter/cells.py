"""Spreadsheet cells that stay text. A cell that starts like a formula would be run as one."""

import re

# Text that already has apostrophes in front gets one more, so that unescaping is exact.
_FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")


def escape_cell(text: str) -> str:
    """Put an apostrophe, which spreadsheets take to mean "text", before a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_cell(cell: str) -> str:
    """The text that `escape_cell` was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
