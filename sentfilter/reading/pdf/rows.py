"""Pieces that share a baseline: a bullet and its item, or the cells of a table's row."""

from sentfilter.reading.pdf.page import MIXED_FONTS, Line
from sentfilter.reading.pdf.wording import BULLETS, CAPTION, LEADERS, ONLY_LABEL, starts_midway

CELL_GAP = 1.6  # in ems; less may be a stretched space


def join_rows(lines: list[Line]) -> list[Line]:
    """Make one line of each row. A cell whose text wraps stays apart, to become a paragraph."""
    rows: list[Line] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        last = rows[-1] if rows else None
        if last is None or not _is_beside(line, last):
            rows.append(line)
        elif ONLY_LABEL.match(last.text):
            rows[-1] = line._replace(text=f"{last.text} {line.text}", left=last.left)
        elif line.left - last.right < CELL_GAP * line.size:
            rows[-1] = _joined(last, line)
        elif CAPTION.match(line.text) or (following and _wraps(line, following)):
            rows.append(line)
        else:
            rows[-1] = _joined(last, line)._replace(tabular=True)
    marked = [row._replace(tabular=True) if _has_columns(row) else row for row in rows]
    return [
        row._replace(tabular=False) if row.tabular and _is_justified(marked, index) else row
        for index, row in enumerate(marked)
    ]


def _is_justified(rows: list[Line], index: int) -> bool:
    """A narrow column stretches its spaces as wide as a table's gaps, but not on every line."""
    row = rows[index]
    return any(
        not other.tabular
        and abs(other.right - row.right) < 0.2 * row.size
        and abs(other.left - row.left) < 2 * row.size
        and any(map(str.islower, other.text.split()))  # or it is merely the table's fullest row
        for other in rows[max(index - 2, 0) : index + 3]
    )


def _has_columns(line: Line) -> bool:
    """One drawing operator may set a whole row, whose gaps then show only in its width."""
    text = line.text
    sparse = line.right - line.left > 0.78 * line.size * len(text)
    return (sparse and " " in text and max(text) < "\u3000") or (
        "." in text[-9:-2] and bool(LEADERS.search(text[-20:]))
    )


def _is_beside(line: Line, last: Line) -> bool:
    size = line.size if last.text in BULLETS else last.size  # a bullet may be of any size
    return (
        abs(line.baseline - last.baseline) < 0.4 * min(line.size, size)
        and line.left >= last.right
        and 0.6 < line.size / size < 1.7
        and line.sideways == last.sideways
    )


def _wraps(cell: Line, following: Line) -> bool:
    return (
        0.5 < (following.baseline - cell.baseline) / cell.size < 1.6
        and abs(following.left - cell.left) < cell.size
        and (starts_midway(following.text) or cell.text.count(" ") >= 3)
    )


def _joined(first: Line, second: Line) -> Line:
    return first._replace(
        text=f"{first.text} {second.text}",
        right=second.right,
        size=max(first, second, key=lambda line: len(line.text)).size,
        font=first.font if first.font == second.font else MIXED_FONTS,
    )
