"""A document's words as columns, so that selectors can ask about millions of them at once.

The analysis keeps no tokens, and a cached run must not import spaCy. A word here is simply a run
of letters and digits: "Cæsar's" is two words, with an apostrophe as the gap between them.
"""

import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from enum import IntEnum
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sentfilter.document import Bools, Ints
from sentfilter.model.features import fold

Bytes = NDArray[np.uint8]
Keys = NDArray[np.uint64]
Weights = NDArray[np.float64]

BLOCK = 1 << 18  # characters scanned at a time: few enough to stay in the processor's cache


class Gap(IntEnum):
    """What stands between a word and the next."""

    SPACE = 0
    HYPHEN = 1
    APOSTROPHE = 2
    STOP = 3  # within a sentence, so after an initial or an abbreviation
    COMMA = 4
    OTHER = 5
    END = 6  # of the sentence


_PLAIN = {"’": "'", "ʼ": "'", "‐": "-", "‑": "-"}
_IN_WORD = bytes(code > 127 or chr(code).isalnum() for code in range(256))
_GAPS = {" ": Gap.SPACE, "'": Gap.APOSTROPHE, ". ": Gap.STOP, ".": Gap.STOP}
_GAPS |= dict.fromkeys("-&", Gap.HYPHEN)  # AT&T is one name
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], dtype=np.uint64)  # odd, well mixed
_MASKS = np.array([256**length - 1 for length in range(9)], dtype=np.uint64)


class Words:
    """Word `i` is `spellings[ids[i]]`. Sentence `s` has those from `bounds[s]` to `bounds[s + 1]`.

    A last, empty word follows the document's own, so that `i - 1` and `i + 1` are always valid.
    """

    starts: Ints  # offsets into the sentences' texts, joined with one character between
    ends: Ints
    gaps: Bytes  # the `Gap` after each word

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        self.offsets = np.cumsum([0, *(len(text) + 1 for text in texts)])
        columns = zip(*self._blocks(), strict=True)
        keys, self.starts, self.ends, self.gaps = map(np.concatenate, columns)
        self.bounds = np.searchsorted(self.starts, self.offsets.astype(np.int32)).astype(np.int32)
        counts = np.diff(self.bounds, append=len(keys))
        self.sentences = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
        self.gaps[self.bounds - 1] = Gap.END
        self.ids, examples = _numbered(keys)
        self.spellings = self.written(examples, examples)
        self.folded = list(map(fold, self.spellings))
        self.vocabulary: dict[str, int] = {}  # numbers the folded spellings
        numbers = [self.vocabulary.setdefault(word, len(self.vocabulary)) for word in self.folded]
        self.terms = np.array(numbers, dtype=np.intp).take(self.ids)  # the type that indexes best
        self.is_capital = self.spelt(lambda spelling: spelling[:1].isupper())

    def __len__(self) -> int:
        return len(self.ids)

    def spelt(self, test: Callable[[str], bool]) -> Bools:
        """For each word, whether its spelling passes a test."""
        return np.fromiter(map(test, self.spellings), dtype=np.bool_).take(self.ids)

    def among(self, folded: Collection[str], places: Ints | slice = slice(None)) -> Bools:
        """Whether the words at `places` are among some, whatever their case and accents."""
        wanted = np.zeros(len(self.vocabulary), dtype=np.bool_)
        wanted[[self.vocabulary[word] for word in folded if word in self.vocabulary]] = True
        return wanted.take(self.terms[places])

    def places(self, folded: Collection[str]) -> Ints:
        """Where any of some words stands."""
        return np.flatnonzero(self.among(folded)).astype(np.int32)

    def count(self, marked: Bools) -> Ints:
        """How many words of each sentence are marked."""
        counts = np.add.reduceat(marked.view(np.uint8), self.bounds, dtype=np.int32)[:-1]
        return np.where(np.diff(self.bounds) > 0, counts, 0)

    def tally(self, places: Ints | Bools) -> Ints:
        """How often each term of the vocabulary stands at these places."""
        return np.bincount(self.terms[places], minlength=len(self.vocabulary)).astype(np.int32)

    def tally_others(self, marked: Bools) -> Ints:
        """How often each term stands unmarked. Quicker than `tally` when few words are marked."""
        return np.bincount(self.terms).astype(np.int32) - self.tally(marked)

    def letters(self, places: Ints) -> Ints:
        return self.ends[places] - self.starts[places]

    def find(self, phrase: Sequence[str]) -> Ints:
        """Where some folded words follow one another within a sentence."""
        places = np.flatnonzero(self.terms == self.vocabulary.get(phrase[0], -1))
        for step, word in enumerate(phrase[1:], start=1):
            places = places[self.gaps[places + step - 1] != Gap.END]
            places = places[self.among([word], places + step)]
        return places.astype(np.int32)

    def ranges(self, firsts: Ints, lasts: Ints) -> Ints:
        """Rows of (sentence, start, end) for the runs of words from `firsts` to `lasts`."""
        rows = self.sentences[firsts]
        offsets = self.offsets[rows]
        columns = [rows, self.starts[firsts] - offsets, self.ends[lasts] - offsets]
        return np.column_stack(columns).astype(np.int32)

    def written(self, firsts: Ints, lasts: Ints) -> list[str]:
        """Runs of words, exactly as they stand in the text."""
        rows, starts, ends = self.ranges(firsts, lasts).T.tolist()
        ranges = zip(rows, starts, ends, strict=True)
        return [self.texts[row][start:end] if start < end else "" for row, start, end in ranges]

    def _blocks(self) -> Iterator[tuple[Keys, Ints, Ints, Bytes]]:
        edges = np.searchsorted(self.offsets, np.arange(0, self.offsets[-1], BLOCK)).tolist()
        alphabet = _Alphabet()
        for first, last in pairwise([*edges, len(self.texts)]):
            keys, starts, ends, gaps = _scan(alphabet.encode("\n".join(self.texts[first:last])))
            yield keys, starts + int(self.offsets[first]), ends + int(self.offsets[first]), gaps
        end = self.offsets[-1:].astype(np.int32)
        yield np.zeros(1, np.uint64), end, end, np.zeros(1, np.uint8)


