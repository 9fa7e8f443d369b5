"""The whole game so far, and what was learned in it."""

from textual.content import Content

from tftd.engine.language import N_, _
from tftd.engine.narration.debriefing import learned
from tftd.engine.narration.status import objectives
from tftd.engine.saving.session import Session
from tftd.ui.tui.keys import bind
from tftd.ui.tui.paint import BLANK, HEADING, KEY, MUTED, ink, rule, wrap
from tftd.ui.tui.screens.reading import TabbedScreen
from tftd.ui.tui.widgets.figures import goals
from tftd.ui.tui.widgets.keybar import Hint


class JournalScreen(TabbedScreen):
    BINDINGS = [bind("f3,j", "close")]
    HINTS = (Hint("PgUp", N_("earlier"), "earlier"), Hint("Home", N_("start"), "start"))

    def __init__(self, session: Session) -> None:
        super().__init__([_("Journal"), _("What was learned")])
        self._session = session

    def open_tab(self) -> None:
        if self.tab == 0:
            self.page.tell(self._session.narrator, self._session.journal)
            self.page.action_end()
        else:
            self.page.show(self._draw_learned)

    def _draw_learned(self, width: int) -> list[Content]:
        session, lines = self._session, []
        if aims := objectives(session.game, session.narrator):
            lines += [rule(ink(_("Objectives"), HEADING), width), *goals(aims, width), BLANK]
        lines.append(rule(ink(_("What was learned"), HEADING), width))
        facts = learned(session.narrator, session.journal)
        for fact in facts:
            lines += [*wrap(ink(fact), width, ink("· ", KEY)), BLANK]
        return lines if facts else [*lines, ink(_("Nothing yet."), MUTED)]

    def action_earlier(self) -> None:
        self.page.action_page(-1)

    def action_start(self) -> None:
        self.page.action_start()
