"""The interface's language, through gettext catalogues.

Mark text with `_` (translated now), `ngettext` (with a count) or `N_` (kept in a table and
passed to `_` when shown). Placeholders are named: `_("{name} falls.").format(name=...)`.
"""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "ru": "Русский"}
CATALOGUES = Path(__file__).parent / "locale"

_current = "en"


def set_language(code: str) -> None:
    global _current
    _current = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _current
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def current_language() -> str:
    return _current


def _read_catalogue(path: Path) -> gettext.NullTranslations:
    """Read a .po file as it stands, so that nobody has to compile one."""
    # Babel is imported late: English never needs it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with path.open("rb") as file:
        # Where each text is used takes as long to read as the texts.
        lines = [line for line in file if not line.startswith(b"#:")]
    write_mo(compiled, read_po(lines, abort_invalid=True))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@cache
def _interface(code: str) -> gettext.NullTranslations:
    path = CATALOGUES / f"{code}.po"
    return _read_catalogue(path) if path.exists() else gettext.NullTranslations()


def _(message: str) -> str:
    # The empty message is gettext's key for a catalogue's header.
    return _interface(_current).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _interface(_current).ngettext(singular, plural, count)


def N_(message: str) -> str:
    return message


# As the C library words them. Windows gives its own, already in the user's language.
_SYSTEM_ERRORS = (
    N_("No such file or directory"),
    N_("Permission denied"),
    N_("Operation not permitted"),
    N_("No space left on device"),
    N_("Disk quota exceeded"),
    N_("Read-only file system"),
    N_("Is a directory"),
    N_("Not a directory"),
    N_("File exists"),
    N_("File name too long"),
    N_("Input/output error"),
    N_("Address already in use"),
)


def cause_of(error: OSError) -> str:
    """Why the system refused, without the path or the error's number."""
    words = error.strerror or str(error)
    return _(words) if words in _SYSTEM_ERRORS else words
