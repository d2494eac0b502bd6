"""Cutting text that is too long to handle in one piece."""

import re
from collections.abc import Iterator

# Each matches as far as the last place of its kind, best kind first.
_PLACES = (
    r"(?s).*[a-z]{5}[.!?](?=\s+[A-Z][a-z])",  # almost surely a sentence's end
    r"(?s).*[.!?;](?=\s)",
    r"(?s).*(?=\s)",
)


def cut(text: str, start: int, end: int, longest: int) -> Iterator[tuple[int, int]]:
    """Ranges of at most `longest` characters that together make up `text[start:end]`."""
    while end - start > longest:
        earliest, latest = start + longest // 2, start + longest
        found = (re.compile(place).match(text, earliest, latest) for place in _PLACES)
        middle = next((match.end() for match in found if match), latest)
        yield start, middle
        start = middle
    yield start, end
