"""Puts back together what YAML split at a comma inside {...} or [...]."""

import re
from dataclasses import replace

from tftd.engine.language import _
from tftd.engine.mission.findings import Code
from tftd.engine.mission.mistakes import Mistakes, excerpt, missing_space, use_quotes
from tftd.engine.mission.nodes import Node, Scalar

MOST_PIECES = 50
_KEY_AND_VALUE = re.compile(r"(?!\d+:\d)([\w+–—-]+):(?!//)\s?(\S.*)")

Entry = tuple[Scalar, Node]


def rejoin_items(items: list[Node]) -> list[Node]:
    """`[reload(3, 1)]` is one item."""
    joined: list[Node] = []
    index = 0
    while index < len(items):
        pieces = _bracketed(items[index : index + MOST_PIECES])
        joined.append(_joined(pieces) if pieces else items[index])
        index += len(pieces) or 1
    return joined


def rejoin_entries(entries: list[Entry], mistakes: Mistakes) -> list[Entry]:
    """Commas in round brackets just work; any other that cuts a text is reported."""
    entries = [_split_at_colon(entry, mistakes) for entry in entries]
    joined: list[Entry] = []
    index = 0
    while index < len(entries):
        key, value = entries[index]
        if _is_stray(entries[index]):
            keys = _strays(entries, index, MOST_PIECES)
            keys += [last for last, _value in entries[index + len(keys) : index + len(keys) + 1]]
            if pieces := _bracketed(list(keys)):
                index += len(pieces) - 1
                key, value = _joined(pieces), entries[index][1]
        index += 1
        if isinstance(value, Scalar) and value.plain and value.text:
            rest = _strays(entries, index, len(entries))
            index += len(rest)
            if rest:
                value = _rejoin_value([value, *rest], mistakes)
        joined.append((key, value))
    return joined


def _rejoin_value(pieces: list[Scalar], mistakes: Mistakes) -> Scalar:
    whole = _joined(pieces)
    kept = len(_bracketed(list(pieces))) or 1
    if kept < len(pieces):
        message = _("Inside {{...}} a comma ends the text, so it is cut before '{rest}'.")
        message = message.format(rest=excerpt(pieces[kept].text))
        mistakes.add(Code.NEEDS_QUOTES, whole, message, use_quotes(whole, whole.text))
    return whole


def _split_at_colon(entry: Entry, mistakes: Mistakes) -> Entry:
    """YAML reads `{goto:hall}` as one key with no value."""
    key = entry[0]
    found = key.plain and _is_stray(entry) and _KEY_AND_VALUE.fullmatch(key.text)
    if not found:
        return entry
    mistakes.add(Code.SYNTAX, key, *missing_space(found[1], found[2]))
    value = replace(key, column=key.column + found.start(2), text=found[2])
    return replace(key, text=found[1]), value


def _is_stray(entry: Entry) -> bool:
    """Is this a key with neither a value nor a colon?"""
    value = entry[1]
    return isinstance(value, Scalar) and value.is_empty and _sign_before(value) != ":"


def _strays(entries: list[Entry], start: int, most: int) -> list[Scalar]:
    end = start
    while end < min(len(entries), start + most) and _is_stray(entries[end]):
        end += 1
    return [key for key, _value in entries[start:end]]


def _sign_before(node: Scalar) -> str:
    return node.source.lines[node.line - 1][max(node.column - 2, 0) : node.column - 1]


def _bracketed(nodes: list[Node]) -> list[Scalar]:
    """The leading scalars that only commas inside round brackets keep apart, if there are any."""
    pieces: list[Scalar] = []
    depth = 0
    for node in nodes:
        if not isinstance(node, Scalar) or not node.plain:
            break
        pieces.append(node)
        depth += node.text.count("(") - node.text.count(")")
        if depth <= 0:
            return pieces if len(pieces) > 1 else []
    return []


def _joined(pieces: list[Scalar]) -> Scalar:
    parts = [pieces[0].text]
    for piece in pieces[1:]:
        parts.append("," if _sign_before(piece) == "," else ", ")
        parts.append(piece.text if piece.plain else f'"{piece.text}"')
    return replace(pieces[0], text="".join(parts), comment=pieces[-1].comment)
