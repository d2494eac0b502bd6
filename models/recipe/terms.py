"""Rules that label abbreviations and definitions, and that abstain where they cannot tell."""

import re
from collections.abc import Iterator

from models.recipe.classes import Labelled, Mark

_SHORT = r"(?=[\w.&/-]*[A-Z])[A-Za-z\d][\w.&/-]{1,9}"
_SHORT_IN_BRACKETS = re.compile(rf"[(\[](?:or |the |hereafter )?[\"“]?({_SHORT})[\"”]?[)\],;]")
_SHORT_AFTER_CUE = re.compile(rf"(?:, or|known as|abbreviated(?: as)?|called)(?: the)? ({_SHORT})")
_LOWER_IN_BRACKETS = re.compile(r"\(([a-z]{2,5})\)")
_LONG_AFTER = re.compile(
    rf"\b({_SHORT})(?: \(|: | = |,? (?:which )?(?:stands|is short) for )([^().,;]+)"
)

_TERM = r"(?:an? |the )?(?:[\"“‘_][\w -]{2,40}[\"”’_]|[a-z][a-z-]{3,}(?: [a-z-]{3,}){0,2})"
_NOT_A_TERM = (
    r"(?!(?:for|upon|out|into|from|back|together|forth|away|after|before|about|over|through|with"
    r"|him|his|her|them|their|that|this|these|those|such|early|well|long|one|being|having|simply"
    r"|again|down|when|because|there|here|which|only|also|and|the [a-z]+(?:est|st) )\b)"
)
_SUBJECT = r"(?!(?:This|That|It|These|Those|There|They|He|She|We|Which|What|His|Her|Our|Its)\b)"
_DEFINING = re.compile(
    rf"(?:\b(?:is|are|was|were) (?:\w+ly |also |often |sometimes )?|(?:, |\(|—)(?:\w+ )?"
    rf"|\b(?:process|phenomenon|condition|structure|system|practice|method|what \w+) )"
    rf"(?:called|termed|known as|referred to as) {_NOT_A_TERM}{_TERM}(?=[.,;:)—]| \(| or | and )"
    r"|\b(?:is|are|be) (?:\w+ly |often )?defined as\b|\bdefines? [\w\"“” -]{2,40} as\b"
    r"|\b[Tt]he (?:term|word) [\w\"“”‘’_ ,-]{2,50}? "
    r"(?:means?|meant|refers?|denotes?|describes?|signifie[sd]|is used)\b"
    rf"|^{_SUBJECT}[\w\"“” -]{{3,40}} (?:refers to|denotes) (?:an?|the|any|all|how)\b"
    r"|[\"”_] (?:means|signifies|denotes) (?!that)|\b(?:meaning|means|signifies),? [\"“‘_]"
    r"|\bis (?:a|the) (?:\w+ )?(?:term|word|name) (?:for|used|given|that)\b"
)
_GENUS = re.compile(
    rf"^(?:An? [a-z-]+(?: [a-z-]+)? is an? |{_SUBJECT}[A-Z][a-z]+(?: [a-z-]+)? is the )"
    r"(?:(?:process|study|ability|amount|tendency|measure|practice|belief|branch|science|rate|act"
    r"|type|kind|form|set|group|collection|system|ratio|movement|condition) (?:of|by|to|in|that)\b"
    r"|(?<=a )(?:[a-z-]+ ){1,3}(?:that|in which|who|whose|where|used) )"
)
_MAY_DEFINE = re.compile(
    r"\b(?:(?:is|are|was|were|,) (?:\w+ )?(?:called|termed|styled)|known as|referred to as"
    r"|(?:called|termed) (?:an? |the )?[\"“_a-z]|refers? to|defin(?:e|ition)|means|meaning"
    r"|signif(?:y|ies)|the (?:term|word))\b"
    rf"|^{_SUBJECT}(?:An? |The )?[A-Za-z][a-z-]+(?: [a-z-]+){{0,2}} (?:is|are) (?:an?|the|any) "
)
_CALLS = re.compile(r"\bcalled (?:for|upon|on|out|to|in|into|back|together|forth|up|him|them)\b")


def label_abbreviations(sentence: Labelled) -> None:
    marks = list(_abbreviations(sentence.text))
    verdict = sentence.verdicts.get("abbreviation")
    if verdict is False:
        marks = []
    if verdict is not True or any(mark.sure for mark in marks):
        sentence.marks += marks
        sentence.complete.add("abbreviation")


def _abbreviations(text: str) -> Iterator[Mark]:
    for pattern in (_SHORT_IN_BRACKETS, _SHORT_AFTER_CUE):
        for found in pattern.finditer(text):
            short, before = found[1], text[: found.start()]
            if (start := _long_form_start(short, before)) is not None:
                closed = text[found.end() - 1] in ")]"
                yield Mark(start, found.end() if closed else found.end(1), "abbreviation")
            elif pattern is _SHORT_IN_BRACKETS and _looks_short(short):
                yield Mark(max(found.start() - 40, 0), found.end(), "abbreviation", sure=False)
    for found in _LOWER_IN_BRACKETS.finditer(text):
        words = list(re.finditer(r"\w+", text[: found.start()]))[-len(found[1].rstrip("s")) :]
        if len(words) > 1 and "".join(word[0][0] for word in words).lower() == found[1].rstrip("s"):
            yield Mark(words[0].start(), found.end(), "abbreviation")
    for found in _LONG_AFTER.finditer(text):
        if " " in found[2] and _long_form_start(found[1], found[2]) == 0:
            yield Mark(*found.span(), "abbreviation")


def _looks_short(word: str) -> bool:
    return any(map(str.isupper, word[1:]))


def _long_form_start(short: str, before: str) -> int | None:
    """Matches the short form's letters from the right, as Schwartz and Hearst (2003) do."""
    if not _looks_short(short) or short in before[-40:]:
        return None
    letters = [letter for letter in short.lower() if letter.isalpha()]
    position, before = len(before), before.lower()
    for letter in reversed(letters[1:]):
        position = max(before.rfind(letter, 0, position), 0)
    initials = [found.start() for found in re.finditer(rf"\b{letters[0]}", before[:position])]
    longest = min(len(letters) + 5, 2 * len(letters))
    return initials[-1] if initials and len(before[initials[-1] :].split()) <= longest else None


def label_definition(sentence: Labelled) -> None:
    """Textbooks define in too many ways for a rule to say that a sentence of theirs does not."""
    text = sentence.text
    if found := _DEFINING.search(text) or _GENUS.search(text):
        sentence.marks.append(Mark(*found.span(), "definition"))
        sentence.verdicts["definition"] = True
    elif not _is_from_textbook(sentence) and not _MAY_DEFINE.search(_CALLS.sub("", text)):
        sentence.verdicts.setdefault("definition", False)
    if found or sentence.verdicts.get("definition") is False:
        sentence.complete.add("definition")


def _is_from_textbook(sentence: Labelled) -> bool:
    return "openstax" in sentence.source and not sentence.source.endswith("history")
