"""`--about`: the sentences that refer to someone or something, by name or by pronoun."""

import re
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from sentfilter.document import Bools, Ints
from sentfilter.selection import english
from sentfilter.selection.names.forms import Form, in_latin, parse_form
from sentfilter.selection.names.mentions import Kind, Mentions, find_mentions
from sentfilter.selection.names.namesakes import identify
from sentfilter.selection.names.pronouns import follow_pronouns
from sentfilter.selection.names.tags import tag_as_person
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Words, words_of

PERSONAL = 1 / 4  # the share of a name's mentions as a person from which it is taken for one
LONGEST_ACRONYM = 5  # letters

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
    firsts, lasts = _as_given(words, name, phrase)
    form, nothing = parse_form(phrase), firsts[:0]
    if not _is_person(survey, form, firsts, lasts):
        return References(firsts, lasts, nothing, is_person=False)

    own = _own_words(phrase, form)
    people = find_mentions(words, tag_as_person(words, survey.tags, own)).of_kind(Kind.PERSON)
    wanted = _bearing(survey, people, form, own)
    elsewhere = people.holding(lasts) < 0  # as in "the Andy Warhol Foundation"
    elsewhere &= words.is_capital[firsts] | ~words.among(english.DETERMINERS, firsts - 1)  # a bush
    pronouns = follow_pronouns(survey.table, words, people, wanted) if with_pronouns else nothing
    firsts = np.append(people.firsts[wanted], firsts[elsewhere])
    return References(firsts, np.append(people.lasts[wanted], lasts[elsewhere]), pronouns, True)


def _phrase(name: str) -> list[str]:
    phrase = words_of(re.sub(r"['’][sS]$", "", name.strip())) or words_of(name)
    return phrase[1:] if phrase[:1] == ["the"] and len(phrase) > 1 else phrase


def _as_given(words: Words, name: str, phrase: list[str]) -> tuple[Ints, Ints]:
    """The first and last words of each place that has the name itself."""
    firsts = words.find(phrase)
    lasts, letters = firsts + len(phrase) - 1, "".join(phrase)
    if 1 < len(letters) <= LONGEST_ACRONYM and len(phrase) in (1, len(letters)):  # US is U.S.
        other = list(letters) if len(phrase) == 1 else [letters]
        more = words.find(other)
        more = more[words.is_capital[more]]
        firsts, lasts = np.append(firsts, more), np.append(lasts, more + len(other) - 1)
    kept = np.ones(len(firsts), dtype=np.bool_)
    if letters in english.FUNCTION_WORDS and not name.islower():  # May is not "may"
        kept &= words.is_capital[firsts]
    if signs := re.search(r"\w([+#]+)\s*$", name):  # C++ is not C
        ends = words.ranges(firsts, lasts).tolist()
        kept &= np.array([words.texts[row].startswith(signs[1], end) for row, _, end in ends], bool)
    return firsts[kept], lasts[kept]


def _own_words(phrase: list[str], form: Form) -> list[str]:
    """The words that are someone's name. A title is one if it comes last, as in Stephen King."""
    called = takewhile(lambda word: word not in ("of", "the"), phrase)  # not "of Arc" too
    own = [word for word in called if len(word) > 2 and word not in _NO_NAMES]
    return list(dict.fromkeys([*own, *parse_form(own or phrase), form[-1]]))  # Gaius for Caius


def _is_person(survey: Survey, form: Form, firsts: Ints, lasts: Ints) -> bool:
    """Judged by the whole name where the document has it, and otherwise by its last word."""
    words = survey.words
    places = lasts if len(lasts) else words.find(form[-1:])
    kinds = survey.tags[places]
    if len(form) > 1 and (survey.tags[firsts] == Kind.PERSON).any():
        return True
    return bool((kinds == Kind.PERSON).sum() >= max(1, PERSONAL * (kinds != Kind.NONE).sum()))


def _bearing(survey: Survey, people: Mentions, form: Form, own: list[str]) -> Bools:
    """Which mentions mean the person. A single word means everyone who bears it."""
    places = people.places
    wanted = np.zeros(len(people), dtype=np.bool_)
    wanted[people.holding(places[survey.words.among(own, places)])] = True
    if len(form) > 1:
        his = {form, in_latin(form)}
        wanted[wanted] = [person in his for person in identify(survey, people, wanted, form)]
    return wanted
