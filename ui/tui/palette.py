"""The command palette's entries: whatever the screen beneath it can do, and the rules."""

from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider

from tftd.engine.language import _
from tftd.engine.narration import rulebook
from tftd.ui.tui.paint import ink
from tftd.ui.tui.screens.base import FullScreen
from tftd.ui.tui.screens.dialogs import Deed
from tftd.ui.tui.screens.explaining import explain

LAST = 0.01
"""The score that puts a rule after every command."""


class Deeds(Provider):
    def _deeds(self) -> list[Deed]:
        own = self.screen.deeds() if isinstance(self.screen, FullScreen) else []
        has_quit = any(deed.label == _("Quit") for deed in own)
        return own if has_quit else [*own, Deed(_("Quit"), self.app.exit)]

    async def discover(self) -> Hits:
        for deed in self._deeds():
            yield DiscoveryHit(ink(deed.label), deed.run, deed.label)

    async def search(self, query: str) -> Hits:
        # The matcher's own `highlight` would read the label as markup.
        matcher = self.matcher(query)
        for deed in self._deeds():
            if score := matcher.match(deed.label):
                yield Hit(score, ink(deed.label), deed.run, deed.label)
        for topic in rulebook.TOPICS.values():
            if query.casefold() in topic.title.casefold():
                label = _("Rule: {topic}").format(topic=topic.title)
                yield Hit(LAST, ink(label), partial(explain, self.app, [topic.id]), label)
