"""What the rules do as a scene ends and begins."""

from tftd.engine.rules.afflictions import afflict, suffer
from tftd.engine.rules.events import DiceRolled
from tftd.engine.rules.healing import BRIEF_SHOCK, rescue
from tftd.engine.rules.people import Character
from tftd.engine.rules.questions import Cause, Steps
from tftd.engine.rules.table import Table
from tftd.engine.rules.tags import TagName
from tftd.engine.rules.talents import Hook, Limit


def will_freeze(table: Table) -> list[Character]:
    return [who for who in table.team if who.able and not who.has_tag(TagName.WARM)]


def will_bleed(table: Table) -> list[Character]:
    return [who for who in table.team if who.bleeding and who.able]


def end_scene(table: Table, cold: bool) -> Steps[None]:
    """Class moves, cold, bleeding, rescue, then expiry."""
    team = table.team
    for who in team:
        if who.talents and who.able:
            yield from table.perform(who, table.talents(who, Hook.SCENE_END))
    if cold:
        for who in will_freeze(table):
            yield from suffer(table, who, Cause.COLD)
    for who in team:
        if who.bleeding:
            yield from suffer(table, who, Cause.BLEEDING)
    for who in team:
        if who.hp == 0:
            yield from rescue(table)
    for who in team:
        _expire(who)
    table.hazards.clear()


def _expire(who: Character) -> None:
    who.edges.clear()
    who.has_helped = who.has_read = False
    if who.fever:
        who.fever -= 1
    if who.used_talents:
        who.used_talents -= {talent.id for talent in who.talents if talent.limit is Limit.SCENE}


def check_blackout(table: Table, who: Character) -> Steps[None]:
    faces = yield from table.roll(1, Cause.BLACKOUT, who)
    table.events.append(DiceRolled(Cause.BLACKOUT, who, faces))
    if faces[0] == 1:
        afflict(table, who, BRIEF_SHOCK)
