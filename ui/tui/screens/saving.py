"""The dialogs about saving that a mission and the base share."""

from collections.abc import Callable

from textual.app import App

from tftd.engine.language import _
from tftd.engine.saving.autosave import Autosaving
from tftd.engine.saving.files import SaveError
from tftd.engine.saving.shelf import LONGEST_SLOT_NAME
from tftd.ui.tui.screens.dialogs import Deed, DeedPicker, Prompt


def ask_slot_name(
    app: App[object], session: Autosaving, suggested: str, confirm: Callable[[str], None]
) -> None:
    def save(name: str) -> str | None:
        try:
            session.save_as(name)
        except SaveError as error:
            return str(error)
        confirm(_("Saved as: {name}").format(name=name))
        return None

    text = _("The game saves itself as you go. Name this moment to keep it.")
    app.push_screen(Prompt(_("Save"), text, save, suggested[:LONGEST_SLOT_NAME]))


def leave_once_saved(app: App[object], session: Autosaving, leave: Callable[[], None]) -> None:
    """If the game cannot be saved, the player is asked first."""
    if not session.save_problem or session.save():
        leave()
        return
    ways = [Deed(_("Play on"), lambda: None), Deed(_("Leave without saving"), leave)]
    app.push_screen(DeedPicker(_("The game is not saved"), ways, session.save_problem))
