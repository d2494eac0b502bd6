"""`sentfilter [OPTIONS] [PATH]...`: its options. `filtering` does the work."""

from functools import partial
from typing import Any

import click

from sentfilter import __version__
from sentfilter.cli.completion import SHELLS, complete_class, print_script
from sentfilter.cli.options import (
    COUNT,
    color_option,
    model_option,
    option,
    reading_options,
    require_input,
)

EXAMPLES = """\b
Examples:
  sentfilter rome.pdf --class person
  sentfilter rome.pdf --about "Julius Caesar" --top 15
  sentfilter notes/ --class date+location -n
  cat report.txt | sentfilter --class numeric --json

Exit status: 0 if something was selected, 1 if nothing was, 2 on an error."""

select = partial(option, "Select")
select_count = partial(select, type=COUNT, metavar="N")
output = partial(option, "Print")
output_flag = partial(output, is_flag=True)
output_count = partial(output, type=COUNT, metavar="N")


@click.command(epilog=EXAMPLES)
@select(
    "-k",
    "--class",
    "classes",
    multiple=True,
    metavar="NAME",
    shell_complete=complete_class,
    help="Sentences of this class: person, location, date, numeric and the others that "
    "`sentfilter classes` lists. a,b is either; a+b is both.",
)
@select("--threshold", type=float, metavar="P", help="Give a class from this score, 0 to 1.")
@model_option("Select")
@select("-v", "--invert-match", is_flag=True, help="Select the other sentences.")
@select_count("-m", "--max-count", help="Stop after N sentences of each file.")
@output_flag("-n", "--line-number", help="Show each sentence's page (PDF) or line (text).")
@output_flag("-H", "--with-filename", help="Show the file's name, even if there is one.")
@output_flag("--no-filename", help="Never show the file's name.")
@output_count("-A", "--after-context", help="Add N sentences after each.")
@output_count("-B", "--before-context", help="Add N sentences before each.")
@output_count("-C", "--context", default=0, help="Add N sentences on both sides.")
@output_flag("-c", "--count", help="Print only how many were selected.")
@output_flag("-l", "--files-with-matches", help="Print only the files that have any.")
@output_flag("-q", "--quiet", "--silent", help="Print nothing; stop at the first.")
@output_flag("--json", help="JSON Lines, with classes, scores and spans.")
@output_flag("--csv", help="CSV, to correct in a spreadsheet and train on.")
@color_option("Print")
@reading_options
@click.option(
    "--completion",
    type=click.Choice(SHELLS),
    metavar="SHELL",
    is_eager=True,
    expose_value=False,
    callback=print_script,
    help="Print the completion script for bash, zsh or fish.",
)
@click.version_option(__version__, "-V", "--version", message="%(prog)s %(version)s")
def filter_sentences(**values: Any) -> int:
    """grep for meaning: print the sentences that name a person, a place, a date, a figure...

    A PATH is a PDF, a text file, a folder of them (.pdf, .txt, .md) or - for standard input,
    which is also the default. With nothing to select by, every sentence is printed.
    """
    require_input(values["paths"])
    from sentfilter.cli.filtering import run_filter

    return run_filter(values)
