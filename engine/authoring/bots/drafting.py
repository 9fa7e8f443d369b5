"""Turning an outcome into steps of the flowchart. Steps are drawn from the last to the first."""

from collections import Counter
from functools import cache

from tftd.engine.authoring.bots import stakes
from tftd.engine.authoring.bots.facts import Fact, Facts, Team, Test, facts_in
from tftd.engine.authoring.bots.flowchart import Add, Branch, Fork, Pay, Step, Way, Write
from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.expressions import Expression, Value
from tftd.engine.mission.model import Mission, Scene
from tftd.engine.rules.damage import aim
from tftd.engine.rules.odds import mean_damage
from tftd.engine.rules.people import Fate
from tftd.engine.rules.tags import TagName

Who = tuple[str, ...]

_TRUE_AFTER = {
    Fate.DEAD: ("dead", "out"),
    Fate.FLED: ("fled", "out"),
    Fate.YIELDED: ("yielded", "helpless", "out"),
    Fate.DROPPED: ("helpless", "out"),
    Fate.CAPTURED: ("captured", "helpless", "out"),
    Fate.BROKEN: ("broken", "helpless", "out"),
}


class Drafter:
    """An effect on a fact that is not followed draws nothing, and so does prose."""

    def __init__(self, mission: Mission, facts: Facts) -> None:
        self.mission = mission
        self.facts = facts
        self.team = facts.start.table.team
        self.actor = self.team[0]
        self.gotos: dict[str, None] = {}
        """The targets drawn so far in this scene."""
        self.wanted: dict[Fact, None] = {}
        """The facts that decide something, whether or not they are followed."""
        self.changes = 0
        """How many steps that change the story have been drawn."""
        self.options: dict[fx.Option, Step] = {}
        """Where each option drawn so far leads."""

    @property
    def scene(self) -> Scene:
        return self.facts.start.scene

    def test(self, tree: Expression) -> Test | None:
        self.wanted.update(dict.fromkeys(facts_in(tree)))
        return self.facts.test(tree, self.actor)

    def foregone(self, tree: Expression) -> bool | None:
        return self.facts.foregone(tree, self.actor)

    def branch(self, tree: Expression, yes: Step, no: Step) -> Step:
        if yes is no:
            return yes
        if (always := self.foregone(tree)) is not None:
            return yes if always else no
        test = self.test(tree)
        return Branch(test, yes, no) if test else self.chance([(0.5, yes), (0.5, no)])

    def chance(self, ways: list[tuple[float, Step]]) -> Step:
        odds: dict[Step, float] = {}
        for chance, step in ways:
            if chance > 0:
                odds[step] = odds.get(step, 0.0) + chance
        if len(odds) == 1:
            return next(iter(odds))
        return Fork([Way(step, chance=chance) for step, chance in odds.items()], by_chance=True)

    def write(self, fact: Fact, value: Value, then: Step) -> Step:
        slot = self.facts.slots.get(fact)
        if slot is None:
            return then
        self.changes += 1
        return Write(slot.mask, slot.bits(value), then)

    def add(self, fact: Fact, amount: int, then: Step) -> Step:
        slot = self.facts.slots.get(fact)
        if slot is None:
            return then
        self.changes += 1
        return Add(slot, amount, then)

    def when(self, fact: Fact, value: Value, yes: Step, no: Step) -> Step:
        self.wanted[fact] = None
        slot = self.facts.slots.get(fact)
        if slot is None:
            return no
        mask, bits = slot.mask, slot.bits(value)
        return Branch(Test(lambda facts: facts & mask == bits, mask), yes, no)

    def suffer(self, cost: float, then: Step) -> Step:
        if not cost:
            return then
        paid = Pay(cost, then)
        return self.when(Team.BATTERED, True, Pay(cost * stakes.WHEN_BATTERED, then), paid)

    def freeze(self, then: Step) -> Step:
        step = then
        for number in range(1, len(self.team) + 1):
            suffering = self.suffer(number * stakes.HIT_POINT, then)
            step = self.when(Team.SHIVERING, number, suffering, step)
        return step

    def put_out(self, npc: str, fate: Fate, then: Step) -> Step:
        for state in _TRUE_AFTER[fate]:
            then = self.write(ex.Attribute(npc, state), True, then)
        return self.write(ex.Attribute(npc, "here"), False, then)

    def outcome(self, outcome: fx.Outcome, then: Step, who: Who = ()) -> Step:
        for effect in reversed(outcome):
            then = self._effect(effect, then, who)
        return then

    def _effect(self, effect: fx.Effect, then: Step, who: Who) -> Step:
        match effect:
            case fx.Say():
                return then
            case fx.Goto():
                self.changes += 1
                self.gotos[effect.target] = None
                return Write(self.facts.destination.mask, self.facts.places[effect.target], then)
            case fx.SetVar():
                return self.write(ex.Var(effect.name), effect.value, then)
            case fx.AddVar():
                return self.add(ex.Var(effect.name), effect.amount, then)
            case fx.Run():
                return self.outcome(self.mission.outcomes[effect.name], then, who)
            case fx.Group():
                return self._group(effect, then, effect.who or who)
            case fx.Choose():
                return self._choose(effect, then, who)
            case fx.RollTable():
                rows = [(row_odds(effect, row), row.outcome) for row in effect.rows]
                ways = [(odds, self.outcome(outcome, then, who)) for odds, outcome in rows]
                return self.chance([*ways, (round(1 - sum(odds for odds, _ in rows), 9), then)])
            case fx.Damage() | fx.Bleed() | fx.Apply() | fx.Die():
                return self._harm(effect, then, who)
        return self._cast_and_gear(effect, then, who)

    def _group(self, effect: fx.Group, then: Step, who: Who) -> Step:
        yes, no = self.outcome(effect.then, then, who), self.outcome(effect.otherwise, then, who)
        return self.branch(effect.condition.tree, yes, no) if effect.condition else yes

    def _choose(self, effect: fx.Choose, then: Step, who: Who) -> Step:
        steps = {one: self.outcome(one.outcome, then, who) for one in effect.options.values()}
        self.options.update(steps)
        if all(step is then for step in steps.values()):
            return then
        ways = [
            Way(step, self.test(option.condition.tree) if option.condition else None)
            for option, step in steps.items()
        ]
        return Fork(ways, otherwise=then)

    def _harm(self, effect: fx.Effect, then: Step, who: Who) -> Step:
        victims = 0
        for name in who or (ex.ACTOR,):
            if name in (fx.TEAM, fx.OTHERS):
                victims += len(self.team) - (name == fx.OTHERS)
            elif name == ex.ACTOR or name in self.mission.characters:
                victims += 1
            if isinstance(effect, fx.Die):
                for one in self._enemies(None) if name == fx.ENEMIES else [name]:
                    fate = Fate.BROKEN if one in self.mission.squads else Fate.DEAD
                    then = self.put_out(one, fate, then)
        cost = victims * self._cost_of(effect)
        return Pay(cost, then) if isinstance(effect, fx.Die) else self.suffer(cost, then)

    def _cost_of(self, effect: fx.Effect) -> float:
        if isinstance(effect, fx.Damage):
            blow = aim(self.facts.start.table, None, effect.source, self.actor)
            blow = blow._replace(armour=blow.armour * effect.armour, can_bleed=effect.bleed)
            bleeding = stakes.spread(blow).bleeds * stakes.BLEEDING
            return mean_damage(blow) * stakes.HIT_POINT + bleeding
        if isinstance(effect, fx.Bleed):
            return stakes.BLEEDING * effect.on
        return stakes.DEATH if isinstance(effect, fx.Die) else stakes.AFFLICTION

    def _enemies(self, named: str | None) -> list[str]:
        if named is not None:
            return [named]
        plan = self.scene.fight
        if plan is None:
            return []
        hostile = [squad for squad in plan.squads if not is_friendly(self.mission, squad)]
        return [*(enemy.id for enemy in plan.enemies), *hostile]

    def _gear(self, effect: fx.Give | fx.Take, then: Step, who: Who) -> Step:
        given, tags = isinstance(effect, fx.Give), self.mission.items[effect.item].tags
        if TagName.WARM in tags:
            wearers = len(self.team) if {fx.TEAM, fx.OTHERS} & set(who) else max(1, len(who))
            then = self.add(Team.SHIVERING, -wearers if given else wearers, then)
        for tag in tags if given else ():
            then = self.write(ex.Has(None, None, tag), True, then)
        return self.write(ex.Has(None, effect.item, None), given, then)

    def _cast_and_gear(self, effect: fx.Effect, then: Step, who: Who) -> Step:
        match effect:
            case fx.Give() | fx.Take():
                return self._gear(effect, then, who)
            case fx.Join() | fx.Leave():
                here = ex.Attribute(effect.who, "here")
                return self.write(here, isinstance(effect, fx.Join), then)
            case fx.Alert():
                for enemy in self._enemies(effect.enemy):
                    then = self.write(ex.Attribute(enemy, "alert"), effect.on, then)
            case fx.Spawn():
                then = self.write(ex.Attribute(effect.enemy, "here"), True, then)
                foe = self.facts.start.look_up(effect.enemy)
                return self.suffer(stakes.foe_cost(self.facts.start.table, foe), then)
            case fx.Remove():
                for enemy in self._enemies(effect.enemy):
                    then = self.put_out(enemy, Fate.FLED, then)
        return then


def is_friendly(mission: Mission, squad_id: str) -> bool:
    squad = mission.squads[squad_id]
    return squad.friendly or squad.leader in mission.characters


def row_odds(table: fx.RollTable, row: fx.Row) -> float:
    totals = _totals(table.dice)
    ways = sum(count for total, count in totals.items() if row.least <= total <= row.most)
    return ways / totals.total()


@cache
def _totals(dice: int) -> Counter[int]:
    if dice == 0:
        return Counter([0])
    totals: Counter[int] = Counter()
    for total, count in _totals(dice - 1).items():
        for face in range(1, 7):
            totals[total + face] += count
    return totals
