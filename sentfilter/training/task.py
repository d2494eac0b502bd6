"""What a labelled file asks a model to learn, and whether it can be learnt."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np

from sentfilter.document import Bools
from sentfilter.errors import InputError
from sentfilter.training.labelled import NO_CLASS, LabelledFile, class_name
from sentfilter.training.splits import text_key

FEWEST_ROWS = 10
MOST_CLASSES = 500
RARE = 5  # a class with fewer rows than this draws a warning


@dataclass(frozen=True, slots=True)
class Task:
    """Sentences with their right classes."""

    texts: list[str]
    classes: tuple[str, ...]
    truth: Bools  # sentences × classes

    @property
    def exclusive(self) -> bool:
        return bool((self.truth.sum(axis=1) == 1).all())

    def __add__(self, other: "Task") -> "Task":
        return Task(self.texts + other.texts, self.classes, np.vstack([self.truth, other.truth]))


def training_task(file: LabelledFile) -> Task:
    """The task with the file's own classes. Raises `InputError` if there is nothing to learn."""
    classes = tuple(sorted({label for row in file.rows for label in row.labels}))
    if fault := _fault(file, classes):
        raise InputError(file.name, fault)
    return scoring_task(file, classes)


def scoring_task(
    file: LabelledFile,
    classes: tuple[str, ...],
    groups: Mapping[str, tuple[str, ...]] | None = None,
) -> Task:
    """The task with a model's classes. A group of one class is another name for it."""
    names = {group: members[0] for group, members in (groups or {}).items() if len(members) == 1}
    names |= {name: name for name in classes}
    columns = {class_name(name): classes.index(meant) for name, meant in names.items()}
    truth = np.zeros((len(file.rows), len(classes)), dtype=np.bool_)
    for index, row in enumerate(file.rows):
        if unknown := sorted(row.labels - columns.keys()):
            raise InputError(
                file.name,
                f"row {row.number} has the label {unknown[0]!r}, "
                f"but the model's classes are {', '.join(classes)}",
            )
        truth[index, [columns[label] for label in row.labels]] = True
    return Task([row.text for row in file.rows], classes, truth)


def doubts(file: LabelledFile) -> Iterator[str]:
    """A warning for each rare class, which is as likely to be a slip of the keyboard."""
    counts = Counter(label for row in file.rows for label in row.labels)
    common = [NO_CLASS, *(name for name, count in counts.items() if count >= RARE)]
    first_rows = {label: row.number for row in reversed(file.rows) for label in row.labels}
    for name, count in sorted(counts.items()):
        if count < RARE:
            rows = f"{count} rows, from row" if count > 1 else "row"
            nearest = get_close_matches(name, common, n=1, cutoff=0.75)
            advice = f"did you mean {nearest[0]!r}?" if nearest else "too few to learn it well"
            yield f"{name!r} is on only {rows} {first_rows[name]}; {advice}"


def _fault(file: LabelledFile, classes: tuple[str, ...]) -> str | None:
    distinct = len({text_key(row.text) for row in file.rows})
    if distinct < FEWEST_ROWS:
        return (
            f"too few rows: training needs at least {FEWEST_ROWS} different labelled sentences, "
            f"and this has {distinct}; about 50 for each class work well"
        )
    if len({row.labels for row in file.rows}) == 1:
        return (
            f"every row has the same label, {'|'.join(classes) or NO_CLASS!r}; a model also needs "
            f"rows of another class{f', or rows labelled {NO_CLASS!r}' if classes else ''}"
        )
    if len(classes) > min(MOST_CLASSES, len(file.rows) // 2):
        return (
            f"{len(classes):,} different labels in {len(file.rows):,} rows; a model needs "
            f"{MOST_CLASSES} classes at most, each on several rows. Is --label-column right?"
        )
    return next(_joined_wrongly(file, {*classes, NO_CLASS}), None)


def _joined_wrongly(file: LabelledFile, known: set[str]) -> Iterator[str]:
    """Finds "a, b" where "a|b" was meant."""
    for row in file.rows:
        for label in row.labels:
            parts = [part.strip() for part in label.replace(";", ",").split(",")]
            if len(parts) > 1 and known.issuperset(parts):
                yield f"row {row.number} has the label {label!r}; write {'|'.join(parts)!r}"
