"""Keeping a mission's gettext catalogue in step with its text."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tftd.engine.authoring.rewording import OldTexts
from tftd.engine.language import LANGUAGES, _
from tftd.engine.mission.effects import SetVar, effects_in
from tftd.engine.mission.findings import Code, MissionError, Report
from tftd.engine.mission.model import Mission
from tftd.engine.mission.nodes import Place
from tftd.engine.mission.wording import placeholders
from tftd.engine.narration.catalogues import catalogue_path, fits, read_catalogue
from tftd.engine.saving.disk import write_atomically

if TYPE_CHECKING:
    from babel.messages import Catalog

Strings = Mapping[str, Place]


class Progress(NamedTuple):
    path: Path
    translated: int
    doubtful: int
    total: int


def strings_of(mission: Mission) -> Strings:
    """Its prose and names, and the words of any variable that a player can see."""
    strings = dict(mission.strings)
    shown = {name for text in strings if "{" in text for name in placeholders(text)}
    worded = {
        name: variable
        for name, variable in mission.variables.items()
        if isinstance(variable.start, str) and (variable.label or name in shown)
    }
    if not worded:
        return strings
    for variable in worded.values():
        for word in (str(variable.start), *variable.values):
            strings.setdefault(word, variable.place)
    outcomes = [outcome for scene in mission.scenes.values() for outcome in scene.outcomes()]
    for outcome in (*outcomes, *mission.roaming_outcomes(), *mission.outcomes.values()):
        for effect in effects_in(outcome):
            if isinstance(effect, SetVar) and effect.name in worded:
                strings.setdefault(str(effect.value), effect.place)
    strings.pop("", None)
    return strings


def update_catalogue(source: Path, strings: Strings, language: str) -> Progress:
    """Write the catalogue, keeping every translation. Raises MissionError if it is broken."""
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    path = catalogue_path(source, language)
    template = Catalog()
    for text, place in sorted(strings.items(), key=lambda pair: _position(pair[1])):
        template.add(text, locations=[_position(place)])
        # Babel takes a per cent sign for Python's, and Poedit would then check it as one.
        template[text].flags.clear()

    catalogue = _existing(path) or _blank(source, language)
    template.creation_date = catalogue.creation_date
    _merge(catalogue, template)
    catalogue.obsolete = {key: old for key, old in catalogue.obsolete.items() if old.string}
    for entry in catalogue:
        entry.flags &= {"fuzzy"}
    written = io.BytesIO()
    catalogue.charset = "utf-8"
    write_po(written, catalogue, width=100)
    write_atomically(path, written.getvalue())

    filled = [entry for entry in catalogue if entry.id and entry.string]
    doubtful = sum(entry.fuzzy for entry in filled)
    return Progress(path, len(filled) - doubtful, doubtful, len(strings))


def _merge(catalogue: "Catalog", template: "Catalog") -> None:
    """Changed text keeps its old translation, marked as doubtful; the rest is kept as obsolete."""
    old = {one.id: one for one in catalogue if one.id and isinstance(one.id, str)}
    catalogue.update(template, no_fuzzy_matching=True, keep_user_comments=True)
    new = [entry for entry in catalogue if entry.id and entry.id not in old]
    if not new:
        return
    translated = OldTexts(text for text, entry in old.items() if entry.string)
    for entry in new:
        if closest := translated.closest(str(entry.id)):
            entry.string = old[closest].string
            entry.user_comments = list(old[closest].user_comments)
            entry.flags.add("fuzzy")
            catalogue.obsolete.pop(closest, None)


def _position(place: Place) -> tuple[str, int]:
    return place.source.path.name, place.line


def _existing(path: Path) -> "Catalog | None":
    if not path.exists():
        return None
    report = Report()
    catalogue = read_catalogue(path, report)
    if catalogue is None:
        raise MissionError(report.findings)
    return catalogue.entries


def _blank(source: Path, language: str) -> "Catalog":
    from babel.messages import Catalog

    return Catalog(
        language,
        header_comment="# Keep each {placeholder} as it is. Blank entries show the original.",
        project=source.stem,
        version="1",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def check_catalogues(source: Path, strings: Strings, report: Report) -> None:
    for language in LANGUAGES:
        path = catalogue_path(source, language)
        catalogue = read_catalogue(path, report) if path.exists() else None
        if catalogue is None:
            continue
        update = _("Run 'tftd translate' again, then review what it marks as fuzzy.")
        for original, translation, place in catalogue.finished():
            if original not in strings:
                message = _("This translates a text that is no longer there.")
                report.warning(Code.STALE_TRANSLATION, place, message, update)
            elif not fits(original, translation):
                message = _("The original has the placeholders {wanted}; this has {found}.")
                message = message.format(wanted=_listed(original), found=_listed(translation))
                fix = _("Copy each placeholder exactly, untranslated.")
                report.error(Code.BAD_PLACEHOLDER, place, message, fix)
        for entry in catalogue.entries:
            if entry.id and entry.fuzzy and entry.string:
                message = _("This translation is marked fuzzy, so the original is shown.")
                fix = _("Bring it up to date, and remove the mark.")
                place = Place(catalogue.source, entry.lineno or 1, 1)
                report.warning(Code.STALE_TRANSLATION, place, message, fix)


def _listed(text: str) -> str:
    return " ".join(f"{{{name}}}" for name in dict.fromkeys(placeholders(text))) or "-"
