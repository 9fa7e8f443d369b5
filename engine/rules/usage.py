"""What using an item costs: ammunition, the item itself, and silence."""

from tftd.engine.rules.damage import aim, land
from tftd.engine.rules.events import Fact
from tftd.engine.rules.gear import Item, ItemKind
from tftd.engine.rules.moves import Band
from tftd.engine.rules.people import Combatant
from tftd.engine.rules.questions import Cause, Steps
from tftd.engine.rules.table import Table
from tftd.engine.rules.tags import TagName
from tftd.engine.rules.wounds import alert, in_play

_MISFIRE = ItemKind("misfire", "", damage=1)


def use(
    table: Table, who: Combatant, item: Item, band: Band | None = None, burst: bool = False
) -> Steps[None]:
    """One use, after its results are in. `band` is that of the move that it was used for."""
    tags = item.kind.tags
    if table.fight:
        item.revealed = True
        item.shots += 1
        item.bursts += burst
        if item.empty:
            table.tell(Fact.RUNS_EMPTY, who, item=item)

    if item.unreliable and band in (Band.PARTIAL, Band.MISS):
        _use_up(table, who, item, Fact.DESTROYED)
        if band is Band.MISS and in_play(who):
            yield from land(table, aim(table, None, _MISFIRE, who), who, cause=Cause.MISFIRE)
    elif TagName.SINGLE_USE in tags:
        _use_up(table, who, item, Fact.USED_UP)
    elif TagName.REFILL in tags and TagName.INFINITE not in tags:
        item.spent = True
        table.tell(Fact.SPENT, who, item=item)

    if item.kind.is_loud:
        yield from make_noise(table)


def _use_up(table: Table, who: Combatant, item: Item, fact: Fact) -> None:
    if TagName.INFINITE in item.kind.tags:
        return
    # It may be a fallen teammate's, or already gone.
    for owner in (who, *table.team):
        if item in owner.items:
            owner.items.remove(item)
            table.tell(fact, who, item=item)


def make_noise(table: Table) -> Steps[None]:
    if fight := table.fight:
        for foe in fight.foes():
            alert(table, foe)
        if fight.noisy_round == fight.round:
            return
        fight.noisy_round = fight.round
    yield from table.host.noise()


def reload_one_turn(table: Table, who: Combatant, item: Item) -> None:
    item.reloading = (item.reloading or item.kind.reload_turns) - 1
    if item.reloading:
        table.tell(Fact.RELOADING, who, item=item, amount=item.reloading)
    else:
        item.reload()
        table.tell(Fact.RELOADED, who, item=item)
