"""Reads YAML as people really save and type it, into nodes that know their place."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tftd.engine.language import _
from tftd.engine.mission.findings import Code, Report
from tftd.engine.mission.nodes import Node, Scalar, Source
from tftd.engine.mission.printable import printable
from tftd.engine.mission.reading import encoding
from tftd.engine.mission.reading.indentation import mend_indentation
from tftd.engine.mission.reading.masks import mask_troublemakers, unmask
from tftd.engine.mission.reading.mistakes import Mistakes, Refused
from tftd.engine.mission.reading.parsing import BadSyntax
from tftd.engine.mission.reading.syntax import mend_syntax, unexplained
from tftd.engine.mission.reading.tree import TreeBuilder

MOST_SEPARATORS = 1_500_000
"""Counting what can start a value refuses a dense file at once; counting nodes would not."""
_SEPARATORS = ("\n", ",", ":", "[", "{", "- ")


def read_file(path: Path, report: Report) -> Node | None:
    """The file's tree, or None after reporting why there is none.

    A tree can come with errors too: mistakes are mended in memory, so that one run finds them all.
    """
    try:
        text = encoding.load_text(path, report)
    except Refused:
        return None
    return read_text(text, path, report)


def read_text(text: str, path: Path, report: Report) -> Node | None:
    """As `read_file`, for text that is already in memory."""
    mistakes = Mistakes(Source(path), report)
    try:
        text = encoding.plain_text(text)
        _check_size(text, mistakes)
        text = encoding.without_controls(text, mistakes)
        with no_collection():
            return _only_document(_documents(text, mistakes), mistakes)
    except Refused:
        return None


def _check_size(text: str, mistakes: Mistakes) -> None:
    if len(text) > encoding.MOST_BYTES:
        raise encoding.too_large(mistakes)
    if sum(map(text.count, _SEPARATORS)) > MOST_SEPARATORS:
        message = _("This file has more than the limit of {limit} lines and separators.")
        fix = _("Split it into several files in one folder.")
        message = message.format(limit=MOST_SEPARATORS)
        raise mistakes.refusal(Code.LIMIT, mistakes.at(0, 0), message, fix)


@contextmanager
def no_collection() -> Iterator[None]:
    """Loading makes millions of objects and no garbage; collecting would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _documents(text: str, mistakes: Mistakes) -> list[Node]:
    text = mask_troublemakers(mend_indentation(text, mistakes))
    try:
        return _build(text, mistakes)
    except BadSyntax:
        text = mend_syntax(text, mistakes)
    try:
        return _build(text, mistakes)
    except BadSyntax as error:
        raise unexplained(error, mistakes) from error


def _build(text: str, mistakes: Mistakes) -> list[Node]:
    """What the builder finds counts only if the text parses: before that it may be misled."""
    draft = Report()
    source = _as_mended(mistakes.source, text) if mistakes.count else mistakes.source
    try:
        documents = TreeBuilder(Mistakes(source, draft)).documents(text)
    except Refused:
        mistakes.adopt(draft)
        raise
    mistakes.adopt(draft)
    return documents


def _as_mended(source: Source, text: str) -> Source:
    """Where mending moved a line's columns, later findings show the mended line."""
    lines = [
        typed if len(typed) == len(mended) else printable(unmask(mended))
        for typed, mended in zip(source.lines, text.split("\n"), strict=True)
    ]
    return Source(source.path, lines)


def _only_document(documents: list[Node], mistakes: Mistakes) -> Node:
    roots = [root for root in documents if not (isinstance(root, Scalar) and root.is_empty)]
    if not roots:
        message = _("This file is empty, or holds only comments.")
        raise mistakes.refusal(Code.SYNTAX, mistakes.at(0, 0), message)
    if len(roots) > 1:
        lines = mistakes.source.lines
        rows = range(roots[1].line - 1, -1, -1)
        row = next((row for row in rows if lines[row].startswith("---")), rows[0])
        message = _("'---' starts a second document here, but a file holds only one.")
        fix = _("Remove this line, or move what follows it to a file of its own.")
        mistakes.add(Code.SYNTAX, mistakes.at(row, 0), message, fix)
    return roots[0]
