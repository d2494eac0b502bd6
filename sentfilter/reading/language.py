"""Noticing a document that is plainly not English."""

from collections.abc import Callable, Iterator

from sentfilter.document import Paragraph

_SAMPLE = 20_000  # characters
_SHORTEST_SAMPLE = 60

# The commonest words, without those that English shares with its neighbours.
_ENGLISH = "the and of that with for from this which it he she they you are were have has not by be"
_FOREIGN = """
    der die das und ist nicht ein eine mit von zu den dem auf sich im
    le la les des du et est une dans que qui pour pas sur au il
    de el los las y en del por con una para se di che della per non è e gli um uma não os com da
    het een van dat niet och att det som på og ikke av ja ei się nie na w z že je ve bir bu
    yang dan ad cum ut sed quod quae sunt atque
    """


def check_language(
    paragraphs: Iterator[Paragraph], warn: Callable[[str], None]
) -> Iterator[Paragraph]:
    """Pass the paragraphs on, with a warning first if their opening is not English."""
    opening, size = [], 0
    for paragraph in paragraphs:
        opening.append(paragraph)
        size += len(paragraph.text)
        if size >= _SAMPLE:
            break
    if _is_foreign(" ".join(paragraph.text for paragraph in opening)[:_SAMPLE]):
        warn("this does not look like English, and the bundled models know only English")
    yield from opening
    yield from paragraphs


def _is_foreign(sample: str) -> bool:
    """A list of names or figures lacks English words too, so other signs are needed as well."""
    words = sample.lower().split()
    if len(sample) < _SHORTEST_SAMPLE or _share(words, _ENGLISH) > 0.04:
        return False
    common_words = "".join(word for word in sample.split() if not word[0].isupper())
    letters = "".join(filter(str.isalpha, common_words))
    unaccented = len(letters.encode("ascii", "ignore"))
    return unaccented < 0.96 * len(letters) or _share(words, _FOREIGN) > 0.08


def _share(words: list[str], vocabulary: str) -> float:
    return sum(map(set(vocabulary.split()).__contains__, words)) / max(len(words), 1)
