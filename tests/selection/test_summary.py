import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sentfilter.selection.about import refer
from sentfilter.selection.summary import summarise
from sentfilter.selection.summary.standing import standing
from tests.selection.marked import documents, surveyed

TRADES = ["wool", "salt", "timber", "copper", "grain", "cloth", "leather", "amber", "marble"]
TOWNS = ["Ashby", "Brent", "Corfe", "Derry", "Elgin", "Frome", "Goole", "Hythe", "Ilford"]


def top(text, count, name=None):
    survey = surveyed(text)
    rows, about = np.arange(len(survey.table.texts)), []
    if name:
        about = [refer(survey, name)]
        rows = np.unique(survey.words.sentences[np.append(about[0].firsts, about[0].pronouns)])
    return [survey.table.texts[row] for row in summarise(survey, rows, count, about)]


def trade(who="Merchants"):
    return [f"{who} sold {goods} at {town}." for town in TOWNS for goods in TRADES]


def test_the_central_sentence_wins():
    text = """
        Nobody recalls a wetter month.
        The harbour was silted up.
        Dredging the harbour saved the herring fleet and the market.
        The herring fleet had shrunk.
        The market was nearly empty.
    """
    assert top(text, 1) == ["Dredging the harbour saved the herring fleet and the market."]


def test_a_repeat_is_left_out_even_if_there_is_room():
    text = "The old harbour was dredged in May.\n" * 3 + "In May the old harbour was dredged.\n"
    assert len(top(text + "Herring came back at last.", 5)) == 2


def test_the_summary_is_spread_over_the_story():
    sentences = trade()
    places = [sentences.index(text) for text in top("\n".join(sentences), 6)]
    assert len(places) == 6
    assert max(np.diff([0, *places, len(sentences)])) < len(sentences) / 2


def test_only_prose_is_used():
    text = """
        # The harbour and the herring fleet of the town.
        Copyright 1999 by the harbour and herring fleet trust.
        The fleet sailed in May.
        ^ The harbour held the herring fleet of the town.
        Harbour, herring, fleet, town
        # References
        Holt wrote of the harbour and the herring fleet.
    """
    assert top(text, 5) == ["The fleet sailed in May."]


def test_a_document_with_no_prose_still_has_a_summary():
    assert top("buy milk\n\ncall the bank", 5) == ["buy milk", "call the bank"]


def test_a_life_has_its_beginning_and_its_end():
    birth, death = "Odo was born in a barn.", "Odo died in his bed."
    lines = ["[Odo]" + birth[3:], *trade("[Odo]"), "[Odo]" + death[3:]]
    life = top("It rained all that year.\n" * 20 + "\n".join(lines), 5, "Odo")
    assert (life[0], life[-1]) == (birth, death)


def test_a_life_has_the_event_that_the_document_harks_back_to():
    event, lines = "They sold wool to Odo at Zenn.", trade("[Odo]")
    lines.insert(40, "They sold wool to [Odo] at <Zenn>.")
    assert event not in top("\n".join(lines), 5, "Odo")
    lines += ["Prices rose after the battle of <Zenn>.", "A song recalls the victory at <Zenn>."]
    assert event in top("\n".join(lines), 5, "Odo")


def test_a_life_has_the_deed_that_the_index_records():
    deed, lines = "He sold wool by the Zenn.", trade("[Odo]")
    lines.insert(40, "He sold wool by the <Zenn>.")
    assert deed not in top("\n".join(lines), 5, "Odo")
    lines += ["# Contents", "He crosses the <Zenn>, 4.", "# Index", "[Odo] crosses the <Zenn>, 4."]
    assert deed in top("\n".join(lines), 5, "Odo")


def test_an_event_after_his_death_is_not_his():
    lines = [*trade("[Odo]"), "[Odo] died in his bed.", "They sold the wool of [Odo] at <Zenn>."]
    lines += ["Prices rose after the battle of <Zenn>.", "A song recalls the victory at <Zenn>."]
    assert top("\n".join(lines), 5, "Odo")[-1] == "Odo died in his bed."


def test_his_own_deeds_come_before_those_of_others():
    text = "[Bran] sold wool and salt to [Odo].\n[Odo] sold timber and copper to [Bran]."
    assert top(text, 1, "Odo") == ["Odo sold timber and copper to Bran."]


def test_a_sentence_that_needs_its_context_stands_less_well():
    assert standing("The fleet sailed in May.") == 1
    for text in ("This sailed in May.", "XII. But it sailed.", 'So go," it said.', "Did it sail?"):
        assert standing(text) < 0.85


@given(documents, st.integers(1, 20), st.data())
def test_a_summary_is_an_ordered_part_of_the_selection(text, count, data):
    survey = surveyed(text)
    rows = sorted(data.draw(st.sets(st.integers(0, len(survey.table.texts) - 1))))
    about = data.draw(st.sampled_from([[], [refer(survey, "Caesar")]]))
    chosen = summarise(survey, np.array(rows, np.int32), count, about).tolist()
    assert chosen == sorted(set(chosen) & set(rows))
    assert bool(rows) <= len(chosen) <= count
    assert len({survey.table.texts[row] for row in chosen}) == len(chosen)
