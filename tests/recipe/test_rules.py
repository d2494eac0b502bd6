import random

import pytest

from models.recipe.classes import Labelled, Mark
from models.recipe.names import repair_names
from models.recipe.numbers import repair_numbers, sort_number
from models.recipe.readings import Reading, overrule
from models.recipe.terms import label_abbreviations, label_definition
from models.recipe.variations import variations


def marked(sentence):
    return [(sentence.text[m.start : m.end], m.label) for m in sentence.marks if m.sure]


def plain(text, source="prose/news/daily"):
    return Labelled(source, "a document", text)


@pytest.mark.parametrize(
    ("text", "span", "kind", "labels"),
    [
        ("It rained in June 1944.", "June 1944", "DATE", ["date"]),
        ("It rained for three weeks.", "three weeks", "DATE", ["quantity"]),
        ("It rained the next day.", "the next day", "DATE", []),
        ("She died aged 91.", "91", "DATE", ["quantity"]),
        ("One of them fled.", "One", "CARDINAL", []),
        ("Only one ship sank.", "one", "CARDINAL", ["quantity"]),
        ("See Table 3 below.", "3", "CARDINAL", []),
        ("He fled.[12]", "12", "CARDINAL", []),
    ],
)
def test_numbers_are_sorted_into_our_classes(text, span, kind, labels):
    start = text.index(span)
    assert [mark.label for mark in sort_number(text, start, start + len(span), kind)] == labels


def test_a_year_with_an_era_is_not_a_count():
    assert repair_numbers("B.C. 52 was dry.", [Mark(5, 7, "quantity")]) == [Mark(0, 7, "date")]


def test_names_that_older_books_write_without_capitals():
    sentence = plain("After the battle of Veii the senate spared the Volsci.", "prose/history/livy")
    repair_names(sentence)
    expected = [("battle of Veii", "event"), ("senate", "organization"), ("Volsci", "people")]
    assert marked(sentence) == expected


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("We logged the mean tidal range (MTR) daily.", ["mean tidal range (MTR)"]),
        ("MTR stands for mean tidal range.", ["MTR stands for mean tidal range"]),
        ("We logged the tide (Dover) daily.", []),
    ],
)
def test_abbreviations(text, spans):
    sentence = plain(text)
    label_abbreviations(sentence)
    assert [span for span, _ in marked(sentence)] == spans


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("The low tide of the month is called a neap.", True),
        ("The mayor called for calm.", False),
        ("Patience is a virtue.", None),
    ],
)
def test_definitions(text, verdict):
    sentence = plain(text)
    label_definition(sentence)
    assert sentence.verdicts.get("definition") is verdict


def test_a_reading_overrules_the_teacher():
    sentence = Labelled("teacher", "", "Veii fell.", [Mark(0, 4, "person")], {"person", "location"})
    overrule(sentence, Reading({"person": False, "location": True}, for_validation=False))
    assert (sentence.marks, sentence.complete) == ([], {"person"})


def test_variations_keep_marks_on_their_words():
    marks = [Mark(3, 7, "date"), Mark(8, 14, "person"), Mark(20, 25, "location")]
    text = "In 1805 Nelson left Cadiz."
    sentence = Labelled("history", "", text, marks, {"date", "quantity"})
    luck = random.Random(0)
    made = [variation for _ in range(1000) for variation in variations(sentence, luck)]
    assert any("[" in v.text for v in made) and any("1805" not in v.text for v in made)
    for variation in made:
        year, *names = marked(variation)
        assert year[0].isdigit()
        assert names == [("Nelson", "person"), ("Cadiz", "location")]
