"""tftd lab: the rules on show. Without a terminal, its tour as text."""

import argparse

from tftd.engine.lab.tour import Beat, Tour
from tftd.engine.language import _
from tftd.engine.narration import rulebook
from tftd.ui.cli.output import FINE, has_screen, say
from tftd.ui.cli.pages import width, wrapped


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help=_("print the guided tour as text"))


def run(args: argparse.Namespace) -> int:
    if args.plain or not has_screen():
        _print_tour(Tour())
        return FINE
    from tftd.ui.tui import app
    from tftd.ui.tui.lab import LabScreen

    return app.run(LabScreen)


def _print_tour(tour: Tour) -> None:
    say(tour.narrator.translate(tour.narrator.mission.title))
    say(wrapped(rulebook.legend()))
    for number, lesson in enumerate(tour.lessons, start=1):
        say(f"\n{number}. {lesson.title}")
        for beat in lesson.beats:
            say()
            _print_beat(tour, beat)
    say()
    say(wrapped(_("From the shell, try 'tftd odds', 'tftd roll' and 'tftd rules'.")))


def _print_beat(tour: Tour, beat: Beat) -> None:
    for line in beat.before:
        say(wrapped(tour.narrator.text(line)))
    if beat.throw:
        say(wrapped(beat.throw.purpose))
        for face, reading in zip(beat.throw.faces, beat.throw.readings(), strict=False):
            say(f"  [{face}] {reading}")
    for line in beat.after:
        say(wrapped(tour.narrator.text(line)))
    for rule in beat.rules:
        say(rulebook.rule_text(rule, width()))
