"""How ids and keys are spelt."""

import re
import unicodedata
from functools import lru_cache

# `\w` leaves out the combining marks that many scripts need.
_MARKS = (
    r"\u0300-\u036f\u0483-\u0489\u0591-\u05c7\u0610-\u06ed\u0900-\u109f\u1780-\u17d3\u200c\u200d"
)
WORD = rf"[^\W\d_][\w{_MARKS}-]*"
LONGEST_ID = 100

_ID = re.compile(WORD)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


def as_id(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def is_id(text: str) -> bool:
    return len(text) <= LONGEST_ID and _ID.fullmatch(text) is not None


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


@lru_cache(maxsize=1024)
def as_key(text: str) -> str:
    """One spelling for a key of the format, in any case, with spaces or a typographic dash."""
    key = plain_dashes(as_id(text)).strip().casefold()
    if key[:1].isdigit():
        return "".join(key.split())
    key = "_".join(key.replace("-", " ").split())
    return "goto" if key == "go_to" else key
