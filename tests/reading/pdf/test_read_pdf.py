import sys
from concurrent.futures import ThreadPoolExecutor
from pickle import dumps, loads

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption

from sentfilter.document import ReadOptions, Role, Source
from sentfilter.errors import InputError
from sentfilter.reading.pdf import read_pdf
from tests.reading.pdf.making import FERRY, halves, pdf, read, text, texts, wrap


def book(count):
    return pdf(
        *(
            [text("Harbour Notes", y=50, size=9), text(f"The boat left on day {number}.")]
            for number in range(1, count + 1)
        )
    )


def test_a_range_of_pages_still_loses_its_running_heads():
    (paragraph,) = read(book(12), pages=(range(7, 8),))
    assert (paragraph.text, paragraph.places) == ("The boat left on day 7.", [7])


def test_ranges_are_read_once_and_in_the_order_of_the_document():
    found = read(book(12), pages=(range(11, sys.maxsize), range(2, 4), range(3, 4)))
    assert [place for paragraph in found for place in paragraph.places] == [2, 3, 11, 12]


@pytest.mark.parametrize(("span", "page"), [((5, 6), 5), ((2, 10), 9), ((4, sys.maxsize), 4)])
def test_pages_beyond_the_end_are_an_error(span, page):
    with pytest.raises(InputError, match=f"a.pdf: there is no page {page}: the PDF has 3 pages"):
        read(book(3), pages=(range(*span),))


def test_no_sentence_jumps_over_pages_that_were_left_out():
    start, rest = halves(FERRY)
    data = pdf([text(start)], [], [text(rest)])
    assert texts(data) == [FERRY]
    assert len(read(data, pages=(range(1, 2), range(3, 4)))) == 2


def test_lines_are_left_as_printed():
    found = read(pdf([text("One ends. Two is bro-\nken here.")]), lines=True)
    assert [(p.text, p.role) for p in found] == [
        ("One ends. Two is bro-", Role.LINE),
        ("ken here.", Role.LINE),
    ]


def test_the_result_is_the_same_when_tasks_are_pickled_and_run_in_threads():
    data, tasks_seen = book(70), []

    def spread(function, tasks):
        tasks_seen.extend(tasks)
        with ThreadPoolExecutor(3) as pool:
            return loads(dumps(list(pool.map(loads(dumps(function)), loads(dumps(tasks))))))

    assert read(data, map_tasks=spread) == read(data)
    assert len(tasks_seen) > 1


def test_the_first_paragraph_comes_before_the_last_page_is_read():
    extracted = []

    def counting(function, tasks):
        for task in tasks:
            extracted.extend(task.numbers)
            yield function(task)

    next(read_pdf(Source("a.pdf", book(130)), ReadOptions(), print, counting))
    assert max(extracted) < 100


def test_a_password_meant_for_another_file_does_no_harm():
    page = [text(wrap(FERRY))]
    assert texts(pdf(page), password="other") == [FERRY]
    restricted = pdf(page, encrypt=StandardEncryption("", "owner", canCopy=0))
    assert texts(restricted, password="other") == [FERRY]


@pytest.mark.parametrize("password", ["wrong", "\udcff"])
def test_a_wrong_password_is_named_as_such(password):
    with pytest.raises(InputError, match="--password given is wrong"):
        read(pdf([text("Hidden.")], encrypt="right"), password=password)
