"""tftd rules: look up a rule."""

import argparse

from tftd.engine.language import _
from tftd.engine.narration import rulebook
from tftd.ui.cli.output import FINE, WRONG_CALL, Refusal, say
from tftd.ui.cli.pages import width, wrapped


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar=_("TOPIC"),
        help=_("a move, tag, condition or chapter, in English or Russian; none lists them all"),
    )


def run(args: argparse.Namespace) -> int:
    name = " ".join(args.words).strip()
    if not name:
        _list_topics()
    elif topic := rulebook.lookup(name):
        say(rulebook.as_text(topic, width()))
        if topic.id == "tags":
            _list_part(rulebook.Part.TAGS)
        elif topic.id == "moves":
            _list_part(rulebook.Part.MOVES)
    else:
        raise Refusal(_unknown(name), WRONG_CALL)
    return FINE


def _list_part(part: rulebook.Part) -> None:
    say(f"\n{part.label}")
    say(wrapped(", ".join(topic.title for topic in rulebook.contents()[part]), "  "))


def _list_topics() -> None:
    say(wrapped(rulebook.legend()))
    for part in rulebook.Part:
        _list_part(part)
    say()
    say(_("Read one with: tftd rules bleeding"))


def _unknown(name: str) -> str:
    message = _("There is no topic '{name}'.").format(name=name[: rulebook.LONGEST_QUERY])
    if near := ", ".join(topic.title for topic in rulebook.suggestions(name)):
        return f"{message} " + _("Perhaps: {topics}.").format(topics=near)
    return f"{message} " + _("'tftd rules' lists them all.")
