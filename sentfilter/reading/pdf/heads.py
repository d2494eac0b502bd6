"""Running heads, footers and page numbers: rows at a page's edge that nearby pages repeat."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentfilter.reading.pdf.page import Line, Page, Style, same_size

MOST_ROWS = 4  # at each edge

ROMAN = r"(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})(?<=[ivxl])"
NUMBER = re.compile(rf"\d{{1,9}}|^{ROMAN}\b|\b{ROMAN}$")
PAGE_NUMBER = re.compile(
    rf"(?:page |p\. ?)?[-–—\[(]? ?(?:(?:\w{{1,2}}-)?\d{{1,3}}|{ROMAN})(?: ?(?:of|/) ?\d+)? ?[-–—\])]?"
)
SENTENCE = re.compile(r"[a-z] [a-z]+ \S*[.!?][\"”]?$")


@dataclass(frozen=True, slots=True)
class Row:
    """The lines at one height near the top or the bottom of a page."""

    lines: list[Line]
    page: int
    depth: float  # the distance from its edge
    size: float
    gap: float  # to the next row inwards, in ems
    text: str
    pattern: str  # the text without its numbers
    numbers: tuple[int, ...]
    offsets: frozenset[int]  # from the page's physical number to one at either end of the row


@dataclass(frozen=True, slots=True)
class Edges:
    """A page with its outermost rows at the top and at the bottom, each from the outside in."""

    page: Page
    sides: tuple[list[Row], list[Row]]


def find_edges(page: Page) -> Edges:
    """The rows of a page that could be its heads."""
    lines = sorted((line for line in page.lines if not line.sideways), key=lambda x: x.baseline)
    top = list(_outer_rows(lines, page.number, 0))
    bottom = list(_outer_rows(lines[::-1], page.number, page.height))
    return Edges(page, (top, bottom))


def without_heads(edges: Edges, nearby: Sequence[Edges], body: Style) -> Page:
    """The page without what it shares with the pages around it. `nearby` includes the page."""
    page = edges.page
    heads: list[Row] = []
    for side, rows in enumerate(edges.sides):
        around = [row for other in nearby for row in other.sides[side]]
        heads += _heads(rows, around, body)
        heads += [row for row in rows[:1] if _is_page_number(row, page, nearby, body)]
    if len({line for row in heads for line in row.lines}) >= len(page.lines):
        heads = [row for row in heads if not SENTENCE.search(row.text)]
    dropped = {line for row in heads for line in row.lines} | _stamps(page, nearby)
    return replace(page, lines=[line for line in page.lines if line not in dropped])


def _outer_rows(lines: list[Line], page: int, edge: float) -> Iterator[Row]:
    """Rows from the edge inwards, as far as the last that is set apart from what follows it."""
    groups: list[list[Line]] = []
    for line in lines:
        if groups and abs(line.baseline - groups[-1][0].baseline) < 0.5 * line.size:
            groups[-1].append(line)
        elif len(groups) > MOST_ROWS:
            break
        else:
            groups.append([line])
    for index, group in enumerate(groups[:MOST_ROWS]):
        inner = groups[index + 1][0] if index + 1 < len(groups) else None
        yield _row(sorted(group, key=lambda line: line.left), inner, page, edge)


def _row(lines: list[Line], inner: Line | None, page: int, edge: float) -> Row:
    text = " ".join(line.text for line in lines)
    size, baseline = max(line.size for line in lines), lines[0].baseline
    gap = abs(inner.baseline - baseline) / min(size, inner.size) if inner else 99
    found = list(NUMBER.finditer(text))
    ends = [m[0] for m in found if m.start() == 0 or m.end() == len(text)]
    offsets = frozenset(_value(end) - page for end in ends)
    numbers = tuple(_value(match[0]) for match in found)
    pattern = "".join((NUMBER.sub("", text) if found else text).split())
    return Row(lines, page, abs(baseline - edge), size, gap, text, pattern, numbers, offsets)


def _value(numeral: str) -> int:
    if numeral.isdecimal():
        return int(numeral)
    values = [{"i": 1, "v": 5, "x": 10, "l": 50}[letter] for letter in numeral]
    following = [*values[1:], 0]
    return sum(-v if v < after else v for v, after in zip(values, following, strict=True))


def _heads(rows: list[Row], around: list[Row], body: Style) -> list[Row]:
    """The outer rows that run from page to page, as far as a gap that parts them from the text."""
    count = 0
    for index, row in enumerate(rows):
        if not _runs(row, around, body):
            break
        if row.gap > 1.5 or not same_size(row.size, body.size):
            count = index + 1
    return rows[:count]


def _runs(row: Row, around: list[Row], body: Style) -> bool:
    if any(line.opens_note for line in row.lines):
        return False
    level = [other for other in around if abs(other.depth - row.depth) < 0.6 * row.size]
    partners = [other for other in level if _echoes(row, other, body)]
    if partners and row.size > 1.15 * body.size and all(p.text == row.text for p in partners):
        # A title that several slides share is kept once.
        if all(partner.page > row.page for partner in partners):
            return False
    elif not partners and not _could_vary(row, body):
        return False
    # Heads have a height to themselves. At the height of the text, a repeat is a coincidence.
    echoing = [one for one in level if any(_echoes(one, other, body) for other in level)]
    if partners:
        return 2 * len(echoing) >= len(level)
    alike = sum(other.size == row.size and other.gap > 1.5 for other in echoing)
    return alike >= 3 and 2 * alike > len(level)


def _could_vary(row: Row, body: Style) -> bool:
    """Whether the row looks like a head that names its page's section, and so is not repeated."""
    plain = any((line.size, line.font) == body for line in row.lines) and not row.text.isupper()
    return row.gap > 1.9 and row.size <= body.size and not plain and not SENTENCE.search(row.text)


