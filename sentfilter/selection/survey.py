"""A whole document, with what `--about`, `--top` and the overview each need to know of it."""

from functools import cached_property

from sentfilter.document import Analysis, Bools, Ints
from sentfilter.selection.apparatus import apparatus, well_formed
from sentfilter.selection.names.mentions import Mentions, find_mentions
from sentfilter.selection.names.tags import tag_words
from sentfilter.selection.words import Bytes, Words


class Survey:
    def __init__(self, analysis: Analysis) -> None:
        self.table = analysis.table
        self.labels = analysis.labels[-1]  # the prose model's, whichever model selects by class
        self.words = Words(self.table.texts)

    @cached_property
    def tags(self) -> Bytes:
        return tag_words(self.words, self.labels, self.table.opens_paragraph)

    @cached_property
    def mentions(self) -> Mentions:
        return find_mentions(self.words, self.tags)

    @cached_property
    def as_common_word(self) -> Ints:
        """How often each term stands in lower case, outside any name."""
        return self.words.tally_others(self.words.is_capital | (self.tags > 0))

    @cached_property
    def is_sentence(self) -> Bools:
        return well_formed(self.words)

    @cached_property
    def is_apparatus(self) -> Bools:
        return apparatus(self.table, self.words, self.is_sentence)
