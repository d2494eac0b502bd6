"""Which classes a sentence has, and whether they are those that were asked for."""

from collections.abc import Iterable
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from sentfilter.document import Bools, Floats
from sentfilter.errors import UsageError
from sentfilter.model.card import Card

SCORE_DIGITS = 4

# Alternatives (`a,b`) of requirements (`a+b`), each met by any one of some classes (a group).
ClassFilter = tuple[tuple[tuple[int, ...], ...], ...]


def parse_classes(expressions: Iterable[str], card: Card) -> ClassFilter:
    """The filter for `--class` values. A class's own name, such as `c++`, is never cut up."""
    groups = card.groups | {name: (name,) for name in card.classes}
    known = {name: tuple(map(card.classes.index, members)) for name, members in groups.items()}
    known = {name.casefold(): columns for name, columns in known.items()} | known

    def look_up(name: str) -> tuple[int, ...] | None:
        return known.get(name.strip()) or known.get(name.strip().casefold())

    def terms(text: str, operator: str) -> list[str]:
        return [text] if look_up(text) else text.split(operator)

    def columns(name: str) -> tuple[int, ...]:
        if found := look_up(name):
            return found
        raise UsageError(_unknown_class(name.strip(), card))

    return tuple(
        tuple(map(columns, terms(alternative, "+")))
        for expression in expressions
        for alternative in terms(expression, ",")
    )


def rounded(scores: Floats) -> NDArray[np.float64]:
    """Scores as they are printed. Thresholds see the same, so output never contradicts itself."""
    return scores.astype(np.float64).round(SCORE_DIGITS)


def passing(scores: Floats, card: Card, threshold: float | None = None) -> Bools:
    """Sentences × classes: which has which. Under a softmax, only the best class can pass."""
    own = [card.thresholds[name] for name in card.classes]
    passed = rounded(scores) >= (own if threshold is None else threshold)
    if card.exclusive:
        passed &= np.arange(len(card.classes)) == scores.argmax(axis=1, keepdims=True)
    return passed


def matching(passed: Bools, wanted: ClassFilter) -> Bools:
    """The sentences that a filter lets through."""
    matches = np.zeros(len(passed), dtype=np.bool_)
    for requirements in wanted:
        matches |= np.all([passed[:, list(group)].any(axis=1) for group in requirements], axis=0)
    return matches


def _unknown_class(name: str, card: Card) -> str:
    valid = [*card.classes, *card.groups]
    nearest = get_close_matches(name.casefold(), valid, n=1, cutoff=0.5)
    hint = f" (did you mean {nearest[0]}?)" if nearest else ""
    return f"unknown class {name!r}{hint}; choose from {', '.join(valid)}"
