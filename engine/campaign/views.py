"""The base as a player sees it: the date, the roster, the record and the memorial."""

from tftd.engine.campaign.base import Base
from tftd.engine.campaign.state import Member
from tftd.engine.language import _, ngettext
from tftd.engine.narration.terms import RESULT_NAMES
from tftd.engine.rules.moves import STAT_NAMES, Stat
from tftd.engine.rules.people import Character


def calendar(base: Base) -> str:
    state = base.state
    if base.over:
        return _("Day {day}").format(day=state.day)
    return _("Day {day} · spare days: {spare}").format(day=state.day, spare=state.spare_days)


def calling(base: Base, who: Character) -> str:
    level = _("level {level}").format(level=who.level)
    known = base.campaign.library.classes.get(who.class_id or "")
    return f"{base.narrator.translate(known.name)}, {level}" if known else level


def bed_rest(member: Member) -> str:
    days = ngettext("{count} day in bed", "{count} days in bed", member.rest)
    return days.format(count=member.rest) if member.rest else ""


def fitness(base: Base, member: Member) -> str:
    who = member.who
    hp, xp = _("{amount} HP").format(amount=who.hp), _("{amount} XP").format(amount=who.xp)
    return ", ".join(filter(None, (calling(base, who), xp, hp, bed_rest(member))))


def spread_line(stats: dict[Stat, int]) -> str:
    return ", ".join(f"{_(STAT_NAMES[stat])} {amount:+}" for stat, amount in stats.items())


def stats_line(who: Character) -> str:
    return spread_line({stat: who.stats.get(stat, 0) for stat in Stat})


def memorial(base: Base) -> list[str]:
    lines = []
    for member in base.state.fallen:
        epitaph = ngettext(
            "{name}. {calling}. {count} mission. The last: {title}.",
            "{name}. {calling}. {count} missions. The last: {title}.",
            member.missions,
        )
        lines.append(
            epitaph.format(
                name=base.narrator.name(member.who),
                calling=calling(base, member.who),
                count=member.missions,
                title=base.narrator.translate(member.fell_in),
            )
        )
    return lines or [_("There are no names on it.")]


def record(base: Base) -> list[tuple[str, str]]:
    """Each mission played, and how it went."""
    chapters, translate = base.campaign.chapters, base.narrator.translate
    return [
        (translate(chapters[name].mission.title), _(RESULT_NAMES[played.result]))
        for name, played in base.state.played.items()
        if name in chapters
    ]


def lesson_dice(base: Base) -> str:
    assert base.state.lesson is not None
    teacher = base.narrator.name(base.state.roster[base.state.lesson[0]].who)
    return _("{who} rolls to teach. Throw 2 dice.").format(who=teacher)
