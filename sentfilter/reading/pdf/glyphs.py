"""From what fonts say their glyphs are to the characters that the author typed."""

import re
import unicodedata

from sentfilter.reading.pdf.page import Run

UNKNOWN = "\ufffd"
LIGATURES = ("ff", "fi", "fl", "ffi", "ffl")
SPELLINGS = {
    **dict(zip(range(0xFB00, 0xFB07), (*LIGATURES, "st", "st"), strict=True)),
    **dict.fromkeys(map(ord, "\u200b\u2060\ufeff"), ""),
    ord("\u2010"): "-",
    ord("\t"): " ",
}
# TeX's bitmap fonts name no characters, but agree with ASCII except for these (OT1, then T1).
TEX_CODES = {
    **dict(zip(range(0x0B, 0x10), LIGATURES, strict=True)),
    **dict(zip(range(0x1B, 0x20), LIGATURES, strict=True)),
    0x10: "“",
    0x11: "”",
    0x15: "–",
    0x16: "—",
    0x88: "•",
}
# Linux Libertine, the type of the ACM's papers, has ligatures that Unicode lacks. Other fonts keep
# icons at these private codes, but not inside words.
PRIVATE_LIGATURES = {"\ue039": "ft", "\ue03c": "tt", "\ue048": "Qu", "\ue049": "Th"}
PRIVATE_LIGATURE = re.compile("(?<=[A-Za-z])[\ue039\ue03c]|[\ue048\ue049](?=[a-z])")
ACCENTS = dict(
    zip("´¨ˆ˜ˇ˘˚¸`", "\u0301\u0308\u0302\u0303\u030c\u0306\u030a\u0327\u0300", strict=True)
)

UNREADABLE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff\U000f0000-\U0010ffff]"
)
# TeX draws an accent and then its letter. A grave accent is also a quote, and ´ an apostrophe.
LOOSE_ACCENT = re.compile(r"([´¨ˆ˜ˇ˘˚¸]|(?<=\w)`)(?!(?<=´)s\b)([A-Za-zı])")


def readable_runs(runs: list[Run]) -> list[Run]:
    """The runs with their ligatures spelt out, and `UNKNOWN` for each glyph without a meaning."""
    codes_are_text = _looks_like_text("".join(run.text for run in runs if not run.mapped))
    return [
        run if run.mapped and _is_plain(run.text) else _respelt(run, codes_are_text) for run in runs
    ]


def tidy(text: str) -> str:
    """A line's text with accents on their letters, single spaces and no soft hyphens inside."""
    if not text.isascii():
        text = text.rstrip()
        text = text[:-1].replace("\xad", "") + text[-1:].replace("\xad", "-")
    if not text.isascii() or "`" in text:
        text = LOOSE_ACCENT.sub(_compose, text)
    return " ".join(text.split())


def _is_plain(text: str) -> bool:
    return text.isprintable() and (
        text.isascii() or (max(text) < "\ufb00" and "\u2010" not in text)
    )


def _looks_like_text(codes: str) -> bool:
    """Whether a font's own codes are ASCII after all: then about a third of them are vowels."""
    return len(codes) > 20 and sum(map(codes.count, "aeiou")) > 0.18 * len(codes)


def _respelt(run: Run, codes_are_text: bool) -> Run:
    text = run.text
    if codes_are_text:
        text = text.translate(TEX_CODES)
    elif not run.mapped and not _is_text_around_a_symbol(text):
        text = re.sub("[^ ]", UNKNOWN, text)
    # Halves of a character beyond U+FFFF may arrive one at a time.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = PRIVATE_LIGATURE.sub(lambda found: PRIVATE_LIGATURES[found[0]], text)
    return run._replace(text=UNREADABLE.sub(UNKNOWN, text.translate(SPELLINGS)))


def _is_text_around_a_symbol(text: str) -> bool:
    """PDFium is asked about one glyph of a run, which may be the only odd one in it."""
    return re.search("[a-z]{3} [a-z]{2}", text) is not None


def _compose(match: re.Match[str]) -> str:
    composed = unicodedata.normalize("NFC", match[2].replace("ı", "i") + ACCENTS[match[1]])
    return composed if len(composed) == 1 else match[0]
