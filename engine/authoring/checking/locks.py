"""States from which no authored ending can be reached: soft-locks and automatic loops."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tftd.engine.authoring.checking.chart import (
    Doubt,
    Edge,
    Picks,
    Point,
    Rolls,
    Step,
    Takes,
    Throws,
)
from tftd.engine.authoring.checking.diagrams import ALL, NONE, States, levels_in
from tftd.engine.authoring.checking.guards import GUESSED
from tftd.engine.authoring.checking.outline import Outline, report_loop, way_out_fix
from tftd.engine.authoring.checking.replay import Replay
from tftd.engine.authoring.checking.search import History, Search, Spread
from tftd.engine.authoring.checking.slots import Fired, Key, with_team
from tftd.engine.authoring.checking.survey import listed
from tftd.engine.language import _
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.evaluation import compile_expression
from tftd.engine.mission.findings import Code, Report
from tftd.engine.mission.model import Scene
from tftd.engine.play.game import Game
from tftd.engine.play.state import GameState

STEPS_SHOWN = 24


class _Trial(NamedTuple):
    """A path into a trap, and a real game that tried it."""

    steps: list[Step]
    replay: Replay
    trapped: bool


class LockFinder:
    def __init__(self, search: Search, outline: Outline, report: Report) -> None:
        self.search, self.outline, self.report = search, outline, report
        self.sets, self.mission = search.sets, search.mission
        self.replays: list[Replay] = []
        """A real game for each soft-lock that has been shown to happen."""
        self._last_cells = [size - 1 for size in self.sets.sizes]

    def find(self) -> None:
        search, chart = self.search, self.search.chart
        # What has been reported counts as an end, so that the ways into it are not reported too.
        ends = {
            point: ALL
            for name, point in chart.arrivals.items()
            if name in self.mission.endings or name in self.outline.traps
        }
        pauses = [point for point in chart.pauses if point.scene not in self.outline.traps]

        stops = search.backwards(ends | dict.fromkeys(chart.pauses, ALL))
        spinning = self._outside(stops, search.reach, list(chart.arrivals.values()))
        for trap in self._traps(spinning):
            report_loop(self.report, self.mission, _scenes_of(trap))

        ends |= {point: self.sets.opposite(self._in(stops, point)) for point in spinning}
        locked = self._outside(search.backwards(ends), search.reach, pauses)
        for trap in self._traps(locked):
            self._report_lock(trap)

    def _in(self, spread: Spread, point: Point) -> States:
        """A guess gets the benefit of the doubt."""
        return self.sets.forget(spread.get(point, NONE), GUESSED)

    def _outside(self, good: Spread, among: Spread, points: list[Point]) -> Spread:
        """The states at these points that are not good, in the order of play."""
        found = {}
        for point in sorted(points, key=lambda point: point.rank):
            bad = self.search.among(among, point, self.sets.opposite(self._in(good, point)))
            if bad != NONE:
                found[point] = self.sets.forget(bad, GUESSED)
        return found

    def _traps(self, stuck: Spread) -> Iterator[Spread]:
        """For each set of scenes where stuck games end up, the stuck states there."""
        left = stuck
        while left:
            scenes = {point.scene for point in self._last_haunt(left, stuck)}
            trap = {point: states for point, states in left.items() if point.scene in scenes}
            if not trap:
                return
            yield trap
            left = self._outside(self.search.backwards(trap), left, list(left))

    def _last_haunt(self, candidates: Spread, stuck: Spread) -> list[Point]:
        """Follows one stuck game until it can only go round, and gives the points on that round."""
        sets, search = self.sets, self.search
        while True:
            point = next(reversed(candidates))
            stored = point.live & point.written & ~GUESSED
            one = {point: sets.exactly(sets.pick(candidates[point], stored, self._last_cells))}
            onward = search.forwards(dict(one), search.after)
            onward = {at: sets.both(self._in(onward, at), stuck[at]) for at in stuck}
            candidates = self._outside(search.backwards(one), onward, list(onward))
            if not candidates:
                return [at for at, states in onward.items() if states != NONE]

    def _report_lock(self, trap: Spread) -> None:
        names = _scenes_of(trap)
        scene = self.mission.scenes[names[0]]
        steps, replay, proven = self._reproduce(trap)
        if len(names) > 1:
            code, message = Code.SOFT_LOCK, _("The player can be trapped among {names}.")
            fix = _("Add a way out of one of them that asks for nothing that can be lost.")
        elif not (scene.actions or scene.fight or self.outline.own[scene.id]):
            code, message = Code.DEAD_END, _("The player can be left in {names} with no action.")
            fix = way_out_fix(scene)
        elif self._spends_a_way_out(steps, scene):
            code, message = Code.EXHAUSTED_HUB, _("The player can use up every way out of {names}.")
            fix = _("Keep one way out that is not 'once', or give every band a goto.")
        else:
            code, message = Code.SOFT_LOCK, _("The player can be trapped in {names}.")
            fix = _("Add a way out that asks for nothing that can be lost.")
            if not self.outline.own[scene.id]:
                fix = way_out_fix(scene)

        sentences = [message.format(names=listed(names)), _("No ending can then be reached.")]
        if replay.variables:
            values = (f"{name} = {_shown(value)}" for name, value in replay.variables.items())
            sentences.append(_("Carried in: {values}.").format(values=", ".join(values)))
        if steps:
            sentences.append(_("The path: {path}.").format(path=_path_text(steps)))
        if proven:
            self.replays.append(replay)
            self.report.error(code, scene.place, " ".join(sentences), fix)
        else:
            sentences.append(_("A trial game did not get there: it may take a wound or an alarm."))
            self.report.warning(code, scene.place, " ".join(sentences), fix)

    def _spends_a_way_out(self, steps: list[Step], scene: Scene) -> bool:
        actions = (step.action for step in steps if isinstance(step, Takes))
        own = (one for one in actions if one.once and scene.actions.get(one.id) is one)
        return any(self.outline.survey.targets(*action.outcomes()) for action in own)

    def _reproduce(self, trap: Spread) -> _Trial:
        """Tries the first path found, then one that needs nothing to have befallen the team."""
        search = self.search
        point, states = next(iter(trap.items()))
        first = self._try(*search.path(search.history, point, states, search.before), trap)
        if first.trapped:
            return first
        reach, history = self._ordinary_play
        for point, states in trap.items():
            if search.among(reach, point, states) != NONE:
                second = self._try(
                    *search.path(history, point, states, self._back_in_ordinary), trap
                )
                if second.trapped:
                    return second
        return first

    def _try(self, cells: dict[int, int], edges: list[Edge], trap: Spread) -> _Trial:
        slots, carried = self.search.slots, {}
        for variable in self.mission.variables.values():
            slot = slots.get(ex.Var(variable.name))
            if slot and cells.get(slot.level, slot.start) != slot.start:
                carried[variable.name] = slots.value(variable, cells[slot.level])
        steps = [edge.step for edge in edges if edge.step]
        replay = Replay(self.mission, carried, steps)
        state = replay.game.state
        here = [states for point, states in trap.items() if point.scene == state.scene.id]
        real = as_states(self.search, state)
        trapped = replay.followed and any(self.sets.overlap(real, one) for one in here)
        return _Trial(steps, replay, trapped)

    @cached_property
    def _usual_guesses(self) -> dict[int, int]:
        state = Game(self.mission, seed=0).state
        usual = {}
        for tree, level in self.search.guards.guesses.items():
            # This guess is only whether they are alive.
            alive = any(tree == with_team(who) for who in self.mission.characters)
            usual[level] = int(alive or compile_expression(tree)(state))
        return usual

    def _if_ordinary(self, edge: Edge) -> States:
        """When a team that nothing has happened to can take the edge."""
        if edge.doubt is Doubt.UNUSUAL:
            return NONE
        guessed = levels_in(self.sets.support(edge.guard) & GUESSED)
        return self.sets.exactly({level: self._usual_guesses[level] for level in guessed})

    @cached_property
    def _ordinary_play(self) -> tuple[Spread, History]:
        def carry(edge: Edge, states: States) -> States:
            return self.search.surely_after(edge, self.sets.both(states, self._if_ordinary(edge)))

        history: History = {}
        return self.search.forwards({self.search.chart.start: ALL}, carry, history), history

    def _back_in_ordinary(self, edge: Edge, states: States) -> States:
        return self.sets.both(self.search.before(edge, states), self._if_ordinary(edge))


def as_states(search: Search, state: GameState) -> States:
    """A real game's state, as the search would hold it. Conversations are left open."""
    slots, cells = search.slots, {}
    for key in slots.keys:
        value, slot = _real_value(key, state), slots.get(key)
        if slot and value is not None:
            cells[slot.level] = slot.cell_of(slots.number(value))
    return search.sets.exactly(cells)


