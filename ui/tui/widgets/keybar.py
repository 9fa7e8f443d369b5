"""The keys that matter now, along the bottom. Each can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from tftd.engine.language import _
from tftd.ui.tui.paint import KEY, MUTED, clickable, ink, spaced
from tftd.ui.tui.widgets.drawing import Drawing


class Hint(NamedTuple):
    key: str
    label: str
    """Marked with N_, so that it follows a change of language."""
    action: str
    """The name of one of the screen's actions."""


class KeyBar(Drawing):
    """When room is short the hints give way from the end, but for the last: the way out."""

    def __init__(self, *hints: Hint) -> None:
        super().__init__()
        self._hints = list(hints)

    def offer(self, hints: Sequence[Hint]) -> None:
        self._hints = list(hints)
        self.refresh()

    def lines(self, width: int) -> list[Content]:
        parts = [
            clickable(ink(hint.key, KEY) + ink(f" {_(hint.label)}", MUTED), hint.action)
            for hint in self._hints
        ]
        while len(parts) > 1 and spaced(parts, "  ").cell_length > width:
            del parts[-2]
        roomy = spaced(parts, "   ")
        return [roomy if roomy.cell_length <= width else spaced(parts, "  ")]
