"""Charting an author's action. This mirrors play/authored.py."""

from tftd.engine.authoring.checking.chart import Doubt, Picks, Point, Rolls, Takes
from tftd.engine.authoring.checking.diagrams import ALL
from tftd.engine.authoring.checking.guards import NO, YES, Moment
from tftd.engine.authoring.checking.outcomes import Context, Flow, OutcomeCharter
from tftd.engine.authoring.checking.slots import Asked, Chances, held, taken, with_team
from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.model import Answer, Roll, Scene, SceneAction
from tftd.engine.play.authored import PAY
from tftd.engine.rules.moves import QUESTIONS_EARNED, READ_PERSON, Band
from tftd.engine.rules.questions import DECLINE


class ActionCharter(OutcomeCharter):
    def offer(self, pause: Point, scene: Scene, action: SceneAction) -> Flow:
        """Every way that taking the action can turn out; none if it changes nothing tracked."""
        guards, now = self.guards, Moment(scene.id)
        needs = [guards.is_set(taken(action), NO).negated()] if action.once else []
        if action.by:
            needs.append(guards.any_of(guards.is_set(with_team(who), YES) for who in action.by))
        if action.uses_item:
            needs.append(guards.is_set(held(action.uses_item), YES))
        possible = guards.all_of(needs).true

        for bonus in action.roll.bonuses if action.roll else ():
            self.ask(pause, bonus.condition, now, possible)
        if not self.matters(action):
            self.ask(pause, action.condition, now, possible)
            for outcome in action.outcomes():
                self.glance(pause, outcome, now)
            return {}
        turn = self.follow(pause).target
        turn.takes_turns = True
        gate = self.gate(turn, action.condition, now, possible)
        gate.step = Takes(action)
        if any(map(self.survey.wears_out, self.survey.tools(action))):
            gate.doubt = Doubt.RUNS_OUT
        context = Context(now, once=action.once)
        flow = self._play_in_turn({None: gate.target}, scene, action, context)
        flow = self.rout(self.assign(flow, taken(action)), scene, *action.outcomes())
        return self.merge([flow, *self._talk(pause, scene, action, context)])

    def matters(self, action: SceneAction) -> bool:
        """Whether the action needs edges of its own."""
        outcomes = action.outcomes()
        if self.slots.steers(*outcomes) or self.slots.get(taken(action)):
            return True
        rewards = (
            isinstance(one, fx.Xp | fx.Heal | fx.Give) for one in self.survey.effects(*outcomes)
        )
        return self.slots.is_heard(action) or (not action.once and any(rewards))

    def rout(self, flow: Flow, scene: Scene, *outcomes: fx.Outcome) -> Flow:
        """An outcome that ends a fight and leads on wins it, with no `won` outcome."""
        if not scene.fight or not any(map(self._strikes, self.survey.effects(*outcomes))):
            return flow
        leaving: Flow = {way: point for way, point in flow.items() if way is not None}
        return self.merge([flow, self.assign(leaving, ex.Won(scene.id))])

    def _strikes(self, effect: fx.Effect) -> bool:
        if isinstance(effect, fx.Group):
            return not all(map(self.survey.is_friend, effect.who))
        return isinstance(effect, fx.Remove)

    def _play_in_turn(
        self, flow: Flow, scene: Scene, action: SceneAction, context: Context
    ) -> Flow:
        if not action.each:
            return self._play(flow, scene, action, context)
        survey = self.survey
        usual = sum(not self.mission.characters[who].civilian for who in self.mission.team)
        picky = survey.tools(action) or (action.condition and action.condition.asks_actor)
        joins, leaves = survey.all(fx.Join), survey.all(fx.Leave)
        fixed = survey.harmless and not (picky or joins or leaves)
        ends = []
        for rollers in range(1, (usual if fixed else survey.largest_team) + 1):
            flow = self._play(self.unsettle(flow), scene, action, context)
            if rollers == usual or picky:
                ends.append(flow)
            elif not fixed:
                ends.append(self._unusually(flow))
        return self.merge(ends)

    def _unusually(self, flow: Flow) -> Flow:
        return {way: self.follow(point, doubt=Doubt.UNUSUAL).target for way, point in flow.items()}

    def _play(self, flow: Flow, scene: Scene, action: SceneAction, context: Context) -> Flow:
        roll = action.roll
        if roll is None:
            flow = self.run(flow, action.outcome, context)
        else:
            flow = self.unsettle(flow)
            flow = self.merge([self._band(flow, action, roll, band, context) for band in Band])
        if not self.slots.is_heard(action):
            return flow
        heard = self.run(self.unsettle(flow), self.mission.noise, context)
        # A fight has its noise once a round at most.
        surely = not scene.fight and all(tool.is_loud for tool in self.survey.tools(action))
        return heard if surely else self.merge([flow, heard])

    def _band(
        self, flow: Flow, action: SceneAction, roll: Roll, band: Band, context: Context
    ) -> Flow:
        flow = self.run(self.each(flow, step=Rolls(band)), roll.bands[band], context)
        if roll.answers and band is not Band.MISS:
            earned = min(QUESTIONS_EARNED[band], len(roll.answers))
            for question in roll.answers:
                flow = self.assign(flow, Asked(action.key, question), 0)
            if roll.move is READ_PERSON:
                flow = self.assign(flow, Chances(action.key), earned)
            else:
                flow = self._read(flow, action, roll, earned, context)
        if roll.paid is not None and band is Band.PARTIAL:
            paid = self.run(self.each(flow, step=Picks(PAY.id)), roll.paid, context)
            declined = self.run(self.each(flow, step=Picks(DECLINE.id)), roll.declined, context)
            return self.merge([paid, declined])
        return flow

    def _read(
        self, flow: Flow, action: SceneAction, roll: Roll, earned: int, context: Context
    ) -> Flow:
        """The reader asks one question, and may stop after any."""
        ends = []
        for _question in range(earned):
            answers = roll.answers.values()
            flow = self.merge([self._answer(flow, action, answer, context) for answer in answers])
            ends.append(flow)
        return self.merge(ends)

    def _answer(
        self, flow: Flow, action: SceneAction, answer: Answer, context: Context, marked: bool = True
    ) -> Flow:
        key = Asked(action.key, answer.question)
        # Asking twice what changes nothing is the same as stopping early.
        marked = marked and self.slots.steers(answer.outcome)
        fresh = self.guards.is_set(key).false if marked else ALL
        step = Picks(answer.question)
        flow = {way: self.follow(point, fresh, step=step).target for way, point in flow.items()}
        return self.run(self.assign(flow, key) if marked else flow, answer.outcome, context)

    def _talk(
        self, pause: Point, scene: Scene, action: SceneAction, context: Context
    ) -> list[Flow]:
        """The questions that read_person leaves on offer."""
        if action.roll is None or action.roll.move is not READ_PERSON or not action.roll.answers:
            return []
        key = Chances(action.key)
        flow: Flow = {None: self.follow(pause, self.guards.is_set(key).true).target}
        # Several readers each have chances of their own, which are not counted.
        alone = self.survey.largest_team == 1 or (action.once and not action.each)
        if alone:
            flow = self.increase(flow, key, -1)
        return [
            self.rout(self._answer(flow, action, answer, context, alone), scene, answer.outcome)
            for answer in action.roll.answers.values()
        ]
