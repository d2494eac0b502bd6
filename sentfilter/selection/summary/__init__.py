"""`--top`: the few sentences that best sum up a selection.

Each sentence gets a merit. The selection is cut into stretches of equal merit, so that the summary
covers the whole story, and each stretch gives its best sentence that says something new. No step
compares every pair of sentences, so time grows linearly.
"""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from sentfilter.document import Ints, Role
from sentfilter.selection.about import References
from sentfilter.selection.summary.content import Content
from sentfilter.selection.summary.merit import merits
from sentfilter.selection.summary.standing import is_boilerplate, standing
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Weights

MOST_TRIED = 60  # of a stretch's best sentences, once one of them has proved usable
REPEAT = 0.7  # the share of their words that two sentences have in common if they say the same
REMEMBERED = 30  # chosen sentences that each candidate is compared with, word by word
STALE = 0.5  # what a sentence loses if the summary has all of its words already
FLOOR = 0.45  # a stretch is passed over if its best is worth less, beside the best elsewhere
FOCUS = 2  # the power of merit by which stretches are measured


def summarise(survey: Survey, rows: Ints, count: int, about: Sequence[References] = ()) -> Ints:
    """At most `count` of the rows, in order. Fewer, if the rest are repeats or are not prose."""
    rows = _prose(survey, rows)
    if len(rows) <= 1:
        return rows
    count, content = min(count, len(rows)), Content(survey, rows)
    merit = merits(survey, rows, content, about)
    summary = _Summary([survey.table.texts[row] for row in rows.tolist()], content, merit, count)
    for stretch in _stretches(merit, count):
        summary.add_best(stretch)
    summary.fill()
    return rows[sorted(summary.chosen) or [0]]


def _prose(survey: Survey, rows: Ints) -> Ints:
    """The rows that a summary may use. The bar drops if none would clear it, as in a list."""
    is_text = ~survey.is_apparatus & (survey.table.roles != Role.HEADING)
    is_line = survey.table.roles == Role.LINE
    for is_fit in (is_text & (survey.is_sentence | is_line), is_text):
        if is_fit[rows].any():
            return rows.compress(is_fit[rows])
    return rows


def _stretches(merit: Weights, count: int) -> Iterator[Ints]:
    """Consecutive candidates, none empty. Where the story is richest, they are shortest."""
    mass = np.cumsum(merit**FOCUS)
    steps = np.arange(1, count)
    edges = np.searchsorted(mass, mass[-1] * steps / count) + 1
    edges = np.minimum(np.maximum.accumulate(edges - steps), len(merit) - count) + steps
    return iter(np.split(np.arange(len(merit)), edges))


class _Summary:
    def __init__(self, texts: Sequence[str], content: Content, merit: Weights, count: int) -> None:
        self.chosen: set[int] = set()
        self._count, self._floor = count, FLOOR * np.partition(merit, -count)[-count]
        self._texts, self._content, self._merit = texts, content, merit
        self._said: set[int] = set()
        self._wordings: set[frozenset[int] | str] = set()
        self._latest: deque[frozenset[int]] = deque(maxlen=REMEMBERED)

    def add_best(self, stretch: Ints) -> None:
        """Worth is never above merit, so the search ends at the first merit below the best."""
        best, most = None, 0.0
        for tried, candidate in enumerate(self._best_first(stretch)):
            if best is not None and (self._merit[candidate] <= most or tried >= MOST_TRIED):
                break
            if worth := self._worth(candidate, most):
                best, most = candidate, worth
        if best is not None and most >= self._floor:
            self._add(best)

    def fill(self) -> None:
        """Makes up for the stretches that had nothing good to say."""
        for floor in (self._floor, 0):
            for candidate in self._best_first(np.flatnonzero(self._merit > floor).astype(np.int32)):
                if len(self.chosen) == self._count:
                    return
                if self._worth(candidate, floor):
                    self._add(candidate)

    def _best_first(self, candidates: Ints) -> list[int]:
        return list(candidates[np.argsort(-self._merit[candidates], kind="stable")].tolist())

    def _worth(self, candidate: int, bar: float) -> float:
        """Its merit, less its flaws; or 0 if that cannot pass the bar. Cheap tests come first."""
        text, stems = self._texts[candidate], self._content.stems(candidate)
        staleness = self._content.weigh(stems & self._said) / (self._content.weigh(stems) or 1)
        worth = float(self._merit[candidate]) * (1 - STALE * staleness)
        if worth <= bar or (stems or text) in self._wordings:
            return 0
        worth *= standing(text)
        return 0 if worth <= bar or self._repeats(stems) or is_boilerplate(text) else worth

    def _repeats(self, stems: frozenset[int]) -> bool:
        return any(len(stems & other) > REPEAT * len(stems | other) for other in self._latest)

    def _add(self, candidate: int) -> None:
        stems = self._content.stems(candidate)
        self.chosen.add(candidate)
        self._said |= stems
        self._wordings.add(stems or self._texts[candidate])
        self._latest.append(stems)
