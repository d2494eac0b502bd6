"""The steps of a query that need all of a document at once: `--about` and `--top`."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from sentfilter.document import Analysis, Bools, Ints, Via
from sentfilter.selection.about import refer
from sentfilter.selection.excerpt import Ranges
from sentfilter.selection.names.suggestions import Lookout
from sentfilter.selection.query import Query
from sentfilter.selection.summary import summarise
from sentfilter.selection.survey import Survey


@dataclass(frozen=True, slots=True)
class Choice:
    rows: Ints
    vias: list[Via | None]  # for each of `rows`
    references: Ints  # sorted rows of (sentence, start, end): the words that `--about` found

    def between(self, start: int, end: int) -> tuple[Ints, list[Via | None], Ranges]:
        """The same for some consecutive sentences, numbered from 0 again."""
        first, last = np.searchsorted(self.rows, [start, end])
        ranges: Ranges = defaultdict(list)
        within = slice(*np.searchsorted(self.references[:, 0], [start, end]))
        for row, opening, closing in self.references[within].tolist():
            ranges[row - start].append((opening, closing))
        return self.rows[first:last] - start, self.vias[first:last], ranges


def choose(analysis: Analysis, of_class: Bools, query: Query, lookout: Lookout) -> Choice:
    """Narrows the sentences that have the wanted classes down to those that the query wants."""
    survey = Survey(analysis)
    words = survey.words
    about = [refer(survey, name, query.pronouns) for name in query.about]
    lookout.note(survey, [name for name, found in zip(query.about, about, strict=True) if found])

    vias = np.full(len(analysis), query.via, dtype=object)
    is_about = np.full(len(analysis), not about)
    ranges = [np.empty((0, 3), dtype=np.int32)]
    pronouns = [("pronoun", found.pronouns, found.pronouns) for found in about]
    for via, firsts, lasts in pronouns + [("name", found.firsts, found.lasts) for found in about]:
        is_about[words.sentences[firsts]] = True
        if not query.invert:
            vias[words.sentences[firsts]] = via
            ranges.append(words.ranges(firsts, lasts))

    rows = np.flatnonzero((of_class & is_about) != query.invert).astype(np.int32)
    if query.top is not None:
        rows = summarise(survey, rows, query.top, () if query.invert else about)
    references = np.concatenate(ranges)
    return Choice(rows, vias[rows].tolist(), references[np.lexsort(references.T[::-1])])
