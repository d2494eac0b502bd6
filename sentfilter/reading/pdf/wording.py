"""What the wording of a line says about its place in a paragraph."""

import re

BULLETS = "•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔❖◆◇★☐・"
LABEL = (
    r"(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5})[.)]|\[\d{1,3}\]"
    r"|\d{1,2}(?:\.\d{1,3})+(?:\.|-\d{1,3})?)"
)

ONLY_LABEL = re.compile(rf"(?:[{BULLETS}*o–—-]|{LABEL})$")
NUMBERED = re.compile(rf"(?:{LABEL}|[*–—-]) \S")
CAPTION = re.compile(
    r"(?i:fig(?:ure|\.)|table|plate|chart|map|listing|exhibit|algorithm|illustration)"
    r" ?(?:[A-Z]?[\d.–-]*\d[a-z]?|[IVX]+)(?:[.:](?: |$)| ?[—–|] ?| - | (?=[A-Z])|$)"
)
ADDRESS = re.compile(r"://|www\.|@")
LEADERS = re.compile(r"(?:\. ?){5} *\w{1,5}$")  # as in a table of contents
RULE = re.compile(r"[—–_=─-]{4,}$")
SENTENCE_END = re.compile(r"[.!?:…。！？][\"'”’)\]_]*(?:\[\d+\])?$")
ABBREVIATION = re.compile(
    r"\b(?:[A-Z][a-z]{0,2}|[a-z]{1,2}|(?i:chap|figs|para|sect|stat|supp|vol))\.$"
)
# No sentence, heading or item of a list ends with one of these. An era may precede its year.
DANGLING = re.compile(
    r"(?:[,(&、]|\w[-–/]|\b(?:a|an|the|of|to|in|on|at|by|for|from|with|as|and|or|that|which|who|is"
    r"|are|was|were|than|his|her|its|their|Mrs?\.|Dr\.|St\.|v\.)|(?<![\dy] )(?:B\.C|A\.D)\.)$"
)


def ends_sentence(text: str) -> bool:
    """Whether a paragraph could end here."""
    last = text[-1]
    return last == "." or (not last.isalnum() and SENTENCE_END.search(text[-12:]) is not None)


def may_go_on(text: str) -> bool:
    """Whether this is a line of prose that ends with no full stop, or with an abbreviation's."""
    if text.count(" ") < 4 or text.istitle():
        return False
    return not ends_sentence(text) or ABBREVIATION.search(text[-7:]) is not None


def dangles(text: str) -> bool:
    """Whether the text cannot end here."""
    return DANGLING.search(text, max(len(text) - 6, 0)) is not None


def starts_midway(text: str) -> bool:
    """Whether the text reads as the rest of a sentence."""
    caseless = "\u3040" <= text[0] <= "\u9fff" and text[0] not in BULLETS  # Chinese and Japanese
    return (
        text[0].islower()
        or caseless
        or text[0] in ",;)"
        or (text[0] in '(“‘"' and text[1:3].islower())
    )


def splits_address(text: str, following: str) -> bool:
    """Whether a web address is broken between two lines."""
    if text[-1] not in ".:/=?&_#":
        return False
    token, rest = text.rpartition(" ")[2], following.partition(" ")[0]
    if not (rest[0].islower() or rest[0] == "/" or (rest[0].isdigit() and token.endswith("/10."))):
        return False  # a DOI goes on in digits, but otherwise they start something else
    in_address = ADDRESS.search(token) or token.endswith(("http:", "https:"))
    return bool(in_address and (text[-1] in "=_#" or re.search(r"[./]\w", rest)))


def starts_item(text: str, previous: str) -> bool:
    """Whether the text opens an item of a list, and is not a number that a sentence ran on to."""
    if text[0] in BULLETS:
        return True
    if not NUMBERED.match(text) or _is_initial(text) or ABBREVIATION.search(previous[-7:]):
        return False
    return ends_sentence(previous) or previous.endswith((";", "; and", "; or", ", and", ", or"))


def are_items(first: str, second: str) -> bool:
    """Whether both lines open as the items of a numbered list do."""
    return bool(NUMBERED.match(second) and NUMBERED.match(first))


def _is_initial(text: str) -> bool:
    return text[0].isalpha() and text[1] == "."
