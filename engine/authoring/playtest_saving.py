"""Saving a game that went wrong as a play file, by playing it again."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from tftd.engine.authoring.bots import BOTS
from tftd.engine.authoring.playtest_report import describe_failure
from tftd.engine.authoring.playtest_tally import Failure, Trouble
from tftd.engine.mission.model import Mission
from tftd.engine.play.game import Game
from tftd.engine.play.recording import play_file_text
from tftd.engine.rules.questions import Action

_LONGEST_STEM = 40


def save_failure(mission: Mission, bot: str, failure: Failure, folder: Path) -> Path:
    """Never overwrites. Playing the same failure again finds the file that it left before."""
    text = play_file_text(
        mission,
        failure.seed,
        _replay(mission, bot, failure),
        folder=folder,
        comment=describe_failure(failure),
        expect=None if failure.trouble is Trouble.CRASH else {"ending != ''": True},
    )
    stem = "".join(letter if letter.isalnum() else "_" for letter in mission.id[:_LONGEST_STEM])
    for number in count(1):
        path = folder / f"{stem}-{failure.trouble}-{number}.play.yaml"
        try:
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
        except FileExistsError:
            if not path.is_file() or path.read_bytes() != text.encode("utf-8"):
                continue
        break
    return path


def _replay(mission: Mission, bot: str, failure: Failure) -> list[Action]:
    player, actions = BOTS[bot](failure.seed), list[Action]()
    # A crash comes again, at the last of the choices.
    with suppress(Exception):
        game = Game(mission, failure.seed)
        while len(actions) < failure.choices:
            actions.append(player.choose(game))
            game.take(actions[-1])
    return actions
