"""A person's name as a tuple of folded words, and which such forms can mean the same person."""

from collections.abc import Sequence
from itertools import pairwise

from sentfilter.selection import english
from sentfilter.selection.names.mentions import Mentions
from sentfilter.selection.words import Words

# The word that a person is called by comes last: "Cato the Younger" is ("younger", "cato").
Form = tuple[str, ...]

# Latin wrote C for G and I for J, and editors differ on these names.
_SAME_NAME = {"caius": "gaius", "iulius": "julius"} | dict.fromkeys(
    ["cn", "cnaeus", "cneius"], "gnaeus"
)
_NEVER_CLIPPED = english.ADDRESSES | english.EPITHETS
_LONGEST_INITIAL = 2  # letters


def parse_form(name: Sequence[str]) -> Form:
    """The words that identify someone: not titles, unless they are all there is."""
    name = [_SAME_NAME.get(word, word) for word in name]
    while len(name) > 1 and name[0] in english.TITLES - english.ADDRESSES:
        name = name[1:]
    for place, word in enumerate(name[1:], start=1):
        if word in ("of", "the") or word in english.EPITHETS:
            name = [*name[place:], *name[:place]]
            break
    return (*(word for word in name[:-1] if word not in english.PARTICLES), name[-1])


def spell(words: Words, mentions: Mentions) -> list[Form]:
    """The folded words of each mention."""
    folded = list(map(words.folded.__getitem__, words.ids[mentions.places].tolist()))
    ends = mentions.lengths.cumsum().tolist()
    return [tuple(folded[start:end]) for start, end in pairwise([0, *ends])]


def read_forms(words: Words, people: Mentions) -> list[Form]:
    spelt = spell(words, people)
    forms = {name: parse_form(name) for name in set(spelt)}
    addressed = {(form[0], form[-1]) for form in forms.values() if form[0] in english.ADDRESSES}
    forms = {name: _without_idle_address(form, addressed) for name, form in forms.items()}
    return list(map(forms.__getitem__, spelt))


def shortens(short: Form, full: Form) -> bool:
    """Whether `full` has every word of `short`, or an initial for it, and the same last word."""
    if short[-1] != full[-1]:
        return len(short) > 1 and sorted(short) == sorted(full)  # the family name may come first
    rest = iter(full[:-1])
    return all(any(_agree(word, other) for other in rest) for word in short[:-1])


def in_latin(form: Form) -> Form:
    """Sextus Pompeius for Sextus Pompey, and Titus Livius for Titus Livy."""
    return (*form[:-1], form[-1][:-1] + "ius") if form[-1].endswith("y") else form


def _agree(word: str, other: str) -> bool:
    """An initial or a clipped name agrees with the whole one, but Paul does not with Paula."""
    short, long = sorted((word, other), key=len)
    is_clipped = len(short) <= _LONGEST_INITIAL or len(long) - len(short) > 2
    is_clipped &= long.startswith(short) and short not in _NEVER_CLIPPED
    return short == long or is_clipped or (short, long) == ("c", "gaius")


def _without_idle_address(form: Form, addressed: set[tuple[str, str]]) -> Form:
    """Mr Bennet is just Bennet, unless there is a Mrs or a Miss Bennet too."""
    if len(form) == 1 or form[0] not in english.ADDRESSES:
        return form
    has_rival = any((other, form[-1]) in addressed for other in english.ADDRESSES - {form[0]})
    return form if has_rival and len(form) == 2 else form[1:]
