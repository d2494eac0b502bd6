"""Joining the lines of a paragraph. Is "foot-" and "bridge" one word, like "well-" and "known"?

The document's own spelling decides where it can, so this needs no dictionary and no language.
"""

import re
from collections import Counter
from itertools import pairwise

from sentfilter.reading.pdf.page import Line
from sentfilter.reading.pdf.wording import ADDRESS, splits_address

CUT = "\0"  # stands for a hyphen and the line end after it
PUNCTUATION = ".,;:!?()[]{}\"'“”‘’_*"
HEAD = re.compile(r"[^\W\d_]+$")
TAIL = re.compile(r"[^\W\d_]+")
UNSPACED_SCRIPT = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")

KEEP_HYPHEN = frozenset(["all", "cross", "great", "half", "ill", "quasi", "self", "semi", "well"])
TENS = frozenset(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"])
# Words that more often are part of another word than of a compound with a hyphen.
AFFIX = re.compile(
    "ab(?:le|ility)|after|age|ally|any|back|fore|hood|ice|land|less|like|m[ae]n|ment|ness|out|over"
    "|pro|ship|side|some|there|through|under|ward|where|with|work"
)


class Spelling:
    """The words that a document has written whole, and those that it has written with a hyphen."""

    def __init__(self) -> None:
        self._words: Counter[str] = Counter()  # counted once for each way of punctuating it
        self._pairs: Counter[tuple[str, str]] = Counter()
        self._heads: set[str] = set()
        self._tails: set[str] = set()
        self._tokens: set[str] = set()
        self._lines = self._cuts = 0
        self._breaks_words = False

    def learn(self, lines: list[Line]) -> None:
        """Take in a page."""
        text = "".join(line.text + "\n" for line in lines).lower()
        tokens = text.replace("-\n", CUT).replace("—", " ").split()
        new = set(tokens) - self._tokens
        self._tokens |= new
        words = [token.strip(PUNCTUATION).removesuffix("’s") for token in new]
        for word in words:
            if CUT not in word:
                self._learn_word(word)
        cut = [word.replace(CUT, "") for word in words if CUT in word[:-1]]
        self._breaks_words |= any(word in self._words for word in cut)
        self._lines += len(lines)
        self._cuts += len(cut)

    def _learn_word(self, word: str) -> None:
        if "-" not in word:
            self._words[word] += 1
            return
        for head, tail in pairwise(word.split("-")):
            self._pairs[head, tail] += 1
            self._heads.add(head)
            self._tails.add(tail)

    def join(self, line: str, following: str) -> str:
        """`line` as it should stand directly before `following`, with a space if one is due."""
        last = line[-1]
        if last == "-" and line[-2:-1].strip():
            return self._resolve(line, following)
        if (last in "—–/" and line[-2:-1].strip()) or splits_address(line, following):
            return line
        if following[0] == "—" and following[1:2].strip():
            return line
        if last > "\u2fff" and UNSPACED_SCRIPT.match(last):
            return line
        return line + " "

    def join_initial(self, letter: str, following: str) -> str:
        """The same for a drop cap, which may be a word of its own."""
        rest = following.split()[0].strip(PUNCTUATION).lower()
        alone = letter[-1] in "AI" and not self._knows(letter[-1].lower() + rest)
        return letter + " " if alone else letter

    def _resolve(self, line: str, following: str) -> str:
        token = line.rpartition(" ")[2]
        head, tail = HEAD.search(token[-41:-1]), TAIL.match(following)
        if not head or not tail or ADDRESS.search(token):
            return line
        first, second = head[0].lower(), tail[0].lower()
        whole, hyphenated = self._words[first + second], self._pairs[first, second]
        if whole or hyphenated:
            return line[:-1] if whole > hyphenated else line
        if second in ("and", "or", "to") and re.match(r"\w+ \w+-", following):
            return line + " "  # "short- and long-term"
        if tail[0][0].isupper() and not (head[0].isupper() and tail[0].isupper()):
            return line
        in_compound = "-" in token[:-1] or following[tail.end() :].startswith("-")
        return line if self._is_compound(first, second, in_compound) else line[:-1]

    def _is_compound(self, head: str, tail: str, in_compound: bool) -> bool:
        """A guess, for a word that the document has nowhere else."""
        if self._knows(head + tail):
            return False
        # Word processors break lines only at hyphens that are already there.
        unbroken = not self._breaks_words and self._lines > 30 and self._cuts < 0.03 * self._lines
        if unbroken and (self._knows(head) or self._knows(tail) or self._cuts <= 3):
            return True
        if head in TENS or (head in KEEP_HYPHEN and len(tail) > 4):
            return True
        head_is_word = head in self._words or head in self._heads
        tail_is_word = tail in self._words or tail in self._tails
        if in_compound and head_is_word and tail_is_word:
            return True
        if min(len(head), len(tail)) < 3 or AFFIX.fullmatch(head) or AFFIX.fullmatch(tail):
            return False
        if head in self._heads or tail in self._tails:
            return head_is_word and tail_is_word
        return head_is_word and tail_is_word and min(len(head), len(tail)) > 3

    def _knows(self, word: str) -> bool:
        """Whether the document has this word, or another form of it."""
        stem = re.sub(r"(?:e?s|ed|ing|ly|e)$", "", word)
        return any(stem + end in self._words for end in ("", "e", "s", "es", "ed", "ing", "ly"))
