"""Reading JSON that anyone may have edited: every value is checked as it is taken."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, TypeVar

Json = dict[str, Any]
LARGEST_NUMBER = 10**9

Kind = TypeVar("Kind")
Word = TypeVar("Word", bound=StrEnum)


class Mangled(Exception):
    """Its message is the place of a value that no game could have written, as `team.2.hp`."""


class Record:
    """One JSON object. A missing list or object reads as an empty one."""

    def __init__(self, data: object, place: str) -> None:
        if not isinstance(data, dict):
            raise Mangled(place)
        self.data: Json = data
        self.place = place

    def __iter__(self) -> Iterator[str]:
        return iter(self.data)

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def mangled(self, key: str) -> Mangled:
        return Mangled(self._place_of(key))

    def _place_of(self, key: str) -> str:
        return f"{self.place}.{key[:60]}".lstrip(".")

    def only(self, *keys: str) -> None:
        """A mistyped key would otherwise read as a missing one."""
        for key in self.data:
            if key not in keys:
                raise self.mangled(key)

    def _take(self, key: str, kind: type[Kind], default: Kind | None) -> Kind:
        value = self.data.get(key, default)
        if type(value) is not kind:
            raise self.mangled(key)
        return value

    def text(self, key: str, default: str | None = None) -> str:
        return self._take(key, str, default)

    def maybe_text(self, key: str) -> str | None:
        return self.text(key) if self.has(key) else None

    def flag(self, key: str, default: bool = False) -> bool:
        return self._take(key, bool, default)

    def any_number(self, key: str) -> int:
        return self._take(key, int, None)

    def number(
        self, key: str, least: int = 0, most: int = LARGEST_NUMBER, default: int | None = None
    ) -> int:
        number = self._take(key, int, default)
        if not least <= number <= most:
            raise self.mangled(key)
        return number

    def word(self, key: str, words: type[Word], default: Word | None = None) -> Word:
        text = self.text(key, default and default.value)
        if text not in list(words):
            raise self.mangled(key)
        return words(text)

    def values(self, key: str) -> list[Any]:
        return self._take(key, list, [])

    def texts(self, key: str) -> list[str]:
        texts = self.values(key)
        if not all(type(text) is str for text in texts):
            raise self.mangled(key)
        return texts

    def record(self, key: str) -> "Record":
        return Record(self.data.get(key, {}), self._place_of(key))

    def records(self, key: str) -> list["Record"]:
        place = self._place_of(key)
        return [Record(data, f"{place}.{index}") for index, data in enumerate(self.values(key), 1)]

    def table(self, key: str) -> dict[str, str]:
        record = self.record(key)
        return {name: record.text(name) for name in record}


def filled(data: Json) -> Json:
    """Without the entries that say nothing."""
    return {key: value for key, value in data.items() if value not in (None, "", [], {})}
