"""XP, healing and gear that a player can collect without end."""

from tftd.engine.authoring.checking.chart import Edge
from tftd.engine.authoring.checking.diagrams import NONE, States
from tftd.engine.authoring.checking.search import Search
from tftd.engine.authoring.checking.slots import held
from tftd.engine.language import _
from tftd.engine.mission import effects as fx
from tftd.engine.mission.findings import Code, Report

_KEYS = {fx.Xp: "xp", fx.Heal: "heal", fx.Give: "give"}


def find_endless_rewards(search: Search, report: Report) -> None:
    found = set()
    for effect, edge in search.chart.rewards:
        if effect not in found and _comes_round_for_ever(
            search, edge, _starts(search, effect, edge)
        ):
            found.add(effect)
            message = _("The player can collect this '{key}' again and again, without end.")
            fix = _(
                "Add 'once: true' to the action, or put it under an 'if' that stops being true."
            )
            message = message.format(key=_KEYS[type(effect)])
            report.warning(Code.ENDLESS_REWARD, effect.place, message, fix)


def _starts(search: Search, effect: fx.Effect, edge: Edge) -> States:
    states = search.reach.get(edge.source, NONE)
    slot = search.slots.get(held(effect.item)) if isinstance(effect, fx.Give) else None
    if slot is None or not edge.source.live >> slot.level & 1:
        return states
    # Putting a thing down and picking it up again gains nothing.
    return search.among(
        search.reach, edge.source, search.sets.only(slot.level, len(slot.cells) - 1)
    )


def _comes_round_for_ever(search: Search, edge: Edge, states: States) -> bool:
    """Keeps the states that one of the same states leads back to, until none drops out."""
    ring = edge.source.ring
    if edge.target.ring != ring:
        return False

    def carry(step: Edge, carried: States) -> States:
        if step.doubt or step.target.ring != ring:
            return NONE
        return search.surely_after(step, carried)

    while states != NONE:
        around = search.forwards({edge.target: search.after(edge, states)}, carry)
        again = search.sets.both(states, around.get(edge.source, NONE))
        if again == states:
            return True
        states = again
    return False
