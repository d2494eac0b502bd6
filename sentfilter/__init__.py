"""grep for meaning: the sentences of a document that name a person, a place, a figure...

>>> for sentence in sentfilter.extract("rome.pdf", classes="person"):
...     print(sentence.page, sentence.text)
"""

from sentfilter.api import extract
from sentfilter.document import Sentence, Span, Text
from sentfilter.errors import InputError, InputWarning, ModelError, SentfilterError, UsageError

__version__ = "0.1.0"

__all__ = [
    "InputError",
    "InputWarning",
    "ModelError",
    "Sentence",
    "SentfilterError",
    "Span",
    "Text",
    "UsageError",
    "extract",
]
