"""Rewrites labelled sentences into forms that documents have and the corpora lack."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from models.recipe.classes import NAMES, NUMBERS, PEOPLE, Labelled, Mark

_YEAR_ALONE = re.compile(
    r"(?<=\b[Ii]n )1\d{3}(?=[,.;]| (?:the|he|an?|[A-Z]\w+) )|(?<=\()1\d{3}(?=[)–-])"
)
_PAIR = re.compile(r"([\w -]+) \(([\w-]+)\)")
_SYLLABLES = [vowel + rest for vowel in "aeiou" for rest in ("n", "r", "t", "ll", "sc", "mb", "g")]
_FRACTIONS = ["a third", "a quarter", "a fifth", "a tenth", "half", "two-thirds", "three quarters"]
_NUMERALS = [
    tens + units
    for tens in ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX")
    for units in ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]
_ABBREVIATION_FORMS = [
    "{short} ({long})",
    "{short} ({long})",
    "{long}, or {short},",
    "{long} ({short}; {number} mg)",
    "{long} [{short}]",
    "{long} (hereafter {short})",
]
_ABBREVIATION_SENTENCES = [
    "{short} stands for {long}.",
    "Below, {short} is short for {long}.",
    "We write {short} for {long}.",
    "{short} denotes {long} throughout.",
    "{short} = {long}.",
    "{short}: {long}.",
    "Key: {short}, {long}.",
]


def variations(sentence: Labelled, luck: random.Random) -> Iterator[Labelled]:
    rewrites: list[tuple[float, Callable[[Labelled, random.Random], Labelled | None]]] = [
        (0.35, _in_an_early_year),
        (0.25, _with_a_latin_tribe),
        (0.2, _with_a_fraction),
        (0.5, _with_may_as_a_verb),
        (0.015, _with_note_mark),
        (0.005, _with_section_number),
        (0.3, _with_abbreviation_reworded),
    ]
    for chance, rewrite in rewrites:
        if luck.random() < chance and (variation := rewrite(sentence, luck)):
            yield variation


def _in_an_early_year(sentence: Labelled, luck: random.Random) -> Labelled | None:
    """Ancient history has years of two or three digits, often with no era beside them."""
    is_narrative = re.search("history|docred|wikipedia|biography", sentence.source)
    if not is_narrative or "date" not in sentence.complete or not _YEAR_ALONE.search(sentence.text):
        return None
    year = luck.choice([luck.randint(32, 99), luck.randint(100, 799)])
    for found in reversed(list(re.finditer(r"\b1\d{3}\b", sentence.text))):
        sentence = _splice(sentence, *found.span(), str(year + luck.randint(0, 40)))
    return sentence


def _with_a_latin_tribe(sentence: Labelled, luck: random.Random) -> Labelled | None:
    """The Volsci are no more a person than the Volscians are, but they look like one."""
    tribes = [mark for mark in sentence.marks if mark.label == PEOPLE]
    for start, end, *_ in sorted(tribes, reverse=True):
        stem = sentence.text[start] + "".join(luck.choices(_SYLLABLES, k=luck.randint(1, 2)))
        ending = luck.choice(["i", "i", "ii", "ae", "ones", "es", "ani", "ates"])
        sentence = _splice(sentence, start, end, stem + ending)
    return sentence if tribes else None


def _with_a_fraction(sentence: Labelled, luck: random.Random) -> Labelled | None:
    found = re.search(r"(?<= )\d[\d.]*(?:%| percent)(?= of |[.,;] |\.$| in )", sentence.text)
    if not found or "quantity" not in sentence.complete:
        return None
    return _splice(sentence, *found.span(), luck.choice(_FRACTIONS))


def _with_may_as_a_verb(sentence: Labelled, luck: random.Random) -> Labelled | None:
    found = re.match(
        r"\W?(Can|Could|Shall|Should|Would|Will) (?:I|we|you|he|they|the) ", sentence.text
    )
    if not found or re.search(r"\d| [A-Z][a-z]", sentence.text):
        return None
    variation = _splice(sentence, *found.span(1), "May")
    return replace(variation, complete=sentence.complete | {"date", "person"})


def _with_note_mark(sentence: Labelled, luck: random.Random) -> Labelled | None:
    ends = [mark.end for mark in sentence.marks if mark.label in NAMES]
    if not ends or not sentence.complete.issuperset(NUMBERS):
        return None
    end = luck.choice(ends)
    end += sentence.text[end : end + 1] in (",", ".")
    return _splice(sentence, end, end, f"[{luck.randint(1, 600)}]")


def _with_section_number(sentence: Labelled, luck: random.Random) -> Labelled | None:
    if not sentence.complete.issuperset(NUMBERS):
        return None
    return _splice(
        sentence, 0, 0, f"{luck.choice([luck.choice(_NUMERALS), luck.randint(1, 99)])}. "
    )


def _with_abbreviation_reworded(sentence: Labelled, luck: random.Random) -> Labelled | None:
    for mark in sentence.marks:
        pair = mark.label == "abbreviation" and _PAIR.fullmatch(sentence.text, mark.start, mark.end)
        if pair and mark.sure:
            alone = luck.random() < 0.3
            form = luck.choice(_ABBREVIATION_SENTENCES if alone else _ABBREVIATION_FORMS)
            text = form.format(long=pair[1], short=pair[2], number=luck.randint(1, 99))
            marks = [Mark(0, len(text), "abbreviation")]
            if not alone:
                whole = _splice(sentence, mark.start, mark.end, text)
                text, marks = whole.text, [m for m in whole.marks if m.label == "abbreviation"]
            return Labelled(sentence.source, sentence.document, text, marks, {"abbreviation"})
    return None


def _splice(sentence: Labelled, start: int, end: int, new: str) -> Labelled:
    shift = len(new) - (end - start)
    marks = [
        mark._replace(
            start=mark.start + shift * (mark.start >= end),
            end=mark.end + shift * (mark.end > start),
        )
        for mark in sentence.marks
    ]
    return replace(sentence, text=sentence.text[:start] + new + sentence.text[end:], marks=marks)
