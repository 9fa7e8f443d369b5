"""Drawing a whole mission as a flowchart: its scenes, fights, actions and rolls."""

from dataclasses import dataclass, field

from tftd.engine.authoring.bots import stakes
from tftd.engine.authoring.bots.drafting import Drafter, is_friendly
from tftd.engine.authoring.bots.facts import Facts, Fired, Test, is_guesswork
from tftd.engine.authoring.bots.flowchart import (
    Branch,
    End,
    Fork,
    Jump,
    Pay,
    Step,
    Way,
)
from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.expressions import Expression
from tftd.engine.mission.model import (
    WIPED_OUT,
    Answer,
    Bonus,
    Ending,
    FightPlan,
    Mission,
    Roll,
    Scene,
    SceneAction,
)
from tftd.engine.play.authored import attempt_for
from tftd.engine.rules.moves import QUESTIONS_EARNED, Band
from tftd.engine.rules.people import Character, Fate
from tftd.engine.rules.rolls import Attempt
from tftd.engine.rules.tags import TagName

_LONG_SHOT = 25.0
"""The price of counting on an action that the team, as it starts, could not take."""
_MOST_BONUSES = 4
_CAPTURE_WORKS = 0.6
_CAPTURE_COSTS = 3.0


@dataclass(slots=True)
class ActionChart:
    whole: Step
    stays: bool
    """It never leaves the scene."""
    bands: dict[Band, Step] = field(default_factory=dict)
    """Only where one person rolls."""
    answers: dict[str, Step] = field(default_factory=dict)
    paid: Step | None = None
    declined: Step | None = None
    options: dict[fx.Option, Step] = field(default_factory=dict)


@dataclass(slots=True)
class SceneChart:
    arrival: Fork = field(default_factory=Fork)
    menu: Fork = field(default_factory=Fork)
    actions: dict[str, ActionChart] = field(default_factory=dict)
    options: dict[fx.Option, Step] = field(default_factory=dict)
    parting_options: dict[fx.Option, Step] = field(default_factory=dict)
    """Those asked as the scene ends."""
    noise: Step | None = None
    fight: Step | None = None
    victory: Step | None = None
    """The moment that the fight is won."""

    def entries(self) -> list[Step]:
        steps = [self.arrival, self.menu, self.noise, self.fight, self.victory]
        steps += [*self.options.values(), *self.parting_options.values()]
        for one in self.actions.values():
            steps += [one.whole, one.paid, one.declined, *one.bands.values()]
            steps += [*one.answers.values(), *one.options.values()]
        return [step for step in steps if step]


