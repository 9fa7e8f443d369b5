"""What the lab's panes share: a page to read, and for three of them a form of dials."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size

from tftd.engine.language import N_, _
from tftd.engine.narration import rulebook
from tftd.ui.tui.keys import bind
from tftd.ui.tui.lab.figures import button, marked
from tftd.ui.tui.paint import BLANK, CURSOR, KEY, MUTED, clickable, fit, ink, pack, rule, wrap
from tftd.ui.tui.screens.dialogs import Deed, Picker
from tftd.ui.tui.widgets.drawing import Drawing
from tftd.ui.tui.widgets.keybar import Hint
from tftd.ui.tui.widgets.menu import Item
from tftd.ui.tui.widgets.pager import Pager

WIDEST_PAGE = 100
ROOMY = Size(60, 36)
Value = TypeVar("Value")


class Page(Pager, can_focus=False):
    """Its pane scrolls it."""

    @property
    def is_roomy(self) -> bool:
        return self.size.width >= ROOMY.width and self.size.height >= ROOMY.height

    def _sign(self) -> str:
        return _("▼ more: PgDn")


class Pane(Horizontal, can_focus=True):
    BINDINGS = [bind("pageup", "page(-1)"), bind("pagedown", "page(1)")]
    HINTS: Sequence[Hint] = ()

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.page = Page(measure=WIDEST_PAGE)

    @property
    def topic(self) -> str | None:
        """Where F1 opens the rulebook."""
        return None

    def deeds(self) -> list[Deed]:
        """What the digits do, in order."""
        return []

    def enter(self) -> None:
        self.focus()

    def confirm(self) -> None:
        """The Enter key."""

    @abstractmethod
    def action_turn(self, steps: int) -> None:
        """Go to the next or the last of whatever the pane steps through."""

    def action_page(self, direction: int) -> None:
        self.page.action_page(direction)


@dataclass(eq=False)
class Dial(Generic[Value]):
    """A setting, and the name of each value that it can take."""

    label: str
    topic: str
    names: dict[Value, str]
    value: Value
    edit: Callable[[], None] | None = None
    """For a value that is typed in."""

    def offer(self, names: dict[Value, str], value: Value) -> None:
        self.names, self.value = names, value

    def turn(self, steps: int) -> None:
        values = list(self.names)
        self.value = values[(values.index(self.value) + steps) % len(values)]


def numbers(values: Iterable[int], pattern: str = "{}") -> dict[int, str]:
    return {value: pattern.format(value) for value in values}


def switch(label: str, topic: str, on: bool = False) -> Dial[bool]:
    return Dial(label, topic, {False: _("no"), True: _("yes")}, on)


class Form(Pane):
    """Dials and buttons on the left, and what comes of them on the right."""

    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("left", "turn(-1)"),
        bind("right", "turn(1)"),
    ]
    HINTS = (Hint("←→", N_("change"), "turn"), Hint("Enter", N_("choose"), "confirm"))

    def __init__(self, id: str, dials: Sequence[Dial[Any]]) -> None:
        super().__init__(id)
        self._dials, self._row = dials, 0
        self._panel = Drawing(self._draw_form)

    def compose(self) -> ComposeResult:
        yield self._panel.add_class("side")
        yield self.page

    def on_mount(self) -> None:
        self.changed(self._dials[0])

    @abstractmethod
    def changed(self, dial: Dial[Any]) -> None:
        """Bring the other dials and the page into line with this dial."""

    @property
    def topic(self) -> str:
        return self._dials[self._row].topic

    def action_move(self, steps: int) -> None:
        self._row = (self._row + steps) % len(self._dials)
        self._panel.refresh()

    def action_turn(self, steps: int) -> None:
        self.touch(self._row, steps)

    def confirm(self) -> None:
        self.touch(self._row, 0)

    def touch(self, row: int, steps: int) -> None:
        """Turn a dial, or with no steps pick its value."""
        self._row, dial = row, self._dials[row]
        self._panel.refresh()
        if dial.edit:
            dial.edit()
        elif steps or len(dial.names) <= 2:
            dial.turn(steps or 1)
            self.update(dial)
        else:
            self._pick(dial)

    def _pick(self, dial: Dial[Any]) -> None:
        def picked(index: int | None) -> None:
            if index is not None:
                dial.value = list(dial.names)[index]
                self.update(dial)

        picker = Picker(dial.label, [Item(name) for name in dial.names.values()])
        picker.list.highlighted = list(dial.names).index(dial.value)
        self.app.push_screen(picker, picked)

    def update(self, dial: Dial[Any]) -> None:
        self.changed(dial)
        self._panel.refresh()

    def _draw_form(self, width: int) -> list[Content]:
        column = max(len(dial.label) for dial in self._dials)
        lines = [line for row in range(len(self._dials)) for line in self._dial(row, column, width)]
        buttons = (button(digit, deed.label) for digit, deed in enumerate(self.deeds(), start=1))
        lines += [BLANK, *pack(buttons, width, " ")]
        return lines + self._explanation(width, self._panel.size.height - len(lines))

    def _dial(self, row: int, column: int, width: int) -> list[Content]:
        dial, is_current = self._dials[row], row == self._row
        if dial.edit is None:
            # A long value borrows room from a short label before it wraps.
            spare = width - len(dial.names[dial.value]) - len("▸  ‹  ›")
            column = max(len(dial.label), min(column, spare))
        lead = ink("▸ " if is_current else "  ", KEY) + fit(ink(dial.label, MUTED), column) + " "
        arrows = KEY if is_current else MUTED
        less, more = (ink("  "), ink(" …", arrows))
        if dial.edit is None:
            less, more = ink("‹ ", arrows), ink(" ›", arrows)
        room = width - lead.cell_length - less.cell_length - more.cell_length
        first, *others = wrap(ink(dial.names[dial.value], "bold" if is_current else ""), room)
        lines = [
            clickable(lead, "dial", row, 0)
            + clickable(less, "dial", row, -1)
            + clickable(fit(first, room), "dial", row, 0)
            + clickable(more, "dial", row, 1)
        ]
        indent = lead.cell_length + less.cell_length
        lines += [clickable(fit(one.pad_left(indent), width), "dial", row, 0) for one in others]
        return [line.stylize_before(CURSOR) for line in lines] if is_current else lines

    def _explanation(self, width: int, height: int) -> list[Content]:
        """As many whole rules about the current dial as there is room for."""
        topic = rulebook.TOPICS[self.topic]
        title = clickable(ink(topic.title, f"bold {MUTED}"), "read", topic.id)
        for count in range(len(topic.rules), 0, -1):
            lines = [BLANK, rule(title, width, ink("F1", KEY)), *marked(topic.rules[:count], width)]
            if len(lines) <= height:
                return lines
        return []
