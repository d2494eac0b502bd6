"""Telling PDF and plain text from the formats that would be misread as text."""

import re
import shlex

from sentfilter.document import Source
from sentfilter.errors import InputError
from sentfilter.reading.decoding import WIDE_MARKS, decode
from sentfilter.reading.sources import STANDARD_INPUT, display_name

_HEAD = 8192  # how much of a file's start is examined

_ZIP = rb"PK\x03\x04.*"
_SIGNATURES = (
    (_ZIP + rb"application/epub\+zip", "an EPUB book", "epub"),
    (_ZIP + rb"opendocument\.text", "an OpenDocument text", "odt"),
    (_ZIP + rb"word/(?:document|_rels)", "a Word document", "docx"),
    (rb"\{\\rtf", "an RTF document", "rtf"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_GZIP = b"\x1f\x8b"
# Bell, backspace and escape are left out: they turn up in logs and manual pages.
_NOT_TEXT = rb"[\x00-\x06\x0e-\x1a\x1c-\x1f\x7f]"
_PROLOGUE = r"(?:\s|<\?xml[^>]*>|<!--.*?-->)*+"
_HTML_PAGE = rf"(?is){_PROLOGUE}<(?:!doctype\s+html|html|head|body|meta|title)[\s>]"
_HTML_FRAGMENT = rf"(?is){_PROLOGUE}<(?:p|div|h[1-6]|article|section|main|table|ul)[\s>]"


def is_pdf(source: Source) -> bool:
    """Whether the content is a PDF, whatever the file is called."""
    before, header, _ = source.data[:1024].partition(b"%PDF-")
    if not header or not before.strip():
        return bool(header)
    # Readers allow rubbish before the header, but a text may merely mention it.
    return b"%%EOF" in source.data[-1024:] and b"endobj" in source.data


def plain_text(source: Source, encoding: str | None) -> str:
    """The source's text. Raises InputError if it is in some other format."""
    _refuse_documents(source)
    if not encoding and _is_binary(source.data[:_HEAD]):
        raise InputError(
            source.name,
            "a binary file, not text or PDF (for UTF-16 with no byte-order mark, "
            "give --encoding utf-16le)",
        )
    text = decode(source, encoding)
    if _is_html(source.name.lower(), text):
        raise InputError(source.name, f"an HTML page; read it with: {_pandoc(source, 'html')}")
    return text


def _refuse_documents(source: Source) -> None:
    # A ZIP archive lists its members at its end.
    edges = source.data[:_HEAD] + source.data[-_HEAD:]
    for signature, kind, pandoc_format in _SIGNATURES:
        if re.match(signature, edges, re.DOTALL):
            raise InputError(source.name, f"{kind}; read it with: {_pandoc(source, pandoc_format)}")
    if edges.startswith(_OLD_OFFICE):
        advice = "save it as .docx, then: pandoc -t plain FILE.docx | sentfilter"
        raise InputError(source.name, f"an old or locked Word or Office file; {advice}")
    if edges.startswith(_GZIP):
        raise InputError(source.name, f"compressed; read it with: {_pipe('gzip -dc', source)}")


def _is_binary(head: bytes) -> bool:
    """A stray control character does not make text binary. Random bytes have 9% of them."""
    return not head.startswith(WIDE_MARKS) and len(re.findall(_NOT_TEXT, head)) > max(
        2, len(head) / 25
    )


def _is_html(name: str, text: str) -> bool:
    head = text[:_HEAD]
    if re.match(_HTML_PAGE, head):
        return True
    if name.endswith((".html", ".htm", ".xhtml")):
        return "<" in head
    # Markdown may open with HTML.
    closes_with_tag = text[-_HEAD:].rstrip().endswith(">")
    return not name.endswith(".md") and closes_with_tag and bool(re.match(_HTML_FRAGMENT, head))


def _pandoc(source: Source, pandoc_format: str) -> str:
    return _pipe(f"pandoc -f {pandoc_format} -t plain", source)


def _pipe(command: str, source: Source) -> str:
    if source.name == display_name(STANDARD_INPUT):
        return f"... | {command} | sentfilter"
    return f"{command} {shlex.quote(source.name)} | sentfilter"
