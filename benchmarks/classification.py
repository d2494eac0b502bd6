"""Measures the accuracy of `sentfilter train`: python -m benchmarks.classification TASKS RESULTS

TASKS is a folder of `label<TAB>text` files such as `trec.train.tsv.gz`. Each run is added to
RESULTS as a line of JSON when it ends, and runs that are already there are not repeated.
"""

import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache, partial
from pathlib import Path
from statistics import mean
from typing import Annotated

import numpy as np
import typer

from sentfilter.model.card import bundled_folder
from sentfilter.model.vectors import BUNDLED_VECTORS, load_vectors
from sentfilter.reading.sources import load
from sentfilter.training.labelled import LabelledFile, read_labelled
from sentfilter.training.metrics import evaluate
from sentfilter.training.presets import PUBLISHED, preset
from sentfilter.training.splits import text_key
from sentfilter.training.task import scoring_task, training_task

SEEDS = range(3)
FOLDS = 10
FEW_ROWS = 150
NICTA, CLAIMS = "nicta-piboso", "pubmed-claim-strength"

Figures = dict[str, float]


def runs(tasks: Path) -> Iterator[tuple[str, Callable[[], Figures]]]:
    """Each run as `row/number`, the cheap ones first."""
    for seed in SEEDS:
        yield f"default trec/{seed}", partial(fixed_split, tasks, "trec", "default", seed)
    yield f"default {NICTA}/0", partial(fixed_split, tasks, NICTA, "default", 0)
    for name in ("trec", "subj", "sst2", NICTA, CLAIMS):
        for seed in SEEDS:
            yield f"few {name}/{seed}", partial(few_rows, tasks, name, seed)
    for name in PUBLISHED:
        for seed in SEEDS:
            yield f"{name} trec/{seed}", partial(fixed_split, tasks, "trec", name, seed)
    for name in ("sst2", "sst1"):
        yield f"default {name}/0", partial(treebank, tasks, name)
    for name in ("cr", "mpqa", "mr", "subj"):
        for fold in range(FOLDS):
            yield f"default {name}/{fold}", partial(cross_validation, tasks, name, fold)
    for name, rows in (("subj", FEW_ROWS), ("subj", 10 * FEW_ROWS), ("trec", 545), ("trec", 5452)):
        yield f"command {name} {rows}/0", partial(whole_command, tasks, name, rows)


@cache
def read(tasks: Path, name: str) -> LabelledFile:
    return read_labelled(load(str(tasks / f"{name}.tsv.gz")))


def measure(
    training: LabelledFile,
    test: LabelledFile,
    preset_name: str = "default",
    seed: int = 0,
    validation: LabelledFile | None = None,
) -> Figures:
    from sentfilter.training.fitting import fit
    from sentfilter.training.scoring import score

    task = training_task(training)
    outcome = fit(
        task,
        preset(preset_name, len(task.texts)),
        load_vectors(bundled_folder() / BUNDLED_VECTORS),
        seed=seed,
        validation=scoring_task(validation, task.classes) if validation else None,
    )
    # A small draw can lack a class. The test rows of that class then count as wrong.
    classes = tuple(sorted({*task.classes, *training_task(test).classes}))
    exam, card = scoring_task(test, classes), outcome.model.card
    scores = np.zeros(exam.truth.shape, dtype=np.float32)
    scores[:, [classes.index(name) for name in card.classes]] = score(outcome.model, exam.texts)
    card = replace(card, classes=classes, thresholds=dict.fromkeys(classes, 0.0))
    result = evaluate(scores, exam.truth, card)
    known = set(map(text_key, task.texts))
    new = np.array([text_key(text) not in known for text in exam.texts])
    return {
        "accuracy": 100 * result.accuracy,
        "weighted F1": 100 * result.weighted_f1,
        "on new texts": 100 * evaluate(scores[new], exam.truth[new], card).accuracy,
        "reported": 100 * outcome.evaluation.accuracy,
        "passes": outcome.passes,
    }


