"""Squads: their size, their breaking point, and splitting."""

from dataclasses import dataclass, replace

from tftd.engine.language import N_
from tftd.engine.rules.gear import Item
from tftd.engine.rules.people import Npc

# The least strength of a small, a medium and a large squad, in untrained people.
SIZES = (15, 30, 60)
SIZE_NAMES = (N_("a handful"), N_("small"), N_("medium"), N_("large"))
SPECIALIST = 1.5
MOST_PARTS = 4


def size_of(specialists: int, untrained: int) -> int:
    strength = specialists * SPECIALIST + untrained
    return sum(strength >= least for least in SIZES)


def breaking_point(has_leader: bool, good: bool, present: bool) -> int:
    return 2 + good + present if has_leader else 1


@dataclass(slots=True, eq=False)
class Squad(Npc):
    """Its one item is its weapons, taken together."""

    specialists: int = 0
    untrained: int = 0
    protection: int = 0
    leader: str | None = None
    good_leader: bool = True
    friendly: bool = False
    detached: bool = False
    """Split off from its leader."""
    losses: int = 0
    has_fired: bool = False
    """This round. A squad has one attack, however many people could order it."""
    origin: str = ""
    """The id of the squad that it began as."""
    part: int = 0
    """Its number among the parts of that squad, once split."""

    @property
    def size(self) -> int:
        return size_of(self.specialists, self.untrained)

    @property
    def own_armour(self) -> int:
        return self.protection

    @property
    def headcount(self) -> int:
        return self.specialists + self.untrained

    def split(self, parts: int, first_free_number: int) -> list["Squad"]:
        """Shrink to the first part, which keeps the leader, and return the others."""
        others: list[Squad] = []
        for number in range(first_free_number, first_free_number + parts - 1):
            remaining = parts - len(others)
            specialists = self.specialists // remaining
            part = replace(
                self,
                id=f"{self.origin}_{number}",
                items=[Item.new(item.kind) for item in self.items],
                specialists=specialists,
                untrained=min(self.untrained, self.headcount // remaining - specialists),
                intent=None,
                detached=True,
                part=number,
            )
            self.specialists -= part.specialists
            self.untrained -= part.untrained
            others.append(part)
        self.part = self.part or 1
        return others
