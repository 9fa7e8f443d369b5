"""Opening the mission that a command names."""

from pathlib import Path

from tftd.engine.mission.files import NoSuchMission, locate
from tftd.engine.mission.findings import MissionError, describe
from tftd.engine.mission.loader import load_mission
from tftd.engine.mission.model import Mission
from tftd.ui.cli.output import Refusal


def find(name: str) -> Path:
    """A file, a folder, or a bundled mission or campaign."""
    try:
        return locate(name)
    except NoSuchMission as error:
        raise Refusal(f"{error} {error.fix}") from error


def open_mission(name: str | Path) -> Mission:
    try:
        return load_mission(find(name) if isinstance(name, str) else name)
    except MissionError as error:
        raise Refusal("\n".join(map(describe, error.findings))) from error
