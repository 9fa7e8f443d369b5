"""tftd list: the bundled missions."""

import argparse
import json

from tftd.engine.language import _
from tftd.engine.narration.shelf import bundled
from tftd.ui.cli.output import FINE, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: argparse.Namespace) -> int:
    covers = bundled()
    if args.json:
        listed = [{"id": one.id, "title": one.title, "summary": one.summary} for one in covers]
        say(json.dumps(listed, ensure_ascii=False, indent=2))
        return FINE
    width = max(len(cover.id) for cover in covers)
    for cover in covers:
        say(f"{cover.id:<{width}}  {cover.title}")
    say()
    say(_("Play one with: tftd play {id}").format(id=covers[0].id))
    return FINE
