"""Sorts the numbers that a corpus marked into our `date` and `quantity`, or into neither."""

import re
from collections.abc import Iterator

from models.recipe.classes import Mark

_MONTH = (
    r"January|February|March|April|May|June|July|August|September|October|November|December"
    r"|(?:Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\b\.?"
)
_WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?"
_ERA = r"(?:B\. ?C\.(?: ?E\.)?|A\. ?D\.|C\. ?E\.|A\. ?U\. ?C\.|b\.c\.|a\.d\.|(?:BCE?|AD|CE)\b)"
_YEAR = r"(?<![\d,.$£€§#/])(?:1\d{3}|20[0-5]\d)(?:'?s)?(?![\w%]|[,.]\d)"
_ORDINAL = r"(?:first|second|third|\w+th|\d+(?:st|nd|rd))"
_NUMBER_WORD = (
    r"two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen|twenty|thirty"
    r"|forty|fifty|sixty|seventy|eighty|ninety|(?:hundred|thousand|[mb]illion|dozen)s?"
)
_TIME_UNIT = r"(?:second|minute|hour|day|night|week|month|year|decade|winter|summer)s?|centuries"

_CALENDAR = re.compile(
    rf"\b(?:{_MONTH}|{_WEEKDAY})(?!\w)|\b{_ERA}|{_YEAR}|\b\d\d?/\d\d?/\d\d|['’]\d0s"
    rf"|(?i:\b{_ORDINAL}[ -](?:centur|millenni)|\byear \d+|\b(?:six|seven|eigh|nine|fif)ties)"
)
_SURE_DATE = re.compile(
    rf"\b\d{{1,5}}(?:[-–]\d+)? ?{_ERA}|\b{_ERA},? \d{{1,4}}(?:[-–]\d+)?"
    rf"|\b(?:\d\d? )?(?:{_MONTH}),? \d{{1,4}}\b|\b\d\d?(?:th|st|nd|rd)?(?: of)? (?:{_MONTH})(?!\w)"
    rf"|\b{_WEEKDAY}\b|(?i:\b{_ORDINAL}[ -]centur(?:y|ies))"
)
_BARE_YEAR = re.compile(_YEAR)
_DURATION = re.compile(rf"(?i)(?:\d|\b(?:{_NUMBER_WORD}|one|half))[\w ,-]*?\b(?:{_TIME_UNIT})\b")
_VAGUE_DURATION = re.compile(rf"(?i)\ban? (?:\w+ )?(?:{_TIME_UNIT}|century|fortnight)\b")
_COUNT = re.compile(rf"(?i)\d|[½¼¾]|\b(?:{_NUMBER_WORD})\b")
_SURE_COUNT = re.compile(
    rf"\b(?:{_NUMBER_WORD})\b(?<!s)|\b(?:by|than|about|nearly) an? (?:third|quarter|fifth|tenth)\b"
    r"(?=[.,;]| of | in | to )"
)
_SHARE = re.compile(r"(?i)\b(?:half|thirds?|quarters?|fourths?|fifths?|tenths?|zero|per ?cent)\b")
_AGE_BEFORE = re.compile(r"(?i)\b(?:aged?s?|age of) $")
_LABEL_BEFORE = re.compile(
    r"(?i)(?:\b(?:tables?|fig(?:ure)?s?|chap(?:ter)?s?|sections?|pages?|pp?|vol(?:ume)?s?|nos?|eqs?"
    r"|equations?|articles?|parts?|books?|notes?|steps?|lines?|version|appendix|phase|type|stage"
    r"|paragraphs?|rule|item|exhibit|pep|python|ch|c|level|grade|class|id\. at)\.? ?\(?|[§#¶] ?)$"
)
_NOTE_MARK = re.compile(r"\[[\d,– -]+\]|\(\d{1,2}\)|^\(?\d+(?:\.\d+)*[.)] |\b[A-Z][A-Za-z]*-\d+\b")
_LAW_REPORT = re.compile(r"\b\d+ (?:[A-Z][A-Za-z]{0,4}\. ?)+(?:\dd )?(?:§+ ?)?\d[\d, –-]*")
_ONE_AS_COUNT = re.compile(r"(?i)\b(?:only|but|than|least|just|exactly) one (?!of\b)[a-z]")
_ONE_AS_PRONOUN = re.compile(
    r"(?i)one(?![ -][a-z])|one (?:of|another|who|which|that|is|was|or|and|to|in|by|can|may|could"
    r"|would|might|must|has|had|side|hand|day|time|occasion|way|thing|with|from|for|after|on|at)\b"
)


