"""What there is to read at base: the roster, the sheets, the briefing and the memorial."""

from textual.content import Content

from tftd.engine.campaign import views
from tftd.engine.campaign.base import Base
from tftd.engine.campaign.state import Member
from tftd.engine.language import _
from tftd.engine.narration.status import CharacterSheet, person, sheet
from tftd.engine.rules.experience import XP_PER_LEVEL
from tftd.ui.tui import paint
from tftd.ui.tui.keys import bind
from tftd.ui.tui.paint import BLANK, HEADING, KEY, MUTED, WARY, clickable, fit, ink, rule, wrap
from tftd.ui.tui.screens.explaining import explain
from tftd.ui.tui.screens.reading import TabbedScreen
from tftd.ui.tui.screens.sheets import draw_sheet
from tftd.ui.tui.widgets.figures import health

_UNDER = Content("    ")
_GAUGE = 9


def sheet_of(base: Base, member: Member) -> CharacterSheet:
    return sheet(base.narrator, member.who, [one.who for one in base.state.living])


def _member(base: Base, member: Member, focus: str, width: int, roomy: bool) -> list[Content]:
    one, who = person(base.narrator, member.who), member.who
    lead, style = ("▸ ", KEY) if member.id == focus else ("  ", "bold")
    longest = max(ink(base.narrator.name(other.who)).cell_length for other in base.state.living)
    name = fit(ink(one.name, style), min(longest, width - _GAUGE))
    head = clickable(ink(lead, KEY) + name + " " + health(one), "sheets", member.id)
    lines, rest = [head], ink(views.bed_rest(member), WARY)
    if rest:
        lines = paint.pack([head, rest], width, " ")
        lines[1:] = [_UNDER + line for line in lines[1:]]
    if roomy:
        xp = paint.gauge(who.xp, XP_PER_LEVEL, "$accent", "●○")
        lines += wrap(ink(f"{views.calling(base, who)} ", "$secondary") + xp, width, _UNDER)
        lines += wrap(ink(", ".join(gear.name for gear in one.gear), MUTED), width, _UNDER)
    return lines


def draw_roster(base: Base, focus: str, width: int, height: int) -> list[Content]:
    """With class, XP and gear if there is room for them."""
    state = base.state
    going = [] if base.over else state.going
    record = draw_record(base, width)
    groups = {
        _("Team"): going,
        _("Roster") if base.over else _("At base"): [
            member for member in state.living if member not in going
        ],
    }
    for roomy in (True, False):
        lines: list[Content] = []
        for title, members in groups.items():
            if members:
                lines += [BLANK] if lines and roomy else []
                lines.append(rule(ink(title, HEADING), width))
                lines += [row for one in members for row in _member(base, one, focus, width, roomy)]
        if len(lines) + len(record) < height:
            break
    if record and len(lines) + len(record) < height:
        lines += [BLANK, *record]
    return lines


def draw_record(base: Base, width: int) -> list[Content]:
    played = []
    for title, how in views.record(base):
        name, result = ink(title), ink(how, MUTED)
        if name.cell_length + result.cell_length + 2 <= width:
            played.append(paint.apart(name, result, width))
        else:
            played += [fit(name, width), paint.apart(BLANK, result, width)]
    return [rule(ink(_("Missions"), HEADING), width), *played] if played else []


def draw_memorial(base: Base, width: int) -> list[Content]:
    """The names, and under them the missions that have been played."""
    lines = [rule(ink(_("The memorial"), HEADING), width), BLANK]
    lead = ink("† " if base.state.fallen else "", MUTED)
    lines += [line for one in views.memorial(base) for line in wrap(ink(one), width, lead)]
    return [*lines, BLANK, *draw_record(base, width)] if base.state.played else lines


class BriefingScreen(TabbedScreen):
    """The briefing with the whole screen to itself."""

    BINDINGS = [bind("f3,j", "close")]

    def __init__(self, base: Base) -> None:
        self._base = base
        super().__init__([_("Epilogue") if base.over else _("Briefing"), _("The memorial")])

    def open_tab(self) -> None:
        if self.tab == 0:
            self.page.tell(self._base.narrator, self._base.journal())
        else:
            self.page.show(lambda width: draw_memorial(self._base, width))


class RosterScreen(TabbedScreen):
    """Opens on the character with that id."""

    BINDINGS = [bind("f2,t", "close")]

    def __init__(self, base: Base, who: str) -> None:
        living = base.state.living
        self._sheets = [sheet_of(base, member) for member in living]
        tab = next((index for index, member in enumerate(living) if member.id == who), 0)
        super().__init__([one.person.name for one in self._sheets], tab)

    def open_tab(self) -> None:
        self.page.show(lambda width: draw_sheet(self._sheets[self.tab], width))

    def action_explain(self, *topics: str) -> None:
        explain(self.app, topics)
