"""How much each selected sentence deserves a place in the summary."""

from collections.abc import Sequence

import numpy as np

from sentfilter.document import Ints, Role
from sentfilter.selection.about import References
from sentfilter.selection.summary.content import Content
from sentfilter.selection.summary.life import relevance
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Weights

# The bonus for a sentence that says when, where or in what affair.
FACTS = {"date": 0.4, "event": 0.3, "location": 0.15, "person": 0.1, "definition": 0.1}
COMFORTABLE = (12, 40)  # words
LEAD = 2.0  # the bonus of a document's first sentence: writers put the gist there
LEAD_REACH = 3  # sentences over which that bonus fades
PARAGRAPH_LEAD = 0.15
SECTION_LEAD = 0.15


def merits(survey: Survey, rows: Ints, content: Content, about: Sequence[References]) -> Weights:
    """Positive numbers, one for each row."""
    labels, lengths = survey.labels, np.maximum(np.diff(survey.words.bounds)[rows], 1)
    facts = labels.scores[rows] @ [FACTS.get(name, 0.0) for name in labels.classes]
    comfort = np.minimum(1, np.minimum(lengths / COMFORTABLE[0], COMFORTABLE[1] / lengths))
    merit = content.centrality() * (1 + facts) * comfort * _prominence(survey)[rows]
    if about:
        merit *= np.max([relevance(survey, references)[rows] for references in about], axis=0)
    return np.maximum(merit, 1e-6)


def _prominence(survey: Survey) -> Weights:
    table = survey.table
    is_heading = table.roles == Role.HEADING
    earlier = np.maximum(np.cumsum(survey.is_sentence & ~survey.is_apparatus & ~is_heading) - 1, 0)
    leads: Weights = PARAGRAPH_LEAD * table.opens_paragraph + SECTION_LEAD * np.roll(is_heading, 1)
    leads += LEAD * np.exp(-earlier / LEAD_REACH)
    return 1 + leads
