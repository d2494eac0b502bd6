"""What every layout of labelled file is read into."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

NO_CLASS = "none"

# The usual names of the two columns, or of the two keys in JSON. The first of each is ours.
TEXT_NAMES = (
    *("text", "sentence", "question", "review", "comment", "content", "message", "body"),
    *("utterance", "phrase", "statement", "tweet", "texts", "sentences"),
)
LABEL_NAMES = (
    *("label", "category", "class", "tag", "target", "sentiment", "intent", "topic", "type"),
    *("labels", "categories", "classes", "tags"),
)


class BadFile(Exception):  # noqa: N818
    """A fault in a labelled file, without the file's name."""


class Cells(NamedTuple):
    """A row as it stands in its file."""

    number: int  # as a spreadsheet or an editor shows it
    text: str
    label: str


class Row(NamedTuple):
    number: int
    text: str
    labels: frozenset[str]  # empty for `none`


@dataclass(frozen=True, slots=True)
class LabelledFile:
    name: str
    rows: Sequence[Row]
    unlabelled: int = 0  # rows that were skipped because their label is empty


@dataclass(frozen=True, slots=True)
class Columns:
    """The names that a user gave for the two columns."""

    text: str | None = None
    label: str | None = None

    def find(self, names: Sequence[str]) -> tuple[int, int] | None:
        """Where the text and the label are among a header's names, if both are there."""
        keys = [_key(name) for name in names]
        texts = _matches(keys, self.text, TEXT_NAMES, taken=self.label)
        labels = _matches(keys, self.label, LABEL_NAMES, taken=self.text)
        if not texts or not labels:
            return None
        for role, found in (("text", texts), ("label", labels)):
            if len(found) > 1:
                choices = " or ".join(repr(names[index].strip()) for index in found)
                raise BadFile(f"the {role} could be in {choices}; choose with --{role}-column")
        return texts[0], labels[0]

    def missing_from(self, names: Sequence[str]) -> BadFile:
        keys = [_key(name) for name in names]
        has_text = _matches(keys, self.text, TEXT_NAMES, taken=self.label)
        role, given = ("label", self.label) if has_text else ("text", self.text)
        wanted = f"column {given!r}" if given else f"{role} column"
        found = ", ".join(repr(name.strip()[:30]) for name in names[:12])
        return BadFile(f"no {wanted} among {found}; name the right one with --{role}-column")


def _matches(
    keys: list[str], given: str | None, usual: Sequence[str], taken: str | None
) -> list[int]:
    wanted = [_key(given)] if given else [name for name in usual if name != _key(taken or "")]
    if wanted[0] in keys:
        wanted = wanted[:1]
    return [index for index, key in enumerate(keys) if key in wanted]


def _key(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split()).strip("*:# ")
