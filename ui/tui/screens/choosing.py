"""The half of the game screen that shows the table and moves about the action list."""

from abc import abstractmethod

from textual.app import ComposeResult

from tftd.engine.language import N_, _
from tftd.engine.narration.debriefing import learned
from tftd.engine.narration.offers import describe
from tftd.engine.narration.status import Status, status
from tftd.engine.narration.terms import percent
from tftd.engine.rules.questions import ROLL_FOR_ME, Action
from tftd.engine.saving.session import Session
from tftd.ui.tui.choices import Choices, Step
from tftd.ui.tui.keys import bind, digits
from tftd.ui.tui.screens.base import FullScreen
from tftd.ui.tui.screens.dialogs import Picker
from tftd.ui.tui.screens.explaining import explain
from tftd.ui.tui.screens.sheets import SheetsScreen
from tftd.ui.tui.widgets.keybar import Hint, KeyBar
from tftd.ui.tui.widgets.menu import Item
from tftd.ui.tui.widgets.panels import Glance
from tftd.ui.tui.widgets.table import Table


class ChoosingScreen(FullScreen[Session]):
    """It changes nothing in the game: what is chosen goes to `carry_out`."""

    AUTO_FOCUS = ""
    BINDINGS = [
        *digits("digit"),
        bind("enter", "confirm"),
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("left", "vary(-1)"),
        bind("right", "vary(1)"),
        bind("plus,equals_sign,v", "list_forms"),
        bind("tab", "next_actor(1)"),
        bind("shift+tab", "next_actor(-1)"),
        bind("space,pagedown", "page(1)"),
        bind("pageup", "page(-1)"),
        bind("end", "skip"),
        bind("backspace", "erase_die"),
        bind("f1,question_mark,h", "rules"),
        bind("f2,t", "team"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.choices = Choices(session)
        self.table = Table(self.choices)
        self._keys = KeyBar()
        self._status: Status | None = None
        self._learned: list[str] = []

    def compose(self) -> ComposeResult:
        yield self.table
        yield self._keys

    @abstractmethod
    def carry_out(self, choice: Action | Step) -> None:
        """Do what the player chose."""

    def hints(self) -> list[Hint]:
        choices, hints = self.choices, []
        if len(choices.actors()) > 1:
            hints.append(Hint("Tab", N_("who"), "next_actor"))
        if len(choices.current.forms) > 1:
            hints.append(Hint("←→", N_("change"), "vary"))
        return [*hints, Hint("F1", N_("rules"), "rules"), Hint("F2", N_("team"), "team")]

    def look_again(self, keep_place: bool = False) -> None:
        """After the game has changed."""
        session = self.session
        self.choices.renew(keep_place)
        self._status = status(session.game, session.narrator)
        self._learned = learned(session.narrator, session.journal)
        self._redraw()

    def _redraw(self) -> None:
        if self._status is None:
            return
        choices, offer = self.choices, self.choices.current.offer
        target = offer.action.target if offer else None
        acting = self.session.narrator.name(choices.menu.acting) if choices.menu.acting else ""
        glance = Glance(self._status, choices.actor, target, self._learned)
        self.table.lay_out(glance, self.app.size, acting)
        self._keys.offer(self.hints())

    def on_resize(self) -> None:
        self._redraw()

    def on_key(self) -> None:
        self.table.story.settle()

    def action_digit(self, digit: int) -> None:
        entries = self.choices.entries
        index = next((index for index, entry in enumerate(entries) if entry.digit == digit), None)
        if index is not None:
            self.action_click_row(index)
        elif self.choices.dice_wanted:
            self.table.actions.redraw(_("A die shows 1 to 6. Type it again."))
        else:
            self.table.actions.redraw(_("There is no action {digit}.").format(digit=digit))

    def action_click_row(self, index: int) -> None:
        """Take the row, unless its stakes were not on show: then show them first."""
        if index >= len(self.choices.entries):
            return
        informed = self.table.actions.has_informed(index)
        self.action_focus_row(index)
        digit = str(self.choices.current.digit)
        if informed:
            self.action_confirm(digit)
        else:
            again = _("Press {digit} again to do it.").format(digit=digit)
            self.table.actions.redraw(self.table.story.read_on(digit) or again)

    def action_confirm(self, key: str = "Enter") -> None:
        choices, entry = self.choices, self.choices.current
        if entry.does is None:
            self.table.actions.redraw(entry.locked)
        elif entry.does is Step.TURN_PAGE:
            choices.turn_page()
            self._redraw()
        elif isinstance(entry.does, int):
            choices.type_dice([*choices.faces, entry.does])
            self._redraw()
        elif entry.does == ROLL_FOR_ME and choices.faces:
            self.table.actions.redraw(_("Type every die, or take them back with Backspace."))
        elif entry.is_chore and len(entry.forms) > 1 and entry.does == entry.forms[0]:
            self.action_list_forms()
        elif hint := self.table.story.read_on(key):
            self.table.actions.redraw(hint)
        else:
            self.carry_out(entry.does)

    def action_erase_die(self) -> None:
        self.choices.type_dice(self.choices.faces[:-1])
        self._redraw()

    def action_focus_row(self, index: int) -> None:
        self.choices.cursor = min(index, len(self.choices.entries) - 1)
        self._redraw()

    def action_move(self, rows: int) -> None:
        self.choices.move(rows)
        self._redraw()

    def action_vary(self, steps: int = 1) -> None:
        self.choices.vary(steps)
        self._redraw()

    def action_click_form(self, index: int, steps: int) -> None:
        self.action_focus_row(index)
        if steps:
            self.action_vary(steps)
        else:
            self.action_list_forms()

    def action_list_forms(self) -> None:
        entry, items = self.choices.current, []
        for form in entry.forms:
            offer = describe(self.session.game, self.session.narrator, form)
            odds = [f"{band} {percent(chance)}" for band, chance in (offer.odds or {}).items()]
            label = f"{offer.who}: {offer.label}" if offer.who else offer.label
            roll = " · ".join(filter(None, [offer.modifier, *odds]))
            stakes = [one for one in offer.stakes if one not in offer.reminders]
            note = "\n".join(filter(None, [roll, " ".join(stakes), *offer.warnings]))
            items.append(Item(label, note))

        def chosen(index: int | None) -> None:
            if index is None or entry is not self.choices.current:
                return
            self.choices.choose_form(index)
            self.carry_out(entry.forms[index])

        if len(items) > 1:
            self.app.push_screen(Picker(_("Which one?"), items), chosen)

    def action_next_actor(self, steps: int = 1) -> None:
        self.choices.next_actor(steps)
        self._redraw()

    def action_click_actor(self, index: int) -> None:
        self.action_focus_row(index)
        self.action_next_actor()

    def action_click_person(self, who: str) -> None:
        if self.choices.actor not in (None, who) and who in self.choices.actors():
            self.choices.ask_for(who)
            self._redraw()
        else:
            self.action_team(who)

    def action_click_foe(self, who: str) -> None:
        choices = self.choices
        forms, offer = choices.entries[0].forms, choices.entries[0].offer
        if offer and offer.action.target != who and any(form.target == who for form in forms):
            choices.aim_at(who)
            self._redraw()
        else:
            self.action_team(who)

    def action_page(self, direction: int) -> None:
        self.table.story.action_page(direction)
        self.table.actions.redraw()

    def action_skip(self) -> None:
        self.table.story.action_end()
        self.table.actions.redraw()

    def action_team(self, who: str | None = None) -> None:
        self.app.push_screen(SheetsScreen(self.session, who or self.choices.actor))

    def action_rules(self) -> None:
        """The row in focus first, and then every condition that is on the screen."""
        entry, now = self.choices.current, status(self.session.game, self.session.narrator)
        topics, about = [], []
        if offer := entry.offer:
            topics = list(offer.topics)
            move = f"{offer.move}: {offer.modifiers}" if offer.move else ""
            about = [entry.label, move, *entry.stakes, *entry.warnings]
        marks = list(now.marks)
        for group in (now.team, now.allies, now.enemies, now.zones):
            marks += [mark for one in group for mark in one.marks]
        explain(self.app, topics + [mark.topic for mark in marks], about, keys=True)

    def action_explain(self, *topics: str) -> None:
        explain(self.app, topics)