def _echoes(row: Row, other: Row, body: Style) -> bool:
    """Whether two pages have the same row, or rows that count the pages."""
    if row.page == other.page:
        return False
    if row.pattern != other.pattern:
        return not row.offsets.isdisjoint(other.offsets) and not SENTENCE.search(row.text)
    if row.numbers == other.numbers:
        return True
    if _is_content(row, body) or len(row.numbers) != len(other.numbers):
        return False
    steps = {a - b for a, b in zip(row.numbers, other.numbers, strict=True)}
    pages = row.page - other.page
    return pages in steps or 2 * pages in steps  # a sheet may hold two pages


def _is_content(row: Row, body: Style) -> bool:
    """A numbered sentence or title can keep step with the pages, as "Chapter 2" may on page 2."""
    if "page" in row.pattern.lower() and not SENTENCE.search(row.text):
        return False
    if row.size > 1.15 * body.size:
        return len(row.numbers) == 1 and len(row.lines) == 1 and row.pattern.isalpha()
    return same_size(row.size, body.size) and SENTENCE.search(row.text) is not None


def _is_page_number(row: Row, page: Page, nearby: Sequence[Edges], body: Style) -> bool:
    """A number alone needs no repeat at its height: a chapter's first page may put it elsewhere."""
    if row.gap < 1.5 or row.size > 1.25 * body.size or not PAGE_NUMBER.fullmatch(row.text.lower()):
        return False
    if row.depth < 0.1 * page.height or page.number in row.numbers[:1]:
        return True
    outermost = (rows[0] for other in nearby for rows in other.sides if rows)
    return any(other.page != row.page and other.offsets & row.offsets for other in outermost)


def _stamps(page: Page, nearby: Sequence[Edges]) -> set[Line]:
    """Watermarks, and notices that run up the margin of most pages."""
    others = [other.page for other in nearby if other.page is not page]
    return {
        line
        for line in page.lines
        if line.sideways and 2 * sum(line in other.lines for other in others) > len(others)
    }
