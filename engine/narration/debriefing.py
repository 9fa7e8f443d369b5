"""How a mission went, on screen and as a Markdown after-action report."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tftd.engine.language import _
from tftd.engine.narration import terms
from tftd.engine.narration.narrator import Narrator
from tftd.engine.narration.phrases import Line, Style
from tftd.engine.narration.status import Goal, Person, objectives, person
from tftd.engine.play.game import Game
from tftd.engine.rules.moves import Band

_HEADINGS = (Style.SCENE, Style.ENDING)
_PROSE = (Style.STORY, Style.LEARNED)


@dataclass(slots=True)
class Debriefing:
    mission: str
    ending: str
    result: str
    objectives: list[Goal]
    team: list[Person]
    rolls: str
    learned: list[str]


def debriefing(game: Game, narrator: Narrator, journal: Sequence[Line]) -> Debriefing:
    ending = game.ending
    # A roll that help changed is in the journal twice, and only the first has the move's name.
    bands = Counter(line.band for line in journal if "move" in dict(line.phrase.arguments))
    rolls = _("Rolls: {full} at 10+, {partial} at 7-9, {miss} at 6-.").format(
        full=bands[Band.FULL], partial=bands[Band.PARTIAL], miss=bands[Band.MISS]
    )
    return Debriefing(
        narrator.translate(game.mission.title),
        narrator.translate(ending.title) if ending else "",
        _(terms.RESULT_NAMES[ending.result]) if ending else _("Under way"),
        objectives(game, narrator),
        [person(narrator, who) for who in game.table.team],
        rolls,
        learned(narrator, journal),
    )


def learned(narrator: Narrator, journal: Sequence[Line]) -> list[str]:
    facts = (narrator.text(line) for line in journal if line.style is Style.LEARNED)
    return list(dict.fromkeys(facts))


def fitness(one: Person) -> str:
    """HP, level and conditions in a line."""
    marks = [mark.name for mark in one.marks]
    if one.who.dead:
        return marks[0]
    parts = [_("{amount} HP").format(amount=one.who.hp)]
    if not one.who.civilian:
        parts.append(_("level {level}, {xp} XP").format(level=one.who.level, xp=one.who.xp))
    return ", ".join(parts + marks)


def _escaped(text: str) -> str:
    """One line of Markdown that shows exactly this text."""
    line = re.sub(r"([\\`*_\[\]<>#|~&$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", line)


def after_action_report(game: Game, narrator: Narrator, journal: Sequence[Line]) -> str:
    summary = debriefing(game, narrator, journal)
    title = _("After-action report: {mission}").format(mission=summary.mission)
    outcome = ": ".join(filter(None, (summary.result, summary.ending)))
    blocks = [f"# {_escaped(title)}", f"**{_escaped(outcome)}**", _escaped(summary.rolls)]
    sections = {
        _("Objectives"): [
            f"[{'x' if goal.done else ' '}] {_escaped(goal.label)}" for goal in summary.objectives
        ],
        _("Team"): [_escaped(f"{one.name}: {fitness(one)}") for one in summary.team],
        _("What was learned"): [_escaped(fact) for fact in summary.learned],
    }
    for heading, items in sections.items():
        if items:
            blocks += [f"## {heading}", "\n".join(f"- {item}" for item in items)]

    blocks.append("## " + _("Journal"))
    for line in journal:
        text = narrator.text(line)
        if line.style in _HEADINGS:
            blocks.append(f"### {_escaped(text)}" if text else "---")
        elif line.style in _PROSE:
            blocks += [_escaped(paragraph) for paragraph in text.split("\n") if paragraph.strip()]
        elif line.style is not Style.TIP:
            blocks.append(f"> {_escaped(text)}")
    return "\n\n".join(blocks) + "\n"
