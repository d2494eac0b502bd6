"""Labelled rows that stand one to a line: JSON Lines, and the layouts of fastText and TREC."""

import json
import re
from collections.abc import Callable, Iterator, Sequence

from sentfilter.training.labelled.rows import NO_CLASS, BadFile, Cells, Columns

TREC_CLASSES = {
    "ABBR": "abbreviation",
    "DESC": "description",
    "ENTY": "entity",
    "HUM": "person",
    "LOC": "location",
    "NUM": "numeric",
}
LINES_SAMPLED = 20

_JSON = re.compile(r'\{\s*"')
_JSON_ARRAY = re.compile(r'\s*\[\s*\{\s*"')
_FASTTEXT = re.compile(r"(?<!\S)__label__(\S+)", re.IGNORECASE)
_TREC = re.compile(rf"({'|'.join(TREC_CLASSES)}):\w+(?:\s+|$)", re.IGNORECASE)

Lines = Sequence[tuple[int, str]]


def read_lines(text: str, columns: Columns) -> Iterator[Cells] | None:
    """The rows, if most of the opening lines are in one of these layouts."""
    stripped = (line.strip() for line in re.split(r"\r\n?|\n", text))
    lines = [(number, line) for number, line in enumerate(stripped, start=1) if line]

    def mostly(fits: Callable[[str], object]) -> bool:
        sample = lines[:LINES_SAMPLED]
        return 2 * sum(bool(fits(line)) for _, line in sample) > len(sample)

    if _JSON_ARRAY.match(text):
        raise BadFile("one JSON array, not JSON Lines; jq -c '.[]' converts it")
    if mostly(_JSON.match):
        return (_json_cells(number, line, columns) for number, line in lines)
    if mostly(_FASTTEXT.search):
        return (_fasttext_cells(*line) for line in lines)
    # A table whose labels are TREC's fine classes has a header and tabs.
    if mostly(lambda line: _TREC.match(line) and "\t" not in line):
        return (_trec_cells(*line) for line in lines)
    return None


def _json_cells(number: int, line: str, columns: Columns) -> Cells:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise BadFile(f"row {number} is not a JSON object")
    if not (places := columns.find(list(record))):
        raise BadFile(f"row {number} has {columns.missing_from(list(record))}")
    text, label = (list(record.values())[place] for place in places)
    labels = label if isinstance(label, list) else [] if label is None else [label]
    if not isinstance(text, str | None) or not all(
        isinstance(x, str | int | float) for x in labels
    ):
        raise BadFile(f"row {number} needs a string as its text, and a label or a list of labels")
    return Cells(number, text or "", NO_CLASS if label == [] else "|".join(map(str, labels)))


def _fasttext_cells(number: int, line: str) -> Cells:
    return Cells(number, _FASTTEXT.sub("", line), "|".join(_FASTTEXT.findall(line)))


def _trec_cells(number: int, line: str) -> Cells:
    if not (label := _TREC.match(line)):
        raise BadFile(f"row {number} does not start with a label such as HUM:ind")
    return Cells(number, line[label.end() :], TREC_CLASSES[label[1].upper()])
