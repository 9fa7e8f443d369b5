"""tftd schema: print the JSON Schema, for editors."""

import argparse

from tftd.engine.authoring.play_files.steps import PLAY_FILE
from tftd.engine.authoring.schema import schema_text
from tftd.engine.campaign.shapes import CAMPAIGN
from tftd.engine.language import _
from tftd.engine.mission.shapes import MISSION
from tftd.ui.cli.output import FINE, say

SHAPES = {"mission": MISSION, "campaign": CAMPAIGN, "play": PLAY_FILE}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "kind",
        nargs="?",
        choices=SHAPES,
        default="mission",
        help=_("the kind of file; default, mission"),
    )


def run(args: argparse.Namespace) -> int:
    say(schema_text(SHAPES[args.kind]).rstrip())
    return FINE
