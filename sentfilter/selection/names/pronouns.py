"""Which of he, she, his and her mean one person.

Everyone mentioned gains salience, a subject most, and it fades with each sentence. A pronoun means
the most salient person whom its gender and its clause allow, after Lappin and Leass (1994).
"""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Ints, SentenceTable
from sentfilter.selection import english
from sentfilter.selection.names.grammar import Part, parts_of
from sentfilter.selection.names.mentions import Mentions
from sentfilter.selection.words import Gap, Words

GAIN = (1.0, 0.5, 0.4, 0.25)  # of salience, for each `Part`
FADING = 0.5  # what is left of salience after a sentence
PARAGRAPH_FADING = 0.5  # and after a paragraph's end, besides
FAINTEST = 0.05  # salience below which a person is forgotten
FAME = 0.3  # the power of a person's count of mentions that multiplies his gains
TAKEOVER = 0.8  # the most that others keep, beside the gain of a newly named subject
WRONG_GENDER = 0.001  # what is left of salience for a pronoun that surely does not fit
MOST_IN_MIND = 30  # people, which bounds the work on a long list of names
LEAD_IN = 3  # sentences before a name in which its rivals are noted

# People are known by the last word of their name. These stand beside those numbers.
HE, SHE, WANTED, FIRST_OTHER = range(4)
NOBODY = -1
_SUBJECT, _MINOR_SUBJECT, _, _OBJECT = map(int, Part)  # an enum is slow to look up in a loop


class _Cast(NamedTuple):
    """What the whole document says of each person."""

    fame: list[float]
    fit: tuple[list[float], list[float]]  # how well he or she suits them, up to 1


def follow_pronouns(table: SentenceTable, words: Words, people: Mentions, wanted: Bools) -> Ints:
    """The places of the pronouns that mean the person whom the `wanted` mentions name."""
    places, whos, parts = _references(words, people, wanted)
    rows = words.sentences[places]
    reader = _Reader(_cast(words, places, whos, parts))
    starts = np.flatnonzero(np.diff(rows, prepend=-1))  # of each sentence's references
    paragraphs = np.cumsum(table.opens_paragraph)[rows[starts]]
    fading = FADING ** np.diff(rows[starts], prepend=0)
    fading[np.diff(paragraphs, prepend=0) > 0] *= PARAGRAPH_FADING

    sentences, bounds, left = rows[starts].tolist(), [*starts.tolist(), len(rows)], fading.tolist()
    meant, roles, step = whos.tolist(), parts.tolist(), 0
    for named in rows[whos == WANTED].tolist():
        # A book is mostly about others, and those stretches are skipped.
        if (lead_in := bisect_left(sentences, named - LEAD_IN)) > step:
            reader.salience, step = {}, lead_in
        while step < len(sentences) and (sentences[step] <= named or WANTED in reader.salience):
            sentence = slice(bounds[step], bounds[step + 1])
            reader.forget(left[step])
            meant[sentence] = reader.read(meant[sentence], roles[sentence])
            step += 1
    return places.compress((np.array(meant) == WANTED) & (whos != WANTED))


class _Reader:
    """Keeps in mind who has been mentioned, and how prominently."""

    def __init__(self, cast: _Cast) -> None:
        self.salience: dict[int, float] = {}
        self._fame, self._fit = cast

    def forget(self, left: float) -> None:
        faded = {}
        for who, was in self.salience.items():  # quicker than a comprehension, for so few
            if (now := was * left) >= FAINTEST:
                faded[who] = now
        self.salience = faded

    def read(self, whos: list[int], parts: list[int]) -> list[int]:
        """Whom each reference of a sentence means."""
        meant, subject, has_main_clause, salience = [], NOBODY, False, self.salience
        gained: dict[int, float] = {}
        for number, said in enumerate(whos):
            part = parts[number]
            excluded = subject if part == _OBJECT else NOBODY  # in "Sulla pardoned him", not Sulla
            who = said if said > SHE else self._resolve(said, excluded)
            meant.append(who)
            if who == NOBODY:
                continue
            if part <= _MINOR_SUBJECT:
                subject = who
            gain = GAIN[_MINOR_SUBJECT if part == _SUBJECT and has_main_clause else part]
            if part == _SUBJECT and not has_main_clause:
                has_main_clause = True
                if said > SHE:
                    self._give_way(who)
            # Only a person's best part in a sentence counts, or each "his" would entrench a slip.
            if (rise := gain - gained.get(who, 0)) > 0:
                gained[who] = gain
                salience[who] = salience.get(who, 0) + rise * self._fame[who]
                if len(salience) > MOST_IN_MIND:
                    del salience[min(salience, key=salience.__getitem__)]
        return meant

    def _resolve(self, pronoun: int, excluded: int) -> int:
        best, most, fit = NOBODY, FAINTEST, self._fit[pronoun]
        for who, salience in self.salience.items():
            if salience > most and who != excluded and salience * fit[who] > most:
                best, most = who, salience * fit[who]
        other = self._fit[1 - pronoun]
        if best != NOBODY and fit[best] == other[best]:  # one who has been "she" is not "he" next
            other[best] = WRONG_GENDER
        return best

    def _give_way(self, subject: int) -> None:
        """However long someone has been the topic, a new subject comes before him."""
        most = TAKEOVER * self._fame[subject]
        for who, salience in self.salience.items():
            if salience > most and who != subject:
                self.salience[who] = most


