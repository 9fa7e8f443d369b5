"""What the search keeps track of: one slot for each thing that a condition can read.

A slot's values are grouped into cells. Flags and words are numbered, so every cell is a span of
numbers. A counter has a cell for each value near those that it is compared with, and one for all
that lie beyond.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import gcd, inf
from typing import NamedTuple

from tftd.engine.authoring.checking.survey import Survey
from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.model import Scene, SceneAction, Variable
from tftd.engine.rules.moves import QUESTIONS_EARNED, READ_PERSON
from tftd.engine.rules.tags import TagName

GUESSES = 64
"""The top levels are kept for tests that the search does not model, such as HP."""
MOST_CELLS = 1200
EXACT_CELLS = 64
"""A counter that goes both ways is followed exactly for up to this many spare values."""


class Span(NamedTuple):
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Fired:
    trigger: str


@dataclass(frozen=True, slots=True)
class Asked:
    action: str
    question: str


@dataclass(frozen=True, slots=True)
class Chances:
    action: str


Key = ex.Expression | Fired | Asked | Chances


def taken(action: SceneAction) -> Key:
    return ex.Done((action.key,))


def held(item: str) -> Key:
    return ex.Has(None, item, None)


def with_team(who: str) -> Key:
    return ex.Attribute(who, "here")


@dataclass(slots=True, eq=False)
class Slot:
    cells: list[Span]
    start: int = 0
    least: float = -inf
    most: float = inf
    carried: bool = False
    level: int = 0

    def cell_of(self, number: float) -> int:
        number = min(max(number, self.least), self.most)
        return min(bisect_left(self.cells, number, key=lambda cell: cell.high), len(self.cells) - 1)

    def after_adding(self, cell: int, amounts: Iterable[int]) -> tuple[int, ...]:
        low, high = self.cells[cell]
        spans = (range(self.cell_of(low + one), self.cell_of(high + one) + 1) for one in amounts)
        return tuple(sorted({target for span in spans for target in span}))


def _one_of(numbers: Iterable[int], start: int) -> Slot:
    values = sorted({*numbers, start})
    return Slot([Span(value, value) for value in values], values.index(start))


@dataclass(slots=True)
class _Counter:
    start: int = 0
    least: float = -inf
    most: float = inf
    carried: bool = False
    sets: list[int] = field(default_factory=list)
    adds: list[int] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    """The numbers that it is compared with."""

    @property
    def extent(self) -> int:
        """About how far from 0 it can get."""
        if self.most - self.least < inf:
            return int(max(abs(self.least), abs(self.most)))
        return max(map(abs, [self.start, *self.sets])) + sum(map(abs, self.adds))

    def slot(self) -> Slot | None:
        """None if it has too many values to follow."""
        fixed = [self.start, *(int(min(max(one, self.least), self.most)) for one in self.sets)]
        up, down = (
            sum(one for one in self.adds if one > 0),
            -sum(one for one in self.adds if one < 0),
        )
        if not (up or down or self.carried):
            return _one_of(fixed, self.start)
        bounds = [int(bound) for bound in (self.least, self.most) if abs(bound) < inf]
        stride = (
            1 if self.carried else gcd(*self.adds, *(one - self.start for one in fixed + bounds))
        )
        low, high = min(fixed + self.marks), max(fixed + self.marks)
        if up and down:
            spare = EXACT_CELLS * stride
            low -= spare if self.least >= low - spare else min(down, spare)
            high += spare if self.most <= high + spare else min(up, spare)
        floor = self.least if down or self.carried else min(fixed)
        ceiling = self.most if up or self.carried else max(fixed)
        low, high = int(max(low, floor)), int(min(high, ceiling))
        low += (self.start - low) % stride
        if (high - low) // stride >= MOST_CELLS:
            return None
        values = range(low, high + 1, stride)
        cells = [Span(value, value) for value in values]
        if floor < low:
            cells.insert(0, Span(floor, low - stride))
        if ceiling > values[-1]:
            cells.append(Span(values[-1] + stride, ceiling))
        slot = Slot(cells, 0, self.least, self.most)
        slot.start = slot.cell_of(self.start)
        return slot


def terms(compare: ex.Compare) -> list[tuple[int, ex.Expression]]:
    """The comparison's left side less its right, as signs and leaves."""
    leaves: list[tuple[int, ex.Expression]] = []
    waiting = [(1, compare.left), (-1, compare.right)]
    for sign, node in waiting:
        if isinstance(node, ex.Sum):
            waiting += [(sign, one) for one in node.plus] + [(-sign, one) for one in node.minus]
        else:
            leaves.append((sign, node))
    return leaves


