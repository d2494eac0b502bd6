"""`sentfilter train`: a model of a user's own classes."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from sentfilter.cli.labelled import LabelColumn, LabelledPath, TextColumn, read_rows
from sentfilter.cli.options import ColorOption, Encoding
from sentfilter.errors import UsageError

WIDEST_FILTER = 15

Preset = Literal[
    "default", "one-hot", "kim-rand", "kim-static", "kim-non-static", "kim-multichannel"
]


def _tuning(metavar: str, text: str, **limits: Any) -> Any:
    return Option(metavar=metavar, help=text, rich_help_panel="Tune the preset", **limits)


def train(
    file: LabelledPath,
    output: Annotated[
        Path, Option("-o", "--output", metavar="PATH", help="Where to write the model.")
    ],
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    test: Annotated[
        str | None, Option(metavar="FILE", help="Report on these rows, which are never trained on.")
    ] = None,
    validation: Annotated[
        str | None, Option(metavar="FILE", help="Choose when to stop on these rows.")
    ] = None,
    seed: Annotated[
        int, Option(metavar="N", min=0, max=2**31 - 1, help="The same seed gives the same model.")
    ] = 0,
    preset: Annotated[
        Preset,
        Option(
            metavar="NAME",
            help="Also one-hot, kim-rand, kim-static, kim-non-static or kim-multichannel.",
        ),
    ] = "default",
    color: ColorOption = "auto",
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    encoding: Encoding = None,
    epochs: Annotated[int | None, _tuning("N", "The most passes over the rows.", min=1)] = None,
    batch_size: Annotated[int | None, _tuning("N", "Rows in a step.", min=1)] = None,
    learning_rate: Annotated[float | None, _tuning("R", "The optimizer's rate.")] = None,
    dropout: Annotated[float | None, _tuning("P", "Of the pooled features.")] = None,
    widths: Annotated[str | None, _tuning("3,4,5", "Words that a filter spans.")] = None,
    filters: Annotated[int | None, _tuning("N", "Filters of each width.", min=1, max=1000)] = None,
) -> None:
    """Train a model on your own labelled sentences.

    FILE is CSV or TSV with a text and a label column, JSON Lines, or fastText's or TREC's lines,
    and may be gzipped. Write a|b for two labels and none for no class. Rows with an empty label
    are skipped.
    """
    from sentfilter.cli.training import Job, run_training
    from sentfilter.training.output import check_output

    if learning_rate is not None and not 0 < learning_rate <= 100:
        raise UsageError("--learning-rate must be above 0, and 100 at most")
    if dropout is not None and not 0 <= dropout < 1:
        raise UsageError("--dropout must be at least 0 and below 1")
    changes = {
        "passes": epochs,
        "batch_size": batch_size,
        "learning_rate": learning_rate,
        "dropout": dropout,
        "widths": None if widths is None else _parse_widths(widths),
        "filters": filters,
    }
    check_output(output, filter(None, (file, validation, test)), force=force)
    how = text_column, label_column, encoding
    labelled = read_rows(file, *how)
    stopping = None if validation is None else read_rows(validation, *how)
    testing = None if test is None else read_rows(test, *how)
    job = Job(labelled, stopping, testing, preset, changes, seed)
    run_training(job, output, force=force, color=color)


def _parse_widths(text: str) -> tuple[int, ...]:
    allowed = {str(width) for width in range(1, WIDEST_FILTER + 1)}
    widths = [part.strip() for part in text.split(",")]
    if not allowed.issuperset(widths):
        raise UsageError(f"--widths takes numbers from 1 to {WIDEST_FILTER}, such as 3,4,5")
    return tuple(sorted(set(map(int, widths))))
