import re

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.selection import words as module
from sentfilter.selection.words import Gap, Words, spread, words_of

texts = st.lists(st.text("abAéÆж1 .,'’-_", max_size=40), min_size=1, max_size=8)


@given(texts)
def test_words_are_the_runs_of_letters_and_digits(texts):
    words = Words(texts)
    for row, text in enumerate(texts):
        places = np.arange(words.bounds[row], words.bounds[row + 1])
        expected = re.findall(r"[^\W_]+", text)
        assert words.written(places, places) == expected
        assert [words.spellings[number] for number in words.ids[places]] == expected
        assert words.count(words.is_capital)[row] == sum(word[0].isupper() for word in expected)
    assert len(set(words.spellings)) == len(words.spellings)


def test_many_long_words_over_many_blocks_are_kept_apart(monkeypatch):
    monkeypatch.setattr(module, "BLOCK", 100)
    texts = [f"internationalis{number}, and so on" for number in range(3000)]
    words = Words(texts)
    assert [words.spellings[number] for number in words.ids[:-1:4]] == [t[:-11] for t in texts]


def test_gaps():
    words = Words(["C. Caesar’s well-known men, sadly; left.", "Yes"])
    assert words.gaps[:-1].tolist() == [
        *(Gap.STOP, Gap.APOSTROPHE, Gap.SPACE, Gap.HYPHEN, Gap.SPACE),
        *(Gap.COMMA, Gap.OTHER, Gap.END, Gap.END),
    ]


def test_words_are_folded_however_their_accents_are_stored():
    assert words_of("CÆSAR, Dvořák Dvor\u030ca\u0301k") == ["caesar", "dvorak", "dvorak"]


def test_a_phrase_does_not_cross_sentences():
    words = Words(["It is new.", "York is old.", "New York is not.", "New"])
    assert words.sentences[words.find(["new", "york"])].tolist() == [2]


def test_spread():
    assert spread(np.array([5, 1, 9]), np.array([2, 0, 3])).tolist() == [5, 6, 9, 10, 11]


def test_a_lone_accent_is_no_word_of_a_name():
    assert words_of("\u0301") == []
    assert words_of("Dvor\u030ca\u0301k \u0301") == ["dvorak"]
