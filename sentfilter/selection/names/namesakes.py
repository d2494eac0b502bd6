"""Whom each name means, where several people share a word of it.

Longer forms are grouped by their words: "C. Caesar" is "Gaius Julius Caesar", and "Lucius Caesar"
is not. A single word then means whoever is under discussion, or else its best-known bearer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Role
from sentfilter.selection import english
from sentfilter.selection.names.forms import Form, read_forms, shortens
from sentfilter.selection.names.grammar import leading
from sentfilter.selection.names.mentions import Mentions
from sentfilter.selection.survey import Survey

MEMORY = 25  # sentences without a name, after which its bearer is no longer under discussion
ERA = 200  # sentences without any part of a name, after which a given name may be another's
ESTABLISHED = 4  # uses of a bare name, after which a namesake cannot take it over in passing
MOST_CREDITED = 10  # bare uses that count towards the renown of the full name before them
INSISTENT = 3  # uses of a full name that show that the writer takes care to give it
LATE = 2 / 3  # the share of a bare name's uses after which its bearer is not being introduced
BENEFIT_OF_DOUBT = 2.5  # times better known that a namesake must be than the person asked for
MOST_NAMESAKES = 100  # the names of one family that a shorter name is compared with


class Use(NamedTuple):
    """A mention, with what its surroundings say about it."""

    number: int
    form: Form
    sentence: int
    paragraph: int
    section: int
    is_aside: bool  # in a note, the contents or the index
    leads: bool  # no one is named or meant before it in its sentence
    opens: bool  # it leads the first sentence of a paragraph


def identify(
    survey: Survey, people: Mentions, chosen: Bools, wanted: Form | None = None
) -> list[Form]:
    """For each chosen mention, the fullest name of the person meant, or `wanted` if it is he."""
    uses = _read_uses(survey, people, chosen)
    by_word = defaultdict(list)
    for use in uses:
        for word in dict.fromkeys(use.form):
            by_word[word].append(use)
    shared = {word: sharing for word, sharing in by_word.items() if _bare(sharing)}

    bearers, renown = _group(_support(uses, shared.values()), wanted)
    meant = [bearers.get(use.form, use.form) for use in uses]
    for word, sharing in shared.items():
        usual = _likeliest(word, sharing, bearers, renown, wanted)
        if not _goes_by(usual, word, by_word):
            usual = (word,)
        # A given name is no one's for good: Tiberius is a Gracchus, and centuries on an emperor.
        strays = _strays(sharing, by_word[usual[-1]]) if word != usual[-1] else set()
        for use, person in _follow(sharing, bearers, usual):
            meant[use.number] = (word,) if person == usual and use.sentence in strays else person
    return meant


def _read_uses(survey: Survey, people: Mentions, chosen: Bools) -> list[Use]:
    table, words = survey.table, survey.words
    rows = words.sentences[people.firsts[chosen]]
    paragraphs = np.cumsum(table.opens_paragraph)[rows]
    sections = np.cumsum(table.roles == Role.HEADING)[rows]
    # A footnote on a cousin does not change whom the book is discussing.
    asides = survey.is_apparatus[rows]
    leads = leading(words, people.firsts)[chosen] & ~asides
    columns = rows, paragraphs, sections, asides, leads, leads & table.opens_paragraph[rows]
    forms = read_forms(words, people[chosen])
    return list(map(Use, range(len(forms)), forms, *(column.tolist() for column in columns)))


def _support(uses: Sequence[Use], families: Iterable[Sequence[Use]]) -> Counter[Form]:
    """How much is said of each longer form: its own words, and the bare uses that it brings on."""
    own = Counter(use.form for use in uses if len(use.form) > 1)
    apart = {form: form for form in own}
    bare = Counter(person for sharing in families for _, person in _follow(sharing, apart, ()))
    return Counter(
        {form: n * (len(form) - 1) + min(bare[form], n * MOST_CREDITED) for form, n in own.items()}
    )


def _group(support: Counter[Form], wanted: Form | None) -> tuple[dict[Form, Form], Counter[Form]]:
    """Each form's bearer, who is the best-known of those whose name it shortens; and his renown."""
    bearers: dict[Form, Form] = {}
    renown: Counter[Form] = Counter()
    families: dict[str, list[Form]] = defaultdict(list)
    forms = [form for form, _ in support.most_common() if form != wanted] + [wanted or ()]
    for form in sorted(filter(None, forms), key=_fullest_first):
        relatives = families[form[-1]][:MOST_NAMESAKES] + families[form[0]][:MOST_NAMESAKES]
        fuller = [full for full in relatives if shortens(form, full)]
        bearers[form] = max(fuller, key=renown.__getitem__, default=form)
        renown[bearers[form]] += support[form]
        if not fuller:
            families[form[-1]].append(form)
    if wanted:
        renown[wanted] = renown[bearers[wanted]]
        bearers = {form: wanted if one == bearers[wanted] else one for form, one in bearers.items()}
    return bearers, renown


