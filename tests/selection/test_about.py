import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.selection.marked import about, documents

names = st.sampled_from(["Caesar", "Julius Caesar", "Livia", "New York", "Cato the Younger", "s"])


@pytest.mark.parametrize("name", ["Caesar", "cæsar", "CAESAR", " Caesar's "])
def test_case_accents_and_ligatures_are_ignored_and_words_are_whole(name):
    text = "[Cæsar] won.\n[CAESAR'S] fleet sank.\n[Caesarion] was a child.\nLong live caesar."
    assert about(name, text) == "NN-N"


def test_an_accent_need_not_be_typed():
    assert about("Antonin Dvorak", "[Antonín Dvořák] played.\n[Dvořák] wrote.") == "NN"


def test_places_and_organizations_go_by_name_alone():
    text = "<New York> grew.\nHe left <York>.\nThe {Senate} met.\nHe spoke."
    assert about("New York", text) == "N---"
    assert about("the senate", text) == "--N-"


def test_a_name_inside_that_of_something_else_counts():
    assert (
        about("Ada Lane", "[Ada Lane] died.\nThe {Ada Lane Trust} pays.\n<Mill Lane> is shut.")
        == "NN-"
    )


def test_a_surname_that_is_a_common_word_needs_its_capital():
    assert about("Ada Bush", "[Ada Bush] dug.\nThe bush died.\nIt upset Bush.") == "N-N"


def test_a_man_and_his_town_are_told_apart():
    text = "[Tom Lincoln] farmed.\nRain fell in <Lincoln>.\n<Lincoln> sold the farm."
    assert about("Tom Lincoln", text) == "N-N"


def test_where_someone_is_from_is_not_his_name():
    text = "[Odo of Bray] wrote.\n[Odo] left <Bray>.\n[Odo] missed <Bray>.\n<Bray> burned."
    assert about("Odo of Bray", text) == "NNN-"


def test_pronouns_can_be_left_out():
    assert about("Livia", "[Livia] came.\nShe stayed.", with_pronouns=False) == "N-"


@given(documents, names)
def test_pronouns_only_add_sentences_and_only_after_a_name(text, name):
    found = about(name, text)
    assert found.replace("p", "-") == about(name, text, with_pronouns=False)
    assert "p" not in found.partition("N")[0]


@given(documents)
def test_a_full_name_finds_no_more_than_its_surname_does(text):
    full, surname = about("Julius Caesar", text), about("Caesar", text)
    assert all(wide == "N" for narrow, wide in zip(full, surname, strict=True) if narrow == "N")


def test_an_acronym_is_found_with_or_without_stops_and_is_no_common_word():
    text = "The <U.S.> paid.\nThe <US> left.\nThey told us.\nType u, s and t."
    assert about("US", text) == "NN--"
    assert about("U.S.", text)[:3] == "NN-"


def test_signs_at_the_end_of_a_name_are_part_of_it():
    assert about("C++", "It is in C++ now.\nIt was in C.\nOr C#.") == "N--"
    assert about("Z++", "It was in C.") == "-"


def test_a_surname_that_is_also_a_title_or_a_common_word():
    text = "[Stephen King] wrote.\nKing was pleased.\n\nThe king of <Spain> read it."
    assert about("Stephen King", text) == "NN-"
    assert about("Bush", "[Bush] spoke.\nA bush grew.") == "N-"
    assert about("May", "[May] spoke.\nIt may rain.") == "N-"


def test_a_possessive_in_capitals_is_no_part_of_the_name():
    assert about("CAESAR'S", "[Caesar] won.") == "N"
