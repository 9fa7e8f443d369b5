"""The story as the careful bot plans on it: the few facts that matter, packed into one number."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.evaluation import COMPARISONS, compile_expression
from tftd.engine.mission.expressions import Expression, Value
from tftd.engine.mission.model import Mission, Variable
from tftd.engine.play.host import MissionHost
from tftd.engine.play.state import GameState
from tftd.engine.rules.dice import Dice
from tftd.engine.rules.gear import FULL_HP
from tftd.engine.rules.people import Character
from tftd.engine.rules.scenes import will_freeze
from tftd.engine.rules.table import Table

# What the story can change about someone. The rest, such as HP, is taken to stay as written.
_STATES = ("here", "dead", "fled", "yielded", "captured", "broken", "out", "helpless", "alert")
_MARGIN = 2
"""How far an unbounded number is followed past the last value that a condition names."""


@dataclass(frozen=True, slots=True)
class Fired:
    """An entry of `when` has run."""

    trigger: str


class Team(Enum):
    BATTERED = auto()
    """Half of them are down to half their HP."""
    SHIVERING = auto()
    """How many have nothing warm."""


Fact = ex.Var | ex.Visits | ex.Won | ex.Done | ex.Has | ex.Attribute | Fired | Team
Reader = Callable[[int], Any]


class Slot(NamedTuple):
    """The bits that hold a fact, as an index into its values."""

    shift: int
    mask: int
    values: Sequence[Value]

    def bits(self, value: Value) -> int:
        values = self.values
        if isinstance(values, range):
            value = max(values[0], min(values[-1], int(value)))
        return values.index(value) << self.shift if value in values else 0


class Test(NamedTuple):
    holds: Reader
    reads: int
    """A mask."""


def as_written(mission: Mission) -> GameState:
    """The mission before anything has happened, at a table with no dice."""
    team = [mission.characters[who].create() for who in mission.team]
    variables = {name: variable.start for name, variable in mission.variables.items()}
    scene = mission.scenes[mission.start]
    state = GameState(mission, Table(Dice(None), team), scene, team[0], variables)
    state.table.host = MissionHost(state)
    return state


def facts_of(leaf: Expression) -> list[Fact]:
    """Those that one node of a condition reads. What one person has, the team has."""
    match leaf:
        case ex.Var() | ex.Visits() | ex.Won():
            return [leaf]
        case ex.Done(keys):
            return [ex.Done((key,)) for key in keys]
        case ex.Has(_, item, tag):
            return [ex.Has(None, item, tag)]
        case ex.Attribute(who, name) if who != ex.ACTOR and name in _STATES:
            return [leaf]
    return []


def facts_in(tree: Expression) -> list[Fact]:
    return [fact for node in ex.walk(tree) for fact in facts_of(node)]


def is_guesswork(tree: Expression) -> bool:
    """Whether the condition asks about something that play changes and the plan leaves out."""
    for node in ex.walk(tree):
        if isinstance(node, ex.Stock | ex.BondOf):
            return True
        if isinstance(node, ex.Now) and node.name in ex.COUNTS:
            return True
        if isinstance(node, ex.Attribute) and not facts_of(node):
            return True
    return False


class Ranges:
    """The values worth telling apart for each fact of a mission."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._named: dict[Expression, list[Value]] = {}
        for tree in _conditions(mission):
            for node in ex.walk(tree):
                if isinstance(node, ex.Compare):
                    self._note(ex.walk(node))

    def _note(self, nodes: list[Expression]) -> None:
        literals = [node.value for node in nodes if isinstance(node, ex.Literal)]
        for node in nodes:
            if isinstance(node, ex.Var | ex.Visits):
                self._named.setdefault(node, []).extend(literals)

    def of(self, fact: Fact) -> Sequence[Value]:
        if fact is Team.SHIVERING:
            return range(len(self._mission.team) + 1)
        if isinstance(fact, ex.Visits):
            return range(max([0, *self._numbers(fact)]) + 2)
        if isinstance(fact, ex.Var):
            return self._of_variable(fact, self._mission.variables[fact.name])
        return (False, True)

    def _numbers(self, fact: Expression) -> list[int]:
        return [value for value in self._named.get(fact, []) if type(value) is int]

    def _of_variable(self, fact: ex.Var, variable: Variable) -> Sequence[Value]:
        if isinstance(variable.start, bool):
            return (False, True)
        if isinstance(variable.start, str):
            # The empty word stands for any that no condition names.
            return tuple(dict.fromkeys(["", variable.start, *self._named.get(fact, [])]))
        numbers = [variable.start, *self._numbers(fact)]
        least = min(numbers) - _MARGIN if variable.least is None else variable.least
        most = max(numbers) + _MARGIN if variable.most is None else variable.most
        return range(least, most + 1)


