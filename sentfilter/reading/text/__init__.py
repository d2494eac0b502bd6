"""Plain text and Markdown to paragraphs that know their lines."""

from collections.abc import Callable, Iterator

from sentfilter.document import Paragraph, ReadOptions, Role, Source
from sentfilter.errors import InputError
from sentfilter.reading.formats import plain_text
from sentfilter.reading.text.lines import parse_lines, raw_lines
from sentfilter.reading.text.paragraphs import assemble

# Under `--lines` a line cannot be cut, and the model must take it whole.
LONGEST_WHOLE_LINE = 5_000_000  # characters


def read_text(
    source: Source, options: ReadOptions, warn: Callable[[str], None]
) -> Iterator[Paragraph]:
    """The paragraphs of a text file, in order."""
    text = plain_text(source, options.encoding)
    if options.pages:
        warn("--pages applies only to PDFs, so all of this text was read")
    return _one_each(source.name, text) if options.lines else assemble(parse_lines(text))


def _one_each(name: str, text: str) -> Iterator[Paragraph]:
    for number, line, is_cut in raw_lines(text, LONGEST_WHOLE_LINE):
        if is_cut:
            limit = f"{LONGEST_WHOLE_LINE:,} characters, the limit under --lines"
            raise InputError(name, f"line {number} has more than {limit}")
        if words := line.split():
            yield Paragraph(" ".join(words), (0,), (number,), Role.LINE)
