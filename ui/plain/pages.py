"""Everything that plain mode shows, as lines of words with no art."""

from collections.abc import Iterable, Iterator, Sequence

from tftd.engine.language import _
from tftd.engine.narration import terms
from tftd.engine.narration.debriefing import debriefing, fitness
from tftd.engine.narration.menu import Menu, Row
from tftd.engine.narration.narrator import Narrator
from tftd.engine.narration.offers import Offer
from tftd.engine.narration.phrases import Line, Style
from tftd.engine.narration.status import (
    CharacterSheet,
    Foe,
    Gear,
    Goal,
    Mark,
    Person,
    sheet,
    status,
)
from tftd.engine.rules.people import Character
from tftd.engine.saving.session import Session
from tftd.ui.plain.choosing import NotUnderstood

INDENT = "   "
_SET_APART = (Style.SCENE, Style.ENDING, Style.ROUND, Style.STORY, Style.LEARNED, Style.TIP)


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _entry(name: str, *parts: str) -> str:
    return ": ".join(filter(None, (name, _listed(*parts))))


def _names(marks: Iterable[Mark]) -> list[str]:
    return [mark.name for mark in marks]


def story(narrator: Narrator, lines: Sequence[Line]) -> Iterator[str]:
    """Prose stands in paragraphs, and the rules' lines run on."""
    apart = True
    for line in lines:
        text = narrator.text(line).strip()
        if not text:
            continue
        if apart or line.style in _SET_APART:
            yield ""
        apart = line.style in _SET_APART
        if line.style is Style.SCENE:
            yield _("Scene: {title}").format(title=text)
        elif line.style is Style.ENDING:
            yield _("Ending: {title}").format(title=text)
        elif line.style is Style.TIP:
            yield _("Tip: {text}").format(text=text)
        else:
            yield "\n\n".join(filter(str.strip, text.split("\n")))


def _offer(offer: Offer) -> Iterator[str]:
    if offer.odds:
        odds = (f"{band} {terms.percent(chance)}" for band, chance in offer.odds.items())
        roll = _entry(offer.move, offer.modifier)
        yield _("{roll}. Odds: {odds}.").format(roll=roll, odds=_listed(*odds))
    yield from offer.stakes
    yield from (_("Warning: {text}").format(text=warning) for warning in offer.warnings)


def rows(numbered: Sequence[Row], first: int = 1) -> Iterator[str]:
    for number, row in enumerate(numbered, first):
        if row.offer is None:
            locked = _("{label} (not now: {reason})").format(label=row.label, reason=row.locked)
            yield f"{number}. {locked}"
            continue
        yield f"{number}. {row.label} ({_listed(row.offer.action.id, row.offer.who)})"
        yield from (INDENT + line for line in _offer(row.offer))


def choices(menu: Menu) -> Iterator[str]:
    yield ""
    yield menu.prompt or _("What do you do?")
    yield from rows(menu.rows)


def _gear(gear: Gear, in_full: bool = False) -> str:
    shots = ""
    if gear.ammunition:
        left, most = gear.ammunition
        shots = _("shots: {left} of {most}").format(left=left, most=most)
    details = _listed(gear.brief, gear.tags if in_full else "", shots, gear.state)
    return f"{gear.name} ({details})" if details else gear.name


def _zone(name: str) -> str:
    return _("zone: {zone}").format(zone=name) if name else ""


def _person(one: Person) -> str:
    acted = _("has acted") if one.has_acted else ""
    return _entry(f"{one.name} ({one.who.id})", fitness(one), _zone(one.zone), acted)


def _foe(foe: Foe) -> str:
    strength = _("strength {left} of {most}").format(left=foe.strength, most=foe.full_strength)
    parts = (strength, foe.brief, *_names(foe.marks), _zone(foe.zone), foe.intent)
    return _entry(f"{foe.name} ({foe.who.id})", *parts)


def _goals(goals: Iterable[Goal]) -> list[str]:
    return [_entry(goal.label, _("done") if goal.done else _("not done")) for goal in goals]


def _sections(sections: dict[str, list[str]]) -> Iterator[str]:
    for heading, lines in sections.items():
        if lines:
            yield f"{heading}:"
            yield from (INDENT + line for line in lines)


def situation(session: Session) -> Iterator[str]:
    now = status(session.game, session.narrator)
    in_round = _("round {number}").format(number=now.round) if now.round else ""
    yield _entry(now.mission, now.scene, *_names(now.marks), in_round)
    team = []
    for one in now.team:
        team.append(_person(one))
        if one.gear:
            team.append(INDENT + _listed(*map(_gear, one.gear)))
    zones = [
        _entry(f"{zone.name} ({zone.zone.id})", *_names(zone.marks), *zone.friends, *zone.enemies)
        for zone in now.zones
    ]
    clocks = [
        _("{label}: {value} of {most}").format(label=one.label, value=one.filled, most=one.size)
        if one.size and one.value == str(one.filled)
        else _entry(one.label, one.value)
        for one in now.clocks
    ]
    yield from _sections(
        {
            _("Team"): team,
            _("Allies"): [_foe(squad) for squad in now.allies],
            _("Enemies"): [_foe(foe) for foe in now.enemies],
            _("Zones, in order"): zones,
            _("Clocks"): clocks,
            _("Objectives"): _goals(now.objectives),
        }
    )


def character_sheet(session: Session, who: Character) -> Iterator[str]:
    table = session.game.table
    return sheet_lines(sheet(session.narrator, who, table.team, table.fight))


def sheet_lines(page: CharacterSheet) -> Iterator[str]:
    yield ""
    yield _person(page.person)
    yield from filter(None, (page.calling, page.text.strip()))
    yield from _sections(
        {
            _("Stats"): [_listed(*(f"{name} {amount:+}" for name, amount in page.stats))],
            _("Bonds"): [f"{name} {amount:+}" for name, amount in page.bonds],
            _("Gear"): [
                f"{gear.item.id}: {_gear(gear, in_full=True)}" for gear in page.person.gear
            ],
            _("Moves"): [_entry(name, text.strip()) for name, text in page.moves],
        }
    )


def rules(topic: str) -> list[str]:
    # Imported late: most games never open the rulebook.
    from tftd.engine.narration import rulebook

    if not topic:
        parts = rulebook.contents().items()
        return [f"{part.label}: {', '.join(one.title for one in topics)}" for part, topics in parts]
    if page := rulebook.lookup(topic):
        return [rulebook.as_text(page)]
    message = _("There is no topic '{name}'.").format(name=topic[:40])
    near = ", ".join(one.title for one in rulebook.suggestions(topic))
    hint = _("Try: {topics}.").format(topics=near) if near else _("'rules' lists them all.")
    raise NotUnderstood(f"{message} {hint}")


def debrief(session: Session) -> Iterator[str]:
    summary = debriefing(session.game, session.narrator, session.journal)
    yield ""
    yield _("Debriefing: {mission}").format(mission=summary.mission)
    yield _entry(summary.result, summary.ending)
    yield from _sections(
        {
            _("Objectives"): _goals(summary.objectives),
            _("Team"): [_entry(one.name, fitness(one)) for one in summary.team],
            _("What was learned"): [" ".join(fact.split()) for fact in summary.learned],
        }
    )
    yield summary.rolls
