from types import SimpleNamespace

from hypothesis import given

from sentfilter.selection.overview import overview_of
from tests.selection.marked import CLASSES, analysed, documents

CARD = SimpleNamespace(classes=CLASSES, thresholds=dict.fromkeys(CLASSES, 0.5), exclusive=False)


def listed(text, kind):
    return [(e.name, len(e.rows)) for e in overview_of(analysed(text), CARD).names[kind]]


def test_spellings_are_merged_and_namesakes_are_not():
    text = """
        [Julius Cæsar] left <ROME>.
        [CAESAR'S] men missed <Rome>, and [Caesar] did too.
        [Caesar] came back to <Rome>.

        [Lucius Caesar] stayed.
    """
    assert listed(text, "person") == [("Julius Cæsar", 3), ("Lucius Caesar", 1)]
    assert listed(text, "location") == [("Rome", 3)]


def test_an_acronym_is_merged_with_its_long_form():
    text = "The {Bank of England} met.\nThe {Bank of England} sat.\nThe {B.E.} rose.\n{BE} left."
    assert listed(text, "organization") == [("Bank of England", 4)]


def test_names_are_listed_whole_and_their_suffixes_not_at_all():
    text = "{AT&T} hired [Tom Holt], [Jr.] in the <U.S.> that year."
    assert listed(text, "organization") == [("AT&T", 1)]
    assert listed(text, "location") == [("U.S.", 1)]
    assert listed(text, "person") == [("Tom Holt", 1)]


def test_an_index_and_a_common_noun_do_not_count():
    text = "<Rome> is on the <River>.\n# Index\n<Zama>, 3.\n\n<Rome>, 4."
    assert listed(text, "location") == [("Rome", 1)]


def test_the_passages_to_read_are_where_a_name_is_dense():
    rain, odo = "It rained.\n", "[Odo] spoke.\n"
    text = odo + rain * 199 + odo * 5 + rain * 195 + odo * 12 + rain * 88
    [entry] = overview_of(analysed(text), CARD).names["person"]
    assert entry.passages == ((401, 412), (201, 205))
    assert entry.density(500, 5) == [1, 0, 5, 0, 12]


@given(documents)
def test_counts_strips_and_passages_agree(text):
    overview = overview_of(analysed(text), CARD)
    for entries in overview.names.values():
        counts = [len(entry.rows) for entry in entries]
        assert counts == sorted(counts, reverse=True)
        for entry in entries:
            assert sum(entry.density(len(overview.places), 7)) == len(entry.rows) > 0
            places = set(overview.places[entry.rows].tolist())
            assert entry.passages and all({*passage} <= places for passage in entry.passages)
