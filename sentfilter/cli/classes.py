"""`sentfilter classes`: what a model can find, and how well."""

import click

from sentfilter.cli.options import Command, color_option, model_option
from sentfilter.model.card import read_card


@click.command(cls=Command)
@model_option()
@color_option()
def classes(model: str, color: str) -> None:
    """List a model's classes, with their measured precision and recall."""
    from sentfilter.rendering.classes import classes_table
    from sentfilter.rendering.console import make_console

    make_console(color).print(classes_table(read_card(model)))
