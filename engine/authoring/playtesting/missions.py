"""Many games of one mission, played by a bot."""

from tftd.engine.authoring.bots import BOTS
from tftd.engine.authoring.playtesting.batches import Batches, Playtest, Progress
from tftd.engine.authoring.playtesting.playthrough import Playthrough
from tftd.engine.authoring.playtesting.tally import Tally
from tftd.engine.mission.loader import load_mission
from tftd.engine.mission.model import Mission

_BATCH = 20


def playtest(
    mission: Mission,
    bot: str,
    runs: int,
    seed: int,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Playtest[Tally]:
    batches = Batches(load_mission, Tally, _play_mission, _BATCH)
    return batches.run(mission, bot, runs, seed, jobs, progress)


def _play_mission(mission: Mission, bot: str, seed: int, tally: Tally) -> None:
    Playthrough(mission, seed, tally).play(BOTS[bot](seed))
