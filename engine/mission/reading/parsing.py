"""PyYAML's events, from its fast parser where that is installed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

DEEPEST = 100
LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class BadSyntax(Exception):
    """Where the parser gave up, counted from 0."""

    row: int
    offset: int


def events(text: str) -> Iterator[Any]:
    parser = LOADER(text)
    try:
        yield from iter(parser.get_event, None)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise (BadSyntax(mark.line, mark.column) if mark else BadSyntax(0, 0)) from error
    except (ValueError, OverflowError) as error:
        # The pure parser lets an escape such as "\UFFFFFFFF" reach chr().
        raise BadSyntax(getattr(parser, "line", 0), getattr(parser, "column", 0)) from error
    finally:
        parser.dispose()


def syntax_error(text: str) -> BadSyntax | None:
    depth = 0
    try:
        for event in events(text):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST:
                # Parsing on would take quadratic time, and building the tree refuses it anyway.
                break
    except BadSyntax as error:
        return error
    return None
