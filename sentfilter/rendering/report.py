"""What `train` and `evaluate` say about a model."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Column, Table
from rich.text import Text

from sentfilter.rendering.palette import DIM, class_styles
from sentfilter.rendering.visible import visible
from sentfilter.training.labelled import NO_CLASS, Row
from sentfilter.training.metrics import Evaluation

LONGEST_QUOTE = 200  # characters of a disputed row
COMMONEST_MISTAKES = 12


def report(title: str, evaluation: Evaluation, rows: Sequence[Row], width: int) -> RenderableType:
    """Figures for each class, confusions and disputed rows. `rows` are those that were scored."""
    styles = class_styles(list(evaluation.classes)) | {NO_CLASS: DIM}
    parts: list[RenderableType] = [
        Text(visible(title), "bold"),
        Text(f"Accuracy {evaluation.accuracy:.1%}, macro-F1 {evaluation.macro_f1:.1%}\n"),
        _scores(evaluation, styles),
        Text("\nConfusion", "bold"),
        _confusion(evaluation.confusion, styles, width),
    ]
    if evaluation.disputes:
        parts += [Text("\nMost disputed rows", "bold"), _disputes(evaluation, rows, styles)]
    return Group(*parts)


def report_record(evaluation: Evaluation, rows: Sequence[Row]) -> dict[str, Any]:
    """The same for `--json`."""
    return {
        "rows": evaluation.rows,
        "accuracy": evaluation.accuracy,
        "macro_f1": evaluation.macro_f1,
        "weighted_f1": evaluation.weighted_f1,
        "classes": {name: score._asdict() for name, score in evaluation.classes.items()},
        "confusion": evaluation.confusion,
        "disputed": [
            {
                "row": rows[position].number,
                "text": rows[position].text,
                "label": given,
                "predicted": predicted,
                "confidence": round(confidence, 4),
            }
            for position, given, predicted, confidence in evaluation.disputes
        ],
    }


def _scores(evaluation: Evaluation, styles: dict[str, Style]) -> Table:
    table = _table(_words("class"), *map(_figures, ("precision", "recall", "F1", "rows")))
    for name, (precision, recall, f1, support) in evaluation.classes.items():
        shares = (f"{share:.1%}" if support else "–" for share in (precision, recall, f1))
        table.add_row(_names([name], styles), *shares, f"{support:,}")
    return table


def _confusion(counts: dict[str, dict[str, int]], styles: dict[str, Style], width: int) -> Table:
    """A square if it fits, and otherwise a list of the commonest mistakes."""
    corner = "label \\ model"
    digits = len(str(max(max(row.values()) for row in counts.values())))
    needed = max(map(len, [corner, *counts])) + sum(max(len(name), digits) + 1 for name in counts)
    if needed > width:
        table = _table(_words("label"), _words("model"), _figures("rows"))
        for count, right, predicted in sorted(_mistakes(counts), reverse=True)[:COMMONEST_MISTAKES]:
            table.add_row(_names([right], styles), _names([predicted], styles), f"{count:,}")
        return table
    table = _table(_words(corner), *(_figures(visible(name)) for name in counts))
    if needed + 2 * len(counts) > width:
        table.padding = (0, 0)
    for right, row in counts.items():
        cells = (
            Text(str(count), "bold" if predicted == right else "" if count else DIM)
            for predicted, count in row.items()
        )
        table.add_row(_names([right], styles), *cells)
    return table


def _mistakes(counts: dict[str, dict[str, int]]) -> Iterator[tuple[int, str, str]]:
    for right, row in counts.items():
        yield from (
            (count, right, other) for other, count in row.items() if count and other != right
        )


def _disputes(evaluation: Evaluation, rows: Sequence[Row], styles: dict[str, Style]) -> Table:
    table = _table(
        _figures("row"), _words("label"), _words("model"), _figures("sure"), _words("text")
    )
    for position, given, predicted, confidence in evaluation.disputes:
        quote = Text(visible(rows[position].text))
        quote.truncate(LONGEST_QUOTE, overflow="ellipsis")
        names = _names(given, styles), _names(predicted, styles)
        table.add_row(str(rows[position].number), *names, f"{confidence:.0%}", quote)
    return table


def _names(names: Sequence[str], styles: dict[str, Style]) -> Text:
    return Text("\n").join(Text(visible(name), styles[name]) for name in names or [NO_CLASS])


def _words(header: str) -> Column:
    return Column(header, overflow="fold")


def _figures(header: str) -> Column:
    return Column(header, justify="right", no_wrap=True)


def _table(*columns: Column) -> Table:
    return Table(
        *columns,
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        header_style=DIM,
        border_style=DIM,
    )
