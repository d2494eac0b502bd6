"""What the bundled model must get right, in sentences that no corpus has."""

import pytest

import sentfilter

WEAK = pytest.mark.xfail(reason="a weak spot that the model card names", strict=True)


def read(text):
    (sentence,) = sentfilter.extract(sentfilter.Text(text), lines=True)
    return sentence


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        pytest.param(
            "Washington crossed the river with his men before dawn.", "person", marks=WEAK
        ),
        ("They rode to Washington through the rain.", "location"),
        ("The harvest was ruined in May.", "date"),
        ("The harvest may be ruined.", ""),
        ("May we come in?", ""),
        pytest.param("Exports fell by a third.", "quantity", marks=WEAK),
        ("The third attempt failed as well.", ""),
        ("The results are shown in Table 3.", ""),
        ("Schools were closed because of COVID-19.", ""),
        ("One of them never came back.", ""),
        ("The siege lasted eleven months.", "quantity"),
        ("He sailed the next day.", ""),
        ("The town was burnt in 146 B.C. and never rebuilt.", "date"),
        ("In 58 he was made governor.", "date"),
        ("The wall was built in the twelfth century.", "date"),
        ("The bridge gave way.[14]", ""),
        ("The Gauls were afraid of the Roman army.", ""),
        ("The Senate refused to listen.", "organization"),
        ("The Tenth Legion stood firm.", "organization"),
        ("Her grandfather fought in the Crimean War.", "event"),
        ("He had never read the Iliad.", "work"),
        ("The factory was fined under the Clean Water Act.", "work"),
        ("An isthmus is a narrow strip of land that joins larger areas.", "definition"),
        ("This slow wearing away of rock is called erosion.", "definition"),
        ("The general called for more wine.", ""),
        ("We measured the mean tidal range (MTR) at each pier.", "abbreviation"),
        # Names that no list holds, told apart by their context alone.
        ("Quarvennius said that he would not pay.", "person"),
        ("The fleet wintered at Quarvennia.", "location"),
        ("She works as an engineer at Brellmoor Holdings Ltd.", "organization"),
        ("CÆSAR'S reply was brief.", "person"),
    ],
)
def test_classes(text, classes):
    assert " ".join(read(text).classes) == classes


def test_highlights_are_the_words_that_earn_each_class():
    sentence = read("In 1815 Arthur Wellesley left Brussels with forty officers.")
    assert [(sentence.text[span.start : span.end], span.label) for span in sentence.spans] == [
        ("1815", "date"),
        ("Arthur Wellesley", "person"),
        ("Brussels", "location"),
        ("forty", "quantity"),
    ]
