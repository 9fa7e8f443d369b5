"""XP, levels and bonds."""

from tftd.engine.rules.events import Fact
from tftd.engine.rules.people import Character
from tftd.engine.rules.table import BondShift, Table

XP_PER_LEVEL = 5
STRONGEST_BOND = 4


def gain_xp(table: Table, who: Character, amount: int = 1) -> None:
    """A negative amount takes XP away, but never a level."""
    if amount < 0:
        if lost := min(who.xp, -amount):
            who.xp -= lost
            table.tell(Fact.XP_LOST, who, amount=lost)
        return
    table.tell(Fact.XP_GAINED, who, amount=amount)
    who.xp += amount
    while who.xp >= XP_PER_LEVEL:
        who.xp -= XP_PER_LEVEL
        who.level += 1
        table.tell(Fact.LEVEL_UP, who, amount=who.level)


def change_bond(table: Table, who: Character, toward: Character, amount: int) -> None:
    if who is toward or not amount:
        return
    bond = who.bonds.get(toward.id, 0) + amount
    if abs(bond) < STRONGEST_BOND:
        who.bonds[toward.id] = bond
        table.tell(Fact.BOND_CHANGED, who, toward, amount=bond)
        return
    who.bonds[toward.id] = 1 if bond > 0 else -1
    table.tell(Fact.BOND_RESET, who, toward, amount=who.bonds[toward.id])
    gain_xp(table, who)


def shift_bond(table: Table, who: Character, toward: Character, reason: str, amount: int) -> None:
    """Each reason moves a pair's bond once a mission."""
    shift = BondShift(who.id, toward.id, reason)
    if shift not in table.bond_shifts and not who.dead:
        table.bond_shifts.add(shift)
        change_bond(table, who, toward, amount)
