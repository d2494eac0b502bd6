"""A model's classes as a table."""

from rich import box
from rich.table import Column, Table
from rich.text import Text

from sentfilter.model.card import Card
from sentfilter.rendering.palette import DIM, class_styles
from sentfilter.rendering.visible import visible

MEASURES = ("precision", "recall")


def classes_table(card: Card) -> Table:
    table = Table(
        Column("class", overflow="fold"),
        Column("the sentence..." if card.meanings else "", overflow="fold"),
        *(Column(measure, justify="right", no_wrap=True) for measure in MEASURES),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        header_style=DIM,
        border_style=DIM,
    )
    for name, style in class_styles(card.classes).items():
        measured = card.metrics.get(name, {})
        figures = (f"{measured[m]:.0%}" if m in measured else "–" for m in MEASURES)
        table.add_row(Text(visible(name), style), visible(card.meanings.get(name, "")), *figures)
    table.add_section()
    for group, members in card.groups.items():
        table.add_row(Text(visible(group), "bold"), visible(" or ".join(members)))
    return table