def _references(words: Words, people: Mentions, wanted: Bools) -> tuple[Ints, Ints, Ints]:
    """The place, person and part of each name, pronoun and noun for a person, in order."""
    nouns, pronouns = _nouns(words, people), words.places(english.HE | english.SHE)
    firsts, lasts = np.append(people.firsts, nouns), np.append(people.lasts, nouns)
    whos = words.terms[lasts] + FIRST_OTHER
    whos[np.flatnonzero(wanted)] = WANTED
    whos = np.append(whos, np.where(words.among(english.HE, pronouns), HE, SHE))
    places = np.append(firsts, pronouns)
    parts = np.append(parts_of(words, firsts, lasts), _pronoun_parts(words, pronouns))
    order = np.argsort(places, kind="stable")
    return places[order], whos[order].astype(np.int32), parts[order]


def _nouns(words: Words, people: Mentions) -> Ints:
    """Such as "the king" and "her mother", where no name follows."""
    nouns = words.places(english.MEN | english.WOMEN)
    has_name = (people.holding(nouns) >= 0) | (people.holding(nouns + 1) >= 0)
    return nouns[~has_name & ~words.among(["a"], nouns - 1)]


def _pronoun_parts(words: Words, places: Ints) -> Ints:
    is_minor = words.among(english.SUBORDINATORS, places - 1)
    ends_phrase = (words.gaps[places] != Gap.SPACE) | words.among(
        english.PREPOSITIONS | english.DETERMINERS | english.SUBORDINATORS | {"and"}, places + 1
    )
    is_object = words.among(["him"], places) | (words.among(["her"], places) & ends_phrase)
    subjects = np.where(is_minor, Part.MINOR_SUBJECT, Part.SUBJECT)
    others = np.where(is_object, Part.OBJECT, Part.OWNER)
    return np.where(words.among(["he", "she"], places), subjects, others)


def _cast(words: Words, places: Ints, whos: Ints, parts: Ints) -> _Cast:
    """Gender shows in titles, and in the pronoun that comes next after someone is the subject."""
    men, women = english.MEN | english.MALE_TITLES, english.WOMEN | english.FEMALE_TITLES
    own = words.among(men | english.HE, places) * 1.0 - words.among(women | english.SHE, places)
    title = words.among(men, places - 1) * 1.0 - words.among(women, places - 1)
    title *= words.gaps[places - 1] != Gap.END
    rows = words.sentences[places]
    is_followed = (np.roll(whos, -1) <= SHE) & (np.roll(rows, -1) - rows <= 1)
    is_followed &= (parts <= Part.MINOR_SUBJECT) & (np.roll(parts, -1) != Part.OBJECT)
    is_followed[-1:] = False
    votes = 3 * (own + title) + is_followed * np.roll(own, -1)
    manliness = np.bincount(whos, votes) / (np.bincount(whos, np.abs(votes)) + 0.5)
    he, she = (WRONG_GENDER ** np.maximum(0, doubt) for doubt in (-manliness, manliness))
    return _Cast((np.bincount(whos) ** FAME).tolist(), (he.tolist(), she.tolist()))
