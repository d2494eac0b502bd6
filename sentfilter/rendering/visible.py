"""Keeping a document's text, and a file's name, from giving orders to a terminal."""

import re

# Control characters, line breaks, the marks that reorder text, and bytes that were not UTF-8.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CONTROL_PICTURES = 0x2400  # ␀ to ␟


def visible(text: str) -> str:
    """The text with a harmless stand-in, of the same length, for each unsafe character."""
    return text if text.isprintable() else _UNSAFE.sub(_stand_in, text)


def visible_json(encoded: str) -> str:
    """JSON with the unsafe characters that `json` leaves alone escaped too. Nothing is lost."""
    if encoded.isprintable():
        return encoded
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", encoded)


def _stand_in(match: re.Match[str]) -> str:
    return chr(_CONTROL_PICTURES + ord(match[0])) if match[0] < " " else "\ufffd"
