from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.vocab import Vocab

from sentfilter.splitting import lexicon, tokenize
from sentfilter.splitting.lexicon import LONGEST_CHUNK, Lexicon
from sentfilter.splitting.tokenizer import build_tokenizer

PARTS = ["Rome", "word", "Cn", "etc", "B.C", "s", "n't", "ll", "44", "km", *".,'’\"()[]_*-—?"]
chunks = st.lists(st.sampled_from(PARTS), min_size=1, max_size=6).map("".join)
PLAIN_TOKENIZER = build_tokenizer(Vocab())


def words_of(tokens):
    return [[tokens.words[i] for i in tokens.ids[a:b]] for a, b in pairwise(tokens.bounds)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("summer.[12]", "summer . [ 12 ]"),
        ("Rome--and Rome—and", "Rome -- and Rome — and"),
        ("_Gaul_ **bold**", "_ Gaul _ ** bold **"),
        ("(44 B.C.), 44-49", "( 44 B.C. ) , 44 - 49"),
        ("CÆSAR'S Cæsar’s. don't", "CÆSAR 'S Cæsar ’s . do n't"),
        ("(Cn. Sex. M. Piso et al., Fig.3", "( Cn. Sex. M. Piso et al. , Fig. 3"),
        ("then—Mr. Bell, Ph.D.", "then — Mr. Bell , Ph.D."),
        ("$1,000.50 5% 10km 1990s 19th 3/4 12:30", "$ 1,000.50 5 % 10 km 1990s 19th 3/4 12:30"),
        ("O'Neil AT&T and/or 10⁶ 30°C.", "O'Neil AT&T and / or 10⁶ 30 ° C ."),
        ("(https://example.org/a?b=1).", "( https://example.org/a?b=1 ) ."),
        ("cafe\u0301, wait...", "cafe\u0301 , wait ..."),
    ],
)
def test_marks_come_apart_and_abbreviations_keep_their_stop(text, expected):
    assert words_of(tokenize([text])) == [expected.split()]


def test_an_empty_text_has_no_tokens():
    assert words_of(tokenize(["", "a", " \n"])) == [[], ["a"], []]
    assert words_of(tokenize([])) == []


def test_a_very_long_chunk_is_one_token():
    marks = "!?" * LONGEST_CHUNK
    assert words_of(tokenize([f"a {marks} b"])) == [["a", marks, "b"]]


@given(st.lists(st.text(st.characters() | st.sampled_from(" \t\n.'\0\ud800"))))
def test_tokens_are_all_of_the_text_and_stand_where_they_say(texts):
    tokens = tokenize(texts)
    assert len(set(tokens.words)) == len(tokens.words)
    for text, words, first in zip(texts, words_of(tokens), tokens.bounds[:-1], strict=True):
        assert "".join(words) == "".join(text.split())
        for word, start in zip(words, tokens.starts[first:], strict=False):
            assert text.startswith(word, start)


@given(st.lists(chunks, max_size=30))
def test_the_shortcuts_agree_with_spacy(texts):
    expected = [[token.text for token in PLAIN_TOKENIZER(text)] for text in texts]
    assert words_of(tokenize(texts)) == expected


def test_the_sentencizer_sees_through_closing_marks_but_not_commas():
    ending = {"Gaul.", 'Gaul?"', "Gaul.)", "Gaul.¹²", "**Gaul.**"}
    assert Lexicon().stopped({*ending, "Gaul.,", "Mr.", "3.5", "a.txt", "Gaul"}) == ending


def test_threads_share_a_lexicon_that_keeps_filling_up(monkeypatch):
    monkeypatch.setattr(lexicon, "CAPACITY", 50)
    shared = Lexicon()

    def look_up(batch):
        numbers = [str(100 * batch + i) for i in range(40)]
        return shared.tokens([f"{n}," for n in numbers]) == [(n, ",") for n in numbers]

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(look_up, range(8)))
    assert len(shared._tokens) < 100
