"""A condition as a tree, with every name already resolved."""

from dataclasses import dataclass
from enum import StrEnum

from tftd.engine.rules.tags import TagName

Value = bool | int | str
ACTOR = "actor"
COUNTS = ("round", "team_size")


class Type(StrEnum):
    FLAG = "flag"
    NUMBER = "number"
    WORD = "word"


def type_of(value: Value) -> Type:
    if isinstance(value, bool):
        return Type.FLAG
    return Type.NUMBER if isinstance(value, int) else Type.WORD


@dataclass(frozen=True, slots=True)
class Literal:
    value: Value


@dataclass(frozen=True, slots=True)
class Var:
    name: str


@dataclass(frozen=True, slots=True)
class Now:
    """`scene`, `ending`, `actor`, or one of COUNTS."""

    name: str


@dataclass(frozen=True, slots=True)
class Visits:
    scene: str


@dataclass(frozen=True, slots=True)
class Won:
    scene: str


@dataclass(frozen=True, slots=True)
class Done:
    """True when any of these `scene.action` keys has been taken."""

    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Has:
    """An item or a tag; `who` is None for the whole team."""

    who: str | None
    item: str | None
    tag: TagName | None


@dataclass(frozen=True, slots=True)
class Stock:
    who: str


@dataclass(frozen=True, slots=True)
class BondOf:
    who: str
    toward: str


@dataclass(frozen=True, slots=True)
class Attribute:
    who: str
    name: str


@dataclass(frozen=True, slots=True)
class Not:
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class AllOf:
    operands: tuple["Expression", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    operands: tuple["Expression", ...]


@dataclass(frozen=True, slots=True)
class Compare:
    operator: str
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True, slots=True)
class Sum:
    plus: tuple["Expression", ...]
    minus: tuple["Expression", ...]


Expression = (
    Literal
    | Var
    | Now
    | Visits
    | Won
    | Done
    | Has
    | Stock
    | BondOf
    | Attribute
    | Not
    | AllOf
    | AnyOf
    | Compare
    | Sum
)


def walk(tree: Expression) -> list[Expression]:
    """The tree's every node."""
    nodes = [tree]
    for node in nodes:
        match node:
            case Not(operand):
                nodes.append(operand)
            case AllOf(operands) | AnyOf(operands):
                nodes += operands
            case Compare(_, left, right):
                nodes += (left, right)
            case Sum(plus, minus):
                nodes += plus + minus
    return nodes


def asks_actor(tree: Expression) -> bool:
    for node in walk(tree):
        match node:
            case Now(who) | Has(who) | Stock(who) | Attribute(who) if who == ACTOR:
                return True
            case BondOf(who, toward) if ACTOR in (who, toward):
                return True
    return False
