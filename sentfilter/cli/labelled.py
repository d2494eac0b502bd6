"""What `train` and `evaluate` share: the options for a labelled file, and reading one."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sentfilter.cli.messages import complain
from sentfilter.cli.options import READ

if TYPE_CHECKING:
    from sentfilter.training.labelled import LabelledFile

LabelledPath = Annotated[str, Argument(metavar="FILE")]
TextColumn = Annotated[
    str | None,
    Option(metavar="NAME", help="The column or key that holds the text.", rich_help_panel=READ),
]
LabelColumn = Annotated[
    str | None,
    Option(metavar="NAME", help="The column or key that holds the label.", rich_help_panel=READ),
]


def read_rows(
    path: str, text_column: str | None, label_column: str | None, encoding: str | None
) -> "LabelledFile":
    from sentfilter.reading.sources import load
    from sentfilter.training.labelled import Columns, read_labelled

    file = read_labelled(load(path), Columns(text_column, label_column), encoding)
    if count := file.unlabelled:
        complain(f"{file.name}: skipped {count:,} row{'s' * (count > 1)} with no label")
    return file
