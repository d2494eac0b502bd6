import pytest

from sentfilter.reading.pdf.hyphens import Spelling
from sentfilter.reading.pdf.page import Line


def joined(broken, elsewhere=""):
    spelling = Spelling()
    lines = f"{elsewhere or 'So.'}\n{broken}".split("\n")
    spelling.learn([Line(line, 0, 0, 0, 10, "") for line in lines])
    first, second = broken.split("\n")
    return spelling.join(first, second) + second


@pytest.mark.parametrize(
    ("broken", "elsewhere", "whole"),
    [
        ("a foot-\nbridge", "", "a footbridge"),
        ("a foot-\nbridge", "The Foot-bridge.", "a foot-bridge"),
        ("to co-\noperate", "They cooperate.", "to cooperate"),
        ("a self-\ntaught man", "", "a self-taught man"),
        ("thirty-\nsix men", "", "thirty-six men"),
        ("the anti-\nRoman party", "", "the anti-Roman party"),
        ("THE REPUB-\nLIC", "", "THE REPUBLIC"),
        ("in 1914-\n18", "", "in 1914-18"),
        ("an ever-\nrising tide", "It is ever rising.", "an ever-rising tide"),
        ("with-\nout it", "Go out with me.", "without it"),
        ("short-\nand long-term", "", "short- and long-term"),
        ("it came—\nand went", "", "it came—and went"),
        ("it came -\nand went", "", "it came - and went"),
        ("www.example.org/north-\npier", "", "www.example.org/north-pier"),
        ("at http://example.\norg/tides now", "", "at http://example.org/tides now"),
        ("日本\n語", "", "日本語"),
    ],
)
def test_line_ends(broken, elsewhere, whole):
    assert joined(broken, elsewhere) == whole


def test_a_document_that_never_breaks_words_keeps_its_hyphens():
    assert joined("a keen-\nsighted man", "A line.\n" * 60 + "So.") == "a keen-sighted man"


def test_half_a_word_at_the_foot_of_a_page_is_not_learnt_as_a_word():
    spelling = Spelling()
    for page in ("good agricul-", "ture pays"):
        spelling.learn([Line(page, 0, 0, 0, 10, "")])
    assert spelling.join("good agricul-", "ture pays") == "good agricul"
