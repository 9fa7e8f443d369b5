"""What every command shares: exit statuses, and printing that keeps text as text."""

import os
import sys

from tftd.engine.mission.printable import printable

FINE = 0
PROBLEM = 1
"""In the user's files."""
WRONG_CALL = 2
INTERRUPTED = 130


class Refusal(Exception):
    """Ends the command with this message and status."""

    def __init__(self, message: str, status: int = PROBLEM) -> None:
        super().__init__(message)
        self.status = status


def has_screen() -> bool:
    """Whether a person is at a terminal that can show the TUI."""
    on_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    return on_terminal and os.environ.get("TERM") != "dumb"


def say(text: str = "") -> None:
    print(printable(text))


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr)
