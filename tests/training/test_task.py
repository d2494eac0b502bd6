import pytest

from sentfilter.errors import InputError
from sentfilter.training.labelled import LabelledFile, Row
from sentfilter.training.task import doubts, scoring_task, training_task


def file_of(labels, text="sentence {}"):
    rows = [
        Row(number, text.format(number), frozenset(label.split("|")) - {"none"})
        for number, label in enumerate(labels, start=2)
    ]
    return LabelledFile("rows.csv", rows)


@pytest.mark.parametrize(
    ("labels", "classes", "exclusive"),
    [
        (["b", "a"], ("a", "b"), True),
        (["a", "none"], ("a",), False),
        (["a|b", "a"], ("a", "b"), False),
    ],
)
def test_only_one_class_on_every_row_is_exclusive(labels, classes, exclusive):
    task = training_task(file_of(labels * 5))
    assert (task.classes, task.exclusive) == (classes, exclusive)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (file_of("ab" * 4), "too few rows.* has 8"),
        (file_of("ab" * 9, text="The same."), "too few rows.* has 1"),
        (file_of("a" * 10), "every row has the same label, 'a'"),
        (file_of(["none"] * 10), "every row has the same label, 'none'"),
        (file_of("abcdefghij"), "10 different labels in 10 rows"),
        (file_of([*"ab" * 5, "a, b"]), r"row 12 has the label 'a, b'; write 'a\|b'"),
    ],
)
def test_nothing_to_learn(file, cause):
    with pytest.raises(InputError, match=cause):
        training_task(file)


def test_a_rare_class_may_be_a_slip():
    file = file_of([*["symptom", "none"] * 5, "symtom", "drug", "drug"])
    assert list(doubts(file)) == [
        "'drug' is on only 2 rows, from row 13; too few to learn it well",
        "'symtom' is on only row 12; did you mean 'symptom'?",
    ]


def test_scoring_knows_a_class_by_its_other_name():
    task = scoring_task(file_of(["human", "place"]), ("Place", "person"), {"human": ("person",)})
    assert task.truth.tolist() == [[False, True], [True, False]]


def test_scoring_names_a_row_whose_label_the_model_lacks():
    with pytest.raises(InputError, match=r"row 3 has the label 'c'.* are a, b"):
        scoring_task(file_of("ac"), ("a", "b"))
