"""Rolling a move: its modifiers, help and hindrance, and the XP for a miss."""

from collections.abc import Iterable
from typing import NamedTuple

from tftd.engine.language import N_
from tftd.engine.rules.events import Fact, Modifier, MoveRolled, RollChanged
from tftd.engine.rules.experience import gain_xp, shift_bond
from tftd.engine.rules.field import CLOSE
from tftd.engine.rules.gear import Item
from tftd.engine.rules.moves import (
    ACT_UNDER_FIRE,
    DEAL_DAMAGE,
    HELP,
    HINDER,
    READ_SITUATION,
    STAT_NAMES,
    TEACH,
    Band,
    Move,
    Stat,
    band_of,
)
from tftd.engine.rules.people import BADLY_HURT, Character, Edge
from tftd.engine.rules.questions import Action, Ask, Cause, Question, Steps
from tftd.engine.rules.table import Table
from tftd.engine.rules.tags import TagName
from tftd.engine.rules.talents import Hook

NO_HELP = Action("no_help")
HELP_GIVES = 1
HINDER_GIVES = -2


class Attempt(NamedTuple):
    """A move about to be rolled. The odds shown and the roll made both come from one of these."""

    who: Character
    move: Move
    stat: Stat | None = None
    """In place of the move's own."""
    extra: tuple[Modifier, ...] = ()
    item: Item | None = None
    edge: Edge | None = None
    """What a reading must have pointed at to earn its +1."""


def modifiers(table: Table, attempt: Attempt) -> list[Modifier]:
    who, move = attempt.who, attempt.move
    stat = attempt.stat or move.stat
    talents = table.talents(who, Hook.ROLL, move, attempt.item) if who.talents else []
    found = []
    if stat:
        swap = None
        for talent in talents:
            if talent.stat and who.stats.get(talent.stat, 0) > who.stats.get(stat, 0):
                stat, swap = talent.stat, talent
        found.append(Modifier(STAT_NAMES[stat], who.stats.get(stat, 0), swap))
    found += attempt.extra
    for talent in talents:
        if talent.bonus:
            found.append(Modifier(talent.name, talent.bonus, talent))
    if who.edges and attempt.edge and who.edges & {attempt.edge, Edge(attempt.edge.action)}:
        found.append(Modifier(N_("read it"), 1))
    for name in _handicaps(table, who, move, stat):
        found.append(Modifier(name, -1))
    return found


def total_modifier(table: Table, attempt: Attempt) -> int:
    return sum(modifier.amount for modifier in modifiers(table, attempt))


def _handicaps(table: Table, who: Character, move: Move, stat: Stat | None) -> list[str]:
    names = []
    if who.hp <= BADLY_HURT:
        names.append(N_("badly hurt"))
    if who.exposed:
        names.append(N_("exposed"))
    if who.turn.shaken:
        names.append(N_("shaken"))
    if who.fever and stat in (Stat.AWARENESS, Stat.MIND):
        names.append(N_("fever"))
    if table.dark and (move is DEAL_DAMAGE or move is READ_SITUATION) and not is_lit(table):
        names.append(N_("dark"))
    if who.items and move is ACT_UNDER_FIRE and _weighed_down(who):
        names.append(N_("bulky"))
    return names


def _weighed_down(who: Character) -> bool:
    # A broken thing weighs the same.
    carried = (item for item in who.items if item.placed_in is None)
    bulky = any(TagName.BULKY in item.kind.tags for item in carried)
    return bulky and not who.has_knack(TagName.BULKY)


def is_lit(table: Table) -> bool:
    return any(who.has_tag(TagName.ILLUMINATING) for who in table.team if not who.dead)


def roll_move(
    table: Table, attempt: Attempt, offer: Move | None = HELP, earns_xp: bool = True
) -> Steps[Band]:
    """Roll, and give teammates the `offer` to help or hinder when that could change the band."""
    who, move = attempt.who, attempt.move
    named = modifiers(table, attempt)
    total = 0
    for modifier in named:
        total += modifier.amount
        if modifier.talent:
            table.spend(who, modifier.talent)
    who.exposed = False

    if table.dice.bands:
        band = table.dice.bands.popleft()
        table.events.append(MoveRolled(who, move, (), named, total, band))
    else:
        faces = yield from table.roll(2, Cause.MOVE, who, move)
        total += faces[0] + faces[1]
        band = band_of(total)
        table.events.append(MoveRolled(who, move, faces, named, total, band))
        if offer and len(table.team) > 1:
            band = yield from _interfere(table, who, total, offer)

    if band is Band.MISS and earns_xp:
        gain_xp(table, who)
    if who.talents:
        hook = Hook.MISS if band is Band.MISS else Hook.HIT
        yield from table.perform(who, table.talents(who, hook, move, attempt.item))
    return band


def bond_attempt(who: Character, toward: Character, move: Move) -> Attempt:
    return Attempt(who, move, extra=(Modifier(N_("bond"), who.bonds.get(toward.id, 0)),))


def _helpers(table: Table, who: Character) -> Iterable[Character]:
    for other in table.team:
        if other is who or not other.can_act or other.has_helped:
            continue
        if table.fight is None or table.fight.distance(who.zone, other.zone) <= CLOSE:
            yield other


def _interfere(table: Table, who: Character, total: int, move: Move) -> Steps[Band]:
    amount = HINDER_GIVES if move is HINDER else HELP_GIVES
    band, changed = band_of(total), band_of(total + amount)
    if changed is band:
        return band
    options = [Action(move.id, other.id, who.id) for other in _helpers(table, who)]
    if not options:
        return band
    ask = Ask.HINDER if move is HINDER else Ask.HELP
    answer = yield Question(ask, [*options, NO_HELP], about=who, number=total, refusal=NO_HELP)
    if answer == NO_HELP:
        return band

    helper = table.character(answer.by)
    helper.has_helped = True
    result = yield from roll_move(table, bond_attempt(helper, who, move), offer=None)
    if result is not Band.FULL:
        expose(table, helper)
    if result is Band.MISS:
        return band
    table.events.append(RollChanged(who, helper, amount, total + amount, changed))
    shift_bond(table, who, helper, move.id, 1 if amount > 0 else -1)
    return changed


def expose(table: Table, who: Character) -> None:
    who.exposed = True
    table.tell(Fact.EXPOSED, who)


def can_teach(teacher: Character, pupil: Character) -> bool:
    """Whether the experience allows it; once between missions is the base's to count."""
    return teacher.xp >= 1 and (pupil.level, pupil.xp) < (teacher.level, teacher.xp)


def teach(table: Table, teacher: Character, pupil: Character) -> Steps[None]:
    attempt = bond_attempt(teacher, pupil, TEACH)
    band = yield from roll_move(table, attempt, offer=None, earns_xp=False)
    if band is not Band.MISS:
        gain_xp(table, pupil)
    if band is not Band.FULL:
        gain_xp(table, teacher, -1)
