"""From a task to a model: finds the stopping point, measures, then learns from every row."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from sentfilter.document import Bools, Floats, Ints
from sentfilter.errors import UsageError
from sentfilter.model.card import Card
from sentfilter.model.storage import Model
from sentfilter.model.vectors import WordVectors
from sentfilter.splitting import tokenize
from sentfilter.training.calibration import calibrate, evaluate_fairly, probabilities
from sentfilter.training.examples import Batch
from sentfilter.training.learner import Learner
from sentfilter.training.loop import Snapshot
from sentfilter.training.metrics import Evaluation
from sentfilter.training.presets import Settings
from sentfilter.training.splits import FOLDS, Fold, assign_folds, plan_folds
from sentfilter.training.task import Task

LEAST_PATIENCE = 25  # steps: a pass over a small set is too short to judge by
LARGEST_RERUN = 100_000  # tokens: past this, a second run from the start is not worth its time
CATCH_UP = 2  # extra visits, in the last pass, to rows that were held out until then
TEMPERATURES = (0.7, 0.85, 1.0, 1.2, 1.4, 1.7, 2.0, 2.5, 3.0)
SEARCH_SHARE = 0.8  # of the progress bar

Progress = Callable[[str, float], None]  # what is being done, and the share of all that is done


@dataclass(frozen=True, slots=True)
class Outcome:
    model: Model
    evaluation: Evaluation  # of rows that the networks being scored had not seen
    scored: Ints  # those rows, counting on from the task's into the validation task's
    folds: int
    passes: int


class _Stop(NamedTuple):
    error: float
    passes: int
    logits: Floats
    state: Snapshot  # of the first fold's run


def fit(
    task: Task,
    settings: Settings,
    vectors: WordVectors,
    *,
    seed: int = 0,
    validation: Task | None = None,
    progress: Progress = lambda doing, done: None,
) -> Outcome:
    """Trains a model. Without a `validation` task, rows of the task's own are held out."""
    rows, exclusive = len(task.texts), task.exclusive
    folds, whole = plan_folds(task.texts, task.truth, seed), task
    if validation:
        whole = task + validation
        everything = np.arange(len(whole.texts), dtype=np.int32)
        folds = [Fold(everything[:rows], everything[rows:])]
    tokens = tokenize(whole.texts)
    learner = Learner(
        tokens, whole.truth, vectors, settings, exclusive=exclusive, rows=rows, seed=seed
    )
    scored = np.concatenate([fold.held_out for fold in folds])
    truth = whole.truth[scored]
    stop = _find_stop(learner, folds, truth, exclusive, settings, progress)

    state = stop.state
    if len(folds) > 1 or (settings.uses_every_row and not validation):
        rerun = len(folds) > 1 or len(tokens.ids) <= LARGEST_RERUN
        state = _learn_every_row(learner, stop, folds[0], rerun, progress)

    # Under a softmax the best class always passes.
    thresholds = dict.fromkeys(task.classes, 0.0)
    card = Card(task.classes, thresholds, exclusive, learner.network.architecture)
    counts = task.truth.sum(axis=0).clip(min=1) if settings.balanced else None
    parts = assign_folds([whole.texts[row] for row in scored], truth, FOLDS, seed)
    evaluation = evaluate_fairly(stop.logits, truth, card, counts, parts)
    card, shifts = calibrate(stop.logits, truth, card, counts)
    weights = learner.weights(state)
    weights["dense.bias"] = weights["dense.bias"] + shifts
    _check_finite(weights)
    model = Model(replace(card, metrics=evaluation.for_card()), learner.lexicon, weights)
    return Outcome(model, evaluation, scored, len(folds), stop.passes)


def _find_stop(
    learner: Learner,
    folds: list[Fold],
    truth: Bools,
    exclusive: bool,
    settings: Settings,
    progress: Progress,
) -> _Stop:
    """Advances all folds a pass at a time, since one small fold's error is mostly noise."""
    patience = max(settings.patience, LEAST_PATIENCE // learner.steps_a_pass)
    planned = settings.passes * sum(len(fold.training) for fold in folds)
    tally = _Tally(progress, planned, 0.0, SEARCH_SHARE)
    states, best = [learner.start] * len(folds), None
    for number in range(1, settings.passes + 1):
        parts = []
        for index, fold in enumerate(folds):
            batches = tally.counting(learner.batches(fold.training), f"Pass {number}")
            states[index] = learner.advance(states[index], batches)
            parts.append(learner.logits(states[index], fold.held_out))
        logits = np.vstack(parts)
        error = _error(logits, truth, exclusive)
        if best is None or error < best.error:
            best = _Stop(error, number, logits, states[0])
        elif number - best.passes >= patience:
            break
    assert best is not None
    return best


def _error(logits: Floats, truth: Bools, exclusive: bool) -> float:
    """Brier's score at the best temperature: it follows accuracy, but is far less noisy."""
    guesses = (probabilities(logits / temperature, exclusive) for temperature in TEMPERATURES)
    return min(float(np.square(guess - truth).mean()) for guess in guesses)


def _learn_every_row(
    learner: Learner, stop: _Stop, fold: Fold, rerun: bool, progress: Progress
) -> Snapshot:
    """Starts again for as many passes as were best, or else adds one pass to the best run."""
    state, passes = (learner.start, stop.passes) if rerun else (stop.state, 1)
    rows = np.concatenate([fold.training, *[fold.held_out] * (1 if rerun else 1 + CATCH_UP)])
    tally = _Tally(progress, passes * len(rows), SEARCH_SHARE, 1.0)
    batches = (batch for _ in range(passes) for batch in learner.batches(rows))
    return learner.advance(state, tally.counting(batches, "Learning from every row"))


def _check_finite(weights: dict[str, Floats]) -> None:
    largest = np.finfo(np.float16).max  # as they are saved
    if not all((np.abs(weight) < largest).all() for weight in weights.values()):
        raise UsageError("training diverged; try a lower --learning-rate")


@dataclass(slots=True)
class _Tally:
    """Counts rows as they are learnt, over one stretch of the progress bar."""

    progress: Progress
    planned: int
    start: float
    end: float
    seen: int = 0

    def counting(self, batches: Iterator[Batch], doing: str) -> Iterator[Batch]:
        for batch in batches:
            yield batch
            self.seen += len(batch.targets)
            self.progress(doing, self.start + (self.end - self.start) * self.seen / self.planned)
