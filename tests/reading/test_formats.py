import gzip
import io
import random
import zipfile

import pytest

from sentfilter.document import Source
from sentfilter.errors import InputError
from sentfilter.reading import is_pdf
from tests.reading.texts import paragraph_texts


def archive(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as target:
        for name, content in members.items():
            target.writestr(name, content)
    return data.getvalue()


PAGE = "<!-- saved -->\n<!DOCTYPE html>\n<html><p>Rome fell.</p></html>"
REFUSED = {
    "docx": (archive({"a.png": "x" * 20_000, "word/document.xml": ""}), "pandoc -f docx -t plain"),
    "epub": (archive({"mimetype": "application/epub+zip"}), "pandoc -f epub"),
    "odt": (archive({"mimetype": "application/vnd.oasis.opendocument.text"}), "pandoc -f odt"),
    "rtf": (rb"{\rtf1\ansi Rome fell.}", "pandoc -f rtf"),
    "html": (PAGE, "pandoc -f html -t plain 'my file' | sentfilter"),
    "wide html": (PAGE.encode("utf-16"), "pandoc -f html"),
    "html fragment": ("<p>Rome fell.</p>\n", "pandoc -f html"),
    "doc": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "save it as .docx"),
    "gzip": (gzip.compress(b"Rome fell."), "gzip -dc 'my file' | sentfilter"),
    "zip": (archive({"a.txt": "Rome fell."}), "a binary file"),
    "random": (random.Random(1).randbytes(2000), "a binary file"),
    "short binary": (b"\x7fELF\x02\x00", "a binary file"),
    "unmarked UTF-16": ("Rome fell.".encode("utf-16le"), "--encoding utf-16le"),
}


@pytest.mark.parametrize(("content", "advice"), REFUSED.values(), ids=REFUSED)
def test_other_formats_are_refused_with_advice(content, advice):
    with pytest.raises(InputError) as refusal:
        paragraph_texts(content, name="my file")
    assert refusal.value.file == "my file"
    assert advice in refusal.value.cause


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("README.md", '<p align="center">Rome</p>'),
        ("a.txt", "The <html> tag opens a page."),
        ("a.txt", "A log with \x1b[31mcolour\x1b[0m, a bell \a and a stray \0 in it."),
        ("a.txt", "Every PDF opens with %PDF-1.7 or the like."),
    ],
)
def test_text_that_resembles_another_format_is_read(name, text):
    assert paragraph_texts(text, name=name) == [text]


def test_a_pdf_is_known_by_its_content(samples):
    data = (samples / "rome.pdf").read_bytes()
    assert is_pdf(Source("a.txt", data))
    assert is_pdf(Source("a", b"HTTP/1.1 200 OK\r\n\r\n" + data))
    assert not is_pdf(Source("a.pdf", b"Rome fell."))
