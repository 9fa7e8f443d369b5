"""tftd roll: a move or damage, rolled and explained."""

import argparse

from tftd.engine.lab.bench import Bench
from tftd.engine.language import _
from tftd.engine.narration import rulebook, terms
from tftd.engine.play.game import new_seed
from tftd.engine.rules.dice import Dice
from tftd.ui.cli import dice
from tftd.ui.cli.output import FINE, say
from tftd.ui.cli.pages import width


def configure(parser: argparse.ArgumentParser) -> None:
    dice.configure(parser)
    parser.add_argument("--seed", type=int, help=_("the same seed gives the same dice"))


def run(args: argparse.Namespace) -> int:
    subject = dice.subject(args)
    cup = Dice(new_seed() if args.seed is None else args.seed)
    if isinstance(subject, Bench):
        trial = subject.roll(cup)
        say(f"{_(subject.move.name)}: {trial.summary}")
        rules = trial.rules
    else:
        hit = subject.fire(cup)
        faces = terms.faces_text(hit.faces)
        say(_("{dice} = {amount} damage").format(dice=faces, amount=hit.dealt))
        rules = hit.working
    for rule in rules:
        say(rulebook.rule_text(rule, width()))
    return FINE