class Slots:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.mission = survey, survey.mission
        self.too_wide = False
        """Whether a counter is left out, which makes the search incomplete."""
        self._words: dict[str, int] = {}
        self._slots: dict[Key, Slot] = {}
        self._add_variables()
        self._add_team_and_items()
        self._add_marks()
        self.by_level = [_one_of([0, 1], 0) for _level in range(GUESSES)]
        self.keys = list(dict.fromkeys(self._in_order()))
        for key in self.keys:
            self._slots[key].level = len(self.by_level)
            self.by_level.append(self._slots[key])

    def get(self, key: Key) -> Slot | None:
        return self._slots.get(key)

    def number(self, value: ex.Value) -> int:
        return self._words.setdefault(value, len(self._words)) if isinstance(value, str) else value

    def value(self, variable: Variable, cell: int) -> ex.Value:
        """One that a carried variable in this cell could have."""
        number = int(self._slots[ex.Var(variable.name)].cells[cell].low)
        if isinstance(variable.start, str):
            return list(self._words)[number]
        return bool(number) if isinstance(variable.start, bool) else number

    def written_by(self, effect: fx.Effect) -> Key | None:
        key: Key | None = None
        if isinstance(effect, fx.SetVar | fx.AddVar):
            key = ex.Var(effect.name)
        elif isinstance(effect, fx.Give | fx.Take):
            key = held(effect.item)
        elif isinstance(effect, fx.Join | fx.Leave):
            key = with_team(effect.who)
        return key if key in self._slots else None

    def steers(self, *outcomes: fx.Outcome) -> bool:
        """Whether these outcomes can change where the team is, or anything that is tracked."""
        for effect in self.survey.effects(*outcomes):
            if isinstance(effect, fx.Goto | fx.Die | fx.Spawn) or self.written_by(effect):
                return True
        return False

    def is_heard(self, action: SceneAction) -> bool:
        return bool(self.mission.noise) and any(one.is_loud for one in self.survey.tools(action))

    def _add_variables(self) -> None:
        survey = self.survey
        sets: dict[str, list[int]] = defaultdict(list)
        for change in survey.all(fx.SetVar):
            sets[change.name].append(self.number(change.value))
        counters: dict[ex.Expression, _Counter] = {}
        for name, variable in self.mission.variables.items():
            key, start = ex.Var(name), self.number(variable.start)
            if key not in survey.readers:
                continue
            if type(variable.start) is int:
                least = -inf if variable.least is None else variable.least
                most = inf if variable.most is None else variable.most
                counters[key] = _Counter(start, least, most, variable.carried, sets[name])
            else:
                arrivals = variable.values or (False, True) if variable.carried else ()
                self._slots[key] = _one_of([*map(self.number, arrivals), *sets[name]], start)
                self._slots[key].carried = variable.carried
        for addition in survey.all(fx.AddVar):
            if counter := counters.get(ex.Var(addition.name)):
                counter.adds.append(addition.amount)
        for part in survey.readers:
            if isinstance(part, ex.Visits):
                counters[part] = _Counter(adds=[1])
        self._add_counters(counters)

    def _add_counters(self, counters: dict[ex.Expression, _Counter]) -> None:
        for compare in (part for part in self.survey.readers if isinstance(part, ex.Compare)):
            leaves = terms(compare)
            literals = [(sign, one.value) for sign, one in leaves if isinstance(one, ex.Literal)]
            constant = sum(sign * self.number(value) for sign, value in literals)
            counted = [(sign, counters[leaf]) for sign, leaf in leaves if leaf in counters]
            extents = sum(counter.extent for _sign, counter in counted)
            for sign, counter in counted:
                others = min(extents - counter.extent, EXACT_CELLS)
                counter.marks += (-sign * constant - others, -sign * constant + others)
        for key, counter in counters.items():
            if slot := counter.slot():
                slot.carried = counter.carried
                self._slots[key] = slot
            else:
                self.too_wide = True

    def _add_team_and_items(self) -> None:
        survey, mission = self.survey, self.mission
        leavers = {effect.who for effect in survey.all(fx.Leave)}
        movers = leavers | {effect.who for effect in survey.all(fx.Join)}
        for who in mission.characters:
            stranger = mission.characters[who].name in mission.strings and not survey.in_campaign
            if who in movers or (stranger and who not in mission.team):
                self._slots[with_team(who)] = _one_of([0, 1], who in mission.team)

        wanted = {part.item for part in survey.readers if isinstance(part, ex.Has)}
        for scene in mission.scenes.values():
            wanted.update(action.uses_item for action in scene.actions.values())
        for item in self._story_items(wanted, movers, leavers):
            kits = (mission.characters[who].items for who in mission.team)
            counter = _Counter(sum(kind.id == item for kit in kits for kind in kit), least=0)
            counter.adds = [1 for effect in survey.all(fx.Give) if effect.item == item]
            if not (counter.adds or counter.start) and survey.in_campaign:
                continue
            counter.adds += [-1 for effect in survey.all(fx.Take) if effect.item == item]
            counter.marks = [0, 1]
            if slot := counter.slot():
                self._slots[held(item)] = slot

    def _story_items(
        self, wanted: set[str | None], movers: set[str], leavers: set[str]
    ) -> Iterator[str]:
        """The mission's own items that only `give` and `take` bring to the team or take from it."""
        survey, mission = self.survey, self.mission
        if ex.ACTOR in leavers or not all(mission.characters[who].civilian for who in leavers):
            return
        loose = {kind.id for who in movers - {ex.ACTOR} for kind in mission.characters[who].items}
        for group in survey.all(fx.Group):
            if not leavers.isdisjoint(group.who):
                inside = survey.effects(group.then, group.otherwise)
                loose.update(effect.item for effect in inside if isinstance(effect, fx.Give))
        searched = bool(survey.all(fx.Search))
        for item, kind in mission.items.items():
            odd = (TagName.INFINITE, TagName.IMPLANTED, TagName.LIVING)
            if item not in wanted or item in loose or kind.name not in mission.strings:
                continue
            if survey.wears_out(kind) or any(tag in kind.tags for tag in odd):
                continue
            if kind.escapes_search or not searched:
                yield item

    def _add_marks(self) -> None:
        read = {key for one in self.survey.readers if isinstance(one, ex.Done) for key in one.keys}
        marks: list[Key] = []
        for scene in self.mission.scenes.values():
            if scene.fight:
                marks.append(ex.Won(scene.id))
            for action in scene.actions.values():
                matters = action.once and (self.steers(*action.outcomes()) or self.is_heard(action))
                if matters or action.key in read:
                    marks.append(taken(action))
                if action.roll and action.roll.answers:
                    marks += (Asked(action.key, question) for question in action.roll.answers)
                    if action.roll.move is READ_PERSON:
                        most = max(QUESTIONS_EARNED.values())
                        self._slots[Chances(action.key)] = _one_of(range(most + 1), 0)
                        self._slots[Chances(action.key)].least = 0
        marks += [Fired(one.id) for one in self.mission.triggers if self.steers(one.outcome)]
        self._slots.update((key, _one_of([0, 1], 0)) for key in marks)

    def _in_order(self) -> Iterator[Key]:
        """Diagrams stay small when slots that change together lie together.

        They are quick when what changes is near the top: the latest scenes' slots come first.
        A clock goes with the last scene that moves it, or on top if no scene does.
        """
        watchers: dict[Key, list[Key]] = defaultdict(list)
        for trigger in self.mission.triggers:
            if Fired(trigger.id) in self._slots:
                read = [part for part in ex.walk(trigger.condition.tree) if part in self._slots]
                watchers[read[0] if read else Fired(trigger.id)].append(Fired(trigger.id))
                written = map(self.written_by, self.survey.effects(trigger.outcome))
                watchers[Fired(trigger.id)] += (key for key in written if key)
        clocks = dict.fromkeys(ex.Var(effect.name) for effect in self.survey.all(fx.AddVar))
        story: dict[Key, None] = {}
        for scene in self.mission.scenes.values():
            for key in self.written_in(scene):
                if key in clocks:
                    story.pop(key, None)
                story.setdefault(key)
        roaming = [clock for clock in clocks if clock not in story]
        for key in dict.fromkeys([*roaming, *reversed(story), *self._slots]):
            if key in self._slots:
                yield key
                for fired in watchers.get(key, ()):
                    yield fired
                    yield from watchers.get(fired, ())

    def written_in(self, scene: Scene) -> Iterator[Key]:
        yield from filter(None, map(self.written_by, self.survey.effects(scene.enter, scene.exit)))
        yield ex.Visits(scene.id)
        if scene.fight:
            yield ex.Won(scene.id)
            yield from filter(None, map(self.written_by, self.survey.effects(scene.fight.won)))
        for action in scene.actions.values():
            yield taken(action)
            if action.roll and action.roll.answers:
                yield Chances(action.key)
                yield from (Asked(action.key, question) for question in action.roll.answers)
            yield from filter(None, map(self.written_by, self.survey.effects(*action.outcomes())))
