"""Noticing that the author has saved the mission."""

from collections.abc import AsyncIterator
from pathlib import Path

MILLISECONDS_TO_SETTLE = 80
_WATCHED = (".yaml", ".yml", ".po")


async def edits(mission: Path) -> AsyncIterator[None]:
    """Yields after each save of a mission's file, or of any file in a mission's folder."""
    # Imported late: only authors need it.
    from watchfiles import awatch

    path = mission.resolve()
    is_folder = path.is_dir()

    def matters(change: object, name: str) -> bool:
        changed = Path(name)
        if changed.suffix.lower() == ".po" or is_folder:
            return changed.suffix.lower() in _WATCHED and not changed.name.startswith(".")
        return changed.name == path.name

    # The folder is watched, not the file: many editors save by putting a new file in its place.
    async for _changes in awatch(
        path if is_folder else path.parent,
        watch_filter=matters,
        recursive=is_folder,
        step=MILLISECONDS_TO_SETTLE,
    ):
        yield