def _fullest_first(form: Form) -> tuple[int, int]:
    return -len(form), sum(len(word) == 1 for word in form)


def _bare(sharing: Sequence[Use]) -> set[int]:
    """The sentences in which a word stands alone."""
    return {use.sentence for use in sharing if len(use.form) == 1}


def _likeliest(
    word: str,
    sharing: Sequence[Use],
    bearers: dict[Form, Form],
    renown: Counter[Form],
    wanted: Form | None,
) -> Form:
    """Whom a word means where none of its bearers has been named for a while."""
    rivals = {person: float(renown[person]) for person in _claimants(sharing, bearers)}
    if wanted and word in wanted:
        if wanted == ("great", word):  # by definition
            return wanted
        if wanted in rivals:
            rivals[wanted] *= BENEFIT_OF_DOUBT
        elif _may_go_unnamed(wanted, sharing, bearers):
            unclaimed = sum(not person for _, person in _follow(sharing, bearers, ()))
            rivals[wanted] = BENEFIT_OF_DOUBT * unclaimed
    return max(rivals, key=rivals.__getitem__, default=(word,))


def _claimants(sharing: Sequence[Use], bearers: dict[Form, Form]) -> list[Form]:
    """The bearers of a word whom it may mean on its own.

    A writer who has long said "Pompey", and then keeps saying "Sextus Pompey", means another man.
    """
    bare = [use.sentence for use in sharing if len(use.form) == 1 and not use.is_aside]
    named: dict[Form, list[int]] = defaultdict(list)
    for use in sharing:
        if len(use.form) > 1:
            named[bearers[use.form]] += [use.sentence] * (not use.is_aside)
    late = bare[int(LATE * len(bare))] if len(bare) >= ESTABLISHED else sharing[-1].sentence
    return [one for one, rows in named.items() if len(rows) < INSISTENT or rows[0] <= late]


def _may_go_unnamed(wanted: Form, sharing: Sequence[Use], bearers: dict[Form, Form]) -> bool:
    """Whether a name that the document never gives in full may be that of someone in it."""
    named = Counter(bearers[use.form] for use in sharing if len(use.form) > 1)
    rivals = _claimants(sharing, bearers)
    if wanted[0] in english.EPITHETS:
        return wanted not in named and not any(one[0] in english.EPITHETS for one in rivals)
    return wanted not in named and all(named[person] < INSISTENT for person in rivals)


def _goes_by(person: Form, word: str, by_word: dict[str, list[Use]]) -> bool:
    """Whether one word of a name is enough to mean its bearer."""
    own = _bare(by_word[word])
    if word != person[-1]:  # not if it is mostly the given name of others, as Marcus is
        return len(own) >= sum(use.form[-1] not in (word, person[-1]) for use in by_word[word])
    # A father goes by the family name, and the son who stands beside him by his own.
    given = _bare(by_word[person[0]])
    return len(person) == 1 or len(own & given) < max(2, len(given) / 5)


def _strays(given: Sequence[Use], family: Sequence[Use]) -> set[int]:
    """The sentences with a given name that lie in a part of the document without the family's."""
    anchors = {use.sentence for use in family}
    rows = np.array(sorted(anchors | _bare(given)))
    parts = np.split(rows, np.flatnonzero(np.diff(rows) > ERA) + 1)
    return {row for part in parts if anchors.isdisjoint(part.tolist()) for row in part.tolist()}


def _follow(
    sharing: Sequence[Use], bearers: dict[Form, Form], usual: Form
) -> Iterator[tuple[Use, Form]]:
    """Each bare use of one word, with the bearer who is under discussion there."""
    holder: Form | None = None  # has the name from one paragraph to the next
    guest: Use | None = None  # a namesake, who has it to the end of his paragraph
    held, last = 0, sharing[0]
    for use in sharing:
        is_new_section = use.section != last.section
        if use.sentence - last.sentence > MEMORY or (is_new_section and not held):
            holder, guest, held = None, None, 0
        if guest and guest.paragraph != use.paragraph:
            guest = None
        if len(use.form) > 1:
            person = bearers[use.form]
            if person in (holder, usual) or (use.opens and is_new_section):
                holder, guest, held = person, None, held * (person == (holder or usual))
            elif use.leads or not held or last.paragraph != use.paragraph:
                holder = holder or (person if use.leads and not held else None)
                guest = use
        elif guest and not (held and guest.sentence == use.sentence):
            if guest.opens or (guest.leads and held < ESTABLISHED):
                holder, held = bearers[guest.form], 1
            yield use, bearers[guest.form]
        else:
            held += 1
            yield use, holder or usual
        last = use
