import textwrap

import pytest

from sentfilter.document import Role
from tests.reading.texts import paragraph_texts, paragraphs, sentences

HEADING = "The Harbour Works"
BODY = [
    "The mole at the river's mouth was begun under M. Aemilius Lepidus in B.C. 179. It was a "
    "well-known danger to ships - and to their crews - for as long as it stood unfinished, and "
    "the masons who worked on it were paid by the day, in grain, out of the public store.",
    "Nobody knows when the work ended, for the records of the censors were burnt with the temple "
    "in which they lay. The harbour silted up within a century, and Gaius Julius Caesar planned "
    "another that he did not live to build, though the drawings were kept for many years.",
]


def wrapped(width, **options):
    return [textwrap.fill(text, width, **options) for text in BODY]


SHAPES = {
    "blank lines": lambda width: "\n\n".join([HEADING, *wrapped(width)]),
    "indentation": lambda width: "\n".join([HEADING, *wrapped(width, initial_indent="    ")]),
    "tabs": lambda width: "\n".join([HEADING, *wrapped(width, initial_indent="\t")]),
    "no separation": lambda width: "\n".join([HEADING, *wrapped(width)]),
    "double spacing": lambda width: "\n".join([HEADING, *wrapped(width)]).replace("\n", "\n\n"),
    "a paragraph a line": lambda _: "\n".join([HEADING, *BODY]),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_every_shape_and_width_gives_the_same_sentences(shape):
    expected = sentences("\n\n".join([HEADING, *BODY]))
    assert len(expected) == 5
    for width in range(40, 121):
        assert sentences(shape(width)) == expected, width


def test_indentation_opens_a_paragraph():
    assert paragraph_texts(SHAPES["indentation"](70)) == [HEADING, *BODY]


def test_an_indented_paragraph_of_one_full_line_stands_alone():
    expected = [
        BODY[0],
        "The censors gave this account of the work to the people of Rome:",
        BODY[1],
    ]
    text = "\n".join(textwrap.fill(part, 70, initial_indent="  ") for part in expected)
    assert paragraph_texts(text) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ["CHAPTER IV", "The Harbour Works", "The mole was finished."],
        ["Signing in", "Open the page and give your name."],
        ["eggs", "milk", "olive oil", "bread"],
        ["went to the shop", "it was shut so we walked all the way back home again", "never mind"],
        ["You will need:", "- a spade,", "- a rope", "* sand", "1. Dig", "2) Fill", "(a) Rest"],
        ["Marcus Cato", "12 Mill Road", "Ostia"],
        ["| Name | Year |", "|---|---|", "| Sulla | 82 |"],
        ["```sh", "# build it, and", "make all", "```"],
    ],
)
def test_lines_that_stand_alone(lines):
    assert paragraph_texts("\n".join(lines)) == lines


@pytest.mark.parametrize(
    "text",
    [
        "The fleet was given to the\nSenate's man.",
        "It was late,\nand we were tired\nof the road.",
        "The envoy of the eastern cities was received by Gaius Julius\nCaesar in the spring.",
        "- The Curia was built by\n  Julius Caesar",
        "They study both pre-\nand post-war trade.",
        "The story is told at length in the older\nof the two lives, for which see Marius, c.\n"
        "29. It is told again in the later one\nwith more detail.",
    ],
)
def test_lines_that_run_on(text):
    assert paragraph_texts(text) == [" ".join(text.split())]


def test_long_list_items_do_not_run_into_each_other():
    items = [f"{number}. {BODY[0][:57]}" for number in (1, 2, 3)]
    assert paragraph_texts("\n".join([*wrapped(60), "", *items]))[-3:] == items


def test_a_table_of_contents_has_an_entry_a_line():
    contents = [f"{title:<56}{page}" for page, title in enumerate(["The Mole", "The Quay"], 10)]
    found = paragraph_texts("\n".join([*contents, "", *wrapped(60)]))
    assert found[:2] == ["The Mole 10", "The Quay 11"]


def test_a_quotation_keeps_only_its_first_mark():
    text = "> So said Gaius\n> Marius. He left.\n>\n> > Did he?"
    assert paragraph_texts(text) == ["> So said Gaius Marius. He left.", "> > Did he?"]


def test_headings_have_their_role():
    text = "# Walls.\nThey fell.\n\nWhy?\n====\nBOOK II.\n\nThe Siege\n\nIt ran:\n\n- Rams\n\nEnd"
    headings = [p.text for p in paragraphs(text) if p.role == Role.HEADING]
    assert headings == ["# Walls.", "Why?", "BOOK II.", "The Siege"]


def test_a_sentence_runs_over_pages_and_their_margins_come_after_it():
    lines = wrapped(50)[1].split("\n")
    pages = ["\n".join(lines[start : start + 2]) for start in (0, 2, 4)]
    text = "".join(f"HARBOURS\n\n{page}\n\n{number}\n\n\f" for number, page in enumerate(pages, 1))
    found = paragraphs(text)
    assert [p.text for p in found] == ["HARBOURS", BODY[1], "1", "HARBOURS", "2", "HARBOURS", "3"]
    assert [p.text for p in found if p.role != Role.NOTE] == [BODY[1]]


def test_a_typeset_hyphen_goes_and_a_compound_keeps_its_own():
    text = "The well-known mole was left uncer-\n\n\ftain by the once so very well-\nknown men."
    expected = "The well-known mole was left uncertain by the once so very well-known men."
    assert paragraph_texts(text) == [expected]


def test_a_sentence_runs_over_the_gap_between_columns():
    text = wrapped(50)[1].replace("\n", "\n\n", 1)
    assert paragraph_texts(text) == [BODY[1]]
