"""Bytes to text."""

import codecs

from sentfilter.document import Source
from sentfilter.errors import InputError, UsageError

WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


def decode(source: Source, encoding: str | None = None) -> str:
    """The source's text: in `encoding`, or else UTF-8, UTF-16 with its mark, or Windows-1252."""
    if encoding:
        return _decode_as(source, encoding)
    if source.data in (b"", codecs.BOM_UTF8, *WIDE_MARKS):
        return ""  # which Beautiful Soup would log as a failure
    from bs4 import UnicodeDammit  # slow to import, and a PDF has no use for it

    return UnicodeDammit(source.data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def _decode_as(source: Source, encoding: str) -> str:
    try:
        return source.data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise UsageError(
            f"unknown encoding {encoding!r}; try one such as cp1251 or shift_jis"
        ) from None
    except UnicodeError as error:
        raise InputError(source.name, f"not {encoding} text: {error}") from None
