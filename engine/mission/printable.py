"""Text that is safe to send to a terminal."""

import re

_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f"  # control characters
    r"\u202a-\u202e\u2066-\u2069"  # overrides of the direction of writing
    r"\ud800-\udfff]"  # halves of a surrogate pair, which no encoding can write
)


def printable(text: str) -> str:
    """Drop whatever could steer a terminal. Line feeds stay, and a tab becomes a space."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub("", text).replace("\t", " ")


def one_line(text: str) -> str:
    """Printable, with each run of spaces and line breaks as one space."""
    return " ".join(printable(text).split())
