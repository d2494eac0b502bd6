"""The classes of the `prose` model, and a sentence as some corpus or rule labelled it."""

from dataclasses import dataclass, field
from typing import NamedTuple

MEANINGS = {
    "person": "names an individual, real or legendary",
    "location": "names a country, city, region, river, road or building",
    "organization": "names an institution, company, party or unit",
    "date": "gives a calendar date, year, century, month or weekday",
    "quantity": "states a count, measure, sum, share, age or duration",
    "event": "names a war, battle, treaty, election or festival",
    "work": "names a book, artwork or law",
    "definition": "says what a term means",
    "abbreviation": "gives an abbreviation with its long form",
}
GROUPS = {
    "numeric": ("date", "quantity"),
    "entity": ("organization", "event", "work"),
    "description": ("definition",),
}
CLASSES = tuple(MEANINGS)
NAMES = ("person", "location", "organization", "event", "work")
NUMBERS = ("date", "quantity")
PEOPLE = "people"  # marks the name of a tribe or nation, which has no class


class Mark(NamedTuple):
    """Characters that have a class or, if not `sure`, that may have it."""

    start: int
    end: int
    label: str
    sure: bool = True


@dataclass(slots=True)
class Labelled:
    source: str
    document: str  # a share of the documents is held out whole
    text: str
    marks: list[Mark] = field(default_factory=list)
    complete: set[str] = field(default_factory=set)  # classes that unmarked words do not have
    verdicts: dict[str, bool] = field(default_factory=dict)  # of the sentence, with no position
