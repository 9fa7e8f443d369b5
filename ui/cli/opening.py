"""Opening the mission that a command names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tftd.engine.campaign.loader import load_campaign
from tftd.engine.campaign.model import Campaign
from tftd.engine.language import _
from tftd.engine.mission.files import NoSuchMission, is_campaign_file, locate
from tftd.engine.mission.findings import Finding, MissionError, describe
from tftd.engine.mission.loader import load_mission
from tftd.engine.mission.model import Mission
from tftd.engine.narration.catalogues import catalogue_faults
from tftd.ui.cli.output import Refusal


def _refusal(findings: list[Finding]) -> Refusal:
    return Refusal("\n".join(map(describe, findings)))


@contextmanager
def refusing_mistakes() -> Iterator[None]:
    """End the command with the findings of a MissionError."""
    try:
        yield
    except MissionError as error:
        raise _refusal(error.findings) from error


def find(name: str) -> Path:
    """A file, a folder, or a bundled mission or campaign."""
    try:
        return locate(name)
    except NoSuchMission as error:
        raise Refusal(f"{error} {error.fix}") from error


def check_translation(source: Path) -> None:
    """Refuse a broken catalogue, which would otherwise just seem to be ignored."""
    if faults := catalogue_faults(source):
        raise _refusal(faults)


def open_campaign(path: Path) -> Campaign:
    with refusing_mistakes():
        return load_campaign(path)


def open_mission(name: str | Path) -> Mission:
    path = find(name) if isinstance(name, str) else name
    if is_campaign_file(path):
        message = _("{path} is a campaign. This command takes one of its missions.")
        raise Refusal(message.format(path=path))
    with refusing_mistakes():
        return load_mission(path)
