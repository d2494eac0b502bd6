"""Builds `questions.model` from the TREC question set (Li and Roth, 2002)."""

import re
from dataclasses import replace
from pathlib import Path

import typer

from sentfilter.model.card import bundled_folder
from sentfilter.model.storage import serialise
from sentfilter.model.vectors import BUNDLED_VECTORS, load_vectors
from sentfilter.reading.sources import load
from sentfilter.training.backend import load_tensorflow
from sentfilter.training.labelled import LabelledFile, read_labelled
from sentfilter.training.presets import default_settings
from sentfilter.training.scoring import examine
from sentfilter.training.task import scoring_task, training_task

MEANINGS = {
    "abbreviation": "asks for an abbreviation, or what one stands for",
    "description": "asks for a definition, a reason or a manner",
    "entity": "asks for a thing: an animal, a colour, a work, an event",
    "location": "asks for a place",
    "numeric": "asks for a number or a date",
    "person": "asks for a person or a group of people",
}
GROUPS: dict[str, tuple[str, ...]] = {"human": ("person",)}  # TREC's own name for the class
HASTY_EVERY = 4  # one question in so many loses its capitals and its question mark
FEWEST_OCCURRENCES = 2  # rows for words seen once would more than double the file


def as_typed(question: str) -> str:
    """Undoes TREC's tokenising: `` Who 's there ? '' becomes "Who's there?"."""
    question = re.sub(r"`` ?| ?''", '"', question)
    return re.sub(r"(?<=\() | (?=[?,.!:;)]|n't|'(?:s|t|re|ve|ll|d|m)\b)", "", question)


def read_questions(path: Path, *, some_hasty: bool) -> LabelledFile:
    file = read_labelled(load(str(path)))
    rows = [row._replace(text=as_typed(row.text)) for row in file.rows]
    if some_hasty:
        hasty = rows[::HASTY_EVERY]
        rows[::HASTY_EVERY] = [row._replace(text=row.text.lower().rstrip("?")) for row in hasty]
    return replace(file, rows=rows)


def main(trec: Path, output: Path) -> None:
    """TREC is the folder that holds train_5500.label and TREC_10.label."""
    load_tensorflow()
    from sentfilter.training.fitting import fit

    task = training_task(read_questions(trec / "train_5500.label", some_hasty=True))
    settings = default_settings(len(task.texts)).changed(fewest_occurrences=FEWEST_OCCURRENCES)
    model = fit(task, settings, load_vectors(bundled_folder() / BUNDLED_VECTORS)).model
    test = read_questions(trec / "TREC_10.label", some_hasty=False)
    result = examine(model, scoring_task(test, task.classes))
    card = replace(model.card, meanings=MEANINGS, groups=GROUPS, metrics=result.for_card())
    output.write_bytes(serialise(replace(model, card=card), bundled=True))
    print(f"accuracy {result.accuracy:.1%} on {result.rows} test questions")


if __name__ == "__main__":
    typer.run(main)
