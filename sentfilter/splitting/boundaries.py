"""Where sentences end: each stop in a paragraph is found, given its trailing marks and judged."""

import re
from collections.abc import Container, Sequence

from sentfilter.splitting.lexicon import Lexicon
from sentfilter.splitting.rules import NEARBY, NOTE_MARK, Gap, ends_sentence, in_aside

_LONGEST_ENDING = 40  # how much of a sentence's last chunk is examined, in characters

_UNSPACED_STOPS = "。！？"  # Chinese and Japanese put no space after them
_OTHER_STOPS = f"!?…।؟۔{_UNSPACED_STOPS}"
_NOT_A_LEADER = r"(?<!\. \.)"  # the later dots of ". . ." trail the first
# This is several times quicker to search for than a choice of stops.
_FULL_STOP = re.compile(rf"\.{_NOT_A_LEADER}[^ \[]*")
_ANY_STOP = re.compile(
    rf"[.{_OTHER_STOPS}]{_NOT_A_LEADER}"
    rf"(?:(?<=[{_UNSPACED_STOPS}])[{_UNSPACED_STOPS}」』）”]*|[^ \[{_UNSPACED_STOPS}]*)"
)
# Most ends need no rules: a whole word before a capital, or a stop that no space has to follow.
_CLEAR_END = re.compile(rf"(?<=[a-z]{{4}}\.) [A-Z]|[^ \[{_UNSPACED_STOPS}]")
_EMOJI = "\u2600-\u27bf\ufe0f\U0001f300-\U0001faff"
_TRAILERS = re.compile(rf"(?: ?(?:{NOTE_MARK}|[.!?…)\]”’»{_EMOJI}])++(?![^ ]))*")


def find_ends(texts: Sequence[str], lexicon: Lexicon) -> list[list[int]]:
    """For each paragraph's text, the offsets at which its sentences end."""
    candidates = [_candidates(text) for text in texts]
    stopped = lexicon.stopped({chunk for found in candidates for chunk, _ in found})
    return [_ends(text, found, stopped) for text, found in zip(texts, candidates, strict=True)]


def _candidates(text: str) -> list[tuple[str, int]]:
    """Each chunk with a stop in it, less any note mark, and where it ends."""
    pattern = _ANY_STOP if any(map(text.__contains__, _OTHER_STOPS)) else _FULL_STOP
    return [
        (text[end - _LONGEST_ENDING if end > _LONGEST_ENDING else 0 : end].rpartition(" ")[2], end)
        for end in map(re.Match.end, pattern.finditer(text))
        if end < len(text)
    ]


def _ends(text: str, candidates: list[tuple[str, int]], stopped: Container[str]) -> list[int]:
    ends = []
    start = 0
    for chunk, chunk_end in candidates:
        if chunk_end > start and (end := _end(text, start, chunk, chunk_end, chunk in stopped)):
            ends.append(end)
            start = end + (text[end] == " ")
    return [*ends, len(text)]


def _end(text: str, start: int, chunk: str, chunk_end: int, stopped: bool) -> int | None:
    """Where the sentence from `start` ends, if `chunk` is its last word."""
    if in_aside(text, start, chunk_end):
        return None
    if stopped and _CLEAR_END.match(text, chunk_end):
        return chunk_end
    trailers = _TRAILERS.match(text, chunk_end, chunk_end + NEARBY)
    end = trailers.end() if trailers else chunk_end
    if not text.startswith(" ", end):
        return None
    gap = Gap(
        before=text[max(start, chunk_end - NEARBY) : chunk_end],
        chunk=chunk,
        trailers=text[chunk_end:end],
        after=text[end + 1 : end + NEARBY],
        lower_case=text[start].islower(),
    )
    return end if ends_sentence(gap, stopped) else None
