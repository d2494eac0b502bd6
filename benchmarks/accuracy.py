"""Score the `prose` model beside spaCy's pipelines, and print Markdown rows of F1.

    python -m benchmarks.accuracy FOLDER prose en_core_web_sm en_core_web_lg en_core_web_trf

FOLDER holds `*.jsonl.gz` files whose rows have `text`, `labels` and `annotated`: the classes for
which a missing label is a true negative. Any system but `prose` is a spaCy pipeline's name or
folder. Its entities are mapped to our classes by the rules that the recipe applies to its teacher.
"""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import spacy
import typer

import sentfilter
from models.recipe.classes import CLASSES, NAMES, NUMBERS
from models.recipe.corpora import from_ontonotes, read_rows

Row = dict[str, Any]


def main(
    folder: Path,
    systems: list[str],
    each_file: Annotated[bool, typer.Option(help="Add a row for each file.")] = False,
) -> None:
    files = {path.name.split(".")[0]: list(read_rows(path)) for path in sorted(folder.glob("*.gz"))}
    print("| |", " | ".join(CLASSES), "|\n" + "|---" * (len(CLASSES) + 1) + "|")
    for system in systems:
        classes = CLASSES if system == "prose" else (*NAMES, *NUMBERS)
        tallies = {name: _tally(system, rows, classes) for name, rows in files.items()}
        _print_row(Path(system).name, sum(tallies.values(), Counter()))
        for name, tally in tallies.items() if each_file else ():
            _print_row(f"… {name}", tally)


def _tally(system: str, rows: list[Row], classes: Iterable[str]) -> Counter[tuple[str, bool, bool]]:
    rows = [row for row in rows if set(row["annotated"]).intersection(classes)]
    answers = _label(system, [" ".join(row["text"].split()) for row in rows]) if rows else []
    return Counter(
        (name, name in row["labels"], name in given)
        for row, given in zip(rows, answers, strict=True)
        for name in row["annotated"]
    )


def _label(system: str, texts: list[str]) -> list[set[str]]:
    if system == "prose":
        sentences = sentfilter.extract(sentfilter.Text("\n".join(texts)), lines=True)
        return [set(sentence.classes) for sentence in sentences]
    pipeline = spacy.load(system, exclude=["tagger", "parser", "attribute_ruler", "lemmatizer"])
    return [
        {
            mark.label
            for entity in doc.ents
            for mark in from_ontonotes(doc.text, entity.start_char, entity.end_char, entity.label_)
            if mark.sure
        }
        for doc in pipeline.pipe(texts)
    ]


def _print_row(title: str, tally: Counter[tuple[str, bool, bool]]) -> None:
    cells = []
    for name in CLASSES:
        right, missed = tally[name, True, True], tally[name, True, False]
        f1 = 200 * right / max(2 * right + missed + tally[name, False, True], 1)
        cells.append(f"{f1:.1f}" if right + missed >= 10 else "")
    print(f"| {title} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    typer.run(main)
