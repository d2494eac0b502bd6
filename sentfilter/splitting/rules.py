"""Whether a stop ends its sentence, going by the words around it."""

import re
from typing import NamedTuple

from sentfilter.splitting.abbreviations import ABBREVIATIONS, CLOSING, LEADING, NUMBERED, STARTERS
from sentfilter.splitting.lexicon import carries_on

NEARBY = 250  # how far the rules look, in characters

# [12], [3, 4], [^note], [a], [citation needed]; with a page, as in [12]:40
NOTE_MARK = (
    r"\[(?:[\d,–\- ]{1,20}|\^\w+|[a-z]|[a-z ]{1,20} needed|(?:note|nb) \d+)\](?::[\d–-]+)?,?"
)

_ENDING = re.compile(
    r"(?<![^\W_])(?P<word>(?:[^\W_]++[.'’](?=[^\W_]))*+[^\W_]*+)(?P<closers>[_*`\"'”’)\]%]{0,4})"
    r"(?P<stop>[.!?…]++)(?P<tail>[^.!?…]*)$"
)
_NEXT_WORD = re.compile(r"[\W_]{0,8}([^\W_]*\.?)")
# Punctuation that carries on, the year of a title, or a paragraph's last figure.
_NEVER_OPENS = re.compile(r"[,;:&]|= |\(\d{4}[a-z]?\)|[\W\d]{1,8}$")
# "1.", "(b).", "XXV.", "640-616.", "Figure 2.1.", or only marks
_LABEL = re.compile(
    r"[\W_]*+(?:(?i:chapter|section|part|book|article|figure|fig\.|table|step|appendix|exhibit) )?"
    r"(?:\d[\d.–-]*?|[IVXLC]{1,8}|[ivxlc]{1,8}|[A-Za-z])[*_)]*\.[*_)]*|[\W_]+"
)
_INITIALS = re.compile(r"(?:\w{1,2}\.)*[^\W\d]\.")
_NUMERAL = re.compile(r"\d|[ivxlc]+\.?$|[IVX]{2,}\.?$")
_ROMAN = re.compile(r"[ivxlc]+")
# The name of a law report or a journal, after its volume: "12 Harv. L. Rev. 193".
_VOLUME = re.compile(r"\d (?:[A-Z][\w.]*\. )*[A-Z][\w.]{1,5}\.$")
_MORE_OF_CITATION = re.compile(r"\d|[A-Z][a-z]{0,4}\.")
# "In 67 B.C." is not yet a sentence.
_OPENING_PHRASE = re.compile(
    r"\W*(?:\w+,? )?(?i:in|by|about|around|from|at|on|after|before|until|during|between|since)"
    r"(?: \S+){1,6}"
)
# "Who is there?" Holmes asked.
_SPEAKER = re.compile(
    r"(?:[A-Z][\w.]* ){1,3}(?:(?:asked|asks|cried|exclaimed|shouted|whispered)\b"
    r"|(?:said|says|replied|answered)(?:[.,]| \w+ly))(?!,? [\"“])"
)
_LONGEST_ABBREVIATION = 5  # in letters, of those that we do not list


class Gap(NamedTuple):
    """A space that may lie between two sentences."""

    before: str  # the sentence so far, or the end of it
    chunk: str  # its last chunk, which has the stop
    trailers: str  # the note marks and closing marks between the chunk and the gap
    after: str
    lower_case: bool  # whether the sentence opened without a capital


class _Ending(NamedTuple):
    """The parts of a chunk such as `_Gaul_."`: Gaul, the underscore, the stop and the quote."""

    word: str
    closers: str
    stop: str
    tail: str


def in_aside(text: str, start: int, end: int) -> bool:
    """Whether `end` is inside a short parenthesis that opened after the sentence did."""
    opening = text.rfind("(", start + 1 if end - start < NEARBY else end - NEARBY, end)
    return opening > 0 and text.find(")", opening, opening + NEARBY) >= end


def ends_sentence(gap: Gap, stopped: bool) -> bool:
    """`stopped` is the sentencizer's view. It sees no stop in an abbreviation or an ellipsis."""
    if _NEVER_OPENS.match(gap.after) or _LABEL.fullmatch(gap.before):
        return False
    parts, following = _ENDING.search(gap.chunk), _NEXT_WORD.match(gap.after)
    if not parts or not following:
        return stopped
    judge = _stop_ends if stopped else _abbreviation_ends
    return judge(gap, _Ending(*parts.groups()), following[1])


def _stop_ends(gap: Gap, ending: _Ending, following: str) -> bool:
    word, closers, stop, tail = ending
    if following.islower() and following.rstrip(".").isalpha() and gap.after[0] != "`":
        return _ends_before_lower_case(gap, ending)
    if stop != ".":
        return not (tail and _SPEAKER.match(gap.after))
    if closers or tail or gap.trailers:
        return True
    if _MORE_OF_CITATION.match(following) and _VOLUME.search(gap.before[-30:]):
        return False
    is_reference = word.lower() in NUMBERED or _ROMAN.fullmatch(word)
    return not (is_reference and _NUMERAL.match(following))


def _ends_before_lower_case(gap: Gap, ending: _Ending) -> bool:
    """Some writers do without capitals, and some names do."""
    word = ending.word
    if ending.tail or gap.trailers or len(word) < 2:
        return False
    is_whole_word = len(word) > _LONGEST_ABBREVIATION and word.isalpha() and word.islower()
    return gap.lower_case or (is_whole_word and ending.stop == "." and gap.after[0].isalpha())


def _abbreviation_ends(gap: Gap, ending: _Ending, following: str) -> bool:
    tail = ending.tail.strip("_*") + gap.trailers.partition(" ")[0]
    if not following[:1].isupper() or carries_on(ending.tail):
        return False
    if ending.stop != ".":  # an ellipsis
        return following != "I"
    word = f"{ending.word}."
    if word not in ABBREVIATIONS and not _INITIALS.fullmatch(word):
        return False
    if tail and tail[0] not in ")]":  # a closing quote or a note mark
        return True
    if word in LEADING:
        return False
    if following in STARTERS:
        return True
    return word in CLOSING and not tail and not _OPENING_PHRASE.fullmatch(gap.before)
