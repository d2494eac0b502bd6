from hypothesis import given

from sentfilter.selection.names.mentions import Kind
from tests.selection.marked import documents, surveyed


def names(marked, kind=Kind.PERSON):
    survey = surveyed(marked)
    mentions = survey.mentions.of_kind(kind)
    return survey.words.written(mentions.firsts, mentions.lasts)


def test_a_missed_or_mistaken_name_is_outvoted():
    text = "[Sulla] came.\n" * 3 + "Then Sulla left.\nThey feared <Sulla>."
    assert names(text) == ["Sulla"] * 5


def test_a_common_word_is_not_voted_a_name():
    assert names("[Rose] came.\nRose petals fell, a rose by a rose by a rose.") == ["Rose"]


def test_a_name_has_no_article_possessive_or_opening_word():
    text = "[Opposite Pompey] stood [Caesar's] men, opposite {the Tenth Legion's} camp."
    assert names(text) == ["Pompey", "Caesar"]
    assert names(text, Kind.ORGANIZATION) == ["Tenth Legion"]


def test_neighbours_are_separate_names():
    assert names("[Brutus and Cassius] met [Casca], [Cinna].") == [
        *("Brutus", "Cassius", "Casca", "Cinna")
    ]


def test_an_initial_joins_its_name_but_an_era_does_not():
    assert names("In 90 B.C. [Marius] met L. [Caesar].") == ["Marius", "L. Caesar"]


@given(documents)
def test_mentions_are_in_order_and_within_sentences(text):
    survey = surveyed(text)
    firsts, lasts = survey.mentions.firsts, survey.mentions.lasts
    assert (firsts <= lasts).all() and (lasts[:-1] < firsts[1:]).all()
    assert (survey.words.sentences[firsts] == survey.words.sentences[lasts]).all()
