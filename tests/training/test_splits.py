import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.training.splits import assign_folds, plan_folds


@given(st.lists(st.tuples(st.integers(0, 15), st.booleans()), min_size=1), st.integers(0, 99))
def test_copies_share_a_fold_whatever_their_labels(rows, seed):
    spellings = ("Café no. {}", "cafe  NO {}!")
    texts = [spellings[index % 2].format(number) for index, (number, _) in enumerate(rows)]
    folds = assign_folds(texts, np.array([[label] for _, label in rows]), 5, seed)
    numbers = [number for number, _ in rows]
    assert len(set(zip(numbers, folds, strict=True))) == len(set(numbers))


def test_a_small_set_is_scored_whole_with_a_rare_class_in_every_fold():
    truth = (np.arange(150) < 5)[:, None]
    folds = plan_folds(list(map(str, range(150))), truth, seed=3)
    assert sorted(np.concatenate([fold.held_out for fold in folds])) == list(range(150))
    assert [truth[fold.held_out].sum() for fold in folds] == [1] * 5
    assert all(sorted([*fold.training, *fold.held_out]) == list(range(150)) for fold in folds)


def test_a_large_set_holds_out_a_tenth():
    (fold,) = plan_folds(list(map(str, range(3000))), np.ones((3000, 1), bool), seed=0)
    assert (len(fold.training), len(fold.held_out)) == (2700, 300)
