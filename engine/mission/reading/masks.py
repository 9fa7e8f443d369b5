"""Hides punctuation from YAML, so that it is read as plain text.

Each sign is swapped for one of Unicode's noncharacters and swapped back in the scalar. Unlike
adding quotes, that moves nothing, so every column stays true.
"""

import re

_SIGNS = ":#,[]{}&*!|>'\"%@`-?\t"
_MASKS = {sign: chr(0xFDD0 + number) for number, sign in enumerate(_SIGNS)}
_HIDE = str.maketrans(_MASKS)
_LINE_SEPARATOR = chr(0xFDD0 + len(_SIGNS))
_SHOW = {hidden: sign for sign, hidden in _MASKS.items()} | {_LINE_SEPARATOR: "\n"}
_MASKED = re.compile(f"[{''.join(_SHOW)}]")


def mask(text: str) -> str:
    return text.translate(_HIDE)


def unmask(text: str) -> str:
    return _MASKED.sub(lambda found: _SHOW[found[0]], text)


def mask_troublemakers(text: str) -> str:
    """Hide what PyYAML's two parsers read differently, or count as lines when editors do not."""
    text = text.replace("\u2028", _LINE_SEPARATOR).replace("\u2029", _LINE_SEPARATOR)
    return text.replace("?", _MASKS["?"]).replace("\t", " ")