def fixed_split(tasks: Path, name: str, preset_name: str, seed: int) -> Figures:
    return measure(read(tasks, f"{name}.train"), read(tasks, f"{name}.test"), preset_name, seed)


def treebank(tasks: Path, name: str) -> Figures:
    """As in the paper: train on phrases, stop on the development set, test on sentences."""
    training, dev, test = (read(tasks, f"{name}.{p}") for p in ("train-phrases", "dev", "test"))
    return measure(training, test, validation=dev)


def cross_validation(tasks: Path, name: str, fold: int) -> Figures:
    """As in the paper, rows fall into folds at random."""
    whole = shuffled(read(tasks, f"{name}.all"), seed=0)
    rest = [row for index, row in enumerate(whole.rows) if index % FOLDS != fold]
    return measure(
        replace(whole, rows=rest), replace(whole, rows=whole.rows[fold::FOLDS]), seed=fold
    )


def few_rows(tasks: Path, name: str, seed: int) -> Figures:
    training, test = draw(tasks, name, FEW_ROWS, seed)
    return measure(training, test, seed=seed) | {"TF-IDF": tf_idf_accuracy(training, test)}


def draw(tasks: Path, name: str, rows: int, seed: int) -> tuple[LabelledFile, LabelledFile]:
    """Random training rows and the test set. Subj has none, so 2,000 other rows serve."""
    pool = shuffled(read(tasks, "subj.all" if name == "subj" else f"{name}.train"), seed)
    test = replace(pool, rows=pool.rows[-2000:]) if name == "subj" else read(tasks, f"{name}.test")
    return replace(pool, rows=pool.rows[:rows]), test


def shuffled(file: LabelledFile, seed: int) -> LabelledFile:
    return replace(file, rows=random.Random(seed).sample(file.rows, len(file.rows)))


def tf_idf_accuracy(training: LabelledFile, test: LabelledFile) -> float:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    def columns(file: LabelledFile) -> tuple[list[str], list[str]]:
        return [row.text for row in file.rows], [min(row.labels) for row in file.rows]

    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    model = make_pipeline(words, LogisticRegression(C=100, max_iter=1000)).fit(*columns(training))
    return 100 * float(model.score(*columns(test)))


def whole_command(tasks: Path, name: str, rows: int) -> Figures:
    """Runs the installed command in a process of its own, imports and report included."""
    with tempfile.TemporaryDirectory() as folder:
        labels = Path(folder, "labels.tsv.gz")
        lines = (f"{row.text}\t{min(row.labels)}\n" for row in draw(tasks, name, rows, 0)[0].rows)
        labels.write_bytes(gzip.compress("".join(["text\tlabel\n", *lines]).encode()))
        command = [sys.executable, "-m", "sentfilter", "train", str(labels), f"-o{folder}/model"]
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise SystemExit(f"training on {name} failed")
    return {
        "wall s": time.perf_counter() - start,
        "command CPU s": usage.ru_utime + usage.ru_stime,
        "peak MB": usage.ru_maxrss / 1024,
    }


def summarise(results: dict[str, Figures]) -> None:
    rows = defaultdict(list)
    for name, figures in results.items():
        rows[name.split("/")[0]].append(figures)
    for row, all_figures in rows.items():
        means = (f"{key} {mean(f[key] for f in all_figures):.2f}" for key in all_figures[0])
        print(f"{row} (runs: {len(all_figures)}): {', '.join(means)}")


def main(
    tasks: Path,
    results: Path,
    only: Annotated[list[str] | None, typer.Option(help="A pattern, such as 'few*'.")] = None,
) -> None:
    results.touch()
    done: dict[str, Figures] = dict(map(json.loads, results.read_text().splitlines()))
    for pattern in only or ["*"]:
        for name, run in runs(tasks):
            if name not in done and fnmatch(name, pattern):
                start = time.process_time()
                done[name] = run() | {"CPU s": time.process_time() - start}
                with results.open("a") as file:
                    print(json.dumps([name, done[name]]), file=file)
    summarise(done)


if __name__ == "__main__":
    typer.run(main)