def _real_value(key: Key, state: GameState) -> ex.Value | None:
    if isinstance(key, Fired):
        return key.trigger in state.fired
    if isinstance(key, ex.Has):
        return sum(item.id == key.item for who in state.table.team for item in who.items)
    if isinstance(key, ex.Attribute):
        return any(who.id == key.who for who in state.table.team)
    if isinstance(key, ex.Var | ex.Visits | ex.Won | ex.Done):
        value: ex.Value = compile_expression(key)(state)
        return value
    return None


def _scenes_of(spread: Spread) -> list[str]:
    return list(dict.fromkeys(point.scene for point in spread))


def _shown(value: ex.Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _path_text(steps: list[Step]) -> str:
    """Such as `hall.descend (7-9) > well.climb`."""
    moves: list[str] = []
    for step in steps:
        if isinstance(step, Takes):
            moves.append(step.action.key)
        elif isinstance(step, Picks):
            moves.append(step.id)
        elif isinstance(step, Rolls):
            moves[-1] += f" ({step.band})"
        elif isinstance(step, Throws):
            moves.append(_("the dice show {total}").format(total=step.total))
        else:
            moves.append(f"won({step.scene})")
    if len(moves) > STEPS_SHOWN:
        moves[STEPS_SHOWN // 2 : -STEPS_SHOWN // 2] = ["..."]
    return " > ".join(moves)
