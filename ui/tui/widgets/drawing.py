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

    async def on_click(self, event: events.Click) -> None:
        if clicked := event.style.meta.get(CLICK):
            event.stop()
            action, arguments = clicked
            # Through the screen's own queue, so that clicks and keys are taken in order.
            self.screen.call_later(self.app.run_action, ("", action, arguments), self.screen)
