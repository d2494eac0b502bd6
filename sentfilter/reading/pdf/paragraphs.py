"""Linking blocks into paragraphs, across columns and pages and around notes and figures."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sentfilter.document import Paragraph, Role
from sentfilter.reading.pdf import wording
from sentfilter.reading.pdf.blocks import INDENT, NARROWEST_COLUMN, Block, is_drop_cap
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
    text = block.lines[0].text
    if block.labelled or block.lines[0].opens_note or text[0] in wording.BULLETS:
        return None
    midway = wording.starts_midway(text)
    if not midway and (block.role == Role.HEADING or not _is_prose(block) or _is_indented(block)):
        return None
    for distance, draft in enumerate(reversed(recent)):
        last = draft.last
        if block.page - last.page > PAGES_APART or (last.role == Role.HEADING and not midway):
            break
        if _is_same_stream(draft, block):
            if _runs_on(last, block, midway, adjacent=distance == 0):
                return draft
            if _is_prose(last):
                break
    return None


def _is_same_stream(draft: _Draft, block: Block) -> bool:
    """Body text, footnotes and captions each go on only in their own kind."""
    first = draft.first
    if first.labelled and not (first.lines[0].opens_note and block.role == Role.NOTE):
        return False
    return same_size(first.size, block.size) and first.lines[0].sideways == block.lines[0].sideways


def _runs_on(last: Block, block: Block, midway: bool, adjacent: bool) -> bool:
    end, start = last.lines[-1], block.lines[0]
    if wording.starts_item(start.text, end.text):
        return False
    below = last.page == block.page and start.baseline > end.baseline and overlap(end, start)
    ended, dangling = wording.ends_sentence(end.text), wording.dangles(end.text)
    if midway and not ended:
        if below and adjacent:
            return last.full and (dangling or _is_prose(block))
        return (last.full or dangling or (adjacent and last.page < block.page)) and (
            _is_prose(block) or adjacent
        )
    if last.role == Role.HEADING or (below and adjacent and not (dangling and last.full)):
        return False
    if ended:  # perhaps only an abbreviation
        return last.full and not below and last.role == Role.BODY
    return last.full or (dangling and adjacent)


def _is_prose(block: Block) -> bool:
    """As opposed to a figure's label, a table's row or a line of code."""
    first = block.lines[0]
    if first.tabular and len(block.lines) == 1:
        return False
    wide = first.right - first.left > NARROWEST_COLUMN * first.size
    return (wide and (len(block.lines) > 1 or block.full)) or wording.ends_sentence(
        block.lines[-1].text
    )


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
