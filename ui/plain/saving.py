"""What plain mode says about saving, in a mission and at base alike."""

from tftd.engine.language import _
from tftd.engine.saving.autosave import Autosaving
from tftd.ui.cli.output import complain
from tftd.ui.plain.choosing import NotUnderstood
from tftd.ui.plain.console import show


class SaveDesk:
    def __init__(self, session: Autosaving) -> None:
        self._session = session
        self._problem_told: str | None = None

    def tell_problem(self) -> None:
        """Once when saving starts to fail, and once when it works again."""
        problem = self._session.save_problem
        if problem and problem != self._problem_told:
            complain(problem)
        elif self._problem_told and not problem:
            show([_("Saving works again.")])
        self._problem_told = problem

    def tell_where_saved(self) -> None:
        if not self._session.save_problem:
            show(["", _("Your game is saved at {path}.").format(path=self._session.file.path)])
            show([_("To go on, play it again with --save and that file.")])

    def save_as(self, name: str) -> None:
        if not name:
            raise NotUnderstood(_("Give the save a name, as in: save before the hatch"))
        path = self._session.save_as(name)
        show([_("Saved as '{name}', at {path}.").format(name=name, path=path)])
