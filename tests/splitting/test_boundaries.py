import pytest

from sentfilter.document import Paragraph
from sentfilter.splitting import split

# In each text, " | " stands where a sentence ends.
TITLES_AND_NAMES = [
    "Dr. Bell met Mrs. Hart at St. Albans. | They walked.",
    "Sex. Pompeius fled from M. Agrippa and Ti. Nero. | J. R. Green says so.",
    "It passed to Charles V. | He sold it.",
    "Nobody was older than I. | Then Piso came.",
    "She lives on Mill St. | The house is red.",
    "He joined Acme Inc. in May. | The U.S. Senate asked why.",
    "It is sold in the U.S. | However, few buy it.",
    "The story came from the AP. | It was false.",
]
ERAS_AND_UNITS = [
    "He died in 44 B.C. | Octavian was abroad.",
    "In 67 B.C. Pompey cleared the sea.",
    "He was consul in B.C. 59 and again later.",
    "They left at 5 p.m. Monday by road.",
    "They sold oil, wine, etc. | Prices rose.",
    "It weighs 3.5 lb. | Nobody lifts it.",
    "The war ended in 44 B.C.[3] | Octavian went home.",
]
REFERENCES = [
    "See Hale v. The Queen, 12 Vet. App. 40, 44 (Fed. Cir. 1999). | It was upheld.",
    "It is in 14 Harv. L. Rev. 193 and in 64 Ill. 2d 275.",
    "See no. 5, art. 12 and Vol. I of Livy, xxi. 4. | Others differ, e.g. Polybius.",
    "The wall (Strab. Geogr. 5) was low. | 40 men held it.",
    "He paid six per cent. on the loan.",
]
QUOTES_AND_BRACKETS = [
    "“Stop!” he cried. | “Why?” Holmes asked. | “Because.”",
    '"Is it far?" | Piso replied with a shrug.',
    "The wall fell. | (It was old. | Nobody wept.) | They rebuilt it.",
    "She starred in Go West! (1951) and retired.",
    "« Enough. » | He left.",
    "He waited . . . and waited. . . . | Nobody came... | Night fell.",
    "Well... I suppose so.",
]
NOTE_MARKS = [
    "It fell.[1][2] | It rose. [3] [4] | It stood.[a] | It shook.[^x] | It sank.¹² | It ended.",
    "It fell.[citation needed] | It rose.12 | It stood. 7",
    "It fell (see below).[5]:40 | It rose.",
]
LABELS_AND_MARKUP = [
    "XXV.[75] The Romans held on. | Night came.",
    "2.1. Methods",
    "(b). The second reason is cost.",
    "640-616. Ancus Marcius.",
    "Figure 3. The harbour at dawn.",
    "! A bullet from a symbol font.",
    "**It was late.** | _We left._ | `make` ran on a.txt and example.org.",
]
WITHOUT_CAPITALS = [
    "i went out. | it rained. | why? | no idea",
    "The gene is silent. | mRNA levels fall.",
    "It reads the folder. | grep does too.",
    "That was fun! 🎉 | We went again.",
    "यह घर है। | वह नदी है।",
]


def sentences(text):
    return split([Paragraph(text, [0], [1])])[0].texts


@pytest.mark.parametrize(
    "marked",
    [
        *TITLES_AND_NAMES,
        *ERAS_AND_UNITS,
        *REFERENCES,
        *QUOTES_AND_BRACKETS,
        *NOTE_MARKS,
        *LABELS_AND_MARKUP,
        *WITHOUT_CAPITALS,
    ],
)
def test_sentences_end_at_the_bars(marked):
    assert sentences(marked.replace(" | ", " ")) == marked.split(" | ")


def test_japanese_needs_no_space_after_a_stop():
    expected = ["雨です。", "「本当？」", "はい。"]
    assert sentences("".join(expected)) == expected
