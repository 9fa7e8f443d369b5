"""The translations that lie beside a mission."""

import gettext
from functools import lru_cache
from pathlib import Path

from tftd.engine.language import _, current_language, read_catalogue
from tftd.engine.mission.files import bundled_folder
from tftd.engine.mission.loader import LIBRARY
from tftd.engine.mission.printable import printable


def catalogue_path(source: Path, language: str) -> Path:
    """`wreck.ru.po` beside `wreck.yaml`; `ru.po` inside a mission's folder."""
    if source.is_dir():
        return source / f"{language}.po"
    return source.with_name(f"{source.stem}.{language}.po")


@lru_cache(maxsize=64)
def _read(path: Path, changed_at: int) -> gettext.NullTranslations:
    return read_catalogue(path)


def _catalogue(source: Path, language: str) -> gettext.NullTranslations:
    path = catalogue_path(source, language)
    return _read(path, path.stat().st_mtime_ns) if path.is_file() else gettext.NullTranslations()


class Translator:
    """Looks in each source's catalogue, then the library's, then the interface's."""

    def __init__(self, *sources: Path) -> None:
        self._sources = (*sources, bundled_folder() / LIBRARY)
        self._chains: dict[str, list[gettext.NullTranslations]] = {}

    def __call__(self, words: str) -> str:
        language = current_language()
        if language not in self._chains:
            self._chains[language] = [_catalogue(source, language) for source in self._sources]
        for catalogue in self._chains[language] if words else ():
            if (translated := catalogue.gettext(words)) != words:
                return printable(translated)
        return _(words)
