import numpy as np
import pytest

from sentfilter.model.card import Architecture, Card
from sentfilter.selection.by_class import matching, parse_classes, passing


def card(*classes, exclusive=False, groups=()):
    return Card(
        classes, dict.fromkeys(classes, 0.3), exclusive, Architecture(), groups=dict(groups)
    )


@pytest.mark.parametrize(
    ("expressions", "rule"),
    [
        (["a"], lambda a, b, c: a),
        (["A , b"], lambda a, b, c: a or b),
        (["a", "b"], lambda a, b, c: a or b),
        (["a+b,c"], lambda a, b, c: (a and b) or c),
        (["a+Later"], lambda a, b, c: a and (b or c)),
    ],
)
def test_expressions(expressions, rule):
    rows = [(bool(n & 1), bool(n & 2), bool(n & 4)) for n in range(8)]
    wanted = parse_classes(expressions, card("a", "b", "c", groups={"later": ("b", "c")}))
    assert matching(np.array(rows), wanted).tolist() == [rule(*row) for row in rows]


def test_a_users_class_names_are_taken_whole():
    names = card("C++", "yes, but", "Pos", "pos")
    wanted = parse_classes(["c++,Pos", "yes, but", "pos"], names)
    assert wanted == (((0,),), ((2,),), ((1,),), ((3,),))


def test_only_the_best_class_passes_under_a_softmax():
    scores = np.array([[0.4, 0.5, 0.1]], np.float32)
    assert passing(scores, card(*"abc")).tolist() == [[True, True, False]]
    assert passing(scores, card(*"abc", exclusive=True)).tolist() == [[False, True, False]]
    assert not passing(scores, card(*"abc", exclusive=True), threshold=0.6).any()


def test_a_score_that_prints_as_the_threshold_passes():
    assert passing(np.array([[0.89996], [0.9]], np.float32), card("a"), 0.9).all()
