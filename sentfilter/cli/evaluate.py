"""`sentfilter evaluate`: how well a model does on labelled sentences."""

import sys
from typing import Annotated

from typer import Option

from sentfilter.cli.labelled import LabelColumn, LabelledPath, TextColumn, read_rows
from sentfilter.cli.options import ColorOption, Encoding, ModelOption
from sentfilter.model.card import DEFAULT_MODEL, read_card


def evaluate(
    file: LabelledPath,
    model: ModelOption = DEFAULT_MODEL,
    as_json: Annotated[bool, Option("--json", help="Print the report as one object.")] = False,
    color: ColorOption = "auto",
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    encoding: Encoding = None,
) -> None:
    """Score a model on labelled sentences.

    FILE is laid out as for `sentfilter train`.
    """
    from sentfilter.model.storage import load_model
    from sentfilter.rendering.console import make_console
    from sentfilter.rendering.records import json_line
    from sentfilter.rendering.report import report, report_record
    from sentfilter.training.task import scoring_task

    card = read_card(model)
    labelled = read_rows(file, text_column, label_column, encoding)
    task = scoring_task(labelled, card.classes, card.groups)

    from sentfilter.training.scoring import examine  # spaCy is slow to load, so errors come first

    evaluation = examine(load_model(card), task)
    if as_json:
        sys.stdout.write(json_line(report_record(evaluation, labelled.rows)))
    else:
        console = make_console(color)
        title = f"{model} on the {evaluation.rows:,} rows of {labelled.name}"
        console.print(report(title, evaluation, labelled.rows, console.width))