class Charter(Drafter):
    def __init__(self, mission: Mission, facts: Facts, objectives: bool) -> None:
        super().__init__(mission, facts)
        self.scenes = {scene_id: SceneChart() for scene_id in mission.scenes}
        self._places: dict[str, Step] = {key: one.arrival for key, one in self.scenes.items()}
        for ending in mission.endings.values():
            self._places[ending.id] = self._ending(ending, objectives)
        self._by_number: list[Step] = [End(0.0), *self._places.values()]
        for scene in mission.scenes.values():
            facts.start.scene = scene
            self._scene(scene, self.scenes[scene.id])

    def _ending(self, ending: Ending, objectives: bool) -> Step:
        step: Step = End(-stakes.DEATH if ending.id == WIPED_OUT else stakes.ENDINGS[ending.result])
        for objective in self.mission.objectives if objectives else ():
            step = self.branch(objective.done.tree, step, Pay(stakes.OBJECTIVE, step))
        return step

    def _drawn_options(self) -> dict[fx.Option, Step]:
        drawn, self.options = self.options, {}
        return drawn

    def _scene(self, scene: Scene, chart: SceneChart) -> None:
        self.actor = self.team[0]
        mission, destination = self.mission, self.facts.destination.mask
        jump = Jump(destination, {0: chart.menu}, self._by_number)
        self.gotos.clear()
        leave = self._leaving(scene, jump)
        chart.parting_options = self._drawn_options()

        going = Test(destination.__and__, destination)
        settle = self._triggers(Branch(going, leave, chart.menu))
        after, arrived = settle, settle
        if scene.fight:
            after, arrived = self._fight(scene.fight, chart, settle, going)
        redirect = self.add(ex.Visits(scene.id), 1, jump)
        chart.arrival.ways.append(Way(self.outcome(scene.enter, Branch(going, redirect, arrived))))
        chart.noise = self.outcome(mission.noise, after)
        chart.options = self._drawn_options()
        for action in scene.actions.values():
            chart.actions[action.id] = self._action(action, chart.menu, after)
        jump.targets |= {self.facts.places[one]: self._places[one] for one in self.gotos}

    def _leaving(self, scene: Scene, jump: Jump) -> Step:
        then: Step = jump
        if (checked := self._triggers(jump)) is not jump:
            last_scene = len(self.mission.scenes)
            mask = self.facts.destination.mask
            then = Branch(Test(lambda facts: facts & mask <= last_scene, mask), checked, jump)
        then = self.add(ex.Visits(scene.id), 1, then)
        if not scene.passage:
            then = self.outcome(self.mission.every_scene, then)
            if scene.cold:
                then = self.freeze(then)
        return self.outcome(scene.exit, then)

    def _triggers(self, then: Step) -> Step:
        for trigger in reversed(self.mission.triggers):
            if self.foregone(trigger.condition.tree) is False:
                continue
            fires = self.outcome(trigger.outcome, then)
            if fires is then:
                continue
            fired = Fired(trigger.id)
            self.wanted[fired] = None
            test, slot = self.test(trigger.condition.tree), self.facts.slots.get(fired)
            if test and slot:
                unless_fired = Branch(
                    Test(slot.mask.__and__, slot.mask), then, self.write(fired, True, fires)
                )
                then = Branch(test, unless_fired, then)
        return then

    def _fight(
        self, plan: FightPlan, chart: SceneChart, settle: Step, going: Test
    ) -> tuple[Step, Step]:
        """Offer the fight as one action. Gives the steps after any action, and after arriving."""
        won, start = ex.Won(self.scene.id), self.facts.start
        story = Branch(going, settle, self.outcome(plan.won, settle))
        fight = chart.victory = self.write(won, True, story)
        friends = [one for one in plan.squads if is_friendly(self.mission, one)]
        allies = [self.mission.squads[one].create() for one in friends]
        arrived, beaten = settle, list[Expression]()
        for foe in self._enemies(None):
            placement = self.mission.placements.get(foe)
            due = (
                placement.condition.tree if placement and placement.condition else ex.Literal(True)
            )
            absent = ex.AnyOf((ex.Not(due), ex.Attribute(foe, "out")))
            if not self._can_be_removed(foe):
                absent = ex.AnyOf((ex.Not(due),))
            beaten.append(absent)
            cost = stakes.foe_cost(start.table, start.look_up(foe), allies)
            fight = self.branch(absent, fight, self.suffer(cost, self._defeat(foe, fight)))
            here = self.write(ex.Attribute(foe, "here"), True, arrived)
            arrived = self.branch(ex.AnyOf((won, absent)), arrived, here)
        chart.fight = fight
        chart.menu.ways.append(Way(Pay(stakes.ACTION, fight), self.test(ex.Not(won))))
        over = self.test(ex.AllOf((ex.Not(won), *beaten)))
        if over is None:
            return settle, arrived
        return Branch(over, chart.victory, settle), Branch(over, chart.victory, arrived)

    def _can_be_removed(self, foe: str) -> bool:
        for outcome in (*self.scene.outcomes(), *self.mission.roaming_outcomes()):
            for effect in fx.effects_in(outcome, self.mission.outcomes):
                if isinstance(effect, fx.Remove) and effect.enemy in (None, foe):
                    return True
        return False

    def _defeat(self, foe: str, then: Step) -> Step:
        placement = self.mission.placements.get(foe)
        if placement is None:
            return self.put_out(foe, Fate.BROKEN, then)
        kind = placement.kind
        beaten = self.put_out(foe, kind.quits if kind.quits_at else Fate.DEAD, then)
        if ex.Attribute(foe, "captured") not in self.facts.slots:
            return beaten
        taken = self.put_out(foe, Fate.CAPTURED, then)
        attempt = self.chance([(_CAPTURE_WORKS, taken), (1 - _CAPTURE_WORKS, beaten)])
        can_stun = self.test(ex.Has(None, None, TagName.SHOCK))
        return Fork([Way(beaten), Way(Pay(_CAPTURE_COSTS, attempt), can_stun)])

    def _action(self, action: SceneAction, menu: Fork, after: Step) -> ActionChart:
        start, done = self.facts.start, ex.Done((action.key,))
        named = [start.look_up(who) for who in action.by]
        people = [one for one in named if isinstance(one, Character)]
        people = people or [who for who in self.team if not who.civilian] or self.team
        changes = self.changes
        then = self.write(done, True, after)
        chart = ActionChart(then, stays=not self.mission.targets(*action.outcomes()))
        self.actor = people[0]
        if action.roll is None:
            chart.whole = self.outcome(action.outcome, then)
        elif action.each:
            for self.actor in people:  # noqa: B020
                chart.whole = self._roll(action, action.roll, chart, chart.whole)
            chart.bands.clear()
        else:
            self.actor = min(people, key=lambda who: self._odds(action, who)[Band.MISS])
            chart.whole = self._roll(action, action.roll, chart, then)
        chart.options = self._drawn_options()
        if self.changes > changes:
            menu.ways += self._offer(action, Pay(stakes.ACTION, chart.whole), people)
        return chart

    def _offer(self, action: SceneAction, step: Step, people: list[Character]) -> list[Way]:
        needs: list[Expression] = []
        if action.once:
            needs.append(ex.Not(ex.Done((action.key,))))
        if action.uses_item or action.uses_tag:
            needs.append(ex.Has(None, action.uses_item, action.uses_tag))
        if action.by:
            needs.append(ex.AnyOf(tuple(ex.Attribute(who, "here") for who in action.by)))
        long_shots: list[Expression] = []
        if condition := action.condition:
            parts = condition.tree.operands if isinstance(condition.tree, ex.AllOf) else None
            for part in parts or (condition.tree,):
                (long_shots if is_guesswork(part) or ex.asks_actor(part) else needs).append(part)
        # What cannot be told is hoped for.
        needs = [part for part in needs if self.test(part)]
        if not long_shots:
            return [Way(step, self.test(ex.AllOf(tuple(needs))) if needs else None)]
        ways = [Way(Pay(_LONG_SHOT, step), self.test(ex.AllOf(tuple(needs))))]
        for self.actor in people if condition and condition.asks_actor else people[:1]:  # noqa: B020
            ways.append(Way(step, self.test(ex.AllOf((*needs, *long_shots)))))
        return ways

    def _odds(self, action: SceneAction, who: Character) -> stakes.Odds:
        attempt = attempt_for(self.facts.start, action, who)
        assert attempt is not None
        return stakes.band_odds(self.facts.start.table, attempt)

    def _roll(self, action: SceneAction, roll: Roll, chart: ActionChart, then: Step) -> Step:
        chart.answers = {key: self.outcome(one.outcome, then) for key, one in roll.answers.items()}
        telling = [one for key, one in roll.answers.items() if chart.answers[key] is not then]
        for band in Band:
            rest = then
            if telling and band is not Band.MISS:
                rest = self._questions(telling, QUESTIONS_EARNED[band], then)
            if roll.paid is not None and band is Band.PARTIAL:
                chart.paid = self.outcome(roll.paid, then)
                chart.declined = self.outcome(roll.declined, then)
                rest = Fork([Way(chart.paid), Way(chart.declined)])
            chart.bands[band] = self.outcome(roll.bands[band], rest)
        start = self.facts.start
        attempt = attempt_for(start, action, self.actor)
        assert attempt is not None
        bonuses = [one for one in roll.bonuses if one.condition][:_MOST_BONUSES]
        held = sum(one.amount for one in bonuses if start.holds(one.condition, self.actor))
        return self._dice(attempt, -held, bonuses, chart.bands)

    def _dice(
        self, attempt: Attempt, extra: int, bonuses: list[Bonus], bands: dict[Band, Step]
    ) -> Step:
        """The roll, with other odds for each of the bonuses that may or may not apply."""
        if len(set(bands.values())) > 1 and bonuses and (condition := bonuses[0].condition):
            given = self._dice(attempt, extra + bonuses[0].amount, bonuses[1:], bands)
            return self.branch(
                condition.tree, given, self._dice(attempt, extra, bonuses[1:], bands)
            )
        odds = stakes.band_odds(self.facts.start.table, attempt, extra)
        return self.chance([(odds[band], step) for band, step in bands.items()])

    def _questions(self, answers: list[Answer], left: int, then: Step) -> Step:
        if not left or not answers:
            return then
        ways = [Way(then)]
        for index, answer in enumerate(answers):
            rest = self._questions(answers[index + 1 :], left - 1, then)
            ways.append(Way(self.outcome(answer.outcome, rest)))
        return Fork(ways)