def _conditions(mission: Mission) -> Iterator[Expression]:
    found = [trigger.condition for trigger in mission.triggers]
    found += [objective.done for objective in mission.objectives]
    maybe = [enemy.condition for enemy in mission.placements.values()]
    outcomes = [*mission.roaming_outcomes(), *mission.outcomes.values()]
    for scene in mission.scenes.values():
        for action in scene.actions.values():
            maybe.append(action.condition)
            maybe += [bonus.condition for bonus in action.roll.bonuses] if action.roll else []
        outcomes += scene.outcomes()
    for outcome in outcomes:
        for effect in fx.effects_in(outcome):
            if isinstance(effect, fx.Group):
                maybe.append(effect.condition)
            elif isinstance(effect, fx.Choose):
                maybe += [option.condition for option in effect.options.values()]
    return (condition.tree for condition in [*found, *maybe] if condition)


class Facts:
    """A choice of facts to follow, and where each lies in the number."""

    def __init__(self, mission: Mission, ranges: Ranges, followed: Iterable[Fact]) -> None:
        self.start = as_written(mission)
        self._width = 0
        self.destination = self._slot(["", *mission.scenes, *mission.endings])
        self.places = {place: index for index, place in enumerate(self.destination.values)}
        self.slots = {fact: self._slot(ranges.of(fact)) for fact in followed}
        self._probes = [(_probe(fact), slot) for fact, slot in self.slots.items()]

    def _slot(self, values: Sequence[Value]) -> Slot:
        shift, width = self._width, (len(values) - 1).bit_length()
        self._width += width
        return Slot(shift, ((1 << width) - 1) << shift, values)

    def observe(self, state: GameState, live: int = -1) -> int:
        """The facts of a real game; only those in the mask `live`."""
        facts = self.places[state.destination or ""]
        for probe, slot in self._probes:
            if slot.mask & live:
                facts |= slot.bits(probe(state))
        return facts

    def test(self, tree: Expression, actor: Character) -> Test | None:
        """None when the condition reads a fact that is not followed."""
        reads = 0
        for fact in facts_in(tree):
            if fact not in self.slots:
                return None
            reads |= self.slots[fact].mask
        self.start.actor = actor
        return Test(self._reader(tree), reads)

    def foregone(self, tree: Expression, actor: Character) -> bool | None:
        """The condition's value, if it is the same whatever the facts."""
        if not facts_in(tree):
            self.start.actor = actor
            return bool(compile_expression(tree)(self.start))
        if isinstance(tree, ex.AllOf | ex.AnyOf):
            deciding = isinstance(tree, ex.AnyOf)
            if any(self.foregone(part, actor) is deciding for part in tree.operands):
                return deciding
        return None

    def _reader(self, tree: Expression) -> Reader:
        slots = [self.slots[fact] for fact in dict.fromkeys(facts_in(tree))]
        if not slots:
            constant = compile_expression(tree)(self.start)
            return lambda facts: constant
        read = self._compound(tree, slots)
        mask = sum(slot.mask for slot in slots)
        known: dict[int, Value] = {}

        def remembering(facts: int) -> Value:
            facts &= mask
            if facts not in known:
                known[facts] = read(facts)
            return known[facts]

        return remembering

    def _compound(self, tree: Expression, slots: list[Slot]) -> Reader:
        match tree:
            case ex.Not(operand):
                inner = self._reader(operand)
                return lambda facts: not inner(facts)
            case ex.AllOf(operands) | ex.AnyOf(operands):
                join = all if isinstance(tree, ex.AllOf) else any
                parts = [self._reader(operand) for operand in operands]
                return lambda facts: join(part(facts) for part in parts)
            case ex.Compare(sign, left, right):
                first, second = self._reader(left), self._reader(right)
                return lambda facts: COMPARISONS[sign](first(facts), second(facts))
            case ex.Sum(plus, minus):
                signed = [(1, self._reader(term)) for term in plus]
                signed += [(-1, self._reader(term)) for term in minus]
                return lambda facts: sum(factor * term(facts) for factor, term in signed)
            case ex.Done():
                return bool
        shift, mask, values = slots[0]
        return lambda facts: values[(facts & mask) >> shift]


def _probe(fact: Fact) -> Callable[[GameState], Value]:
    if isinstance(fact, Fired):
        return lambda state: fact.trigger in state.fired
    if isinstance(fact, Team):
        return _is_battered if fact is Team.BATTERED else _shivering
    return compile_expression(fact)


def _is_battered(state: GameState) -> bool:
    living = [who for who in state.table.team if not who.dead]
    return 2 * sum(2 * who.hp <= FULL_HP for who in living) >= len(living)


def _shivering(state: GameState) -> int:
    return len(will_freeze(state.table))
