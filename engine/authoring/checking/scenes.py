"""Charting a whole mission. This mirrors play/flow.py and play/upkeep.py."""

from tftd.engine.authoring.checking.actions import ActionCharter
from tftd.engine.authoring.checking.chart import Chart, Doubt, Point, Wins
from tftd.engine.authoring.checking.guards import Guards, Moment
from tftd.engine.authoring.checking.outcomes import Context, Flow
from tftd.engine.authoring.checking.slots import Chances, Fired, Key
from tftd.engine.authoring.checking.survey import HARM, OF_PEOPLE
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.model import ABORTED, WIPED_OUT, FightPlan, Scene

_NOT_HEALED = ("dead", "dying", "here", "team_size", "scene", "ending")


class Charter(ActionCharter):
    def __init__(self, guards: Guards) -> None:
        super().__init__(guards)
        scenes = self.mission.scenes.values()
        self._lasting_talks = [key for one in scenes if one.passage for key in self._talks(one)]

    def draw(self) -> Chart:
        self.link(self.chart.start, self.arrival(self.mission.start))
        while self.uncharted:
            name = self.uncharted.pop()
            if name in self.mission.scenes:
                self._scene(self.mission.scenes[name])
            else:
                self._ending(name)
        return self.chart

    def _ending(self, name: str) -> None:
        point, now = self.arrival(name), Moment(None, name)
        # The other two can come at any moment, so their conditions are not judged.
        if name not in (WIPED_OUT, ABORTED):
            self.glance(point, self.mission.endings[name].text, now)
        self._objectives(point, now)

    def _objectives(self, point: Point, now: Moment) -> None:
        for objective in self.mission.objectives:
            self.ask(point, objective.done, now)
            self.ask(point, objective.shown, now)

    def _scene(self, scene: Scene) -> None:
        context = Context(Moment(scene.id))
        flow = self.unsettle({None: self.arrival(scene.id)})
        flow = self.run(flow, scene.text + scene.enter, context)
        for way, point in flow.items():
            if way is not None:
                self._leave(self.increase({way: point}, ex.Visits(scene.id), 1))
        if None not in flow:
            return

        settling, pause = self.follow(flow[None]).target, Point(scene.id)
        self.chart.pauses.append(pause)
        self._objectives(pause, Moment(scene.id, None))
        flows = [self.offer(pause, scene, action) for action in scene.actions.values()]
        if scene.fight or self._can_set_off_a_when(scene):
            flows.append({None: pause})
        if scene.fight:
            flows += self._fight(settling, pause, scene, scene.fight)
        flow = self.merge(flows)
        if None in flow:
            self.link(flow[None], settling)
        flow = self._triggers(flow | {None: settling}, scene, fighting=True)
        self.link(flow.pop(None), pause).unsettles = True
        self._close(flow, scene)

    def _can_set_off_a_when(self, scene: Scene) -> bool:
        """By something that is not tracked, such as healing. Waiting to die does not count."""
        if not (scene.actions and self.mission.triggers):
            return False
        for action in scene.actions.values():
            harms = any(isinstance(one, HARM) for one in self.survey.effects(*action.outcomes()))
            if harms and not self.matters(action):
                return True
        return any(
            isinstance(part, OF_PEOPLE) and getattr(part, "name", None) not in _NOT_HEALED
            for trigger in self.mission.triggers
            for part in ex.walk(trigger.condition.tree)
        )

    def _fight(self, settling: Point, pause: Point, scene: Scene, fight: FightPlan) -> list[Flow]:
        now = Moment(scene.id)
        unwon = self.guards.is_set(ex.Won(scene.id)).false
        spawned = [enemy for enemy in self.mission.placements.values() if enemy.scene is None]
        for enemy in fight.enemies:
            self.ask(settling, enemy.condition, now, unwon)
            self.ask(settling, enemy.alert, now, unwon)

        won: Flow = {None: self.follow(settling, unwon, step=Wins(scene.id)).target}
        won = self.unsettle(self.assign(won, ex.Won(scene.id)))
        flows = [self.run(won, fight.won, Context(now, once=True))]

        din = self.follow(pause, unwon, doubt=Doubt.UNUSUAL).target
        alarms = (enemy.on_alarm for enemy in (*fight.enemies, *spawned))
        for outcome in filter(None, (self.mission.noise, *alarms)):
            flow = self.run(self.unsettle({None: din}), outcome, Context(now, once=True))
            # Two alarms can go up in one round, with no `when` between them.
            if None in flow:
                self.link(flow[None], din)
            flows.append(self.rout(flow, scene, outcome))
        return flows

    def _triggers(self, flow: Flow, scene: Scene, fighting: bool = False) -> Flow:
        """Runs the first `when` that is due, and starts again, until none is."""
        if not self.mission.triggers:
            return flow
        context = Context(Moment(scene.id), once=True)
        heads: Flow = {}
        waiting = list(flow.items())
        quiet: Flow = {}
        for way, source in waiting:
            is_new = way not in heads
            point = heads.setdefault(way, Point(scene.id))
            self.link(source, point).unsettles = True
            for trigger in self.mission.triggers if is_new else ():
                if not self.slots.get(Fired(trigger.id)):
                    self.ask(heads[way], trigger.condition, context.now)
                    self.glance(heads[way], trigger.outcome, context.now)
                    continue
                fired = self.guards.is_set(Fired(trigger.id))
                gate = self.gate(point, trigger.condition, context.now, fired.false)
                after = self.run(
                    self.assign({way: gate.target}, Fired(trigger.id)), trigger.outcome, context
                )
                waiting += (self.rout(after, scene, trigger.outcome) if fighting else after).items()
                not_due = self.sets.either(
                    fired.true, self.test(trigger.condition, context.now).false
                )
                point = self.follow(point, not_due).target
            quiet.setdefault(way, point)
        return quiet

    def _close(self, flow: Flow, scene: Scene) -> None:
        context = Context(Moment(scene.id))
        flow = self.run(self.unsettle(flow), scene.exit, context)
        if not scene.passage:
            flow = self.run(flow, self.mission.every_scene, context)
            for key in (*self._talks(scene), *self._lasting_talks):
                flow = self.assign(flow, key, 0)
        flow = self.increase(flow, ex.Visits(scene.id), 1)
        going_on: Flow = {way: point for way, point in flow.items() if way in self.mission.scenes}
        self._leave({way: point for way, point in flow.items() if way not in going_on})
        self._leave(self._triggers(going_on, scene))

    def _talks(self, scene: Scene) -> list[Key]:
        keys = (Chances(action.key) for action in scene.actions.values() if action.roll)
        return [key for key in keys if self.slots.get(key)]

    def _leave(self, flow: Flow) -> None:
        for way, point in flow.items():
            assert way is not None
            self.link(point, self.arrival(way))
