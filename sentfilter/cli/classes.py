"""`sentfilter classes`: what a model can find, and how well."""

from sentfilter.cli.options import ColorOption, ModelOption
from sentfilter.model.card import DEFAULT_MODEL, read_card


def classes(model: ModelOption = DEFAULT_MODEL, color: ColorOption = "auto") -> None:
    """List a model's classes, with their measured precision and recall."""
    from sentfilter.rendering.classes import classes_table
    from sentfilter.rendering.console import make_console

    make_console(color).print(classes_table(read_card(model)))
