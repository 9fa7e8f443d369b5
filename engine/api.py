"""The public Python API. These names keep working in every later version; all else is private."""

from tftd.engine.mission.files import NoSuchMission
from tftd.engine.mission.findings import MissionError
from tftd.engine.mission.loader import load_mission
from tftd.engine.narration.narrator import Narrator
from tftd.engine.play.game import Game
from tftd.engine.rules.questions import Action, IllegalAction

__all__ = [
    "Action",
    "Game",
    "IllegalAction",
    "MissionError",
    "Narrator",
    "NoSuchMission",
    "load_mission",
]
