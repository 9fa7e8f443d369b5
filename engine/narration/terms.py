"""The game's terms as phrases: bands, tags, dice, names and intents."""

from fractions import Fraction

from tftd.engine.language import N_, _, current_language
from tftd.engine.mission.expressions import Value
from tftd.engine.mission.model import Result
from tftd.engine.narration.phrases import Argument, Phrase, joined, named, phrase
from tftd.engine.rules.events import Modifier
from tftd.engine.rules.moves import Band
from tftd.engine.rules.people import Plan
from tftd.engine.rules.questions import Cause
from tftd.engine.rules.tags import TAGS, Tag, TagName

BAND_NAMES = {Band.FULL: N_("success"), Band.PARTIAL: N_("at a price"), Band.MISS: N_("miss")}
RESULT_NAMES = {
    Result.VICTORY: N_("Victory"),
    Result.PARTIAL: N_("Partial success"),
    Result.DEFEAT: N_("Defeat"),
}
CAUSE_NAMES = {
    Cause.MOVE: N_("a move"),
    Cause.ATTACK: N_("an attack"),
    Cause.HAZARD: N_("a hazard"),
    Cause.BLEEDING: N_("bleeding"),
    Cause.POISON: N_("poison"),
    Cause.FIRE: N_("fire"),
    Cause.COLD: N_("cold"),
    Cause.MISFIRE: N_("a misfire"),
    Cause.SURGERY: N_("botched treatment"),
    Cause.COMPLICATION: N_("a complication"),
    Cause.BLACKOUT: N_("blackouts"),
    Cause.STRAY_HIT: N_("a stray hit"),
    Cause.TABLE: N_("chance"),
}
# What follows an enemy's name. {target} is a character, or for a grenade a zone.
INTENT_NAMES = {
    Plan.ATTACK: N_("aims at {target}"),
    Plan.ADVANCE: N_("moves into range"),
    Plan.RELOAD: N_("reloads"),
    Plan.PUT_OUT: N_("beats at the flames"),
    Plan.GRENADE: N_("readies a grenade: {target}"),
    Plan.ALARM: N_("goes for the alarm"),
    Plan.MIND_CONTROL: N_("reaches into {target}'s mind"),
    Plan.CIVILIAN: N_("goes for {target}"),
}


def tag_word(name: TagName) -> str:
    return TAGS[name].russian if current_language() == "ru" else name.value.replace("_", " ")


def tag_text(tag: Tag) -> str:
    arguments = [tag_text(tag.inner)] if tag.inner else []
    arguments += map(str, tag.amounts)
    return tag_word(tag.name) + (f"({'; '.join(arguments)})" if arguments else "")


def faces_text(faces: tuple[int, ...]) -> str:
    return "".join(f"[{face}]" for face in faces)


def dice_phrase(number: int) -> Phrase:
    return phrase("{number}d6", number=number)


def modifiers_phrase(modifiers: list[Modifier]) -> Phrase:
    return joined(" ", (joined(" ", (f"{one.amount:+}", named(one.name))) for one in modifiers))


def value_phrase(value: Value) -> Argument:
    if isinstance(value, bool):
        return phrase("yes") if value else phrase("no")
    return str(value) if isinstance(value, int) else named(value)


def decimal(number: float, places: int = 1) -> str:
    whole, fraction = f"{number:.{places}f}".split(".")
    return _("{whole}.{fraction}").format(whole=whole, fraction=fraction)


def percent(chance: Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    rounded = round(chance * 100)
    if 0 < chance < 1 and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"
