"""Laying out rules and lessons as lines of text."""

import shutil
import textwrap

WIDEST = 100
NARROWEST = 40


def width() -> int:
    return max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns - 1))


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, width(), initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
