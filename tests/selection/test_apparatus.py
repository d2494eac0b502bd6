import pytest

from tests.selection.marked import surveyed

PROSE = "The army was slow to move in the spring of that year, and the roads were bad.\n" * 3


def asides(text):
    return "".join("x" if is_aside else "-" for is_aside in surveyed(text).is_apparatus)


@pytest.mark.parametrize(
    ("text", "is_sentence"),
    [
        ("The army went home.", True),
        ("“The army went home.”¹²", True),
        ("The army goes home", False),
        ("THE ARMY GOES HOME.", False),
        ("Armies, size of, 12, 40, 71.", False),
        ("See below.", False),
    ],
)
def test_what_reads_as_a_sentence(text, is_sentence):
    assert surveyed(text).is_sentence.tolist() == [is_sentence]


def test_contents_end_where_prose_resumes_and_an_index_runs_to_the_end():
    text = f"# Contents\nThe kings of the city, 3.\n\n{PROSE}# INDEX.\n# A.\nArmy, its size, 4."
    assert asides(text) == "xx---xxx"


def test_references_need_a_heading_to_end():
    assert asides(f"{PROSE}# References\n{PROSE}# Appendix\n{PROSE}") == "---xxxx----"


def test_a_bracketed_note_runs_until_it_closes():
    assert asides(f"[Footnote 1: It is long.\n\nIt goes on.]\n\n{PROSE}") == "xx---"
    assert asides(f"[Illustration: A map.]\n{PROSE}\nIt ended.[12]") == "x----"
    assert asides(f"[3] It is short.\nIt ends.\n\n{PROSE}") == "xx---"


def test_the_wrapping_of_each_ebook_is_set_aside():
    book = (
        "Anyone may copy this.\n\n*** START OF THE PROJECT GUTENBERG EBOOK ***\n\n"
        f"{PROSE}\n*** END OF THE PROJECT GUTENBERG EBOOK ***\n\nDonations are welcome.\n\n"
    )
    assert asides(book * 2) == "xx---xx" * 2
