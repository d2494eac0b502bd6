"""What to tell someone who asks for a name that the documents do not have."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches

from sentfilter.model.features import fold
from sentfilter.selection.survey import Survey

MOST_SUGGESTIONS = 3
LEAST_LIKENESS = 0.7  # of two words, from 0 to 1
MOST_NAMES = 20_000  # the commonest, which are all that is searched
EXTRA_WORD = 0.05  # the likeness that a name loses for each word that was not asked for
FAME = 0.04  # and that it gains each time that its mentions double


class Lookout:
    """Remembers which names no document has had so far, and the names that they did have."""

    def __init__(self, names: Sequence[str]) -> None:
        self._missing = list(dict.fromkeys(names))
        self._seen: Counter[str] = Counter()
        self._has_looked = False

    def note(self, survey: Survey, found: Sequence[str]) -> None:
        self._has_looked = True
        self._missing = [name for name in self._missing if name not in found]
        if self._missing:
            self._seen.update(survey.words.written(survey.mentions.firsts, survey.mentions.lasts))

    def messages(self) -> Iterator[str]:
        for name in self._missing if self._has_looked else ():
            *others, last = nearest_names(name, self._seen) or [""]
            choices = " or ".join(filter(None, [", ".join(others), last]))
            yield f'found no mention of "{name}"' + (f"; did you mean {choices}?" if last else "")


def nearest_names(name: str, seen: Counter[str]) -> list[str]:
    """The names that are most like one, each in its commonest spelling, the likeliest first."""
    spellings: dict[tuple[str, ...], str] = {}
    for spelling, _ in seen.most_common(MOST_NAMES):
        spellings.setdefault(_words(spelling), spelling)
    known = sorted({word for words in spellings for word in words})
    likenesses = [_like(word, known) for word in _words(name)]
    close = {word for like in likenesses for word in like if len(word) > 2}

    def score(words: tuple[str, ...]) -> float:
        shared = sum(max(like.get(word, 0) for word in words) for like in likenesses)
        extra = sum(word not in close for word in words)
        return shared - EXTRA_WORD * extra + FAME * seen[spellings[words]].bit_length()

    ranked = sorted((words for words in spellings if close.intersection(words)), key=score)
    return [spellings[words] for words in ranked[::-1][:MOST_SUGGESTIONS]]


def _words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(name)))


def _like(word: str, known: Sequence[str]) -> dict[str, float]:
    close = get_close_matches(word, known, n=10, cutoff=LEAST_LIKENESS)
    return {other: SequenceMatcher(None, word, other).ratio() for other in close}
