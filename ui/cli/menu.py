"""tftd alone: the title screen."""

import argparse

from tftd.engine.language import _
from tftd.ui.cli.output import FINE, has_screen, say


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments of its own."""


def run(args: argparse.Namespace) -> int:
    if has_screen():
        from tftd.ui.tui import app
        from tftd.ui.tui.screens.title import TitleScreen

        return app.run(TitleScreen)

    from tftd.ui.cli import list as listing

    say(_("The menu needs a terminal. To play line by line: tftd play MISSION --plain"))
    say(_("For the other commands: tftd --help"))
    say()
    listing.run(argparse.Namespace(json=False))
    return FINE
