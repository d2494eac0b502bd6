import codecs

import pytest

from sentfilter.document import Source
from sentfilter.errors import InputError, UsageError
from sentfilter.reading.decoding import decode
from tests.reading.texts import paragraphs

TEXT = "Cæsar’s envoy\n\nHe paid £40 at the gate of the\ntown — and left.\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "cp1252"), *(("\ufeff", f"utf-{form}") for form in ("8", "16le", "16be", "32le"))],
)
def test_encodings_and_line_ends_change_nothing(mark, encoding, newline):
    assert paragraphs((mark + TEXT.replace("\n", newline)).encode(encoding)) == paragraphs(TEXT)


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "utf-16le", "utf-16"])
def test_a_named_encoding_is_used(encoding):
    assert paragraphs("Рим пал.".encode(encoding), encoding=encoding)[0].text == "Рим пал."


def test_a_wrong_encoding_is_an_error_not_a_guess():
    with pytest.raises(InputError, match=r"a\.txt: not utf-8 text: .*position 1"):
        decode(Source("a.txt", b"C\xe6sar"), "utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_named(encoding):
    with pytest.raises(UsageError, match=f"unknown encoding '{encoding}'"):
        decode(Source("a.txt", b"Rome"), encoding)


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, b" \r\n"])
def test_an_empty_file_has_no_paragraphs_and_logs_nothing(data, caplog):
    assert paragraphs(data) == []
    assert not caplog.records
