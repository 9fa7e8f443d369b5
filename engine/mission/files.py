"""Finding a mission's files, and the bundled ones."""

import os
from functools import cache
from importlib.resources import files
from pathlib import Path

from tftd.engine.language import _
from tftd.engine.mission.findings import did_you_mean

SUFFIXES = (".yaml", ".yml")
PLAY = ".play"
CAMPAIGN = ".campaign"


class NoSuchMission(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(_("There is no mission, file or folder '{name}'.").format(name=name))
        known = [*bundled_missions(), *bundled_campaigns()]
        self.fix = did_you_mean(name, known, _("'tftd list' shows the bundled missions."))


@cache
def bundled_folder() -> Path:
    return Path(str(files("tftd.missions")))


def _has_role(path: Path, role: str) -> bool:
    return path.suffix.lower() in SUFFIXES and path.stem.lower().endswith(role)


def is_play_file(path: Path) -> bool:
    return _has_role(path, PLAY)


def is_campaign_file(path: Path) -> bool:
    return _has_role(path, CAMPAIGN)


def yaml_files(folder: Path) -> list[Path]:
    """Hidden files are an editor's or a system's, not the author's."""
    found = (path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
    visible = (path for path in found if not path.name.startswith((".", "~", "#")))
    return sorted(visible, key=lambda path: path.name)


def mission_files(folder: Path) -> list[Path]:
    return [
        path for path in yaml_files(folder) if not is_play_file(path) and not is_campaign_file(path)
    ]


def bundled_missions() -> dict[str, Path]:
    return {path.stem: path for path in mission_files(bundled_folder())}


def bundled_campaigns() -> dict[str, Path]:
    campaigns = filter(is_campaign_file, yaml_files(bundled_folder()))
    return {path.stem.removesuffix(CAMPAIGN): path for path in campaigns}


def locate(name: str | Path, beside: Path = Path()) -> Path:
    """A file or folder, relative to `beside`, else a bundled mission or campaign."""
    written = str(name)
    bundled = (bundled_missions() | bundled_campaigns()).get(written)
    # A play file written on Windows still names its mission elsewhere.
    for spelling in (written, written.replace("\\", "/"), *(written + end for end in SUFFIXES)):
        path = beside / spelling
        # Unlike Path.exists, this answers for a name that no file could have.
        if not written or not os.path.exists(path):  # noqa: PTH110
            continue
        # A folder that only happens to share a bundled mission's name does not hide it.
        if not (bundled and path.is_dir() and not any(path.glob("*.y*ml"))):
            return path
    if bundled is None:
        raise NoSuchMission(written)
    return bundled
