"""Where saves and settings live, and the one way that anything is written there."""

import os
from contextlib import suppress
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("TFTD_HOME"):
        return Path(chosen).expanduser()
    # Imported late, since every command comes this way for its language.
    from platformdirs import user_data_path

    return user_data_path("tftd", appauthor=False)


def write_draft(path: Path, data: bytes) -> Path:
    """Put the data safely on the disk, in a hidden file beside the path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".tftd-{os.urandom(6).hex()}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        discard(draft)
        raise
    return draft


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut, on the systems that can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write_atomically(path: Path, data: bytes) -> None:
    """The path holds all of the old data or all of the new, whatever happens."""
    path = Path(os.path.realpath(path))
    draft = write_draft(path, data)
    try:
        draft.replace(path)
    finally:
        discard(draft)
    sync_folder(path.parent)
