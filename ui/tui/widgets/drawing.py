"""The base of the widgets that lay out their own lines."""

from collections.abc import Callable

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tftd.ui.tui.paint import CLICK, stacked

Draw = Callable[[int], list[Content]]
"""Gives the lines for a width."""


class Drawing(Widget):
    """Shows what `draw` gives, and passes a click on a `clickable` part to the screen."""

    ALLOW_SELECT = False

    def __init__(self, draw: Draw = lambda width: [], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw

    def show(self, draw: Draw) -> None:
        self._draw = draw
        self.refresh(layout=True)

    def lines(self, width: int) -> list[Content]:
        return self._draw(width)

    def render(self) -> Content:
        return stacked(self.lines(self.size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def ask_screen(self, action: str, *arguments: str | int) -> None:
        """Run one of the screen's actions, in turn with the keys, unless it is covered by then."""
        app, screen = self.app, self.screen

        async def run() -> None:
            if screen.is_active:
                await app.run_action(("", action, arguments), screen)

        app.call_later(run)

    def on_click(self, event: events.Click) -> None:
        if clicked := event.style.meta.get(CLICK):
            event.stop()
            action, arguments = clicked
            # The second half of a double click would take whatever row came to stand there.
            if action != "click_row" or event.chain == 1:
                self.ask_screen(action, *arguments)
