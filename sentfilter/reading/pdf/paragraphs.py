"""Linking blocks into paragraphs, across columns and pages and around notes and figures."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from sentfilter.document import Paragraph, Role
from sentfilter.reading.pdf import wording
from sentfilter.reading.pdf.blocks import (
    INDENT,
    NARROWEST_COLUMN,
    Block,
    follows_colon,
    is_drop_cap,
)
from sentfilter.reading.pdf.hyphens import Spelling
from sentfilter.reading.pdf.page import overlap, same_size

PAGES_APART = 3  # a paragraph may resume after two pages of figures
BLOCKS_APART = 300  # or after a table of so many rows


@dataclass(slots=True)
class _Draft:
    """A paragraph that may yet grow."""

    first: Block
    last: Block
    texts: list[str]  # of its lines
    pages: list[int]


def link(blocks: Iterable[Block], spelling: Spelling) -> Iterator[Paragraph]:
    """Paragraphs, in the order in which they start, each as soon as nothing can be added to it."""
    drafts: deque[_Draft] = deque()
    recent: deque[_Draft] = deque(maxlen=BLOCKS_APART)
    for block in blocks:
        while drafts and block.page - drafts[0].last.page > PAGES_APART:
            yield _finish(drafts.popleft(), spelling)
        draft = _continued_by(block, recent)
        if draft is None:
            drafts.append(draft := _Draft(block, block, [], []))
        draft.last = block
        draft.texts += (line.text for line in block.lines)
        draft.pages += [block.page] * len(block.lines)
        recent.append(draft)
    for draft in drafts:
        yield _finish(draft, spelling)


def _continued_by(block: Block, recent: deque[_Draft]) -> _Draft | None:
    """The paragraph of which this block is the rest, if any."""
    first = block.lines[0]
    if block.labelled or first.opens_note or first.text[0] in wording.BULLETS:
        return None
    midway = wording.starts_midway(first.text)
    scrap = _is_scrap(block)
    if scrap and first.tabular:
        return None
    if not midway and (scrap or block.role == Role.HEADING or _is_indented(block)):
        return None
    for distance, draft in enumerate(islice(reversed(recent), 1 if scrap else None)):
        last = draft.last
        if block.page - last.page > PAGES_APART or (last.role == Role.HEADING and not midway):
            break
        if _is_same_stream(draft.first, block):
            if _runs_on(last, block, midway, adjacent=distance == 0):
                return draft
            if _is_prose(last):
                break
    return None


def _is_same_stream(opening: Block, block: Block) -> bool:
    """Body text and footnotes each go on only in their own kind, and a caption nowhere."""
    if opening.labelled and not (opening.lines[0].opens_note and block.role == Role.NOTE):
        return False
    sideways = opening.lines[0].sideways
    return same_size(opening.size, block.size) and sideways == block.lines[0].sideways


def _runs_on(last: Block, block: Block, midway: bool, adjacent: bool) -> bool:
    end, start = last.lines[-1], block.lines[0]
    dangling = wording.dangles(end.text)
    resumed = midway and last.page < block.page and len(last.lines) > 1
    if not (last.full or dangling or resumed or (adjacent and midway)):
        return False
    ended = wording.ends_sentence(end.text) and not dangling
    below = last.page == block.page and start.baseline > end.baseline and overlap(end, start)
    if wording.starts_item(start.text, end.text):
        return False
    if below and not dangling and wording.are_items(last.lines[0].text, start.text):
        return False
    if resumed and follows_colon(end, start) and _is_prose(block):
        return True
    if below and (ended or (last.role == Role.NOTE and not adjacent)):
        return False
    if midway and not ended and adjacent:
        return last.full or (not below and (dangling or last.page < block.page))
    # A table set in the body's type has neither the words of prose nor the width of its column.
    widths = sorted(max(line.right - line.left for line in b.lines) for b in (last, block))
    if widths[0] < 0.9 * widths[1] and not (_is_prose(block) and (dangling or _is_prose(last))):
        return False
    if below and adjacent:  # space was left between them, which only a broken sentence outweighs
        return dangling and last.full
    # A full stop at the end of a column may be only that of an abbreviation.
    return last.full and last.role == Role.BODY if ended else last.full or dangling or resumed


def _is_scrap(block: Block) -> bool:
    """A figure's label, a table's row or a line of code."""
    first = block.lines[0]
    if len(block.lines) == 1 and first.tabular:
        return True
    wide = first.right - first.left > NARROWEST_COLUMN * first.size
    wraps = len(block.lines) > 1 or block.full
    return not (wide and wraps) and not wording.ends_sentence(block.lines[-1].text)


def _is_prose(block: Block) -> bool:
    if _is_scrap(block):
        return False
    if wording.ends_sentence(block.lines[-1].text):
        return True
    words = " ".join(line.text for line in block.lines[:4]).split()
    return sum(word[0].isalpha() and not word[0].isupper() for word in words) > 0.3 * len(words)


def _is_indented(block: Block) -> bool:
    first, *rest = block.lines[:2]
    return any(first.left - second.left > INDENT * first.size for second in rest)


def _finish(draft: _Draft, spelling: Spelling) -> Paragraph:
    texts = draft.texts
    pieces = [*map(spelling.join, texts, texts[1:]), texts[-1]]
    if len(draft.first.lines) > 1 and is_drop_cap(*draft.first.lines[:2]):
        pieces[0] = spelling.join_initial(texts[0], texts[1])
    offsets, places, length = [0], draft.pages[:1], 0
    for piece, page in zip(pieces, draft.pages, strict=True):
        if page != places[-1]:
            offsets.append(length)
            places.append(page)
        length += len(piece)
    return Paragraph("".join(pieces), offsets, places, draft.first.role)
