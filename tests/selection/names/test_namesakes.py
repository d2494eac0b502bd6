import pytest

from tests.selection.marked import about

FILLER = "It rained.\n" * 30


@pytest.mark.parametrize(
    ("other", "mark"),
    [
        ("Gaius Julius Caesar", "N"),
        ("C. Julius Caesar", "N"),
        ("C. Caesar", "N"),
        ("Caius Caesar", "N"),
        ("Dictator Caesar", "N"),
        ("Lucius Caesar", "-"),
        ("L. Caesar", "-"),
        ("Lucius Julius Caesar", "-"),
        ("Gaius Julius Caesar Strabo", "-"),
    ],
)
def test_which_forms_are_the_same_person(other, mark):
    text = f"[Gaius Julius Caesar] won.\n[Caesar] ruled.\n\nThe town thanked [{other}]."
    assert about("Julius Caesar", text) == "NN" + mark


def test_a_bare_name_means_the_namesake_under_discussion():
    text = """
        [Julius Caesar] landed.

        [Lucius Caesar] stayed at home.
        [Caesar] took no part.

        [Caesar] grew old there.

        [Julius Caesar] came back.
        [Caesar] was pleased.
    """
    assert about("Julius Caesar", text) == "N---NN"
    assert about("Lucius Caesar", text) == "-NNN--"


def test_a_namesake_in_passing_does_not_take_the_name():
    text = "[Julius Caesar] won.\n[Caesar] left it to [Sextus Caesar].\n[Caesar] sailed."
    assert about("Julius Caesar", text) == "NNN"
    assert about("Sextus Caesar", text) == "-N-"


def test_a_note_does_not_take_the_name():
    text = "[Julius Caesar] won.\n^ [Lucius Caesar] was a cousin.\n[Caesar] sailed."
    assert about("Julius Caesar", text) == "N-N"


def test_after_a_silence_a_bare_name_means_its_best_known_bearer():
    text = "[Julius Caesar] won.\n" + "[Caesar] ruled.\n" * 4 + "\n[Lucius Caesar] slept.\n"
    assert about("Julius Caesar", text + FILLER + "[Caesar] died.")[-1] == "N"
    assert about("Lucius Caesar", text + FILLER + "[Caesar] died.")[-1] == "-"


def test_a_latecomer_who_is_always_named_in_full_is_someone_else():
    text = "[Pompey] fought.\n" * 6 + "\n" + "They feared [Sextus Pompey].\n" * 3
    assert about("Sextus Pompey", text) == "------NNN"


def test_a_name_that_is_never_given_in_full_takes_only_what_no_one_else_has():
    assert about("Julius Caesar", "[Caesar] won.\n[Caesar] ruled.") == "NN"
    assert about("Julius Caesar", "[Lucius Caesar] won.\n[Caesar] ruled.") == "--"
    assert about("Marcus Nobody", "[Marcus] won.") == "-"


def test_epithets_and_numerals_tell_namesakes_apart():
    text = "[Cato] the Elder farmed.\n\nThe younger [Cato] read.\n\n"
    text += "[Henry] VII saved.\n\n[Henry VIII] spent."
    assert about("Cato the Younger", text) == "-N--"
    assert about("Henry VIII", text) == "---N"


def test_a_form_of_address_matters_only_beside_another():
    assert about("Ann Holt", "[Ann Holt] spoke.\n\nMrs. [Holt] left.") == "NN"
    assert about("Mr. Holt", "Mr. [Holt] spoke.\n\nMrs. [Holt] left.") == "N-"


@pytest.mark.parametrize("other", ["Chris Holt", "Christopher Holt FRS", "Holt Christopher"])
def test_other_ways_to_write_a_modern_name(other):
    assert about("Christopher Holt", f"[Christopher Holt] won.\n\n[{other}] spoke.") == "NN"


def test_a_given_name_is_his_only_while_he_is_about():
    text = "[Tiberius Gracchus] spoke.\n[Tiberius] fell.\n" + FILLER * 8 + "[Tiberius] reigned."
    assert about("Tiberius Gracchus", text) == "NN" + "-" * 241


def test_a_son_goes_by_his_given_name_beside_his_father():
    text = (
        "[Crassus] sent [Publius].\n[Publius] begged [Crassus].\n[Crassus] waited.\n[Publius] fell."
    )
    assert about("Publius Crassus", text) == "NN-N"


def test_the_number_of_a_section_is_not_an_initial():
    text = "[Gaius Marius] won.\n\n[L. Marius] then sailed.\n\n[LI. Marius] came back."
    assert about("Gaius Marius", text) == "NNN"


def test_a_namesake_who_is_only_introduced_keeps_the_name_for_his_paragraph():
    text = "[Gaius Julius Caesar] landed.\n\n[Lucius Caesar] stayed.\n\n[Caesar] came back."
    assert about("Julius Caesar", text) == "N-N"
    assert about("Lucius Caesar", text) == "-N-"


def test_a_brother_does_not_take_the_famous_name():
    text = "[Cicero] spoke.\n" * 4 + "[Cicero] wrote to his brother [Quintus].\n" + FILLER
    text += "They besieged [Quintus Cicero].\n" + FILLER + "[Cicero] died."
    found = about("Quintus Cicero", text).replace("p", "-")
    assert found == "----N" + "-" * 30 + "N" + "-" * 31
    assert about("Marcus Cicero", text)[-1] == "N"


def test_one_who_goes_by_his_given_name_does_not_take_the_famous_one():
    text = "[Pompey] fought.\n" * 4 + "[Sextus] fled.\n\n[Sextus Pompeius] had a fleet."
    assert about("Sextus Pompey", text) == "----NN"
    assert about("Gnaeus Pompey", text) == "NNNN--"


def test_of_two_namesakes_only_the_one_more_often_named_takes_the_stray_uses():
    text = "They chose [Marcus Brutus].\n" * 4 + "They chose [Decimus Brutus].\n" * 2
    text += FILLER + "[Brutus] fled."
    assert about("Marcus Brutus", text)[-1] == "N"
    assert about("Decimus Brutus", text)[-1] == "-"
