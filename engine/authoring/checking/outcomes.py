"""Charting an outcome. This mirrors play/effects.py."""

from dataclasses import dataclass, replace

from tftd.engine.authoring.checking.chart import (
    Chart,
    Doubt,
    Edge,
    Picks,
    Point,
    Probe,
    Step,
    Subject,
    Throws,
)
from tftd.engine.authoring.checking.diagrams import ALL, NONE, Change, States
from tftd.engine.authoring.checking.guards import GUESSED, YES, Guards, Moment, Test
from tftd.engine.authoring.checking.slots import Key, held
from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.model import WIPED_OUT
from tftd.engine.mission.wording import Condition

Flow = dict[str | None, Point]
"""Where play has got to, for each `goto` that may be waiting; None for no `goto`."""

EDGE_EFFORT = 10
_NEEDS_EDGES = (fx.Choose, fx.RollTable, fx.Xp, fx.Heal, fx.Give)
_GROWING = ("xp", "level")


@dataclass(frozen=True, slots=True)
class Context:
    now: Moment
    who: tuple[str, ...] = ()
    once: bool = False
    """What runs here cannot run again."""


class OutcomeCharter:
    def __init__(self, guards: Guards) -> None:
        self.guards, self.sets, self.slots = guards, guards.sets, guards.slots
        self.survey, self.mission = self.slots.survey, self.slots.mission
        self.chart = Chart(Point(self.mission.start))
        self.uncharted: list[str] = []
        """Scenes and endings that have a point of arrival and nothing after it yet."""

    def arrival(self, name: str) -> Point:
        if name not in self.chart.arrivals:
            self.chart.arrivals[name] = Point(name)
            self.uncharted.append(name)
        return self.chart.arrivals[name]

    def link(self, source: Point, target: Point) -> Edge:
        self.sets.spend(EDGE_EFFORT)
        edge = Edge(source, target)
        source.out.append(edge)
        target.into.append(edge)
        return edge

    def follow(
        self,
        source: Point,
        guard: States = ALL,
        change: Change | None = None,
        step: Step | None = None,
        doubt: Doubt | None = None,
    ) -> Edge:
        """An edge to a new point."""
        edge = self.link(source, Point(source.scene))
        edge.guard, edge.change, edge.step, edge.doubt = guard, change, step, doubt
        return edge

    def each(self, flow: Flow, change: Change | None = None, step: Step | None = None) -> Flow:
        return {way: self.follow(point, ALL, change, step).target for way, point in flow.items()}

    def assign(self, flow: Flow, key: Key, number: int = 1) -> Flow:
        slot = self.slots.get(key)
        return self.each(flow, self.guards.setting(slot, number)) if slot else flow

    def increase(self, flow: Flow, key: Key, *amounts: int) -> Flow:
        slot = self.slots.get(key)
        return self.each(flow, self.guards.adding(slot, *amounts)) if slot else flow

    def unsettle(self, flow: Flow) -> Flow:
        if not self.survey.asks_of_people:
            return flow
        flow = self.each(flow)
        for point in flow.values():
            point.into[0].unsettles = True
        return flow

    def merge(self, flows: list[Flow]) -> Flow:
        merged: Flow = {}
        for way in dict.fromkeys(way for flow in flows for way in flow):
            merged[way] = self.join([flow[way] for flow in flows if way in flow])
        return merged

    def join(self, points: list[Point]) -> Point:
        if len(set(points)) == 1:
            return points[0]
        joined = Point(points[0].scene)
        for point in points:
            self.link(point, joined)
        return joined

    def test(self, condition: Condition | None, now: Moment) -> Test:
        return self.guards.test(condition.tree, now) if condition else YES

    def ask(
        self, point: Point, condition: Condition | None, now: Moment, asked: States = ALL
    ) -> None:
        """Notes that the condition is asked here, though nothing tracked depends on the answer."""
        if condition:
            holds = self.sets.both(asked, self.test(condition, now).true)
            self.probe(condition, point, asked, holds)

    def probe(self, subject: Subject, point: Point, asked: States, holds: States) -> None:
        self.sets.spend(EDGE_EFFORT)
        asked, holds = self.sets.forget(asked, GUESSED), self.sets.forget(holds, GUESSED)
        self.chart.probes.append(Probe(subject, point, asked, holds))

    def gate(
        self, point: Point, condition: Condition | None, now: Moment, asked: States = ALL
    ) -> Edge:
        """The edge that is open when the condition is true."""
        edge = self.follow(point, self.sets.both(asked, self.test(condition, now).true))
        if condition:
            self.ask(point, condition, now, asked)
            self.chart.probes[-1].gate = edge
            if any(map(self._may_run_out, ex.walk(condition.tree))):
                edge.doubt = Doubt.RUNS_OUT
        return edge

    def _may_run_out(self, part: ex.Expression) -> bool:
        """Whether this is not tracked, and playing on could change it for good."""
        if isinstance(part, ex.Var | ex.Visits):
            return not self.slots.get(part)
        if isinstance(part, ex.Has):
            return not self.slots.get(held(part.item or "")) and self.survey.comes_and_goes(part)
        if isinstance(part, ex.Attribute):
            return part.name in _GROWING or not self.survey.is_friend(part.who)
        if isinstance(part, ex.Now):
            return part.name in ex.COUNTS
        return isinstance(part, ex.Stock | ex.BondOf)

    def glance(self, point: Point, outcome: fx.Outcome, now: Moment, asked: States = ALL) -> None:
        """Notes the conditions of an outcome that changes nothing tracked."""
        for effect in outcome:
            if isinstance(effect, fx.Run):
                self.sets.spend(EDGE_EFFORT)
                self.glance(point, self.mission.outcomes[effect.name], now, asked)
            elif isinstance(effect, fx.Group):
                self.ask(point, effect.condition, now, asked)
                test = self.test(effect.condition, now)
                self._glance_if(point, effect.then, now, asked, test.true)
                self._glance_if(point, effect.otherwise, now, asked, test.false)
            elif isinstance(effect, fx.Choose):
                for option in effect.options.values():
                    self.ask(point, option.condition, now, asked)
                    offered = self.test(option.condition, now).true
                    self._glance_if(point, option.outcome, now, asked, offered)
            else:
                for branch in fx.branches(effect):
                    self.glance(point, branch, now, asked)

    def _glance_if(
        self, point: Point, outcome: fx.Outcome, now: Moment, asked: States, guard: States
    ) -> None:
        if not all(isinstance(effect, fx.Say) for effect in outcome):
            self.glance(
                point, outcome, now, self.sets.both(asked, self.sets.forget(guard, GUESSED))
            )

    def run(self, flow: Flow, outcome: fx.Outcome, context: Context) -> Flow:
        for effect in outcome:
            if flow and not isinstance(effect, fx.Say):
                flow = self._run_one(flow, effect, context)
        return flow

    def _run_one(self, flow: Flow, effect: fx.Effect, context: Context) -> Flow:
        match effect:
            case fx.Goto():
                return {effect.target: self.join(list(flow.values()))}
            case fx.SetVar():
                return self.assign(flow, ex.Var(effect.name), self.slots.number(effect.value))
            case fx.AddVar():
                return self.increase(flow, ex.Var(effect.name), effect.amount)
            case fx.Run():
                self.sets.spend(EDGE_EFFORT)
                return self.run(flow, self.mission.outcomes[effect.name], context)
            case fx.Group():
                return self._group(flow, effect, context)
            case fx.Choose():
                return self.merge([self._choose(*one, effect, context) for one in flow.items()])
            case fx.RollTable():
                return self._table(flow, effect, context)
        return self.unsettle(self._touch_people(flow, effect, context))

    def _touch_people(self, flow: Flow, effect: fx.Effect, context: Context) -> Flow:
        gain = isinstance(effect, fx.Give) or getattr(effect, "amount", 0) > 0
        on_team = not context.who or any(map(self.survey.is_friend, context.who))
        if isinstance(effect, fx.Xp | fx.Heal | fx.Give) and gain and on_team and not context.once:
            flow = self.each(flow)
            self.chart.rewards += [(effect, point.into[0]) for point in flow.values()]
        key = self.slots.written_by(effect)
        if key and isinstance(effect, fx.Give | fx.Take):
            return self.increase(flow, key, *self._pieces(effect, context.who))
        if key:
            return self.assign(flow, key, isinstance(effect, fx.Join))
        if isinstance(effect, fx.Spawn):
            home = self.mission.placements[effect.enemy].scene or context.now.scene or ""
            unwon = self.guards.is_set(ex.Won(home), YES).false
            for point in flow.values():
                self.probe(effect, point, ALL, unwon)
        if isinstance(effect, fx.Die) and self.survey.wipes_out(context.who):
            for point in flow.values():
                self.link(point, self.arrival(WIPED_OUT))
            return {} if fx.TEAM in context.who else flow
        return flow

    def _pieces(self, effect: fx.Give | fx.Take, who: tuple[str, ...]) -> range:
        """By how much the team's count of the item may change."""
        several = len(who) > 1 or fx.TEAM in who or fx.OTHERS in who
        most = self.survey.largest_team if several else 1
        if isinstance(effect, fx.Give):
            return range(all(map(self.survey.is_friend, who)), most + 1)
        surely = not who or fx.TEAM in who or self.survey.largest_team == 1
        return range(-most, 0 if surely else 1)

    def _group(self, flow: Flow, group: fx.Group, context: Context) -> Flow:
        inner = replace(context, who=group.who) if group.who else context
        if group.condition is None:
            return self.run(flow, group.then, inner)
        inside = list(self.survey.effects(group.then, group.otherwise))
        if not self.slots.steers((group,)) and not any(isinstance(e, _NEEDS_EDGES) for e in inside):
            for point in flow.values():
                self.glance(point, (group,), context.now)
            only_text = all(isinstance(one, fx.Say | fx.Group | fx.Run) for one in inside)
            return flow if only_text else self.unsettle(flow)
        false = self.test(group.condition, context.now).false
        then, otherwise = {}, {}
        for way, point in flow.items():
            gate = self.gate(point, group.condition, context.now)
            then[way] = gate.target
            otherwise[way] = self.follow(point, false, doubt=gate.doubt).target
        return self.merge(
            [self.run(then, group.then, inner), self.run(otherwise, group.otherwise, inner)]
        )

    def _choose(self, way: str | None, point: Point, choice: fx.Choose, context: Context) -> Flow:
        options = choice.options.values()
        is_open = self.guards.any_of(self.test(one.condition, context.now) for one in options)
        flows = []
        if is_open.false != NONE:
            flows.append({way: self.follow(point, is_open.false).target})
        pause = self.follow(point, is_open.true).target
        self.chart.pauses.append(pause)
        for option in options:
            self.ask(point, option.condition, context.now)
            gate = self.gate(pause, option.condition, context.now)
            gate.step = Picks(option.id)
            flows.append(self.run({way: gate.target}, option.outcome, context))
        return self.merge(flows)

    def _table(self, flow: Flow, table: fx.RollTable, context: Context) -> Flow:
        flows = []
        left = set(range(table.dice, 6 * table.dice + 1))
        for row in table.rows:
            if totals := {total for total in left if row.least <= total <= row.most}:
                left -= totals
                flows.append(
                    self.run(self.each(flow, step=Throws(min(totals))), row.outcome, context)
                )
        if left:
            flows.append(self.each(flow, step=Throws(min(left))))
        return self.merge(flows)
