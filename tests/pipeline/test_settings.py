import sys

import pytest

from sentfilter.errors import UsageError
from sentfilter.pipeline.settings import parse_pages


def test_pages():
    assert parse_pages("3-40, 55,7–8") == (range(3, 41), range(55, 56), range(7, 9))
    assert parse_pages("300-") == (range(300, sys.maxsize),)


@pytest.mark.parametrize("pages", ["", "0", "4-3", "-3", "1,,2", "iv", "1-2-3", "9" * 5000])
def test_bad_pages(pages):
    with pytest.raises(UsageError, match="3-40,55"):
        parse_pages(pages)
