"""What spaCy makes of each chunk: a stretch of text between two spaces.

A book repeats its chunks many times over, so spaCy is shown each of them only once.
"""

import re
from collections.abc import Collection
from itertools import filterfalse, pairwise
from threading import Lock

from spacy.attrs import IDX, IS_PUNCT  # type: ignore[import-not-found]
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc
from spacy.vocab import Vocab

from sentfilter.splitting.abbreviations import ABBREVIATIONS
from sentfilter.splitting.tokenizer import build_tokenizer

# spaCy copies a chunk for each mark that it strips, so a longer chunk than this is one token.
LONGEST_CHUNK = 200
CAPACITY = 200_000  # chunks remembered

STOPS = frozenset(Sentencizer.default_punct_chars)

_STAND_IN = "word"
_COMMON_MARKS = ".,;:!?()[]\"'“”‘’_*`"
_SURROGATE = re.compile("[\ud800-\udfff]")


class Lexicon:
    """Tokenizes chunks and tells which of them end in a stop, remembering the answers."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._sentencizer = Sentencizer()
        self._forget()

    def tokens(self, chunks: Collection[str]) -> list[tuple[str, ...]]:
        """The tokens of each chunk. Joined, they are the chunk again."""
        with self._lock:
            self._learn(chunks)
            return list(map(self._tokens.get, chunks, zip(chunks)))  # by default, one token

    def stopped(self, chunks: Collection[str]) -> set[str]:
        """The chunks after which spaCy's sentencizer starts a sentence."""
        with self._lock:
            self._learn(chunks)
            return self._stopped.intersection(chunks)

    def _forget(self) -> None:
        # The vocabulary grows with every word, so it goes too.
        self._tokenizer = build_tokenizer(Vocab(lex_attr_getters={IS_PUNCT: _may_trail_a_stop}))
        self._tokens: dict[str, tuple[str, ...]] = {"": ()}
        self._stopped: set[str] = set()

    def _learn(self, chunks: Collection[str]) -> None:
        if len(self._tokens) > CAPACITY:
            self._forget()
        tokens = self._tokens
        unknown = filterfalse(tokens.__contains__, filterfalse(str.isalpha, chunks))
        patterns = {chunk: _pattern(chunk) for chunk in unknown if len(chunk) <= LONGEST_CHUNK}
        self._analyse([new for new in dict.fromkeys(patterns.values()) if new not in tokens])
        for chunk, pattern in patterns.items():
            if pattern != chunk:
                word = chunk.strip(_COMMON_MARKS)
                tokens[chunk] = tuple([word if t == _STAND_IN else t for t in tokens[pattern]])
                if pattern in self._stopped:
                    self._stopped.add(chunk)

    def _analyse(self, chunks: list[str]) -> None:
        # Only a chunk with a stop in it is worth the sentencizer's time.
        with_stop = [chunk for chunk in chunks if not STOPS.isdisjoint(chunk)]
        self._tokenize([chunk for chunk in chunks if STOPS.isdisjoint(chunk)])
        (opens_sentence,) = self._sentencizer.predict([self._tokenize(with_stop)])
        separator = -1
        for chunk in with_stop:
            separator += len(self._tokens[chunk]) + 1
            if opens_sentence[separator]:
                self._stopped.add(chunk)

    def _tokenize(self, chunks: list[str]) -> Doc:
        # A newline is a token, which stands for whatever word comes after the chunk.
        text = "\n".join([*chunks, ""])
        doc: Doc = self._tokenizer(_SURROGATE.sub("\ufffd", text))
        starts = doc.to_array(IDX).tolist()
        spaced = " ".join([text[start:end] for start, end in pairwise(starts)])
        for chunk, words in zip(chunks, spaced.split("\n"), strict=False):
            self._tokens[chunk] = tuple(words.split())
        return doc


def _pattern(chunk: str) -> str:
    """A chunk that splits the same way: "Gaul," and "Rome," need only one analysis."""
    word = chunk.strip(_COMMON_MARKS)
    # A shorter word could be an initial or, after an apostrophe, a contraction.
    if len(word) > 2 and word.isalpha() and f"{word}." not in ABBREVIATIONS:
        return chunk.replace(word, _STAND_IN)
    return chunk


def carries_on(text: str) -> bool:
    """Whether `text`, straight after a stop, shows that the sentence has not ended."""
    return any(character.isalpha() or character in "\n,;:=/" for character in text)


def _may_trail_a_stop(token: str) -> bool:
    """To the sentencizer, closing marks and the number of a note count as punctuation."""
    return not carries_on(token)
