"""Everything about a mission in progress that a save must keep."""

from dataclasses import dataclass, field

from tftd.engine.mission.effects import Voice
from tftd.engine.mission.expressions import ACTOR, Value
from tftd.engine.mission.model import Ending, Mission, Scene
from tftd.engine.mission.wording import Condition, Text
from tftd.engine.play.events import Told
from tftd.engine.rules.people import Character, Combatant, Enemy
from tftd.engine.rules.table import Table


@dataclass(slots=True)
class Conversation:
    """Chances won by read_person, to spend until the scene ends."""

    scene: str
    action: str
    reader: str
    chances: int
    asked: list[str] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class GameState:
    mission: Mission
    table: Table
    scene: Scene
    actor: Character
    variables: dict[str, Value]
    ending: Ending | None = None
    visits: dict[str, int] = field(default_factory=dict)
    done: set[str] = field(default_factory=set)
    """As `scene.action`."""
    won: set[str] = field(default_factory=set)
    fired: set[str] = field(default_factory=set)
    """The entries of `when` that have run."""
    posted: dict[str, str] = field(default_factory=dict)
    """Each enemy and squad that has been brought into a fight, to that fight's scene."""
    conversations: list[Conversation] = field(default_factory=list)
    loop: tuple[str, ...] = ()
    """Scenes that were found to send the team round for ever."""

    # These hold something only while an action is being played out.
    destination: str | None = None
    scene_ending: bool = False
    learning: bool = False

    @property
    def scene_id(self) -> str:
        return self.scene.id

    @property
    def ending_id(self) -> str:
        return self.ending.id if self.ending else ""

    def look_up(self, who: str) -> Combatant:
        """Anyone in the mission. One not yet met is as written, and is not kept."""
        if who == ACTOR:
            return self.actor
        if met := self.table.cast.get(who):
            return met
        mission = self.mission
        if placement := mission.placements.get(who):
            enemy = Enemy.new(who, placement.kind, placement.name, placement.zone or "")
            enemy.alert = False
            return enemy
        return (mission.squads.get(who) or mission.characters[who]).create()

    def meet(self, who: str) -> Combatant:
        """The same, but kept from now on."""
        one = self.look_up(who)
        return self.table.cast.setdefault(one.id, one)

    def holds(self, condition: Condition | None, actor: Character) -> bool:
        """Whether the condition would be true if this character were acting."""
        if condition is None:
            return True
        acting, self.actor = self.actor, actor
        holds: bool = condition.test(self)
        self.actor = acting
        return holds

    def say(self, text: Text, voice: Voice = Voice.STORY) -> None:
        if self.learning and voice is Voice.STORY:
            voice = Voice.LEARNED
        self.table.events.append(Told(text, text.values(self), voice))

    def pass_the_lead(self) -> bool:
        """When the actor can no longer act, the first of the team who can takes over.

        False when there is nobody: the team is wiped out.
        """
        if self.actor.can_act and self.actor in self.table.team:
            return True
        self.actor = next((who for who in self.table.team if who.can_act), self.actor)
        return not self.table.wiped_out
