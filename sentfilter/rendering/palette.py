"""A colour for each class. All are mid-tones, which show on dark and on light backgrounds."""

from collections.abc import Sequence
from itertools import cycle

from rich.style import Style

CLASS_COLORS = {
    "person": "hot_pink3",
    "location": "chartreuse4",
    "organization": "dodger_blue1",
    "date": "dark_orange3",
    "quantity": "turquoise4",
    "event": "medium_orchid",
    "work": "dark_goldenrod",
    "definition": "indian_red",
    "abbreviation": "light_slate_grey",
}
ABOUT = Style(color=CLASS_COLORS["person"], bold=True, underline=True)
DIM = Style(dim=True)
FILE = Style(bold=True, underline=True)


def class_styles(classes: Sequence[str]) -> dict[str, Style]:
    """A bundled class has the same colour in any model; other classes take the colours left."""
    spare = [color for name, color in CLASS_COLORS.items() if name not in classes]
    colors = cycle(spare or CLASS_COLORS.values())
    return {
        name: Style(color=CLASS_COLORS.get(name) or next(colors), bold=True) for name in classes
    }
