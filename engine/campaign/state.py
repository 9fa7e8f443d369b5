"""Everything about a campaign in progress that a save must keep, and what conditions see of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tftd.engine.campaign.model import WHOLE, Campaign, Chapter
from tftd.engine.mission.effects import Outcome
from tftd.engine.mission.expressions import Value
from tftd.engine.mission.model import Result, Scene
from tftd.engine.mission.nodes import Place, Source
from tftd.engine.mission.wording import Condition
from tftd.engine.narration.phrases import Argument, Line, Style, phrase
from tftd.engine.play.effects import run
from tftd.engine.play.state import GameState
from tftd.engine.rules.dice import Dice
from tftd.engine.rules.events import Event
from tftd.engine.rules.gear import FULL_HP, Item
from tftd.engine.rules.people import Character
from tftd.engine.rules.table import Table


@dataclass(slots=True, eq=False)
class Member:
    """One of the roster, living or dead."""

    who: Character
    trained_to: int
    """The highest level whose move has been picked."""
    rest: int = 0
    """Days of bed rest still owed."""
    missions: int = 0
    had_lesson: bool = False
    """As teacher or pupil, since last going on a mission."""
    fell_in: str = ""
    """The title of the mission."""

    @property
    def id(self) -> str:
        return self.who.id

    @property
    def fit(self) -> bool:
        return not self.rest and self.who.hp == FULL_HP


class Played(NamedTuple):
    ending: str
    result: Result


@dataclass(slots=True, eq=False)
class CampaignState:
    campaign: Campaign
    dice: Dice
    flags: dict[str, Value]
    roster: dict[str, Member] = field(default_factory=dict)
    stores: list[Item] = field(default_factory=list)
    team: list[str] = field(default_factory=list)
    played: dict[str, Played] = field(default_factory=dict)
    unlocked: list[str] = field(default_factory=list)
    chapter: Chapter | None = None
    """The mission that is next or under way; None when the campaign is over."""
    day: int = 0
    waited: int = 0
    """Spare days spent in all."""
    put_off: int = 0
    """Those spent on this mission."""
    lesson: tuple[str, str] | None = None
    """A teacher and a pupil, waiting for real dice."""
    news: list[Line] = field(default_factory=list)
    """What has happened since the last mission."""
    briefed_at: int = 0
    """How much of the news came before the briefing."""

    @property
    def living(self) -> list[Member]:
        return [member for member in self.roster.values() if not member.who.dead]

    @property
    def fallen(self) -> list[Member]:
        return [member for member in self.roster.values() if member.who.dead]

    @property
    def going(self) -> list[Member]:
        return [self.roster[who] for who in self.team]

    @property
    def spare_days(self) -> int:
        return max(0, self.campaign.spare_days - self.waited)

    def enrol(self, who: Character) -> Member:
        self.roster[who.id] = Member(who, who.level)
        return self.roster[who.id]

    def tell(self, style: Style, template: str, /, **arguments: Argument | int) -> None:
        self.news.append(Line(style, phrase(template, **arguments)))

    def _variables(self) -> dict[str, Value]:
        variables = dict(self.flags)
        variables |= {f"{WHOLE}.deaths": len(self.fallen), f"{WHOLE}.waited": self.waited}
        for name in self.campaign.chapters:
            played = self.played.get(name)
            variables[f"{name}.played"] = played is not None
            variables[f"{name}.ending"] = played.ending if played else ""
            for result in Result:
                variables[f"{name}.{result}"] = played is not None and played.result is result
        return variables

    def world(self) -> GameState:
        """The base as a scene: the living are its team, and someone nameless holds the stores."""
        team = [*(member.who for member in self.living), Character("", "", self.stores)]
        table = Table(self.dice, team, cast={member.id: member.who for member in self.fallen})
        scene = Scene("", Place(Source(self.campaign.path), 1, 1))
        return GameState(self.campaign.library, table, scene, team[0], self._variables())

    def holds(self, condition: Condition | None) -> bool:
        return condition is None or bool(condition.test(self.world()))

    def read_out(self, passage: Outcome) -> list[Event]:
        world = self.world()
        next(run(world, passage), None)
        return world.table.events
