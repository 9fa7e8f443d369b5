"""The effects that an outcome is made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from tftd.engine.mission.expressions import Value
from tftd.engine.mission.nodes import Place
from tftd.engine.mission.wording import Condition, Text
from tftd.engine.rules.gear import ItemKind
from tftd.engine.rules.tags import Tag

# Words for `who`, beside `actor` and ids.
TEAM = "team"
OTHERS = "others"
ENEMIES = "enemies"


class Voice(StrEnum):
    STORY = "text"
    LEARNED = "note"
    TIP = "tip"


@dataclass(slots=True, eq=False)
class Effect:
    place: Place


Outcome = tuple[Effect, ...]


@dataclass(slots=True, eq=False)
class Say(Effect):
    text: Text
    voice: Voice = Voice.STORY


@dataclass(slots=True, eq=False)
class SetVar(Effect):
    name: str
    value: Value


@dataclass(slots=True, eq=False)
class AddVar(Effect):
    name: str
    amount: int


@dataclass(slots=True, eq=False)
class Damage(Effect):
    source: ItemKind
    armour: bool = True
    bleed: bool = True


@dataclass(slots=True, eq=False)
class Heal(Effect):
    amount: int


@dataclass(slots=True, eq=False)
class Bleed(Effect):
    on: bool


@dataclass(slots=True, eq=False)
class Xp(Effect):
    amount: int


@dataclass(slots=True, eq=False)
class Bond(Effect):
    toward: str
    amount: int


@dataclass(slots=True, eq=False)
class Apply(Effect):
    tag: Tag


@dataclass(slots=True, eq=False)
class Cure(Effect):
    """`apply: false`"""


@dataclass(slots=True, eq=False)
class Die(Effect):
    pass


@dataclass(slots=True, eq=False)
class Give(Effect):
    item: str


@dataclass(slots=True, eq=False)
class Take(Effect):
    item: str


@dataclass(slots=True, eq=False)
class Join(Effect):
    who: str


@dataclass(slots=True, eq=False)
class Leave(Effect):
    who: str


@dataclass(slots=True, eq=False)
class Spawn(Effect):
    enemy: str


@dataclass(slots=True, eq=False)
class Alert(Effect):
    """`enemy` is None for every enemy of the scene."""

    enemy: str | None
    on: bool = True


@dataclass(slots=True, eq=False)
class Remove(Effect):
    """`enemy` is None for every enemy of the scene."""

    enemy: str | None


@dataclass(slots=True, eq=False)
class Split(Effect):
    squad: str
    parts: int


@dataclass(slots=True, eq=False)
class Search(Effect):
    on: bool


@dataclass(slots=True, eq=False)
class Run(Effect):
    name: str


@dataclass(slots=True, eq=False)
class Goto(Effect):
    target: str


@dataclass(slots=True, eq=False)
class Group(Effect):
    """A mapping with an `if` or a `who`."""

    condition: Condition | None
    who: tuple[str, ...]
    then: Outcome
    otherwise: Outcome = ()


@dataclass(slots=True, eq=False)
class Option:
    id: str
    place: Place
    label: Text
    condition: Condition | None
    outcome: Outcome


@dataclass(slots=True, eq=False)
class Choose(Effect):
    options: dict[str, Option]


@dataclass(slots=True, eq=False)
class Row:
    least: int
    most: int
    outcome: Outcome


@dataclass(slots=True, eq=False)
class RollTable(Effect):
    dice: int
    rows: tuple[Row, ...]


def branches(effect: Effect) -> list[Outcome]:
    """The outcomes written inside an effect."""
    if isinstance(effect, Group):
        return [effect.then, effect.otherwise]
    if isinstance(effect, Choose):
        return [option.outcome for option in effect.options.values()]
    return [row.outcome for row in effect.rows] if isinstance(effect, RollTable) else []


def effects_in(outcome: Outcome, named: Mapping[str, Outcome] | None = None) -> Iterator[Effect]:
    """Every effect that the outcome could reach; given `named`, through each `run` too."""
    waiting, followed = [outcome], set()
    while waiting:
        for effect in waiting.pop():
            yield effect
            waiting += branches(effect)
            if named and isinstance(effect, Run) and effect.name not in followed:
                followed.add(effect.name)
                waiting.append(named.get(effect.name, ()))
