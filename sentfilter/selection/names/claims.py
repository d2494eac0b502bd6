"""Who has the best claim to a bare name, such as "Cicero", where no one is under discussion."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from sentfilter.selection import english
from sentfilter.selection.names.forms import Form
from sentfilter.selection.names.uses import ESTABLISHED, MEMORY, Use, bare_rows, follow

INSISTENT = 3  # uses of a full name that show that the writer takes care to give it
LATE = 2 / 3  # the share of a bare name's uses after which its bearer is not being introduced
BENEFIT_OF_DOUBT = 2.5  # times better known that a namesake must be than the person asked for


def likeliest(
    word: str,
    by_word: dict[str, list[Use]],
    bearers: dict[Form, Form],
    renown: Counter[Form],
    wanted: Form | None,
) -> Form:
    """The bearer whom a word usually means, or the word itself if that is someone never named."""
    sharing = by_word[word]
    named = _named(sharing, bearers)
    rivals = {
        person: float(renown[person])
        for person in _introduced(named, sharing)
        if not _is_relative(person, word, by_word)
    }
    if wanted == ("great", word):  # by definition
        rivals = {wanted: 1}
    elif wanted in rivals and not _is_outshone(wanted, rivals, named):
        rivals[wanted] *= BENEFIT_OF_DOUBT
    elif wanted and word in wanted and _may_go_unnamed(wanted, rivals, named):
        unclaimed = sum(not person for _, person in follow(sharing, bearers, ()))
        if word != wanted[-1] or not _is_known_by_given_name(wanted, by_word):
            rivals[wanted] = BENEFIT_OF_DOUBT * unclaimed
    person = max(rivals, key=rivals.__getitem__, default=(word,))
    return person if _goes_by(person, word, by_word) else (word,)


def _named(sharing: Sequence[Use], bearers: dict[Form, Form]) -> dict[Form, list[Use]]:
    """The uses of each bearer's longer names."""
    named = defaultdict(list)
    for use in sharing:
        if len(use.form) > 1:
            named[bearers[use.form]].append(use)
    return dict(named)


def _introduced(named: dict[Form, list[Use]], sharing: Sequence[Use]) -> Iterator[Form]:
    """A writer who has long said "Pompey", and then keeps saying "Sextus Pompey", means another."""
    bare = [use.sentence for use in sharing if len(use.form) == 1 and not use.is_aside]
    late = bare[int(LATE * len(bare))] if len(bare) >= ESTABLISHED else sharing[-1].sentence
    for person, uses in named.items():
        rows = [use.sentence for use in uses if not use.is_aside]
        if len(rows) < INSISTENT or rows[0] <= late:
            yield person


def _is_relative(person: Form, word: str, by_word: dict[str, list[Use]]) -> bool:
    """After "Cicero wrote to his brother Quintus", a bare Cicero is not Quintus Cicero."""
    kin = [use for use in by_word[person[0]] if use.is_kin and use.form in (person, person[:1])]
    return word == person[-1] and not bare_rows(by_word[word]).isdisjoint(u.sentence for u in kin)


def _is_outshone(wanted: Form, rivals: Iterable[Form], named: dict[Form, list[Use]]) -> bool:
    """Whether the document plainly gives a namesake's full name more often."""
    return any(len(named[person]) >= max(INSISTENT, len(named[wanted]) + 1) for person in rivals)


def _may_go_unnamed(wanted: Form, rivals: Iterable[Form], named: dict[Form, list[Use]]) -> bool:
    """Whether a name that the document never gives in full may be that of someone in it."""
    if wanted in named:
        return False
    if wanted[0] in english.EPITHETS:
        return not any(person[0] in english.EPITHETS for person in rivals)
    return all(len(named[person]) < INSISTENT for person in rivals)


def _is_known_by_given_name(wanted: Form, by_word: dict[str, list[Use]]) -> bool:
    """Where "Pompey" and "Sextus" stand near each other but never together, they are two men."""
    if not _goes_by(wanted, wanted[0], by_word):
        return False
    family = bare_rows(by_word[wanted[-1]])
    given = bare_rows(by_word[wanted[0]])
    return any(not family.isdisjoint(range(row - MEMORY, row + MEMORY + 1)) for row in given)


def _goes_by(person: Form, word: str, by_word: dict[str, list[Use]]) -> bool:
    """Whether one word of a name is enough to mean its bearer."""
    own = bare_rows(by_word[word])
    if word != person[-1]:  # not if it is mostly the given name of others, as Marcus is
        return len(own) >= sum(use.form[-1] not in (word, person[-1]) for use in by_word[word])
    # A father goes by the family name, and the son who stands beside him by his own.
    given = bare_rows(by_word[person[0]])
    return len(person) == 1 or len(own & given) < max(2, len(given) / 5)
