"""Rules for names that the labellers define otherwise than we do, or pass over."""

import re
from collections.abc import Iterator

from models.recipe.classes import PEOPLE, Labelled, Mark

_NAME = r"[A-ZÆŒ][\w-]+(?: [A-Z][\w-]+)*"
_EVENT = re.compile(
    rf"\b(?i:battle|siege|treaty|peace|invasion|conquest|sack|massacre) of (?:the )?{_NAME}"
    rf"|(?<=[a-z] )(?:(?:first|second|third) )?{_NAME} (?:wars?|treaty|rebellion|revolt|revolution"
    r"|uprising|festival|summit|referendum|massacre)\b"
    r"|\b[12]\d{3} (?:[\w.-]+ ){0,3}?(?<!the )(?:elections?|referendum)\b"
    r"|\b(?:election|referendum|revolution) of [12]\d{3}\b"
)
_TREATY = re.compile(
    r"(?i:\b(?:treaty|pact)\b)|\b(?:Peace of|(?:Accords?|Armistice|Agreements?|Convention|Truce)$)"
)
# Older books name these without capitals, and the teacher then passes over them.
_BODY = re.compile(r"\b[Tt]he (senate|(?:first|second|third|[a-z]+th) legion)\b(?![- ]house)")
_LAW = re.compile(r"\b[Tt]he ((?:[A-Z][a-z]+-)?[A-Z][a-z]+ian laws?|(?i:twelve tables))\b")
_ANCIENT_SOURCE = re.compile("livy|suetonius|yonge|thucydides")
_TRIBE = re.compile(r"\b[Tt]he ([A-ZÆŒ][a-zæœ]+(?:i|ians|ites|ones|entes|ates))\b(?! [A-Z]|-)")
_NO_TRIBE = re.compile("Euphrates|Rostra")


def repair_names(sentence: Labelled) -> None:
    text = sentence.text
    marks = [_as_treaty(text, mark) for mark in sentence.marks]
    marks += [Mark(*found.span(), "event") for found in _EVENT.finditer(text)]
    marks += [Mark(*found.span(1), "organization") for found in _BODY.finditer(text)]
    if _ANCIENT_SOURCE.search(sentence.source):
        marks += [Mark(*found.span(1), "work") for found in _LAW.finditer(text)]
        for found in _TRIBE.finditer(text):
            if not _NO_TRIBE.search(found[1]):
                marks = [mark for mark in marks if mark.end != found.end()]
                marks.append(Mark(*found.span(1), PEOPLE))
    sentence.marks = marks + list(_places_in_events(text, marks))


def _as_treaty(text: str, mark: Mark) -> Mark:
    is_treaty = mark.label == "work" and _TREATY.search(text[mark.start : mark.end])
    return mark._replace(label="event") if is_treaty else mark


def _places_in_events(text: str, marks: list[Mark]) -> Iterator[Mark]:
    """The Battle of Hastings may name a place as well, but corpora mark only the whole."""
    for mark in marks:
        if mark.label == "event" and (of := text.find(" of ", mark.start, mark.end)) > 0:
            yield Mark(of + len(" of "), mark.end, "location", sure=False)
