"""Shell completion: the script to install, and what it offers."""

import re

import click
from click.shell_completion import CompletionItem, get_completion_class

from sentfilter.errors import ModelError
from sentfilter.model.card import DEFAULT_MODEL, bundled_folder, read_card

SHELLS = ("bash", "zsh", "fish")


def print_script(context: click.Context, _: click.Parameter, shell: str | None) -> None:
    if shell and not context.resilient_parsing and (completion := get_completion_class(shell)):
        click.echo(completion(context.command, {}, "sentfilter", "_SENTFILTER_COMPLETE").source())
        context.exit()


def complete_path(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    from sentfilter.cli.app import COMMANDS, app

    is_first_word = context.command is app and not context.params.get("paths")
    return _names_or_files([str(c.name) for c in COMMANDS] if is_first_word else [], typed)


def complete_model(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    return _names_or_files(sorted(path.stem for path in bundled_folder().glob("*.model")), typed)


def complete_class(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    try:
        card = read_card(context.params.get("model") or DEFAULT_MODEL)
    except ModelError:
        return []
    last = re.split(r"[,+]", typed)[-1]
    names = (name for name in [*card.classes, *card.groups] if name.startswith(last.lower()))
    return [typed.removesuffix(last) + name for name in names]


def _names_or_files(names: list[str], typed: str) -> list[CompletionItem]:
    """A shell offers either our words or its files, so a word must be begun to hide the files."""
    begun = [CompletionItem(name) for name in names if len(typed) > 1 and name.startswith(typed)]
    return begun or [CompletionItem(typed, type="file")]
