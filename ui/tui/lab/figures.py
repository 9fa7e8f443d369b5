"""What the panes draw: dice with pips, bars of odds, and rules behind their marks."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from textual.content import Content

from tftd.engine.language import _
from tftd.engine.narration.rulebook import Rule, Source
from tftd.engine.narration.terms import percent
from tftd.engine.rules.dice import DAMAGE_OF
from tftd.ui.tui.paint import BLANK, FAINT, KEY, clickable, fit, ink, wrap

DIE_WIDTH = 9
_PIPS = {
    0: ("     ", "     ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_EIGHTHS = " ▏▎▍▌▋▊▉"
_MARKS = {Source.BOOK: "$primary", Source.HOUSE: "$accent"}


def _die(face: int, is_damage: bool, style: str) -> list[Content]:
    """Face 0 is a die still in the air. A damage die says what it deals."""
    edge, inside = style if face else FAINT, DIE_WIDTH - 2
    foot = _("deals {amount}").format(amount=DAMAGE_OF[face]) if face and is_damage else ""
    rows = [ink("│ ", edge) + ink(row, style) + ink(" │", edge) for row in _PIPS[face]]
    return [
        ink(f"╭{'─' * inside}╮", edge),
        *rows,
        ink(f"╰{foot[:inside]:─^{inside}}╯", edge),
    ]


def big_dice(faces: Sequence[int], is_damage: bool, style: str, width: int) -> list[Content]:
    across, lines = max(1, (width + 1) // (DIE_WIDTH + 1)), []
    for first in range(0, len(faces), across):
        dice = [_die(face, is_damage, style) for face in faces[first : first + across]]
        lines += [Content(" ").join(row) for row in zip(*dice, strict=True)]
    return lines


def bar(label: Content, odds: Fraction, full: Fraction, style: str, width: int) -> Content:
    """`full` is the chance that would fill the line."""
    head = label + ink(f"{percent(odds):>5} ", "bold")
    room = width - head.cell_length
    blocks, eighths = divmod(round(8 * room * odds / full), 8)
    return fit(head + ink("█" * blocks + _EIGHTHS[eighths].strip(), style), width).rstrip()


def marked(rules: Iterable[Rule], width: int, gap: bool = False) -> list[Content]:
    column = max(len(source.label) for source in Source)
    lines: list[Content] = []
    for rule in rules:
        mark = ink(f"{rule.source.label:>{column}} │ ", _MARKS[rule.source])
        under = ink(f"{'':{column}} │ ", _MARKS[rule.source])
        lines += [BLANK] * (gap and bool(lines)) + wrap(ink(rule.text), width, mark, under)
    return lines


def button(digit: int, label: str) -> Content:
    words = ink(f" {digit} ", KEY) + ink(f"{label} ")
    return clickable(words.stylize_before("on $panel"), "digit", digit)
