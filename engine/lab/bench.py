"""The move bench: one move, rolled by someone in the circumstances of your choosing."""

from collections import deque
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from tftd.engine.language import N_, _
from tftd.engine.narration import terms
from tftd.engine.narration.rulebook.moves import band_rule
from tftd.engine.narration.rulebook.topics import Rule, book
from tftd.engine.rules.dice import Dice
from tftd.engine.rules.events import Fact, Happened, Modifier, MoveRolled
from tftd.engine.rules.gear import FULL_HP, Item, ItemKind
from tftd.engine.rules.healing import MOST_STOCK
from tftd.engine.rules.moves import BEST_STAT, HEAL, STAT_NAMES, TEACH, WORST_STAT, Band, Move
from tftd.engine.rules.odds import move_odds
from tftd.engine.rules.people import BADLY_HURT, Character, Edge
from tftd.engine.rules.rolls import Attempt, modifiers, roll_move
from tftd.engine.rules.table import Table
from tftd.engine.rules.tags import tags_of

ANY_MOVE = Move(
    "move",
    N_("Move"),
    None,
    full=N_("it works"),
    partial=N_("it works, at a price"),
    miss=N_("it goes badly"),
)


class Circumstance(Enum):
    """Each has its topic in the rulebook, and its name."""

    READ = "read_situation", N_("Acting on a read")
    BADLY_HURT = "badly_hurt", N_("Badly hurt")
    EXPOSED = "exposed", N_("Exposed")
    FEVER = "fever", N_("Fever")
    DARK = "dark", N_("In the dark")
    BULKY = "bulky", N_("Bulky load")

    def __init__(self, topic: str, label: str) -> None:
        self.topic = topic
        self.label = label


class Trial(NamedTuple):
    """A forced band has no faces."""

    faces: tuple[int, ...]
    band: Band
    summary: str
    rules: list[Rule]


def added_to(move: Move) -> str:
    """The name of what the move adds, untranslated."""
    if move.stat:
        return STAT_NAMES[move.stat]
    if move is ANY_MOVE:
        return N_("modifier")
    return N_("stock") if move is HEAL else N_("bond")


def usual_scores(move: Move) -> range:
    return range(1, MOST_STOCK + 1) if move is HEAL else range(WORST_STAT, BEST_STAT + 1)


@dataclass(frozen=True, slots=True)
class Bench:
    move: Move = ANY_MOVE
    score: int = 0
    """The stat, the bond or the stock."""
    circumstances: frozenset[Circumstance] = frozenset()

    def _lay_out(self, dice: Dice) -> tuple[Table, Attempt]:
        move, holds = self.move, self.circumstances
        who = Character(
            "roller",
            "",
            stats={move.stat: self.score} if move.stat else {},
            hp=BADLY_HURT if Circumstance.BADLY_HURT in holds else FULL_HP,
            exposed=Circumstance.EXPOSED in holds,
            fever=int(Circumstance.FEVER in holds),
            edges={Edge(move.id)} if Circumstance.READ in holds else set(),
        )
        if Circumstance.BULKY in holds:
            who.items.append(Item(ItemKind("load", "", tags=tags_of("bulky"))))
        extra = () if move.stat else (Modifier(added_to(move), self.score),)
        table = Table(dice, [who], dark=Circumstance.DARK in holds)
        return table, Attempt(who, move, extra=extra, edge=Edge(move.id))

    def modifiers(self) -> list[Modifier]:
        return modifiers(*self._lay_out(Dice(None)))

    @property
    def total(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers())

    def formula(self) -> str:
        """Such as `2d6 +2 danger -1 dark`."""
        return _("2d6 {modifiers}").format(modifiers=self._modifiers_text())

    def _modifiers_text(self) -> str:
        return " ".join(f"{one.amount:+} {_(one.name)}" for one in self.modifiers())

    def odds(self) -> dict[Band, Fraction]:
        return move_odds(self.total)

    def roll(self, dice: Dice) -> Trial:
        table, attempt = self._lay_out(dice)
        earns_xp = self.move is not TEACH
        # Alone at the table, the roller is never asked anything.
        next(roll_move(table, attempt, earns_xp=earns_xp), None)
        rolled, *after = table.events
        assert isinstance(rolled, MoveRolled)

        rules = [band_rule(self.move, rolled.band)]
        if any(isinstance(event, Happened) and event.fact is Fact.XP_GAINED for event in after):
            rules.append(book(N_("A miss earns 1 XP.")))
        return Trial(rolled.faces, rolled.band, self._summary(rolled), rules)

    def what_if(self, band: Band) -> Trial:
        return self.roll(Dice(None, bands=deque([band])))

    def _summary(self, rolled: MoveRolled) -> str:
        result = _(terms.BAND_NAMES[rolled.band])
        if not rolled.faces:
            return _("Had it been {band}: {result}").format(band=rolled.band, result=result)
        return _("{dice} {modifiers} = {total}, {result}").format(
            dice=terms.faces_text(rolled.faces),
            modifiers=self._modifiers_text(),
            total=rolled.total,
            result=result,
        )
