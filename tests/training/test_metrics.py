import numpy as np
import pytest

from sentfilter.model.card import Architecture, Card
from sentfilter.training.calibration import best_thresholds, calibrate, evaluate_fairly
from sentfilter.training.metrics import Dispute, evaluate

SOFTMAX = Card(("a", "b"), {"a": 0.0, "b": 0.0}, True, Architecture())
SIGMOIDS = Card(("a", "b"), {"a": 0.5, "b": 0.5}, False, Architecture())


def test_figures_of_a_softmax():
    scores = np.float32([[0.9, 0.1], [0.8, 0.2], [0.25, 0.75], [0.4, 0.6]])
    result = evaluate(scores, np.bool_([[1, 0], [1, 0], [1, 0], [0, 1]]), SOFTMAX)
    assert result.accuracy == 0.75
    assert result.classes["a"] == pytest.approx((1, 2 / 3, 0.8, 3))
    assert result.classes["b"] == pytest.approx((0.5, 1, 2 / 3, 1))
    assert (result.macro_f1, result.weighted_f1) == pytest.approx((11 / 15, 23 / 30))
    assert result.confusion == {"a": {"a": 2, "b": 1}, "b": {"a": 0, "b": 1}}
    assert result.disputes == [Dispute(2, ("a",), ("b",), 0.75)]


def test_figures_of_sigmoids():
    scores = np.float32([[0.9, 0.3], [0.1, 0.1], [0.6, 0.1], [0.01, 0.8]])
    result = evaluate(scores, np.bool_([[1, 1], [0, 0], [0, 0], [1, 0]]), SIGMOIDS)
    assert result.accuracy == 0.25
    assert result.confusion == {
        "a": {"a": 1, "b": 1, "none": 0},
        "b": {"a": 0, "b": 0, "none": 1},
        "none": {"a": 1, "b": 0, "none": 1},
    }
    assert [dispute.position for dispute in result.disputes] == [3, 0, 2]


def test_a_class_with_no_rows_is_left_out_of_the_mean_and_the_card():
    result = evaluate(np.float32([[0.9, 0.1]]), np.bool_([[1, 0]]), SIGMOIDS)
    assert (result.macro_f1, list(result.for_card())) == (1, ["a"])


def test_a_threshold_falls_between_the_scores_of_a_timid_class():
    scores = np.float32([[0.35, 0.0]] * 20 + [[0.05, 0.0]] * 80)
    truth = np.bool_([[1, 0]] * 20 + [[0, 0]] * 80)
    timid, absent = best_thresholds(scores, truth)
    assert 0.1 < timid < 0.3
    assert absent == 0.5


def test_a_softmax_is_shifted_towards_a_class_that_it_never_picks():
    logits = np.float32([[4, 0]] * 90 + [[1, 0]] * 10)
    truth = np.bool_([[1, 0]] * 90 + [[0, 1]] * 10)
    shifts = calibrate(logits, truth, SOFTMAX, np.array([90, 10])).shifts
    assert ((logits + shifts).argmax(axis=1) == truth.argmax(axis=1)).all()
    assert not calibrate(logits, truth, SOFTMAX, None).shifts.any()


def test_rows_are_not_judged_by_a_threshold_that_was_fitted_to_them():
    logits = np.float32([[-1, -9]] * 20 + [[-9, -9]] * 20)
    truth = np.bool_([[1, 0]] * 20 + [[0, 0]] * 20)
    apart, mixed = np.repeat([0, 1], 20), np.tile([0, 1], 20)
    assert evaluate_fairly(logits, truth, SIGMOIDS, None, apart).classes["a"].recall == 0
    assert evaluate_fairly(logits, truth, SIGMOIDS, None, mixed).classes["a"].recall == 1