def words_of(text: str) -> list[str]:
    """The folded words of a short text, such as a name."""
    words = Words([text])
    return [word for number in words.ids if (word := words.folded[number])]  # not a lone accent


def spread(firsts: Ints, lengths: Ints) -> Ints:
    """Every index of some ranges, one range after another."""
    shifts = np.repeat(firsts - (np.cumsum(lengths) - lengths), lengths)
    return np.asarray(shifts + np.arange(len(shifts)), dtype=np.int32)


class _Alphabet:
    """Gives each character one byte, so that offsets hold and eight letters fit in a number."""

    def __init__(self) -> None:
        self._codes: dict[int, int] = {}

    def encode(self, text: str) -> Bytes:
        padded = (text + "\n" * 8).encode("utf-32-le", errors="surrogatepass")
        points = np.frombuffer(padded, dtype=np.uint32)
        codes, unusual = points.astype(np.uint8), np.flatnonzero(points > 127)
        distinct, which = np.unique(points[unusual], return_inverse=True)
        codes[unusual] = np.array(list(map(self._code, distinct.tolist())), np.uint8)[which]
        return codes

    def _code(self, point: int) -> int:
        character = chr(point)
        if character in _PLAIN or unicodedata.category(character)[0] not in "LM":
            return ord(_PLAIN.get(character, "?"))
        return self._codes.setdefault(point, 128 + len(self._codes) % 128)


def _scan(codes: Bytes) -> tuple[Keys, Ints, Ints, Bytes]:
    """Each word's key, start, end and gap. The key is made of its first and last eight bytes."""
    in_word = np.frombuffer(b"\0" + codes.tobytes().translate(_IN_WORD), dtype=np.bool_)
    starts, ends = np.flatnonzero(in_word[1:] != in_word[:-1]).reshape(-1, 2).T.copy()
    eights = np.ndarray(len(codes) - 7, dtype="<u8", buffer=codes.data, strides=(1,))
    lengths = ends - starts
    keys = (eights[starts] & _MASKS.take(lengths, mode="clip")) * _MIXERS[0]
    long = np.flatnonzero(lengths > 8)
    tails = eights[ends[long] - 8] * _MIXERS[1]
    keys[long] += (tails ^ (tails >> np.uint64(29))) + lengths[long].astype(np.uint64)

    between = eights[ends] & _MASKS.take(np.roll(starts, -1) - ends, mode="clip")
    gaps = np.where(codes[ends] == ord(","), np.uint8(Gap.COMMA), np.uint8(Gap.OTHER))
    for text, gap in _GAPS.items():
        np.putmask(gaps, between == int.from_bytes(text.encode(), "little"), np.uint8(gap))
    return keys, starts.astype(np.int32), ends.astype(np.int32), gaps


def _numbered(keys: Keys) -> tuple[Ints, Ints]:
    """A number for each key, and for each number a place where it stands.

    `np.unique` would sort every key. A hash table leaves it only those that share a slot.
    """
    bits = min(len(keys).bit_length(), 20)
    slots = (keys >> np.uint64(64 - bits)).view(np.int64)
    table = np.full(1 << bits, -1, dtype=np.int32)
    table[slots] = np.arange(len(keys), dtype=np.int32)
    examples = table[table >= 0]
    numbers = (np.cumsum(table >= 0, dtype=np.int32) - 1).take(slots)
    clashes = np.flatnonzero(keys[examples].take(numbers) != keys)
    _, firsts, which = np.unique(keys[clashes], return_index=True, return_inverse=True)
    numbers[clashes] = len(examples) + which
    return numbers, np.append(examples, clashes[firsts])
