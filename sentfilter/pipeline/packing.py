"""An outcome as bytes, for the cache. It is plain arrays: loading it can run no code."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from sentfilter.document import Analysis, Labels, SentenceTable
from sentfilter.pipeline.tasks import Outcome


def pack(outcome: Outcome) -> bytes:
    arrays: dict[str, NDArray[Any]] = {}
    classes: list[Sequence[str]] = []
    if analysis := outcome.analysis:
        table = analysis.table
        arrays["texts"] = _to_array("\n".join(table.texts))  # no sentence holds a line break
        arrays |= {"places": table.places, "roles": table.roles, "opens": table.opens_paragraph}
        for model, labels in enumerate(analysis.labels):
            arrays |= {f"scores{model}": labels.scores, f"spans{model}": labels.spans}
            classes.append(labels.classes)
    arrays["notes"] = _to_array(json.dumps({"warnings": outcome.warnings, "classes": classes}))
    return safetensors.numpy.save({name: np.ascontiguousarray(a) for name, a in arrays.items()})


def unpack(data: bytes) -> Outcome:
    arrays = safetensors.numpy.load(data)
    notes = json.loads(_to_text(arrays["notes"]))
    if "texts" not in arrays:
        return Outcome(None, notes["warnings"])
    texts = _to_text(arrays["texts"]).split("\n")
    table = SentenceTable(texts, arrays["places"], arrays["roles"], arrays["opens"])
    labels = tuple(
        Labels(tuple(classes), arrays[f"scores{model}"], arrays[f"spans{model}"])
        for model, classes in enumerate(notes["classes"])
    )
    return Outcome(Analysis(table, labels), notes["warnings"])


def _to_array(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(text.encode(errors="surrogatepass"), dtype=np.uint8)


def _to_text(array: NDArray[np.uint8]) -> str:
    return array.tobytes().decode(errors="surrogatepass")
