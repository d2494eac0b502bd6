"""Raised text: a note mark is dropped, but an exponent stays, because 10⁶ is not 10."""

import re
from collections.abc import Container

PLAIN, RAISED = "0123456789+-−–=()nikmxtT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱᵏᵐˣᵗᵀ"
RAISE = str.maketrans(PLAIN, RAISED)

SIGNS = "*∗⋆†‡§¶‖#"
MARK = re.compile(
    rf"(?:\d{{1,3}}|[{SIGNS}]+|[a-z]|[ivx]+)(?:[,–-]?(?:\d{{1,3}}|[{SIGNS}]+)|,[a-z])*[,)]?"
)
ORDINAL = re.compile(r"st|nd|rd|th|d|er|re|ème|e", re.IGNORECASE)
UNIT = r"(?:[kcdmnµμ]?m|ft|yd|mi|[mµμ]?s|sec|Hz|kg|mol|sin|cos|tan|log|mc)"
SURE_BASE = re.compile(rf"(?:(?<![\d.,])10|(?<![^\W\d])(?<!['’]){UNIT}|\d ?in)$")
YEAR = re.compile(r"(?<![\d.,])(?:1\d|20)\d\d$")
# A number, a one-letter variable, or a bracket with a sum in it.
POSSIBLE_BASE = re.compile(r"(?:\d|(?<![^\W\d])(?<!['’])[^\W\d]|\([^()]{0,12}[+−=/ -] ?\w{1,2}\))$")
ELEMENT = re.compile(r"(?:[CFHKNOPSU]|Ar|Cl|Cs|Pb|Pu|Ra|Sr|Th)\b(?!\.)")
# Some fonts have raised digits of their own.
TYPED_MARK = re.compile(r"(?<=[a-z]{2}[.,;:!?”])[⁰¹²³⁴-⁹]+(?= |$)")


def is_note_label(raised: str, after: str) -> bool:
    """Whether raised text at the start of a line is the mark that opens a note."""
    return bool(MARK.fullmatch(raised)) and not _belongs_to_next(raised, after)


def spell(before: str, raised: str, after: str, labels: Container[str]) -> str:
    """What to write for `raised`, given the text around it and the marks of the page's notes."""
    if after[:1] in ("/", "⁄") and raised.isdigit():
        return " " + raised  # the top of a fraction
    if before[-1:].isdigit() and ORDINAL.fullmatch(raised):
        return raised
    if not before[-1:].strip() and _belongs_to_next(raised, after):
        return _as_exponent(raised)
    base = before.rstrip()[-24:]
    if MARK.fullmatch(raised):
        if _is_exponent(base, raised, labels):
            return _as_exponent(raised)
        return raised if raised.isalpha() and base[-1:].isupper() and after[:1].isalpha() else ""
    if re.search(r"[\d+−–-]", raised) and not raised.startswith("["):
        return _as_exponent(raised)
    return "" if re.fullmatch(r"(?:\[[\w,–-]+\])+", raised) else raised


def _belongs_to_next(raised: str, after: str) -> bool:
    """As in ¹⁴C or in a fraction."""
    return raised.isdigit() and bool(ELEMENT.match(after) or after[:1] in ("/", "⁄"))


def _is_exponent(base: str, raised: str, labels: Container[str]) -> bool:
    if not raised.isalnum() and not re.fullmatch(r"\w[–-]\d", raised):
        return False
    if SURE_BASE.search(base):
        return True
    return raised not in labels and bool(POSSIBLE_BASE.search(base)) and not YEAR.search(base)


def _as_exponent(raised: str) -> str:
    if all(character in PLAIN for character in raised):
        return raised.translate(RAISE)
    return f"^{raised}" if len(raised) == 1 else f"^({raised})"
