"""Runs `sentfilter train`: checks first, then TensorFlow, then the file, then the report."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sentfilter.cli.messages import complain
from sentfilter.model.card import Card, bundled_folder
from sentfilter.model.storage import serialise
from sentfilter.model.vectors import BUNDLED_VECTORS, load_vectors
from sentfilter.rendering.console import make_console
from sentfilter.rendering.progress import ProgressBar
from sentfilter.rendering.report import report
from sentfilter.rendering.visible import visible
from sentfilter.training.backend import load_tensorflow
from sentfilter.training.labelled import NO_CLASS, LabelledFile
from sentfilter.training.output import write_output
from sentfilter.training.presets import preset
from sentfilter.training.splits import text_key
from sentfilter.training.task import Task, doubts, scoring_task, training_task

if TYPE_CHECKING:
    from sentfilter.training.fitting import Outcome, Progress


@dataclass(frozen=True, slots=True)
class Job:
    training: LabelledFile
    validation: LabelledFile | None
    test: LabelledFile | None
    preset: str
    changes: Mapping[str, Any]  # to the preset
    seed: int


def run_training(job: Job, output: Path, *, force: bool, color: str) -> None:
    task = training_task(job.training)
    validation = scoring_task(job.validation, task.classes) if job.validation else None
    test = scoring_task(job.test, task.classes) if job.test else None
    for doubt in doubts(job.training):
        complain(f"{job.training.name}: {doubt}")

    with _progress_bar(color) as progress:
        outcome = _fit(job, task, validation, progress)
    model, evaluation = outcome.model, outcome.evaluation
    candidates = [*job.training.rows, *(job.validation.rows if job.validation else ())]
    rows = [candidates[index] for index in outcome.scored]
    if job.test and test:
        from sentfilter.training.scoring import examine

        evaluation, rows = examine(model, test), list(job.test.rows)
        model = replace(model, card=replace(model.card, metrics=evaluation.for_card()))

    # The file comes first: a closed pipe must not cost the model.
    written = write_output(output, serialise(model), force=force)
    if written != output:
        complain(f"{output} appeared during training and was kept; the model is in {written}")
    console = make_console(color)
    console.print(report(_title(job, outcome), evaluation, rows, console.width), "")
    for note in _notes(job, outcome, written):
        console.print(visible(note), soft_wrap=True)


def _fit(job: Job, task: Task, validation: Task | None, progress: "Progress") -> "Outcome":
    progress("Loading TensorFlow", 0.0)
    load_tensorflow()
    from sentfilter.training.fitting import fit

    settings = preset(job.preset, len(task.texts)).changed(**job.changes)
    vectors = load_vectors(bundled_folder() / BUNDLED_VECTORS)
    return fit(task, settings, vectors, seed=job.seed, validation=validation, progress=progress)


@contextmanager
def _progress_bar(color: str) -> Iterator["Progress"]:
    console = make_console(color, stderr=True)
    bar, shown = ProgressBar(console), set()

    def show(doing: str, done: float) -> None:
        # Drawing takes as long as a small step, so it waits for something to change.
        if console.is_terminal and (state := (doing, round(100 * done))) not in shown:
            shown.add(state)
            bar.show(doing, done)

    try:
        yield show
    finally:
        bar.hide()


def _title(job: Job, outcome: "Outcome") -> str:
    if other := job.test or job.validation:
        verb = "Tested" if job.test else "Validated"
        return f"{verb} on the {len(other.rows):,} rows of {other.name}"
    whole = f"the {len(job.training.rows):,} rows of {job.training.name}"
    if outcome.folds > 1:
        return f"Cross-validated in {outcome.folds} folds on {whole}"
    return f"Validated on {len(outcome.scored):,} held out from {whole}"


def _notes(job: Job, outcome: "Outcome", output: Path) -> Iterator[str]:
    card = outcome.model.card
    if other := job.test or job.validation:
        known = {text_key(row.text) for row in job.training.rows}
        if copies := sum(text_key(row.text) in known for row in other.rows):
            yield f"Scored rows that are also training rows, and flatter the figures: {copies:,}."
    if card.exclusive:
        yield f"No row is labelled {NO_CLASS}, so every sentence will be given some class."
    elif all(row.labels for row in job.training.rows):
        yield f"No row is labelled {NO_CLASS}, so expect every sentence to be given some class."
    yield f"Trained for {outcome.passes} pass{'es' * (outcome.passes > 1)}. Wrote {output}. Try:"
    yield f"  {_example(card, output)}"


def _example(card: Card, output: Path) -> str:
    path = str(output) if output.suffix else str(output.absolute())  # never a bundled model's name
    return shlex.join(["sentfilter", "FILE", "--model", path, "--class", card.classes[0]])
