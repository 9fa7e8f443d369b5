"""The translations that lie beside a mission."""

import io
import re
from contextlib import redirect_stdout
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tftd.engine.language import _, current_language
from tftd.engine.mission.files import bundled_folder
from tftd.engine.mission.findings import Code, Finding, Report
from tftd.engine.mission.loader import LIBRARY
from tftd.engine.mission.nodes import Place, Source
from tftd.engine.mission.printable import printable
from tftd.engine.mission.reading.encoding import load_text, plain_text
from tftd.engine.mission.reading.mistakes import Refused
from tftd.engine.mission.wording import placeholders

if TYPE_CHECKING:
    from babel.messages import Catalog

# Babel would drop a letter for a missing quote, and say nothing.
_LINE = re.compile(
    r'\s*(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"(\\.|[^"\\])*")?\s*'
)


class Catalogue(NamedTuple):
    source: Source
    entries: "Catalog"

    def finished(self) -> list[tuple[str, str, Place]]:
        """Each original with its translation, leaving out the blank and the doubtful."""
        return [
            (entry.id, entry.string, Place(self.source, entry.lineno or 1, 1))
            for entry in self.entries
            if isinstance(entry.id, str) and isinstance(entry.string, str)
            if entry.id and entry.string.strip() and not entry.fuzzy
        ]


def catalogue_path(source: Path, language: str) -> Path:
    """`wreck.ru.po` beside `wreck.yaml`; `ru.po` inside a mission's folder."""
    if source.is_dir():
        return source / f"{language}.po"
    return source.with_name(f"{source.stem}.{language}.po")


def read_catalogue(path: Path, report: Report) -> Catalogue | None:
    """None after reporting why the file cannot be used."""
    # Babel is imported late: a game in its mission's own language never needs it.
    from babel.messages.pofile import PoFileError, read_po

    try:
        text = plain_text(load_text(path, report))
    except Refused:
        return None
    lines = text.split("\n")
    source = Source(path, [printable(line) for line in lines])
    message = _("This line of the catalogue cannot be read.")
    fix = _('Each text goes in double quotes, and a quote inside one is written \\".')
    broken = [number for number, line in enumerate(lines, start=1) if not _LINE.fullmatch(line)]
    for number in broken[:20]:
        report.error(Code.BAD_CATALOGUE, Place(source, number, 1), message, fix)
    if broken:
        return None
    try:
        with redirect_stdout(io.StringIO()):
            return Catalogue(source, read_po(lines, abort_invalid=True))
    except PoFileError as error:
        report.error(Code.BAD_CATALOGUE, Place(source, error.lineno + 1, 1), message, fix)
    except (ValueError, LookupError, TypeError):
        message = _("The header of this catalogue cannot be read.")
        report.error(Code.BAD_CATALOGUE, Place(source, 1, 1), message)
    return None


def fits(original: str, translation: str) -> bool:
    return set(placeholders(original)) == set(placeholders(translation))


class _Reading(NamedTuple):
    translations: dict[str, str]
    faults: list[Finding]


@lru_cache(maxsize=64)
def _read(path: Path, changed_at: int) -> _Reading:
    report = Report()
    catalogue = read_catalogue(path, report)
    translations = {
        original: printable(translation).strip()
        for original, translation, place in (catalogue.finished() if catalogue else ())
        if fits(original, translation)
    }
    return _Reading(translations, [] if catalogue else report.findings)


def _reading_for(source: Path) -> _Reading:
    """Of its catalogue in the current language, read once until the file changes."""
    path = catalogue_path(source, current_language())
    return _read(path, path.stat().st_mtime_ns) if path.exists() else _Reading({}, [])


def catalogue_faults(source: Path) -> list[Finding]:
    """Why its catalogue cannot be used; nothing if it can, or if there is none."""
    return _reading_for(source).faults


class Translator:
    """Looks in each source's catalogue, then the library's, then the interface's.

    Whatever is missing or broken falls back to the original; `tftd check` says why.
    """

    def __init__(self, *sources: Path) -> None:
        self._sources = (*sources, bundled_folder() / LIBRARY)
        self._merged: dict[str, dict[str, str]] = {}

    def __call__(self, words: str) -> str:
        language = current_language()
        if language not in self._merged:
            merged = self._merged[language] = {}
            for source in reversed(self._sources):
                merged |= _reading_for(source).translations
        return self._merged[language].get(words) or _(words)
