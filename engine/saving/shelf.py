"""The saves in the player's data folder: autosaves, named slots, and lists of them for menus."""

import hashlib
import os
import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tftd.engine.language import _
from tftd.engine.mission.printable import one_line, printable
from tftd.engine.saving.files import Contents, SaveError, SaveFile
from tftd.engine.saving.home import home

LONGEST_SLOT_NAME = 60


@dataclass(frozen=True, slots=True)
class Listed:
    """One save, for a menu. One that cannot be read has a `problem`, and its file as `title`."""

    path: Path
    saved: datetime
    """In local time."""
    title: str
    kind: str = ""
    scene: str = ""
    slot: str | None = None
    finished: bool = False
    problem: str | None = None


def _autosaves() -> Path:
    return home() / "saves"


def _slots() -> Path:
    return home() / "slots"


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:30].strip("-") or "game"


def new_autosave(name: str) -> SaveFile:
    """A file that no other game has. Nothing is written yet."""
    return SaveFile(_autosaves() / f"{_slug(name)}-{os.urandom(4).hex()}.json")


def autosave_after(loaded: SaveFile, name: str) -> SaveFile:
    """Where a game loaded from a menu goes on saving: a slot stays as the player left it."""
    is_slot = loaded.path.parent == Path(os.path.realpath(_slots()))
    return new_autosave(name) if is_slot else loaded


def _slot_name(name: str) -> str:
    name = one_line(unicodedata.normalize("NFC", name))
    if not 0 < len(name) <= LONGEST_SLOT_NAME:
        message = _("A save's name needs 1 to {most} characters.")
        raise SaveError(message.format(most=LONGEST_SLOT_NAME))
    return name


def slot_path(name: str) -> Path:
    """Only plain letters and a digest reach the file's name. Raises SaveError."""
    name = _slot_name(name)
    digest = hashlib.sha256(name.casefold().encode()).hexdigest()[:10]
    return _slots() / f"{_slug(name)}-{digest}.json"


def save_slot(name: str, contents: Contents) -> Path:
    """A save of the same name gives way, and is kept beside it. Raises SaveError."""
    file = SaveFile(slot_path(name))
    if os.path.lexists(file.path):
        file.read()
        file.keep_original()
    file.write(contents, _slot_name(name))
    return file.path


def _listed(path: Path) -> Listed:
    try:
        envelope = SaveFile(path).read()
    except SaveError as error:
        changed = datetime.fromtimestamp(path.lstat().st_mtime).astimezone()
        return Listed(path, changed, printable(path.name), problem=str(error))
    summary = envelope.contents.summary
    return Listed(
        path,
        envelope.saved,
        printable(summary.title),
        envelope.contents.kind,
        printable(summary.scene),
        envelope.slot and printable(envelope.slot),
        summary.finished,
    )


def list_saves() -> list[Listed]:
    """Every autosave and slot, newest first."""
    saves = []
    for folder in (_autosaves(), _slots()):
        try:
            saves += [_listed(path) for path in folder.glob("*.json")]
        except OSError:
            continue
    return sorted(saves, key=lambda save: save.saved, reverse=True)


def save_to_continue(saves: list[Listed] | None = None) -> Listed | None:
    """The newest that can be read and is not finished."""
    saves = list_saves() if saves is None else saves
    return next((save for save in saves if not save.problem and not save.finished), None)
