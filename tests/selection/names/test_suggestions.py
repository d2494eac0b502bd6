from collections import Counter

import pytest

from sentfilter.selection.names.suggestions import Lookout, nearest_names
from tests.selection.marked import surveyed

SEEN = Counter({"Pompeius": 400, "POMPEIUS": 2, "Pompeia": 3, "Nikias": 90, "Julius Cæsar": 9})


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("Pompey", ["Pompeius", "Pompeia"]),
        ("nicias", ["Nikias"]),
        ("Lucius Caesar", ["Julius Cæsar"]),
        ("Zebedee", []),
    ],
)
def test_nearest_names(name, nearest):
    assert nearest_names(name, SEEN) == nearest


def test_only_a_name_that_no_document_has_is_reported():
    lookout = Lookout(["Livia", "Pompey", "Zebedee"])
    assert not list(lookout.messages())  # no document could be read
    lookout.note(surveyed("[Pompeius] fled."), [])
    lookout.note(surveyed("[Livia] came."), ["Livia"])
    assert list(lookout.messages()) == [
        'found no mention of "Pompey"; did you mean Pompeius?',
        'found no mention of "Zebedee"',
    ]
