"""Model-labelled verdicts: a large language model read these sentences against our definitions.

`readings.tsv.gz` holds no text. Each row has a sentence's key, the classes that it has, those
that it lacks, and 1 if it was drawn at random for validation. The other rows were drawn where an
early model was in doubt or differed from the teacher.
"""

import gzip
import hashlib
from pathlib import Path
from typing import NamedTuple

from models.recipe.classes import Labelled


class Reading(NamedTuple):
    verdicts: dict[str, bool]
    for_validation: bool


def key_of(text: str) -> str:
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:12]


def load_readings() -> dict[str, Reading]:
    rows = gzip.decompress(Path(__file__).with_name("readings.tsv.gz").read_bytes()).decode()
    readings = {}
    for key, has, lacks, for_validation in (row.split("\t") for row in rows.splitlines()):
        verdicts = dict.fromkeys(has.split(), True) | dict.fromkeys(lacks.split(), False)
        readings[key] = Reading(verdicts, for_validation == "1")
    return readings


def overrule(sentence: Labelled, reading: Reading) -> None:
    """A reading outranks the teacher and the rules, but cannot say which words it means."""
    for name, verdict in reading.verdicts.items():
        sentence.verdicts[name] = verdict
        if not verdict:
            sentence.marks = [mark for mark in sentence.marks if mark.label != name]
            sentence.complete.add(name)
        elif not any(mark.label == name and mark.sure for mark in sentence.marks):
            sentence.complete.discard(name)
            sentence.marks = [mark for mark in sentence.marks if mark.label != name]
