import pytest

from tests.selection.marked import about


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Caesar] landed.|He camped.|It rained.|His men grumbled.", "Np-p"),
        ("He camped.|[Caesar] landed.", "-N"),
        ("[Caesar] landed.|He camped.|[Cicero] wrote to his brother.|He was bored.", "Np--"),
        ("[Caesar] landed.|He defeated [Ariovistus].|He camped.", "Npp"),
        ("[Cicero] wrote to [Caesar].|He was bored.", "N-"),
        ("[Caesar] hid.|[Sulla] pardoned him.", "Np"),
        ("[Caesar] landed.|The king fled.|He hid in a wood.", "N--"),
        ("[Caesar] landed.|He camped.|Queen [Cleopatra] came.|She stayed.|He was glad.", "Np--p"),
        ("[Caesar] landed.|He camped.|She waited.|Her ship sank.", "Np--"),
        ("[Caesar] landed.|" + "It rained.|" * 9 + "He camped.", "N" + "-" * 10),
        ("[Caesar] landed.|" + "He marched.|" * 99 + "He camped.", "N" + "p" * 100),
    ],
)
def test_pronouns_follow_the_subject(text, expected):
    assert about("Caesar", text.replace("|", "\n")) == expected


def test_a_long_run_as_the_topic_still_ends_with_a_new_subject():
    text = "[Caesar] fought.\n" * 40 + "[Pompey], in his flight, found a ship.\nHe sailed."
    assert about("Caesar", text) == "N" * 40 + "--"


def test_a_woman_is_followed_past_a_man():
    text = "[Livia] came.\nShe spoke.\nHer father frowned.\nHe left.\nShe stayed."
    assert about("Livia", text) == "Npp-p"


def test_one_person_is_not_both_she_and_he():
    text = "[Ida Holt] married [Tom Reed].\nShe won a prize.\nHe died."
    assert about("Ida Holt", text) == "Np-"