def sort_number(text: str, start: int, end: int, kind: str) -> Iterator[Mark]:
    """Our marks for a span of one of the OntoNotes number types."""
    span = text[start:end]
    if _is_a_label(text, start, end):
        return
    if kind in ("DATE", "TIME"):
        yield from _sort_time(text, start, end)
    elif kind != "CARDINAL":
        yield Mark(start, end, "quantity")
    elif _BARE_YEAR.fullmatch(span):
        yield from (Mark(start, end, label, sure=False) for label in ("date", "quantity"))
    elif _COUNT.search(span) or _SHARE.search(span):
        yield Mark(start, end, "quantity")
    elif span.lower().endswith("one"):
        if _ONE_AS_COUNT.search(text, max(end - 12, 0), end + 4):
            yield Mark(start, end, "quantity")
        elif not _ONE_AS_PRONOUN.match(text, end - 3):
            yield Mark(start, end, "quantity", sure=False)


def repair_numbers(text: str, marks: list[Mark]) -> list[Mark]:
    """Adds what labellers often pass over: eras, years inside names, counts in words."""
    dates = [Mark(*found.span(), "date") for found in _SURE_DATE.finditer(text)]
    for mark in marks:
        if mark.label in ("event", "work"):
            inside = _BARE_YEAR.finditer(text, mark.start, mark.end)
            dates += [Mark(*year.span(), "date") for year in inside]
    marks = [m for m in marks if m.label != "quantity" or not _overlaps(m, dates)] + dates
    counts = [Mark(*found.span(), "quantity") for found in _SURE_COUNT.finditer(text)]
    years = [Mark(*found.span(), "date", sure=False) for found in _BARE_YEAR.finditer(text)]
    return marks + [mark for mark in counts + years if not _overlaps(mark, marks)]


def _sort_time(text: str, start: int, end: int) -> Iterator[Mark]:
    span = text[start:end]
    if _DURATION.search(span) and not span.lower().startswith(("one day", "one night")):
        if not _SURE_DATE.search(span):
            yield Mark(start, end, "quantity")
    elif _CALENDAR.search(span):
        yield Mark(start, end, "date")
    elif _COUNT.search(span) and (_AGE_BEFORE.search(text[:start]) or "age" in span.lower()):
        yield Mark(start, end, "quantity")
    elif re.fullmatch(r"\d{3}(?:[-–]\d+)?", span):
        yield Mark(start, end, "date")
    elif span.isdigit() or _VAGUE_DURATION.search(span):
        yield Mark(start, end, "quantity", sure=False)


def _is_a_label(text: str, start: int, end: int) -> bool:
    """Table 3, [12] and 347 U.S. 483 point at something and count nothing."""
    if not text[start].isdigit():
        return False
    if _LABEL_BEFORE.search(text, max(start - 12, 0), start) and "c. " not in text[:start][-3:]:
        return True
    found = (*_NOTE_MARK.finditer(text), *_LAW_REPORT.finditer(text))
    return any(match.start() <= start and end <= match.end() for match in found)


def _overlaps(mark: Mark, others: list[Mark]) -> bool:
    return any(mark.start < other.end and other.start < mark.end for other in others)
