"""Opening the mission that a command names."""

from pathlib import Path

from tftd.engine.campaign.loader import load_campaign
from tftd.engine.campaign.model import Campaign
from tftd.engine.language import _, current_language
from tftd.engine.mission.files import NoSuchMission, is_campaign_file, locate
from tftd.engine.mission.findings import MissionError, Report, describe
from tftd.engine.mission.loader import load_mission
from tftd.engine.mission.model import Mission
from tftd.engine.narration.catalogues import catalogue_path, read_catalogue
from tftd.ui.cli.output import Refusal


def find(name: str) -> Path:
    """A file, a folder, or a bundled mission or campaign."""
    try:
        return locate(name)
    except NoSuchMission as error:
        raise Refusal(f"{error} {error.fix}") from error


def check_translation(source: Path) -> None:
    """Refuse a broken catalogue, which would otherwise just seem to be ignored."""
    path, report = catalogue_path(source, current_language()), Report()
    if path.exists() and read_catalogue(path, report) is None:
        raise Refusal("\n".join(map(describe, report.findings)))


def open_campaign(path: Path) -> Campaign:
    try:
        return load_campaign(path)
    except MissionError as error:
        raise Refusal("\n".join(map(describe, error.findings))) from error


def open_mission(name: str | Path) -> Mission:
    path = find(name) if isinstance(name, str) else name
    if is_campaign_file(path):
        message = _("{path} is a campaign. This command takes one of its missions.")
        raise Refusal(message.format(path=path))
    try:
        return load_mission(path)
    except MissionError as error:
        raise Refusal("\n".join(map(describe, error.findings))) from error
