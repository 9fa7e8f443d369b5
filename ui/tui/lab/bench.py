"""The move bench: the odds of a move as bars, a roll, and what another band would have meant."""

from fractions import Fraction
from functools import partial
from typing import Any

from textual.content import Content

from tftd.engine.lab.bench import Bench, Circumstance, Trial, added_to, usual_scores
from tftd.engine.language import _
from tftd.engine.narration.terms import percent
from tftd.engine.play.game import new_seed
from tftd.engine.rules.dice import Dice
from tftd.engine.rules.moves import ACT_UNDER_FIRE, MOVES, Band, band_of
from tftd.engine.rules.odds import move_odds
from tftd.ui.tui.lab.figures import bar, big_dice, marked
from tftd.ui.tui.lab.panes import Dial, Form, numbers, switch
from tftd.ui.tui.paint import BANDS, BLANK, CURSOR, HEADING, MUTED, ink, rule, wrap
from tftd.ui.tui.screens.dialogs import Deed

FACES = range(1, 7)
TABLE_TOTALS = range(-3, 6)


class BenchPane(Form):
    def __init__(self) -> None:
        names = {move: _(move.name) for move in MOVES.values()}
        self._move = Dial(_("Move"), ACT_UNDER_FIRE.id, names, ACT_UNDER_FIRE)
        self._score = Dial("", "stats", {}, 1)
        self._switches = {one: switch(_(one.label), one.topic) for one in Circumstance}
        super().__init__("bench", [self._move, self._score, *self._switches.values()])
        self.dice = Dice(new_seed())
        self._trial: Trial | None = None

    @property
    def bench(self) -> Bench:
        holds = frozenset(one for one, dial in self._switches.items() if dial.value)
        return Bench(self._move.value, self._score.value, holds)

    def changed(self, dial: Dial[Any]) -> None:
        move, scores = self._move.value, usual_scores(self._move.value)
        self._move.topic = move.id
        self._score.label = _(added_to(move)).capitalize()
        self._score.topic = "stats" if move.stat else move.id
        self._score.offer(numbers(scores, "{:+}"), max(scores[0], self._score.value))
        self._show(None)

    def deeds(self) -> list[Deed]:
        what_if = _("What if {band}?")
        return [
            Deed(_("Roll"), lambda: self._show(self.bench.roll(self.dice))),
            *(Deed(what_if.format(band=band), partial(self._what_if, band)) for band in Band),
        ]

    def _what_if(self, band: Band) -> None:
        self._show(self.bench.what_if(band))

    def _show(self, trial: Trial | None) -> None:
        self._trial = trial
        parts = (self._draw_odds, self._draw_trial)
        self.page.show_entries(len(parts), lambda part, width: parts[part](width), bool(trial))

    def _draw_odds(self, width: int) -> list[Content]:
        bench = self.bench
        lines = [rule(ink(_(bench.move.name), HEADING), width)]
        lines += [*wrap(ink(bench.formula()), width), BLANK]
        for band, odds in bench.odds().items():
            label = ink(f"{band:>3}", f"bold {BANDS[band]}") + ink(f"{odds * 36!s:>3}/36", MUTED)
            lines.append(bar(label, odds, Fraction(1), BANDS[band], width))
        if self.page.is_roomy:
            lines += [BLANK, rule(ink(_("All 36 throws"), f"bold {MUTED}"), width)]
            lines += self._draw_throws(bench.total)
            lines += [BLANK, rule(ink(_("At other modifiers"), f"bold {MUTED}"), width)]
            lines += self._draw_table(bench.total)
        return [*lines, BLANK]

    def _draw_throws(self, modifier: int) -> list[Content]:
        thrown = self._trial.faces if self._trial else ()
        lines = [ink("    " + "".join(f"{face:>5} " for face in FACES), MUTED)]
        for first in FACES:
            line = ink(f"{first:>3} ", MUTED)
            for second in FACES:
                total = first + second + modifier
                style = BANDS[band_of(total)] + (" bold reverse" * (thrown == (first, second)))
                line += ink(f"{total:>5} ", style)
            lines.append(line)
        return lines

    def _draw_table(self, current: int) -> list[Content]:
        lines = []
        for band in (None, *Band):
            line = ink(f"{band or '2d6':>3} ", BANDS[band] if band else MUTED)
            for total in TABLE_TOTALS:
                text = percent(move_odds(total)[band]) if band else f"{total:+}"
                line += ink(f"{text:>5} ", f"bold {CURSOR}" if total == current else MUTED)
            lines.append(line)
        return lines

    def _draw_trial(self, width: int) -> list[Content]:
        if (trial := self._trial) is None:
            return wrap(ink(_("Roll it, or ask what a band would mean."), MUTED), width)
        style = BANDS[trial.band]
        lines = big_dice(trial.faces, False, style, width)
        lines += wrap(ink(trial.summary, f"bold {style}"), width)
        return lines + marked(trial.rules, width)
