"""Carrying sets of states along the chart, forwards and backwards, until nothing is new."""

from collections.abc import Callable, Iterable, Mapping
from heapq import heappop, heappush

from tftd.engine.authoring.checking.chart import Edge, Point, Probe
from tftd.engine.authoring.checking.diagrams import ALL, NONE, Diagrams, States, TooBig, levels_in
from tftd.engine.authoring.checking.graphs import rings
from tftd.engine.authoring.checking.guards import GUESSED, Guards
from tftd.engine.authoring.checking.scenes import Charter
from tftd.engine.authoring.checking.slots import Slots
from tftd.engine.authoring.checking.survey import Survey

STEP_EFFORT = 2

Spread = dict[Point, States]
Carry = Callable[[Edge, States], States]
History = dict[Point, list[tuple[States, Edge | None]]]
"""Each time that a point's states grew: what they grew to, and along which edge."""


class Search:
    """A point's states hold only the slots that have been written and will still be read."""

    def __init__(self, survey: Survey, effort: int) -> None:
        self.mission = survey.mission
        self.slots = Slots(survey)
        self.sets = Diagrams([len(slot.cells) for slot in self.slots.by_level], effort)
        self.guards = Guards(self.slots, self.sets)
        self.chart = Charter(self.guards).draw()
        self.starts = [slot.start for slot in self.slots.by_level]
        self.reach: Spread = {}
        self.history: History = {}
        self._fresh = {0: ALL}

        self.points: list[Point] = []
        parts = rings(
            [self.chart.start], lambda point: [edge.target for edge in reversed(point.out)]
        )
        for number, ring in enumerate(parts):
            for point in ring:
                point.ring, point.rank = number, len(self.points)
                self.points.append(point)
        self._find_written()
        self._find_live()
        for point in self.points:
            for edge in point.out:
                self._prepare(edge)

    def _find_written(self) -> None:
        carried = sum(1 << slot.level for slot in self.slots.by_level if slot.carried)
        self.chart.start.written = GUESSED | carried

        def visit(point: Point) -> Iterable[Point]:
            for edge in point.out:
                written = point.written | (1 << edge.change.level if edge.change else 0)
                if written & ~edge.target.written:
                    edge.target.written |= written
                    yield edge.target

        self._sweep([self.chart.start], visit, 1)

    def _find_live(self) -> None:
        support = self.sets.support
        for probe in self.chart.probes:
            probe.point.live |= support(probe.asked) | support(probe.holds)

        def visit(point: Point) -> Iterable[Point]:
            for edge in point.into:
                live = point.live & ~GUESSED if edge.unsettles else point.live
                if edge.change and edge.change.overwrites:
                    live &= ~(1 << edge.change.level)
                live |= support(edge.guard)
                if live & ~edge.source.live:
                    edge.source.live |= live
                    yield edge.source

        self._sweep(self.points, visit, -1)

    def _prepare(self, edge: Edge) -> None:
        source, target = edge.source, edge.target
        kept = target.live & target.written
        if edge.change and not kept >> edge.change.level & 1:
            edge.change = None
        born = (kept | self.sets.support(edge.guard)) & ~source.written
        edge.entry = self.sets.both(edge.guard, self.fresh(born))
        edge.dropped = (source.live & source.written | born) & ~kept
        if edge.unsettles:
            edge.dropped |= source.live & GUESSED

    def fresh(self, mask: int) -> States:
        """The states in which these slots are as they started."""
        if mask not in self._fresh:
            start = {level: self.starts[level] for level in levels_in(mask)}
            self._fresh[mask] = self.sets.exactly(start)
        return self._fresh[mask]

    def _sweep(
        self, first: Iterable[Point], visit: Callable[[Point], Iterable[Point]], way: int
    ) -> None:
        """Visits points until none is new, ring by ring; `way` is -1 against the edges.

        Within a ring the actions take turns, and each is played right out before the next, which
        so starts from all that it found. A hub is then done in a few rounds, not one an action.
        """
        queued = set(first)
        heap = sorted((way * point.ring, 0, way * point.rank) for point in queued)
        lap, turn = 1, -len(self.points)
        while heap:
            _ring, due, rank = heappop(heap)
            point = self.points[way * rank]
            queued.remove(point)
            if due:
                lap, turn = due, rank
            for other in visit(point):
                if other not in queued:
                    queued.add(other)
                    order = way * other.rank
                    due = lap + (order <= turn) if other.takes_turns else 0
                    heappush(heap, (way * other.ring, due, order))

    def after(self, edge: Edge, states: States) -> States:
        sets = self.sets
        if edge.entry != ALL:
            states = sets.both(states, edge.entry)
        if edge.change:
            states = sets.changed(states, edge.change)
        return sets.forget(states, edge.dropped) if edge.dropped else states

    def surely_after(self, edge: Edge, states: States) -> States:
        """Leaves out a counter's return from beyond its cells, which may not be possible yet."""
        if edge.change and edge.change.is_vague:
            cells = tuple(int(len(targets) == 1) for targets in edge.change.moves)
            states = self.sets.both(states, self.sets.node(edge.change.level, cells))
        return self.after(edge, states)

    def before(self, edge: Edge, states: States) -> States:
        sets = self.sets
        if edge.unsettles:
            states = sets.forget(states, GUESSED)
        if edge.change:
            states = sets.changed(states, edge.change.reversed())
        return sets.both(states, edge.guard)

    def explore(self, most: int | None) -> None:
        """Fills in `reach`. Raises TooBig, and then it holds what was found so far."""
        pauses = set(self.chart.pauses)
        counts: dict[Point, int] = {}
        total = 0

        def carry(edge: Edge, states: States) -> States:
            nonlocal total
            point = edge.source
            if point in pauses and edge is point.out[0]:
                total -= counts.get(point, 0)
                counts[point] = self._count_at(point)
                total += counts[point]
                if most is not None and total > most:
                    raise TooBig
            return self.after(edge, states)

        self.reach[self.chart.start] = ALL
        self.forwards(self.reach, self.after if most is None else carry, self.history)

    def forwards(self, spread: Spread, carry: Carry, history: History | None = None) -> Spread:
        sets = self.sets
        if history is not None:
            history.update((point, [(states, None)]) for point, states in spread.items())

        def visit(point: Point) -> Iterable[Point]:
            sets.spend(STEP_EFFORT)
            for edge in point.out:
                target, grown = edge.target, carry(edge, spread[point])
                old = spread.get(target, NONE)
                # With one way in, the new states hold the old ones, unless those were a seed.
                if len(target.into) > 1 or target in seeds:
                    grown = sets.either(old, grown)
                if grown != old:
                    spread[target] = grown
                    if history is not None:
                        history.setdefault(target, []).append((grown, edge))
                    yield target

        seeds = set(spread)
        self._sweep(seeds, visit, 1)
        return spread

    def backwards(self, goals: Mapping[Point, States]) -> Spread:
        """At each point, the states from which a goal can be reached."""
        sets, spread = self.sets, dict(goals)

        def visit(point: Point) -> Iterable[Point]:
            sets.spend(STEP_EFFORT)
            for edge in point.into:
                old = spread.get(edge.source, NONE)
                if old != ALL:
                    earlier = self._as_stored(edge.source, self.before(edge, spread[point]))
                    grown = sets.either(old, earlier)
                    if grown != old:
                        spread[edge.source] = grown
                        yield edge.source

        self._sweep(goals, visit, -1)
        return spread

    def among(self, spread: Spread, point: Point, wanted: States) -> States:
        """The point's states that are wanted."""
        return self.sets.both(spread.get(point, NONE), self._as_stored(point, wanted))

    def comes_true(self, probe: Probe) -> bool:
        return self.happens(probe.point, probe.holds)

    def happens(self, point: Point, wanted: States) -> bool:
        return self.sets.overlap(self.reach.get(point, NONE), self._as_stored(point, wanted))

    def _as_stored(self, point: Point, states: States) -> States:
        unwritten = self.sets.support(states) & ~point.written
        if not unwritten:
            return states
        return self.sets.forget(self.sets.both(states, self.fresh(unwritten)), unwritten)

    def path(
        self, history: History, point: Point, wanted: States, back: Carry
    ) -> tuple[dict[int, int], list[Edge]]:
        """A way from the start to one of these states: the carried cells, and the edges."""
        edges: list[Edge] = []
        while True:
            wanted = self._as_stored(point, wanted)
            states, edge = next(one for one in history[point] if self.sets.overlap(one[0], wanted))
            wanted = self.sets.both(states, wanted)
            if edge is None:
                return self.sets.pick(wanted, 0, self.starts), edges[::-1]
            edges.append(edge)
            point, wanted = edge.source, back(edge, wanted)

    def count(self) -> int:
        """The states in which the player has something to decide."""
        return sum(map(self._count_at, self.chart.pauses))

    def _count_at(self, point: Point) -> int:
        states = self.sets.forget(self.reach.get(point, NONE), GUESSED)
        return self.sets.count(states, point.live & point.written & ~GUESSED)
