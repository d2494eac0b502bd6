"""What the shell is offered. When it is offered nothing, it completes file names itself."""

import re

import typer

from sentfilter.errors import ModelError
from sentfilter.model.card import DEFAULT_MODEL, bundled_folder, read_card

SHORTEST_PREFIX = 2  # of a name that stands where a file could, since offering it hides the files


def complete_command(context: typer.Context, incomplete: str) -> list[str]:
    is_first_word = not context.params.get("paths")
    names = getattr(context.command, "others", ()) if is_first_word else ()
    return list(names) if len(incomplete) >= SHORTEST_PREFIX else []


def complete_model(incomplete: str) -> list[str]:
    names = sorted(path.stem for path in bundled_folder().glob("*.model"))
    return names if len(incomplete) >= SHORTEST_PREFIX else []


def complete_class(context: typer.Context, incomplete: str) -> list[str]:
    try:
        card = read_card(context.params.get("model") or DEFAULT_MODEL)
    except ModelError:
        return []
    earlier = re.sub(r"[^,+]*$", "", incomplete)
    return [earlier + name for name in [*card.classes, *card.groups]]
