"""`sentfilter [OPTIONS] [PATH]...`: its options. `filtering` does the work."""

from functools import partial
from typing import Annotated

import typer
from typer import Option

from sentfilter import __version__
from sentfilter.cli import options
from sentfilter.cli.completion import complete_class
from sentfilter.model.card import DEFAULT_MODEL, read_card

EXAMPLES = """\b
Examples:
  sentfilter rome.pdf --class person
  sentfilter rome.pdf --about "Julius Caesar" --top 15
  sentfilter notes/ --class date+location -n
  cat report.txt | sentfilter --class numeric --json

Exit status: 0 if something was selected, 1 if nothing was, 2 on an error."""

Select = partial(Option, rich_help_panel="Select")
Print = partial(Option, rich_help_panel="Print")
Context = partial(Print, min=0, metavar="N")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"sentfilter {__version__}")
        raise typer.Exit


def filter_sentences(
    context: typer.Context,
    paths: options.Paths = None,
    classes: Annotated[
        list[str] | None,
        Select(
            "-k",
            "--class",
            metavar="NAME",
            autocompletion=complete_class,
            help="Sentences of this class: person, location, date, numeric and the others that "
            "`sentfilter classes` lists. a,b is either; a+b is both.",
        ),
    ] = None,
    about: Annotated[
        list[str] | None,
        Select(
            metavar="NAME",
            help="Sentences that refer to this person, place or organization. Repeat for either.",
        ),
    ] = None,
    no_pronouns: Annotated[
        bool, Select("--no-pronouns", help="With --about, do not follow he, she, his and her.")
    ] = False,
    top: Annotated[
        int | None, Select(min=1, metavar="N", help="Keep the N that best sum up the selection.")
    ] = None,
    threshold: Annotated[
        float | None, Select(metavar="P", help="Give a class from this score, 0 to 1.")
    ] = None,
    invert: Annotated[bool, Select("-v", "--invert-match", help="Select the others.")] = False,
    max_count: Annotated[
        int | None, Select("-m", "--max-count", min=0, metavar="N", help="Stop after N in a file.")
    ] = None,
    with_place: Annotated[
        bool, Print("-n", "--line-number", help="Show the page (PDF) or the line (text).")
    ] = False,
    with_file: Annotated[
        bool, Print("-H", "--with-filename", help="Always name the file.")
    ] = False,
    no_filename: Annotated[bool, Print("--no-filename", help="Never name the file.")] = False,
    after: Annotated[
        int | None, Context("-A", "--after-context", help="Add N sentences after each.")
    ] = None,
    before: Annotated[
        int | None, Context("-B", "--before-context", help="Add N sentences before each.")
    ] = None,
    around: Annotated[int | None, Context("-C", "--context", help="Add N on both sides.")] = None,
    count: Annotated[bool, Print("-c", "--count", help="Print only how many.")] = False,
    files: Annotated[
        bool, Print("-l", "--files-with-matches", help="Print only the files that have any.")
    ] = False,
    quiet: Annotated[bool, Print("-q", "--quiet", "--silent", help="Print nothing.")] = False,
    json: Annotated[bool, Print("--json", help="JSON Lines, with scores and spans.")] = False,
    csv: Annotated[bool, Print("--csv", help="CSV, to correct and to train on.")] = False,
    pages: options.Pages = None,
    lines: options.Lines = False,
    password: options.Password = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
    no_cache: options.NoCache = False,
    model: options.ModelOption = DEFAULT_MODEL,
    color: options.ColorOption = "auto",
    _version: Annotated[
        bool,
        Option("-V", "--version", is_eager=True, callback=_print_version, help="Show the version."),
    ] = False,
) -> int:
    """grep for meaning: print the sentences that name a person, a place, a date, a figure...

    A PATH is a PDF, a text file, a folder of them (.pdf, .txt, .md) or - for standard input,
    which is also the default. With nothing to select by, every sentence is printed.
    """
    sources = options.paths_or_standard_input(context, paths)
    from sentfilter.cli.documents import Reading
    from sentfilter.cli.filtering import Printing, run_filter
    from sentfilter.selection.by_class import parse_classes
    from sentfilter.selection.query import Query

    card = read_card(model)
    query = Query(
        card,
        classes=parse_classes(classes or (), card),
        threshold=threshold,
        about=tuple(about or ()),
        pronouns=not no_pronouns,
        top=top,
        invert=invert,
        max_count=max_count,
        before=(around or 0) if before is None else before,
        after=(around or 0) if after is None else after,
    )
    reading = Reading(sources, pages, lines, password, encoding, jobs, no_cache)
    names_files = (with_file or reading.has_several_files) and not no_filename
    printing = Printing(names_files, with_place, count, files, quiet, json, csv, color)
    return run_filter(query, reading, printing)
