"""What the server runs for each browser tab: the title screen, in the language given."""

import sys

from tftd.engine.language import set_language
from tftd.engine.saving.settings import preferred_language
from tftd.ui.tui.app import run
from tftd.ui.tui.screens.title import TitleScreen

if __name__ == "__main__":
    set_language(sys.argv[1] if sys.argv[1:] else preferred_language())
    sys.exit(run(TitleScreen))
