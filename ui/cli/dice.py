"""What `roll` and `odds` are asked about: a move, or damage."""

import argparse
import re

from tftd.engine.lab.bench import ANY_MOVE, Bench
from tftd.engine.lab.firing import Shot, Target, parse_on_four, parse_tags
from tftd.engine.language import _
from tftd.engine.mission.findings import did_you_mean
from tftd.engine.mission.ids import plain_dashes
from tftd.engine.narration import rulebook
from tftd.engine.rules.dice import parse_dice
from tftd.engine.rules.gear import ItemKind
from tftd.engine.rules.moves import MOVES
from tftd.engine.rules.tags import LARGEST_AMOUNT
from tftd.ui.cli.output import WRONG_CALL, Refusal

SIZES = ("person", "small", "medium", "large")
_NAME_AND_MODIFIER = re.compile(r"(.*?)\s*([+-]\s*\d+|(?<!\S)\d+)?", re.DOTALL)
_TWO_DICE = re.compile("2[dдк]6", re.IGNORECASE)
_LONGEST = 200


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar=_("WHAT"),
        help=_("'move' or a move's name, then a modifier; or 'damage', then dice such as 2d6"),
    )
    damage = parser.add_argument_group(_("for damage"))
    damage.add_argument("--armour", "--armor", metavar="N", help=_("the target's armour"))
    damage.add_argument(
        "--tags",
        action="append",
        metavar=_("TAGS"),
        help=_("the weapon's tags, such as 'ap(1), messy'"),
    )
    damage.add_argument("--on-four", metavar=_("TAG"), help=_("the weapon's penetrating effect"))
    damage.add_argument("--by", choices=SIZES, help=_("the size of the attacking side"))
    damage.add_argument("--against", choices=SIZES, help=_("the size of the target"))


def subject(args: argparse.Namespace) -> Bench | Shot:
    words = plain_dashes(" ".join(args.words))[:_LONGEST].split()
    try:
        if not words:
            raise ValueError(_usage())
        if rulebook.lookup(words[0]) is rulebook.topic("damage"):
            return _shot(" ".join(words[1:]), args)
        if args.armour or args.tags or args.on_four or args.by or args.against:
            raise ValueError(_("Armour, tags and size apply to damage, not to a move."))
        return _bench(" ".join(words))
    except ValueError as error:
        raise Refusal(str(error), WRONG_CALL) from error


def _usage() -> str:
    return _("Name a move or damage, like this: 'move +2', 'heal 3' or 'damage 2d6 --armour 1'.")


def _bench(text: str) -> Bench:
    match = _NAME_AND_MODIFIER.fullmatch(text)
    assert match is not None
    name, modifier = match[1], int((match[2] or "0").replace(" ", ""))
    if abs(modifier) > LARGEST_AMOUNT:
        raise ValueError(_("A modifier is from -{most} to +{most}.").format(most=LARGEST_AMOUNT))
    topic = rulebook.lookup(name)
    # `2d6+1` can only be a move, but `2d6` alone might be damage.
    two_dice = match[2] and _TWO_DICE.fullmatch(name)
    if not name or two_dice or topic is rulebook.topic(ANY_MOVE.id):
        return Bench(ANY_MOVE, modifier)
    if topic is None or topic.id not in MOVES:
        message = _("'{text}' is not a move and a whole number.").format(text=text)
        raise ValueError(f"{message} {did_you_mean(name, [*MOVES, 'move', 'damage'], _usage())}")
    return Bench(MOVES[topic.id], modifier)


def _shot(dice: str, args: argparse.Namespace) -> Shot:
    if not dice:
        raise ValueError(_usage())
    armour = (args.armour or "0").strip()
    if not re.fullmatch(r"\d{1,9}", armour) or int(armour) > LARGEST_AMOUNT:
        raise ValueError(_("Armour is a number from 0 to {most}.").format(most=LARGEST_AMOUNT))
    weapon = ItemKind(
        "weapon",
        "",
        damage=parse_dice(dice),
        tags=parse_tags(",".join(args.tags or [])),
        on_four=parse_on_four(args.on_four or ""),
    )
    target = Target(size=SIZES.index(args.against or SIZES[0]), armour=int(armour))
    return Shot(weapon, target, SIZES.index(args.by or SIZES[0]))
