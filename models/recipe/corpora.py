"""Reads the data folder, and maps each corpus's own labels to our classes."""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from models.recipe.classes import NAMES, NUMBERS, Labelled, Mark
from models.recipe.numbers import repair_numbers, sort_number
from sentfilter.document import Paragraph
from sentfilter.splitting import split

LEFT_OUT = {"wnut17"}  # tweets, noisily labelled
ONTONOTES_NAMES = {
    "PERSON": "person",
    "GPE": "location",
    "LOC": "location",
    "FAC": "location",
    "ORG": "organization",
    "EVENT": "event",
    "WORK_OF_ART": "work",
    "LAW": "work",
}
ONTONOTES_NUMBERS = {"DATE", "TIME", "CARDINAL", "QUANTITY", "PERCENT", "MONEY"}
PARAGRAPHS_A_DOCUMENT = 20

_NO_WORK = re.compile(r"product|programlang|magazine|academicjournal|VEH")
_DIVISION = re.compile(r"(?i)(?:chapter|section|figure|fig\.|table|appendix|part|§)s? ?[\dIVX]")
_PLANET = re.compile(r"(?:the )?(?:Earth|Sun|Moon|Mars|Venus|Jupiter|Saturn|Mercury|Milky Way)")


def people_labelled(data: Path) -> Iterator[Labelled]:
    for path in sorted(data.glob("entities/*.jsonl.gz")):
        source = path.name.split(".")[0]
        for row in read_rows(path) if source not in LEFT_OUT else ():
            yield _from_corpus(f"entities/{source}", row)


def _from_corpus(source: str, row: dict[str, Any]) -> Labelled:
    text = row["text"]
    marks: list[Mark] = []
    # Only the teacher marks every count, so a corpus's silence on quantities says nothing.
    complete = set(row["annotated"]) - {"quantity"}
    for start, end, label, own_type in row["spans"]:
        if label in NUMBERS:
            marks += sort_number(text, start, end, "DATE" if own_type != "NUM" else "CARDINAL")
        else:
            marks.append(Mark(start, end, label, sure=not _NO_WORK.search(own_type)))
    if "misc" in row:  # DocRED's events and works lie somewhere among these spans
        complete |= {"event", "work"}
        for start, end in row["misc"]:
            marks += [Mark(start, end, label, sure=False) for label in ("event", "work")]
    return Labelled(source, row["doc"] or text, text, repair_numbers(text, marks), complete)


def teacher_labelled(path: Path) -> Iterator[Labelled]:
    """The sentences of passages that a spaCy pipeline labelled with OntoNotes types."""
    rows = list(read_rows(path))
    for row, sentences in zip(rows, _sentences([row["text"] for row in rows]), strict=True):
        source, offset = f"teacher/{row['source']}", 0
        for text in sentences:
            offset = row["text"].find(text, offset)
            marks = [
                mark
                for start, end, kind in row["entities"]
                if offset <= start < offset + len(text)
                for mark in from_ontonotes(text, start - offset, end - offset, kind)
            ]
            marks = repair_numbers(text, marks)
            yield Labelled(source, row["text"], text, marks, {*NAMES, *NUMBERS})
            offset += len(text)


def from_ontonotes(text: str, start: int, end: int, kind: str) -> Iterator[Mark]:
    if kind in ONTONOTES_NUMBERS:
        yield from sort_number(text, start, end, kind)
    elif kind in ONTONOTES_NAMES and not _DIVISION.match(text, start):
        label = ONTONOTES_NAMES[kind]
        sure = label != "location" or not _PLANET.fullmatch(text, start, end)
        # A highlight reads better without the article and the possessive.
        start += 4 * text.startswith("the ", start)
        end -= 2 * text.endswith(("'s", "’s"), start, end)
        yield Mark(start, end, label, sure)


def sentence_labelled(data: Path) -> Iterator[Labelled]:
    for path in sorted(data.glob("sentences/*.jsonl.gz")):
        source = f"sentences/{path.name.split('.')[0]}"
        for row in read_rows(path):
            verdicts = {name: name in row["labels"] for name in row["annotated"]}
            yield Labelled(source, row["text"], row["text"], verdicts=verdicts)


def unlabelled(data: Path) -> Iterator[Labelled]:
    for path in sorted(data.glob("prose/*/*.txt.gz")):
        source = f"prose/{path.parent.name}/{path.name.split('.')[0]}"
        paragraphs = gzip.decompress(path.read_bytes()).decode().split("\n")
        for index, sentences in enumerate(_sentences([p for p in paragraphs if p.strip()])):
            document = f"{source} {index // PARAGRAPHS_A_DOCUMENT}"
            yield from (Labelled(source, document, text) for text in sentences)


def _sentences(paragraphs: list[str]) -> list[list[str]]:
    numbered = enumerate(paragraphs)
    table, _ = split([Paragraph(" ".join(text.split()), [0], [place]) for place, text in numbered])
    grouped: list[list[str]] = [[] for _ in paragraphs]
    for text, place in zip(table.texts, table.places.tolist(), strict=True):
        grouped[place].append(text)
    return grouped


def read_rows(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)
