"""Analyses written out by hand, so that a test decides exactly what the model has seen.

One sentence a line, a blank line between paragraphs, `# ` before a heading and `^ ` before a note.
[A person], <a place> and {an organization} are the model's spans.
"""

import re
import textwrap

import numpy as np
from hypothesis import strategies as st

from sentfilter.document import Analysis, Labels, Role, SentenceTable
from sentfilter.selection.about import refer
from sentfilter.selection.survey import Survey

CLASSES = ("person", "location", "organization")
_SPAN = re.compile(r"\[([^][:\d]+)\]|<([^<>]+)>|\{([^{}]+)\}")
_ROLES = {"# ": Role.HEADING, "^ ": Role.NOTE}

_PIECES = """[Caesar] [Julius_Caesar] [Lucius_Caesar] [C._Caesar] [Livia] [Mrs._Bennet]
<Rome> <New_York> {Senate} [the] ['s] Caesar 's he she his her him
the of Younger and was born died landed 44 , . ? Cæsar king Contents Index"""
_sentences = st.builds(
    lambda role, pieces, end: role + " ".join(pieces).replace("_", " ") + end,
    st.sampled_from(["", "", "", "# ", "^ "]),
    st.lists(st.sampled_from(_PIECES.split()), min_size=1, max_size=9),
    st.sampled_from([".", ".", ".\n", "\n"]),
)
documents = st.lists(_sentences, min_size=1, max_size=14).map("\n".join)


def analysed(marked):
    texts, places, roles, openers, spans = [], [], [], [], []
    lines = textwrap.dedent(marked).strip().split("\n")
    for number, line in enumerate(lines):
        if not line:
            continue
        roles.append(_ROLES.get(line[:2], Role.BODY))
        line = line[2:] if line[:2] in _ROLES else line
        for earlier, span in enumerate(_SPAN.finditer(line)):
            start = span.start() - 2 * earlier
            spans.append((len(texts), start, start + len(span[0]) - 2, span.lastindex - 1))
        texts.append(_SPAN.sub(lambda span: span[0][1:-1], line))
        places.append(number + 1)
        openers.append(not number or not lines[number - 1] or any(roles[-2:]))
    spans = np.array(spans, np.int32).reshape(-1, 4)
    scores = np.zeros((len(texts), len(CLASSES)), np.float32)
    scores[spans[:, 0], spans[:, 3]] = 1
    table = SentenceTable(
        texts, np.array(places, np.int32), np.array(roles, np.int32), np.array(openers)
    )
    return Analysis(table, (Labels(CLASSES, scores, spans),))


def surveyed(marked):
    return Survey(analysed(marked))


def about(name, marked, **options):
    """For each sentence, N if it has the name, p if only a pronoun, and otherwise a dash."""
    survey = surveyed(marked)
    found, marks = refer(survey, name, **options), np.full(len(survey.table.texts), "-")
    marks[survey.words.sentences[found.pronouns]] = "p"
    marks[survey.words.sentences[found.firsts]] = "N"
    return "".join(marks)
