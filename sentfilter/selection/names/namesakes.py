"""Whom each name means, where several people share a word of it.

Longer forms are grouped by their words: "C. Caesar" is "Gaius Julius Caesar", and "Lucius Caesar"
is not. A single word then means whoever is under discussion, or else its best-known bearer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from sentfilter.document import Bools
from sentfilter.selection.names.claims import likeliest
from sentfilter.selection.names.forms import Form, shortens
from sentfilter.selection.names.mentions import Mentions
from sentfilter.selection.names.uses import Use, bare_rows, follow, read_uses
from sentfilter.selection.survey import Survey

ERA = 200  # sentences without any part of a name, after which a given name may be another's
MOST_CREDITED = 10  # bare uses that count towards the renown of the full name before them
MOST_NAMESAKES = 100  # the names of one family that a shorter name is compared with


def identify(
    survey: Survey, people: Mentions, chosen: Bools, wanted: Form | None = None
) -> list[Form]:
    """For each chosen mention, the fullest name of the person meant, or `wanted` if it is he."""
    uses = read_uses(survey, people, chosen)
    by_word: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        for word in dict.fromkeys(use.form):
            by_word[word].append(use)
    shared = {word: sharing for word, sharing in by_word.items() if bare_rows(sharing)}

    bearers, renown = _group(_support(uses, shared.values()), wanted)
    meant = [bearers.get(use.form, use.form) for use in uses]
    for word, sharing in shared.items():
        usual = likeliest(word, by_word, bearers, renown, wanted)
        # A given name is no one's for good: Tiberius is a Gracchus, and centuries on an emperor.
        strays = _strays(sharing, by_word[usual[-1]]) if word != usual[-1] else set()
        for use, person in follow(sharing, bearers, usual):
            meant[use.number] = (word,) if person == usual and use.sentence in strays else person
    return meant


def _support(uses: Sequence[Use], families: Iterable[Sequence[Use]]) -> Counter[Form]:
    """How much is said of each longer form: its own words, and the bare uses that it brings on."""
    own = Counter(use.form for use in uses if len(use.form) > 1)
    apart = {form: form for form in own}
    bare = Counter(person for sharing in families for _, person in follow(sharing, apart, ()))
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


def _strays(given: Sequence[Use], family: Sequence[Use]) -> set[int]:
    """The sentences with a given name that lie in a part of the document without the family's."""
    anchors = {use.sentence for use in family}
    rows = np.array(sorted(anchors | bare_rows(given)))
    parts = np.split(rows, np.flatnonzero(np.diff(rows) > ERA) + 1)
    return {row for part in parts if anchors.isdisjoint(part.tolist()) for row in part.tolist()}
