"""The settings. Picking one moves it to its next value, which takes effect at once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tftd.engine.language import LANGUAGES, N_, _, current_language, set_language
from tftd.engine.saving.settings import Help, load_settings, save_settings
from tftd.ui.tui.paint import HEADING, ink
from tftd.ui.tui.screens.dialogs import Picker
from tftd.ui.tui.themes import THEME_NAMES
from tftd.ui.tui.widgets.keybar import KeyBar
from tftd.ui.tui.widgets.menu import Item

_HELP_NAMES = {Help.ASK: N_("ask"), Help.ALWAYS: N_("always"), Help.NEVER: N_("never")}
Value = TypeVar("Value")


def _after(value: Value, values: Sequence[Value]) -> Value:
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]


class SettingsScreen(Picker):
    def __init__(self) -> None:
        super().__init__(_("Settings"), [])
        self._settings = load_settings()

    def on_mount(self) -> None:
        self._list_them()

    def _list_them(self) -> None:
        settings = self._settings
        theme = _(THEME_NAMES.get(self.app.theme, self.app.theme))
        reveal = _("Dice reveal: on") if settings.dice_reveal else _("Dice reveal: off")
        helping = _("Teammates help: {when}").format(when=_(_HELP_NAMES[settings.help]))
        self.list.offer(
            [
                Item(_("Theme: {name}").format(name=theme), _("Dark, light or high contrast.")),
                Item(
                    _("Language: {name}").format(name=LANGUAGES[current_language()]),
                    ", ".join(LANGUAGES.values()),
                ),
                Item(reveal, _("The dice tumble for a moment before they land.")),
                Item(helping, _("What happens when a roll is one short.")),
            ]
        )
        self.query_one(".box").border_title = ink(_("Settings"), HEADING)
        self.query_one(KeyBar).refresh()

    def picked(self, index: int) -> None:
        (self._next_theme, self._next_language, self._toggle_reveal, self._next_help)[index]()
        if problem := save_settings(self._settings):
            self.notify(problem, severity="error", markup=False)
        self._list_them()

    def _next_theme(self) -> None:
        self.app.theme = _after(self.app.theme, list(THEME_NAMES))
        self._settings = replace(self._settings, theme=self.app.theme)

    def _next_language(self) -> None:
        set_language(_after(current_language(), list(LANGUAGES)))
        self._settings = replace(self._settings, language=current_language())

    def _toggle_reveal(self) -> None:
        self._settings = replace(self._settings, dice_reveal=not self._settings.dice_reveal)

    def _next_help(self) -> None:
        self._settings = replace(self._settings, help=_after(self._settings.help, list(Help)))
