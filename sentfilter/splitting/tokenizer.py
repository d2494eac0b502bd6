"""spaCy's tokenizer, with our exceptions and affixes.

The patterns split much as spaCy's English ones do, which is what the word vectors expect, but
they take every mark as a token instead of listing the marks, and so run several times faster.
"""

import re

from spacy.attrs import ORTH  # type: ignore[import-not-found]
from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]
from spacy.vocab import Vocab

from sentfilter.splitting.abbreviations import ABBREVIATIONS

_LETTER = r"[^\W\d_]"
_ALPHANUMERIC = r"[^\W_]"
# Combining accents and soft hyphens belong to their word.
_MARK = r"(?:[^\w.\u0300-\u036f\u00ad]|_)"
_RUN = r"\.{2,}|-{2,}|\*{2,}|_{2,}|={2,}"
_CLITIC = r"(?i:n['’]t|['’](?:s|d|m|ll|re|ve))"
# A letter that stands alone keeps its stop ("M.", "B.C."), but not that of "it's." or "km/h."
_INITIAL = rf"(?<!{_ALPHANUMERIC})(?<!\w['’/&])(?<!°){_LETTER}"
_STOP = rf"\.(?<!{_INITIAL}\.)"
_UNIT = r"(?<=\d)(?!(?:st|nd|rd|th|s|d)$)[a-z]{1,4}"

_PREFIX = rf"(?!{_CLITIC}$)(?:{_RUN}|{_MARK}|\.(?!\d))"
_SUFFIX = rf"(?:{_RUN}|{_MARK}|{_STOP}|{_CLITIC}|{_UNIT})$"
_LONGEST_SUFFIX = 8  # searching a whole chunk for each suffix would take quadratic time
_INSIDE_A_WORD = (
    rf"(?<=\d)[.,:/]\d|(?<={_LETTER})(?:['’]{_LETTER}|\.[a-z])|(?<=[A-Z])&[A-Z]"  # 1,000 O'Neil
)
_INFIX = (
    rf"(?=[\W_]|n['’])(?:{_RUN}|{_CLITIC}(?!{_ALPHANUMERIC})"
    rf"|(?!{_INSIDE_A_WORD})(?:{_MARK}|{_STOP}))"
)
_ADDRESS = r"(?:https?://|www\.)\S+|[\w.+-]+@[\w-]+\.[\w.-]+$"


def build_tokenizer(vocab: Vocab) -> Tokenizer:
    suffix = re.compile(_SUFFIX)
    return Tokenizer(
        vocab,
        rules={word: [{ORTH: word}] for word in sorted(ABBREVIATIONS)},
        prefix_search=re.compile(_PREFIX).match,
        suffix_search=lambda chunk: suffix.search(chunk, len(chunk) - _LONGEST_SUFFIX),
        infix_finditer=re.compile(_INFIX).finditer,
        url_match=re.compile(_ADDRESS).match,
    )
