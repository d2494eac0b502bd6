"""What a document holds and where: its classes, and its leading people, places and bodies."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from sentfilter.document import Analysis, Bools, Ints
from sentfilter.model.card import Card
from sentfilter.selection import english
from sentfilter.selection.by_class import passing
from sentfilter.selection.names.forms import Form, spell
from sentfilter.selection.names.mentions import Kind, Mentions
from sentfilter.selection.names.namesakes import identify
from sentfilter.selection.survey import Survey

LISTED = (Kind.PERSON, Kind.LOCATION, Kind.ORGANIZATION)
MOST_NAMES = 10  # of each kind
CONTENDERS = 20  # the commonest last words of a kind's names: only those names are told apart
LONG = 100  # sentences of a document in which a word tagged only once is more likely a slip
EARLY = 1 / 4  # the share of someone's mentions within which a writer introduces him in full
LONGEST_LABEL = 20  # characters of a full name that is shown in place of the usual one
MOST_PASSAGES = 3
DENSE = 2  # a passage is worth reading if it has this many times a name's usual density
MINOR_PASSAGE = 1 / 4  # unless it is less remarkable than this, beside the best

_NO_NAMES = english.TITLES | english.EPITHETS | english.COMMON_NOUNS


@dataclass(frozen=True, slots=True)
class Entry:
    """A class or a name, with the sentences that have it."""

    name: str
    rows: Ints
    spellings: tuple[str, ...] = ()  # the commonest first
    passages: tuple[tuple[int, int], ...] = ()  # the first and last page or line of each

    def density(self, sentences: int, cells: int) -> list[int]:
        """How many of its sentences lie in each of some equal stretches of the document."""
        stretches = self.rows.astype(np.int64) * cells // sentences
        return list(np.bincount(stretches, minlength=cells).tolist())


@dataclass(frozen=True, slots=True)
class Overview:
    places: Ints  # the page or line of each sentence
    classes: Sequence[Entry]
    names: Mapping[str, Sequence[Entry]]  # for each class of names, the leading ones first


def overview_of(analysis: Analysis, card: Card) -> Overview:
    survey, passed = Survey(analysis), passing(analysis.labels[0].scores, card)
    classes = [
        Entry(name, np.flatnonzero(column).astype(np.int32))
        for name, column in zip(card.classes, passed.T, strict=True)
    ]
    names = {kind.name.lower(): _leading(survey, kind) for kind in LISTED}
    return Overview(analysis.table.places, classes, names)


def _leading(survey: Survey, kind: Kind) -> list[Entry]:
    words, mentions = survey.words, survey.mentions.of_kind(kind)
    counts = _counting(survey, mentions)
    commonest = np.argsort(-words.tally(mentions.lasts[counts]), kind="stable")[:CONTENDERS]
    chosen = np.isin(words.terms[mentions.lasts], commonest)
    if kind == Kind.PERSON:
        chosen |= np.isin(words.terms[mentions.firsts], commonest)
        meant = identify(survey, mentions, chosen)
    else:
        meant = _merge_acronyms(spell(words, mentions[chosen]))

    groups = defaultdict(list)
    for number, one in compress(zip(np.flatnonzero(chosen), meant, strict=True), counts[chosen]):
        groups[one].append(number)
    largest = sorted(groups.values(), key=len, reverse=True)[: 2 * MOST_NAMES]
    entries = [_entry(survey, mentions[np.array(group, np.int32)]) for group in largest]
    return sorted(entries, key=lambda entry: -len(entry.rows))[:MOST_NAMES]


def _counting(survey: Survey, mentions: Mentions) -> Bools:
    """The mentions that count: not those of an index or a licence, nor "the River" or "King"."""
    words, terms = survey.words, survey.words.terms[mentions.lasts]
    is_aside = survey.is_apparatus[words.sentences[mentions.firsts]] & ~survey.is_apparatus.all()
    as_name = words.tally(mentions.lasts)[terms]
    is_doubtful = survey.as_common_word[terms] > as_name
    is_doubtful |= words.among(_NO_NAMES, mentions.lasts)
    is_doubtful |= words.letters(mentions.lasts) == 1
    is_doubtful |= (as_name == 1) & (len(words.texts) >= LONG)
    is_left_out: Bools = is_aside | (is_doubtful & (mentions.lengths == 1))
    return ~is_left_out


def _merge_acronyms(names: Sequence[Form]) -> list[Form]:
    """One form for all of "U.S.", "US" and "United States"."""
    longer: dict[str, Form] = {}
    distinct = [name for name, _ in Counter(names).most_common()]
    for name in distinct:
        if len(name) > 1 and len("".join(name)) > len(name):
            longer.setdefault("".join(w[0] for w in name if w not in english.FUNCTION_WORDS), name)
    merged = {name: longer.get("".join(name), ("".join(name),)) for name in distinct}
    return [("".join(merged[name]),) for name in names]


def _entry(survey: Survey, mentions: Mentions) -> Entry:
    written = list(map(_with_last_stop, survey.words.written(mentions.firsts, mentions.lasts)))
    counts = Counter(written)
    spellings = sorted(counts, key=lambda spelling: (spelling.isupper(), -counts[spelling]))
    name = spellings[0]
    if mentions.kinds[0] == Kind.PERSON:
        early = set(written[: 1 + int(EARLY * len(written))])
        full = (each for each in spellings if each in early and _is_fuller(each, name))
        name = next(full, name)
    rows = np.flatnonzero(np.bincount(survey.words.sentences[mentions.firsts])).astype(np.int32)
    passages = _passages(rows, survey.table.places)
    return Entry(name, rows, tuple(spelling for spelling, _ in counts.most_common()), passages)


def _with_last_stop(spelling: str) -> str:
    """A name ends with its last letter, which leaves "U.S"."""
    return spelling + "." * (spelling[-2:-1] == ".")


def _is_fuller(spelling: str, name: str) -> bool:
    """Initials add little, and "Cato the Elder" is what one of two Catos is called."""
    is_plain = "." not in spelling and spelling.istitle()
    return is_plain and " " in spelling and " " not in name and len(spelling) <= LONGEST_LABEL


def _passages(rows: Ints, places: Ints) -> tuple[tuple[int, int], ...]:
    """Where to read: the pages or lines of the densest runs of these sentences, best first."""
    passages: list[tuple[int, int]] = []
    for first, last in _densest_runs(rows, min(DENSE * len(rows) / len(places), 0.5)):
        start, end = sorted((int(places[first]), int(places[last])))
        touching = [other for other in passages if other[0] - 1 <= end and start <= other[1] + 1]
        position = passages.index(touching[0]) if touching else len(passages)
        ends = [start, end, *(place for other in touching for place in other)]
        passages = [other for other in passages if other not in touching]
        passages.insert(position, (min(ends), max(ends)))
    return tuple(passages)


def _densest_runs(rows: Ints, usual: float) -> Iterator[tuple[int, int]]:
    """The runs with the most sentences beyond what `usual` would give them: Kadane's problem."""
    best = 0.0
    for _ in range(MOST_PASSAGES):
        excess = np.arange(len(rows)) - max(usual, 1 / 50) * rows
        gains = 1 + excess - np.minimum.accumulate(excess)
        if not len(rows) or gains.max() < MINOR_PASSAGE * best:
            return
        last = int(gains.argmax())
        first, best = int(excess[: last + 1].argmin()), max(best, gains[last])
        yield int(rows[first]), int(rows[last])
        rows = np.append(rows[:first], rows[last + 1 :])
