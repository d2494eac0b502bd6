"""`--about`: the sentences that refer to someone or something, by name or by pronoun."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from sentfilter.document import Bools, Ints
from sentfilter.selection import english
from sentfilter.selection.names.forms import Form, parse_form
from sentfilter.selection.names.mentions import Kind, Mentions, find_mentions
from sentfilter.selection.names.namesakes import identify
from sentfilter.selection.names.pronouns import follow_pronouns
from sentfilter.selection.names.tags import tag_as_person
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import words_of

PERSONAL = 1 / 4  # the share of a name's mentions as a person from which it is taken for one

_NO_NAMES = english.EPITHETS | english.ADDRESSES | english.TITLES | english.PARTICLES


@dataclass(frozen=True, slots=True)
class References:
    """The words that refer to what was asked for. Names run from `firsts` to `lasts`."""

    firsts: Ints
    lasts: Ints
    pronouns: Ints
    is_person: bool

    def __bool__(self) -> bool:
        return len(self.firsts) > 0


def refer(survey: Survey, name: str, with_pronouns: bool = True) -> References:
    """A place or a body is found by its name as given. A person has other names, and pronouns."""
    words, phrase = survey.words, _phrase(name)
    firsts = words.find(phrase)
    lasts, nothing = firsts + len(phrase) - 1, firsts[:0]
    form = parse_form(phrase)
    if not _is_person(survey, form, firsts, lasts):
        return References(firsts, lasts, nothing, is_person=False)

    called = takewhile(lambda word: word not in ("of", "the"), phrase)  # not "of Arc" too
    own = [word for word in called if len(word) > 2 and word not in _NO_NAMES]
    own += [word for word in parse_form(own or phrase) if word not in own]  # in its usual spelling
    people = find_mentions(words, tag_as_person(words, survey.tags, own)).of_kind(Kind.PERSON)
    wanted = _bearing(survey, people, form, own)
    elsewhere = people.holding(lasts) < 0  # as in "the Andy Warhol Foundation"
    pronouns = follow_pronouns(survey.table, words, people, wanted) if with_pronouns else nothing
    firsts = np.append(people.firsts[wanted], firsts[elsewhere])
    return References(firsts, np.append(people.lasts[wanted], lasts[elsewhere]), pronouns, True)


def _phrase(name: str) -> list[str]:
    phrase = words_of(name.strip().removesuffix("'s").removesuffix("’s"))
    return phrase[1:] if phrase[:1] == ["the"] and len(phrase) > 1 else phrase


def _is_person(survey: Survey, form: Form, firsts: Ints, lasts: Ints) -> bool:
    """Judged by the whole name where the document has it, and otherwise by its last word."""
    words = survey.words
    places = lasts if len(lasts) else words.find(form[-1:])
    kinds = survey.tags[places]
    if len(form) > 1 and (survey.tags[firsts] == Kind.PERSON).any():
        return True
    return bool((kinds == Kind.PERSON).sum() >= max(1, PERSONAL * (kinds != Kind.NONE).sum()))


def _bearing(survey: Survey, people: Mentions, form: Form, own: Iterable[str]) -> Bools:
    """Which mentions mean the person. A single word means everyone who bears it."""
    places = people.places
    wanted = np.zeros(len(people), dtype=np.bool_)
    wanted[people.holding(places[survey.words.among([*own, form[-1]], places)])] = True
    if len(form) > 1:
        wanted[wanted] = [person == form for person in identify(survey, people, wanted, form)]
    return wanted
