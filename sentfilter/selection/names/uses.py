"""The uses of a name in their surroundings, and which of its bearers is under discussion."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Role
from sentfilter.selection import english
from sentfilter.selection.names.forms import Form, read_forms
from sentfilter.selection.names.grammar import leading
from sentfilter.selection.names.mentions import Mentions
from sentfilter.selection.survey import Survey
from sentfilter.selection.words import Gap

MEMORY = 25  # sentences without a name, after which its bearer is no longer under discussion
ESTABLISHED = 4  # uses of a bare name, after which a namesake cannot take it over in passing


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
    is_kin: bool  # as in "his brother Quintus"


def read_uses(survey: Survey, people: Mentions, chosen: Bools) -> list[Use]:
    table, words = survey.table, survey.words
    rows = words.sentences[people.firsts[chosen]]
    paragraphs = np.cumsum(table.opens_paragraph)[rows]
    sections = np.cumsum(table.roles == Role.HEADING)[rows]
    # A footnote on a cousin does not change whom the book is discussing.
    asides = survey.is_apparatus[rows]
    leads = leading(words, people.firsts)[chosen] & ~asides
    before = people.firsts[chosen] - 1
    kin = words.among(english.KIN, before) & np.isin(words.gaps[before], (Gap.SPACE, Gap.COMMA))
    columns = rows, paragraphs, sections, asides, leads, leads & table.opens_paragraph[rows], kin
    forms = read_forms(words, people[chosen])
    return list(map(Use, range(len(forms)), forms, *(column.tolist() for column in columns)))


def bare_rows(sharing: Sequence[Use]) -> set[int]:
    """The sentences in which a word stands alone."""
    return {use.sentence for use in sharing if len(use.form) == 1}


def follow(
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
