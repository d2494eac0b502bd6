import subprocess
import sys

import pytest

from tests.reading.texts import paragraphs, sentences

ENVOY = ["Cæsar’s envoy paid £40 at Besançon.", "Nobody kept the receipt."]

# The separator, the sentences and the encoding of each file.
CASES = {
    "opening quotes": (
        " ",
        ['"Bring the ladder."', '"It is too short."', '"Then bring the other one."'],
        "ascii",
    ),
    "citations": (
        " ",
        [
            "Moss et al. [2011] measured the tide at three piers.",
            "The results are in Fig. 4 of their report.",
        ],
        "ascii",
    ),
    "Roman names, eras and note marks": (
        " ",
        [
            "The fleet was given to Cn. Pompeius in 67 B.C. by a special law.",
            "He cleared the sea in one summer.[12]",
            "The war ended in A.D. 14.",
            "Tiberius then took over.",
        ],
        "ascii",
    ),
    "markup stays text": (
        "\n\n",
        [
            "The clerk wrote [sic] and [/b] and :smile: in the margin.",
            "=SUM(A1:A9) was all that the next page said.",
        ],
        "ascii",
    ),
    "headings": (
        "\n\n",
        ["CHAPTER IV", "The Harbour Works", "The mole was finished in spring."],
        "ascii",
    ),
    "Windows code page": (" ", ENVOY, "cp1252"),
    "Notepad's Unicode": (" ", ENVOY, "utf-16"),
    "short UTF-8": (" ", ["Entry costs ₡1000 a head."], "utf-8"),
}


@pytest.mark.parametrize(("separator", "expected", "encoding"), CASES.values(), ids=CASES)
def test_small_files_give_exactly_their_sentences(separator, expected, encoding):
    assert sentences(f"{separator.join(expected)}\n".encode(encoding)) == expected


def test_line_breaks_inside_sentences():
    text = "The kiln must cool for a full day before\nanyone opens the door. Glazed pots go\n"
    assert sentences(f"{text}on the top shelf.\n") == [
        "The kiln must cool for a full day before anyone opens the door.",
        "Glazed pots go on the top shelf.",
    ]


def test_pages_of_a_text_cannot_be_chosen():
    warnings = []
    assert len(paragraphs("One.\n\nTwo.", warnings=warnings, pages=(range(1, 2),))) == 2
    assert warnings == ["--pages applies only to PDFs, so all of this text was read"]


def test_importing_the_reader_loads_no_heavy_library():
    heavy = {"bs4", "spacy", "pypdfium2", "pdfminer"}
    code = f"import sys, sentfilter.reading; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
