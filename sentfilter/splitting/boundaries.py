"""Where sentences end: the sentencizer's stops and the abbreviations' stops, judged in context."""

import re
from collections.abc import Container, Iterator, Sequence

from sentfilter.splitting.abbreviations import (
    ABBREVIATIONS,
    CLOSING,
    LEADING,
    NUMBERED,
    STARTERS,
)
from sentfilter.splitting.lexicon import LONGEST_CHUNK, STOPS, Lexicon

# Chinese and Japanese put no space after a stop.
_WIDE_STOPS = "。！？"
_NEARBY = 250  # how far the rules look, in characters

# A range for the few stops beyond U+FFFF keeps the pattern's first test a table look-up.
_ANY_STOP = "".join(sorted(stop for stop in STOPS if stop <= "\uffff")) + "…"
_CANDIDATE = re.compile(
    rf"[{_ANY_STOP}](?:(?<=[{_WIDE_STOPS}])[{_WIDE_STOPS}」』）”]*|[^ {_WIDE_STOPS}]*)"
)
_PLAIN_END = re.compile(r"(?<=[a-z]{4}\.) [A-Z]")

_OPENERS = "\"'“‘«„([{_*`~¿¡"
_WORD_AND_STOP = re.compile(
    r"(?P<word>(?:[^\W_]|(?<=[^\W_])[.'’](?=[^\W_]))*)(?P<closers>[^\w.!?…]*|_*)(?P<stop>[.!?…]+)(?P<tail>[^.!?…]*)$"
)
_NOTE_MARK = r"\[(?:[\d,–\- ]{1,20}|\^\w+|[a-z]|[a-z ]+ needed|(?:note|nb) \d+)\]"
_TRAILERS = re.compile(rf"(?: (?:(?:{_NOTE_MARK}),?|[.!?…)\]”’»*_]|[^\w\s\x00-\u25ff])+(?= |$))*")
_NEXT_WORD = re.compile(
    r" (?P<marks>(?:[^\w ]|_){0,9}(?: (?<![,;:&=] ))?[\"“‘'(_*]{0,3})(?P<word>[^\W_]*\.?)"
)
_NUMBER = r"(?:\d{1,3}(?:\.\w{1,3})*|[IVXLC]{1,8}|[ivxlc]{1,8}|[A-Za-z])"
_LABEL = re.compile(
    r"[\W_]*(?:(?i:chapter|section|part|book|article|figure|fig\.|table|step|appendix|exhibit) )?"
    rf"{_NUMBER}[*_]*\.[*_]*(?:{_NOTE_MARK})?"
)
_INITIALS = re.compile(r"(?:\w{1,2}\.)*[^\W\d]")
_ROMAN = re.compile(r"[ivxlc]+")
_OPENING_PHRASE = re.compile(
    r"\W*(?:\w+,? )?(?i:in|by|about|around|from|at|on|after|before|until|during|between|since)(?: \S+){1,6}"
)
_SPEAKER = re.compile(
    r"(?: [A-Z][\w.]*){1,3} (?:said|says|asked|asks|cried|replied|answered|exclaimed|shouted|whispered)\b(?!,? [\"“]| that)"
)


def find_ends(texts: Sequence[str], lexicon: Lexicon) -> list[list[int]]:
    """For each paragraph's text, the offsets at which its sentences end."""
    candidates = [list(_candidates(text)) for text in texts]
    stopped = lexicon.stopped({chunk for found in candidates for chunk, _ in found})
    return [_ends(text, found, stopped) for text, found in zip(texts, candidates, strict=True)]


def _candidates(text: str) -> Iterator[tuple[str, int]]:
    """Each chunk with a stop in it, and where it ends."""
    for match in _CANDIDATE.finditer(text, 0, len(text)):
        end = match.end()
        if end < len(text):
            yield text[max(end - _END_OF_CHUNK, 0) : end].rpartition(" ")[2], end


_END_OF_CHUNK = LONGEST_CHUNK // 4


def _ends(text: str, candidates: list[tuple[str, int]], stopped: Container[str]) -> list[int]:
    ends = []
    start = 0
    for chunk, end in candidates:
        if end > start and (end := _end_near(text, start, end, chunk, chunk in stopped)):
            ends.append(end)
            start = end + (text[end] == " ")
    return [*ends, len(text)]


def _end_near(text: str, start: int, end: int, chunk: str, is_stopped: bool) -> int:
    """Where the sentence from `start` ends, if `chunk` is its last word, or else 0."""
    if text[end] != " ":
        return end if is_stopped else 0
    if _in_aside(text, start, end):
        return 0
    if is_stopped and _PLAIN_END.match(text, end):
        return end
    if end - start < 30 and _LABEL.fullmatch(text, start, end):
        return 0
    trailers = _TRAILERS.match(text, end, end + _NEARBY)
    end = trailers.end()
    following = _NEXT_WORD.match(text, end)
    if not following or following["marks"][:1] in (",", ";", ":", "&", "="):
        return 0
    parts = _WORD_AND_STOP.search(chunk)
    if not parts:
        return end if is_stopped else 0
    if is_stopped:
        ends = _stop_ends(text, start, end, parts, following["word"])
    else:
        ends = _abbreviation_ends(text, start, end, parts, following["word"])
    return end if ends else 0


def _in_aside(text: str, start: int, end: int) -> bool:
    """Whether `end` is inside a short bracket that opened in mid-sentence."""
    opening = text.rfind("(", max(start + 1, end - _NEARBY), end)
    return opening > 0 and text.find(")", opening, opening + _NEARBY) >= end


def _stop_ends(text, start, end, parts, following) -> bool:
    word, stop, tail = parts["word"], parts["stop"], parts["tail"]
    if following.islower() and following.rstrip(".").isalpha():
        # Only a writer who does without capitals starts a sentence so.
        return text[start].islower() and not tail and len(word) > 1
    if stop != ".":
        return not (tail and _SPEAKER.match(text, end))
    if parts["closers"] or tail:
        return True
    if (
        following[:1].isdigit()
        or _ROMAN.fullmatch(following.lower().rstrip("."))
        and following not in ("I", "C.", "L.", "V.", "I.")
    ):
        return word.lower() not in NUMBERED and not _ROMAN.fullmatch(word)
    return True


def _abbreviation_ends(text, start, end, parts, following) -> bool:
    word, stop, tail = parts["word"], parts["stop"], parts["tail"]
    if not following[:1].isupper() or re.search(r"[^\W\d_]|[,;:]", tail):
        return False
    if stop != ".":  # an ellipsis
        return following != "I" and end - start > 4
    word += "."
    if word not in ABBREVIATIONS and not _INITIALS.fullmatch(word[:-1]):
        return False
    if tail.strip("_*") and (tail[0] not in ")]" or text[start] in "([" or following in STARTERS):
        return True
    if word in LEADING:
        return False
    if following in STARTERS:
        return True
    return word in CLOSING and not _OPENING_PHRASE.fullmatch(text, start, end)
