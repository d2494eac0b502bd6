"""Running heads, footers and page numbers: rows at a page's edge that nearby pages repeat."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sentfilter.reading.pdf.page import Line, Page, Style, is_bold, overlap, same_size

MOST_ROWS = 4  # at each edge
MARGIN = 0.1  # of the page's height
LARGE = 1.15  # times the size of the body

UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMAN = {("", "x", "xx", "xxx", "xl")[n // 10] + UNITS[n % 10]: str(n) for n in range(1, 50)}
DIGITS = re.compile(r"(\d{1,9})")
PAGE_NUMBER = re.compile(
    r"(?:page |p\. ?)?[-–—\[(]? ?(?:(?:\w{1,2}-)?\d{1,3}|[ivx]{1,6})(?: ?(?:of|/) ?\d+)? ?[-–—\])]?"
)
SENTENCE = re.compile(r"[a-z] [a-z]+ \S*[.!?][\"”]?$")


class Row(NamedTuple):
    """The lines at one height near the top or the bottom of a page."""

    lines: list[Line]
    page: int
    depth: float  # the distance from its edge
    size: float
    gap: float  # to the next row inwards, in ems
    text: str
    phrases: frozenset[str]  # its longer pieces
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
        heads += _heads(rows, around, body, MARGIN * page.height)
        heads += [row for row in rows[:1] if _is_page_number(row, page, nearby, body)]
    if len({line for row in heads for line in row.lines}) >= len(page.lines):
        heads = [row for row in heads if not SENTENCE.search(row.text)]
    dropped = {line for row in heads for line in row.lines} | _stamps(page, nearby)
    return replace(page, lines=[line for line in page.lines if line not in dropped])


def _outer_rows(lines: list[Line], page: int, edge: float) -> Iterator[Row]:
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
        row = _row(sorted(group, key=lambda line: line.left), inner, page, edge)
        yield row if index < 2 else row._replace(offsets=frozenset())  # no page number is so deep


def _row(lines: list[Line], inner: Line | None, page: int, edge: float) -> Row:
    text = " ".join(line.text for line in lines)
    size, baseline = max(line.size for line in lines), lines[0].baseline
    gap = abs(inner.baseline - baseline) / min(size, inner.size) if inner else 99
    pattern, numbers, ends = _numbers(text)
    offsets = frozenset([number - page for number in ends])
    phrases = frozenset(line.text for line in lines if len(line.text) > 15)
    return Row(
        lines, page, abs(baseline - edge), size, gap, text, phrases, pattern, numbers, offsets
    )


def _numbers(text: str) -> tuple[str, tuple[int, ...], list[int]]:
    """The text without its numbers and spaces, those numbers, and those at its two ends."""
    words = text.split()
    for end in (0, -1):
        words[end] = ROMAN.get(words[end], words[end])
    parts = DIGITS.split(" ".join(words))
    numbers = tuple(map(int, parts[1::2]))
    ends = [numbers[end] for end in (0, -1) if numbers and not parts[end]]
    return "".join(parts[::2]).replace(" ", ""), numbers, ends


def _heads(rows: list[Row], around: list[Row], body: Style, margin: float) -> list[Row]:
    """The outer rows that run from page to page, as far as a gap that parts them from the text."""
    count, heads = 0, []
    pages = len({row.page for row in around})
    for index, row in enumerate(rows):
        level = _in_same_place(row, around)
        partners = [other for other in level if _echoes(row, other, body)]
        if any(line.opens_note for line in row.lines) or _is_first_title(
            row, index, partners, body
        ):
            break
        # Further in, two rows of a long table may be alike by chance.
        fewest = 2 if pages <= 4 or (index == 0 and row.depth < margin) else 3
        may_run = partners or (index == 0 and _could_vary(row, body))
        if not (may_run and _runs(row, partners, level, body, fewest)):
            break
        # So deep and in the body's type, it is a head only if it is on every other page.
        is_plain = all((line.size, line.font) == body for line in row.lines)
        if index > 2 and is_plain and len(partners) + 1 < pages // 2:
            break
        heads.append(_without_strays(row, partners))
        if row.gap > 1.5 or not same_size(row.size, body.size):
            count = index + 1
    return heads[:count]


def _without_strays(row: Row, partners: list[Row]) -> Row:
    """Where other pages have only their number, text that reaches down beside it is no head."""
    if 2 * sum(other.text.isdecimal() for other in partners) <= len(partners):
        return row
    numbers = [line for line in row.lines if PAGE_NUMBER.fullmatch(line.text.lower())]
    # Such text may be figures too, as on the axis of a chart.
    in_place = [x for x in numbers if any(overlap(x, other.lines[0]) for other in partners)]
    return row._replace(lines=in_place or numbers)


def _is_first_title(row: Row, index: int, partners: list[Row], body: Style) -> bool:
    """A title that slides share, or the header of a long table, is kept where it first stands."""
    inner_bold = index > 0 and row.size >= body.size and is_bold(row.lines[0])
    if not (partners and (inner_bold or row.size > LARGE * body.size)):
        return False
    return all(other.page > row.page and other.text == row.text for other in partners)


def _runs(row: Row, partners: list[Row], level: list[Row], body: Style, fewest: int) -> bool:
    """Heads have a height to themselves. At the height of the text, a repeat is a coincidence."""
    enough = max(fewest, len(level) / 2)
    if len(partners) + 1 >= enough:
        return True
    echoing = [one for one in level if any(_echoes(one, other, body) for other in level)]
    if partners:
        return len(echoing) >= enough
    return sum(other.size == row.size and other.gap > 1.5 for other in echoing) >= max(3, enough)


def _in_same_place(row: Row, around: list[Row]) -> list[Row]:
    """Scans drift, so a long head is known even where it has moved a little."""
    pattern = row.pattern if len(row.pattern) > 12 and row.gap > 1.5 else None
    exactly, roughly = 0.6 * row.size, 4 * row.size
    return [
        other
        for other in around
        if abs(other.depth - row.depth) < (roughly if other.pattern == pattern else exactly)
        and (other.pattern != pattern or same_size(row.size, other.size))
    ]


def _could_vary(row: Row, body: Style) -> bool:
    """Whether the row looks like a head that names its page's section, and so is not repeated."""
    plain = any((line.size, line.font) == body for line in row.lines) and not row.text.isupper()
    return row.gap > 1.9 and row.size <= body.size and not plain and not SENTENCE.search(row.text)


def _echoes(row: Row, other: Row, body: Style) -> bool:
    """Whether two pages have the same row, or rows that count the pages."""
    if row.page == other.page:
        return False
    if not row.phrases.isdisjoint(other.phrases):
        return True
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
    if row.size > LARGE * body.size:
        return len(row.numbers) == 1 and len(row.lines) == 1 and row.pattern.isalpha()
    return same_size(row.size, body.size) and SENTENCE.search(row.text) is not None


def _is_page_number(row: Row, page: Page, nearby: Sequence[Edges], body: Style) -> bool:
    """A number alone needs no repeat at its height: a chapter's first page may put it elsewhere."""
    if row.gap < 1.5 or row.size > 1.25 * body.size or not PAGE_NUMBER.fullmatch(row.text.lower()):
        return False
    if row.depth < MARGIN * page.height or page.number in row.numbers[:1]:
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
