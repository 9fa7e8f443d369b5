"""What a page of the rulebook is. Its words stay English until they are read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tftd.engine.language import N_, _


class Source(Enum):
    BOOK = N_("book")
    HOUSE = N_("house")

    @property
    def label(self) -> str:
        return _(self.value)


class Part(Enum):
    CHAPTERS = N_("The game")
    STATS = N_("Stats")
    MOVES = N_("Moves")
    ACTIONS = N_("Actions")
    CONDITIONS = N_("Conditions")
    TAGS = N_("Tags")

    @property
    def label(self) -> str:
        return _(self.value)


# A message to translate, or a function for words that are put together from a table.
Words = str | Callable[[], str]


def spoken(words: Words) -> str:
    return _(words) if isinstance(words, str) else words()


class Rule(NamedTuple):
    source: Source
    words: Words

    @property
    def text(self) -> str:
        return spoken(self.words)


@dataclass(frozen=True, slots=True, eq=False)
class Topic:
    id: str
    part: Part
    name: Words
    rules: tuple[Rule, ...]
    see: tuple[str, ...] = ()
    """The ids of related topics."""

    @property
    def title(self) -> str:
        title = spoken(self.name)
        return title[:1].upper() + title[1:]


class Entry(NamedTuple):
    """A topic as it is written down, under its id in a table."""

    name: Words
    rules: list[Rule]
    see: str = ""


def book(words: Words) -> Rule:
    return Rule(Source.BOOK, words)


def house(words: Words) -> Rule:
    return Rule(Source.HOUSE, words)


def topics_of(part: Part, entries: dict[str, Entry]) -> Iterable[Topic]:
    for topic_id, entry in entries.items():
        yield Topic(topic_id, part, entry.name, tuple(entry.rules), tuple(entry.see.split()))
