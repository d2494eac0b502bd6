"""How well a sentence can stand on its own, judged from its text. Only the finalists are read."""

import re

from sentfilter.selection import english

LONGEST_READ = 1000  # characters: some patterns take quadratic time, and a line may be a book

_BOILERPLATE = re.compile(
    r"©|all rights reserved|\bcopyright (?:\(c\)|\d{4})|\bISBN\b|project gutenberg|creative commons"
    r"|licensed under|permission (?:is (?:hereby )?granted|to make digital)"
    r"|without (?:any )?warranty|(?:\. ?){5}"
    r"|^\W*(?:image|photo|figure|fig\.|table|source|credit)\b ?[\d.]*:",
    re.IGNORECASE,
)


def _opening(words: frozenset[str] | set[str]) -> str:
    return rf"^(?:[IVXLC]+\.|[\W\d_])*(?i:{'|'.join(sorted(words))})\b"


# What is left of a sentence's merit if it has each flaw.
_FLAWS = {
    _opening(english.POINTERS): 0.65,
    _opening(english.CONNECTIVES): 0.8,
    _opening(english.HE | english.SHE): 0.9,
    r"^\W*(?:For (?:example|instance)|Another|The (?:first|second|other)\b)|\bthe previous\b": 0.75,
    r"^\W*\w+ (?:\w+ )?(?:this|these|that|which|such|so)\b": 0.8,  # "On hearing this"
    r"\b(?:however|therefore|thus|also|too|accordingly|the latter|the former|this|these)\b": 0.85,
    r"\b(?:I|[Ww]e|[Yy]ou|[Mm]y|[Oo]ur|[Yy]our)\b": 0.75,
    r"^[\"“‘']|[.!?,][\"”’']\W*$": 0.8,  # speech
    r"^[^\"“]*”|“[^”]*$|^[^\"]*\"[^\"]*$|^[^(]*\)|\([^)]*$": 0.7,  # half of a quotation or an aside
    r"\?\W*$": 0.6,
    r"^[a-z]": 0.5,
    r"https?:|www\.|\b(?:pp?|cf|ibid|vol)\. |^\W*(?:See|Cf)\b": 0.5,
}


def is_boilerplate(text: str) -> bool:
    return _BOILERPLATE.search(text) is not None


def standing(text: str) -> float:
    """From 1, for a sentence that needs no context, down towards 0."""
    left = 1.0
    for flaw, share in _FLAWS.items():
        if re.search(flaw, text[:LONGEST_READ]):
            left *= share
    return left
