"""One pass over a mission, gathering what both the map and the search need to know."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.model import WIPED_OUT, Mission, Scene, SceneAction
from tftd.engine.mission.wording import Condition
from tftd.engine.rules.gear import FULL_HP, ItemKind
from tftd.engine.rules.tags import TagName

Kind = TypeVar("Kind", bound=fx.Effect)
NAMES_LISTED = 6
HARM = (fx.Damage, fx.Die, fx.Bleed, fx.Apply)
OF_PEOPLE = (ex.Attribute, ex.Has, ex.Stock, ex.BondOf, ex.Now)
_WEARING = (TagName.SINGLE_USE, TagName.UNRELIABLE, TagName.REFILL)


class Survey:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self._effects: dict[type[fx.Effect], list[fx.Effect]] = defaultdict(list)
        for effect in fx.effects_in(tuple(self._written())):
            self._effects[type(effect)].append(effect)
        asked = (condition for condition in self._asked() if condition)
        self.conditions = sorted(asked, key=lambda one: (one.place.line, one.place.column))

        self.readers: dict[ex.Expression, Condition] = {}
        """Each part of any condition, to the first condition that has it."""
        for condition in self.conditions:
            if condition.tree not in self.readers:
                for node in ex.walk(condition.tree):
                    self.readers.setdefault(node, condition)
        self.changed = {effect.name for effect in self.all(fx.SetVar)}
        self.changed |= {effect.name for effect in self.all(fx.AddVar)}

    @cached_property
    def in_campaign(self) -> bool:
        """Whether the team may arrive as other than written."""
        return any(variable.carried for variable in self.mission.variables.values())

    @cached_property
    def harmless(self) -> bool:
        """Whether nobody can be hurt, or lost other than by name."""
        mission = self.mission
        if self.in_campaign or any(self._effects[kind] for kind in HARM):
            return False
        if any(effect.who == ex.ACTOR for effect in self.all(fx.Leave)):
            return False
        for scene in mission.scenes.values():
            if scene.fight or scene.cold or any(map(self.tools, scene.actions.values())):
                return False
        return all(sheet.hp == FULL_HP for sheet in mission.characters.values())

    @cached_property
    def asks_of_people(self) -> bool:
        return any(isinstance(part, OF_PEOPLE) for part in self.readers)

    @cached_property
    def largest_team(self) -> int:
        return len({*self.mission.team, *(effect.who for effect in self.all(fx.Join))})

    def is_friend(self, who: str) -> bool:
        return who in (ex.ACTOR, fx.TEAM, fx.OTHERS) or who in self.mission.characters

    def all(self, kind: type[Kind]) -> list[Kind]:
        """Every effect of this kind that is written anywhere."""
        return [effect for effect in self._effects[kind] if isinstance(effect, kind)]

    def effects(self, *outcomes: fx.Outcome) -> Iterator[fx.Effect]:
        """All that these outcomes could run."""
        joined = tuple(effect for outcome in outcomes for effect in outcome)
        return fx.effects_in(joined, self.mission.outcomes)

    def targets(self, *outcomes: fx.Outcome) -> list[str]:
        """Where these outcomes could lead. Killing the whole team is a way to an ending."""
        found = {}
        for effect in self.effects(*outcomes):
            if isinstance(effect, fx.Goto):
                found[effect.target] = True
            elif isinstance(effect, fx.Die) and self.wipes_out(self._victims(outcomes)):
                found[WIPED_OUT] = True
        return list(found)

    def _victims(self, outcomes: Iterable[fx.Outcome]) -> tuple[str, ...]:
        groups = (one for one in self.effects(*outcomes) if isinstance(one, fx.Group))
        return tuple(
            who
            for group in groups
            if any(isinstance(one, fx.Die) for one in self.effects(group.then, group.otherwise))
            for who in group.who
        )

    def wipes_out(self, who: tuple[str, ...]) -> bool:
        """Whether the death of these people could leave nobody."""
        team = self.mission.team
        return fx.TEAM in who or len(team) == 1 or set(team) <= set(who)

    def tools(self, action: SceneAction) -> list[ItemKind]:
        """The items that would do for the action's `uses`."""
        items = self.mission.items
        if action.uses_item:
            return [items[action.uses_item]]
        if action.uses_tag is None:
            return []
        return [kind for kind in items.values() if action.uses_tag in kind.tags]

    @staticmethod
    def wears_out(kind: ItemKind) -> bool:
        return any(tag in kind.tags for tag in _WEARING)

    def comes_and_goes(self, has: ex.Has) -> bool:
        """Whether anything that would satisfy this is given, taken or used up."""
        moves: list[fx.Give | fx.Take] = [*self.all(fx.Give), *self.all(fx.Take)]
        moved = {effect.item for effect in moves}
        kinds = self.mission.items.values()
        fitting = (kind for kind in kinds if kind.id == has.item or has.tag in kind.tags)
        return any(kind.id in moved or self.wears_out(kind) for kind in fitting)

    def never_set(self, name: str) -> bool:
        return name not in self.changed and not self.mission.variables[name].carried

    def _written(self) -> Iterator[fx.Effect]:
        mission = self.mission
        outcomes = [*mission.roaming_outcomes(), *mission.outcomes.values()]
        outcomes += [ending.text for ending in mission.endings.values()]
        for scene in mission.scenes.values():
            outcomes += scene.outcomes()
        # A `7+` stands in two bands, and a move's own bands in every action that rolls it.
        return iter(dict.fromkeys(effect for outcome in outcomes for effect in outcome))

    def _asked(self) -> Iterator[Condition | None]:
        mission = self.mission
        yield from (group.condition for group in self.all(fx.Group))
        for choice in self.all(fx.Choose):
            yield from (option.condition for option in choice.options.values())
        for scene in mission.scenes.values():
            for action in scene.actions.values():
                yield action.condition
                yield from (bonus.condition for bonus in action.roll.bonuses) if action.roll else ()
        for enemy in mission.placements.values():
            yield from (enemy.condition, enemy.alert)
        for objective in mission.objectives:
            yield from (objective.done, objective.shown)
        yield from (trigger.condition for trigger in mission.triggers)
        yield from (move.condition for move in mission.class_moves.values())


def after_the_fight(condition: Condition | None, scene: Scene) -> bool:
    """Whether the condition plainly asks for the scene's fight to have been won."""
    if condition is None:
        return False
    tree = condition.tree
    return ex.Won(scene.id) in (tree.operands if isinstance(tree, ex.AllOf) else (tree,))


def listed(names: Iterable[str]) -> str:
    quoted = [f"'{name}'" for name in names]
    return ", ".join(quoted[:NAMES_LISTED]) + (", ..." if len(quoted) > NAMES_LISTED else "")
