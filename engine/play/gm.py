"""A human game master's commands: call a move, deal damage, heal, or set a variable."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from tftd.engine.language import N_, _
from tftd.engine.mission import effects as fx
from tftd.engine.mission.expressions import Value
from tftd.engine.mission.findings import did_you_mean
from tftd.engine.mission.ids import as_id, plain_dashes
from tftd.engine.mission.model import Variable
from tftd.engine.mission.printable import printable
from tftd.engine.play.effects import run, set_variable
from tftd.engine.play.game import Game
from tftd.engine.play.state import GameState
from tftd.engine.rules.dice import parse_dice
from tftd.engine.rules.events import Damaged, Modifier
from tftd.engine.rules.gear import ItemKind
from tftd.engine.rules.healing import rescue
from tftd.engine.rules.moves import MOVES, Move
from tftd.engine.rules.people import Character, Combatant
from tftd.engine.rules.questions import Cause, Steps
from tftd.engine.rules.rolls import Attempt, roll_move
from tftd.engine.rules.squads import Squad
from tftd.engine.rules.tags import fold
from tftd.engine.rules.wounds import in_play, left_after, wound

LONGEST_COMMAND = 300
LARGEST_NUMBER = 99
USAGE = {
    "roll": N_("roll MOVE [WHO] [+1]: call any move, with a bonus if you like"),
    "damage": N_("damage WHO 2d6: deal damage by the rules, or a plain number past armour"),
    "heal": N_("heal WHO [2]: give back HP, and stop bleeding"),
    "set": N_("set VARIABLE VALUE: change one of the mission's variables"),
}

_NUMBER = re.compile(r"[+-]?\d{1,9}")
_DICE = re.compile(r"\d*[dдк]\d+", re.IGNORECASE)
_FILLERS = ("for", "by", "to", "on")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

Named = TypeVar("Named")


class BadCommand(ValueError):
    """The message tells the game master what is wrong."""


@dataclass(frozen=True, slots=True)
class Command:
    text: str
    """The command again, all by id, so that it means the same in any language."""
    steps: Steps[None]
    """For `Game.intervene`. Nothing happens until then."""


def usage() -> list[str]:
    return [_(line) for line in USAGE.values()]


def parse_command(game: Game, text: str) -> Command:
    """Raises BadCommand."""
    state = game.state
    if game.over:
        raise BadCommand(_("The mission is over."))
    if game.question:
        raise BadCommand(_("Answer the open question first."))
    if len(text) > LONGEST_COMMAND:
        raise BadCommand(_("A command has at most {most} characters.").format(most=LONGEST_COMMAND))
    verb, *words = as_id(printable(text)).split() or [""]
    if parse := _PARSERS.get(verb.casefold()):
        return parse(state, words)
    if _leading([verb, *words], _moves(state)):
        return _parse_roll(state, [verb, *words])
    message = _("There is no game master's command '{name}'.").format(name=verb) if verb else ""
    hint = did_you_mean(verb, _PARSERS) if verb else ""
    raise BadCommand("\n".join([f"{message} {hint}", *usage()]).strip())


def _leading(words: list[str], known: Mapping[str, Named]) -> tuple[Named, list[str]] | None:
    """The longest name that the words begin with, and the words after it."""
    folded = {fold(name): named for name, named in known.items()} | dict(known)
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length])
        for spelling in (name, fold(name)):
            if spelling in folded:
                return folded[spelling], words[length:]
    return None


def _misused(verb: str) -> BadCommand:
    return BadCommand(_("Write it like this. {usage}").format(usage=_(USAGE[verb])))


def _moves(state: GameState) -> dict[str, Move]:
    by_id = MOVES | {name: own.move for name, own in state.mission.moves.items()}
    return {_(move.name): move for move in by_id.values()} | by_id


def _present(state: GameState) -> list[Combatant]:
    table = state.table
    npcs = [*table.fight.foes(), *table.fight.allies()] if table.fight else []
    return [one for one in (*table.team, *npcs) if in_play(one)]


def _person(words: list[str], people: list[Combatant]) -> Combatant:
    known = {one.name: one for one in reversed(people)} | {one.id: one for one in people}
    found = _leading(words, known)
    if found is None and words[0].casefold() in _FILLERS:
        found = _leading(words[1:], known)
    if found is None or found[1]:
        name = " ".join(words)
        message = _("'{name}' is not someone here whom that could apply to.").format(name=name)
        raise BadCommand(f"{message} {did_you_mean(name, [one.id for one in people])}")
    return found[0]


def _pop(words: list[str], *patterns: re.Pattern[str]) -> str | None:
    """Take out the last word that fits one of the patterns."""
    for index in reversed(range(len(words))):
        if any(pattern.fullmatch(plain_dashes(words[index])) for pattern in patterns):
            return plain_dashes(words.pop(index))
    return None


def _within(written: str, least: int) -> int:
    if not least <= int(written) <= LARGEST_NUMBER:
        message = _("Give a number from {least} to {most}.")
        raise BadCommand(message.format(least=least, most=LARGEST_NUMBER))
    return int(written)


def _parse_roll(state: GameState, words: list[str]) -> Command:
    bonus = _within(_pop(words, _NUMBER) or "0", -LARGEST_NUMBER)
    if not words:
        raise _misused("roll")
    found = _leading(words, _moves(state))
    if found is None:
        message = _("There is no move '{name}'.").format(name=words[0])
        raise BadCommand(f"{message} {did_you_mean(words[0], [*MOVES, *state.mission.moves])}")
    move, rest = found
    who = _person(rest, [one for one in state.table.team if one.able]) if rest else state.actor
    assert isinstance(who, Character)
    return Command(f"roll {move.id} {who.id} {bonus:+}", _roll(state, move, who, bonus))


def _roll(state: GameState, move: Move, who: Character, bonus: int) -> Steps[None]:
    state.actor = who
    extra = (Modifier(N_("circumstances"), bonus),) if bonus else ()
    band = yield from roll_move(state.table, Attempt(who, move, extra=extra))
    if own := state.mission.moves.get(move.id):
        yield from run(state, own.bands.get(band, ()))
        # Only an action that is written in a scene has a way out of it.
        state.destination = None


def _parse_damage(state: GameState, words: list[str]) -> Command:
    amount = _pop(words, _DICE, _NUMBER)
    if amount is None or not words:
        raise _misused("damage")
    victim = _person(words, _present(state))
    if _NUMBER.fullmatch(amount):
        points = _within(amount, 1)
        return Command(f"damage {victim.id} {points}", _hurt(state, victim, points))
    try:
        dice = parse_dice(amount)
    except ValueError as error:
        raise BadCommand(str(error)) from error
    effect = fx.Damage(state.scene.place, ItemKind("", "", damage=dice))
    return Command(f"damage {victim.id} {dice}d6", run(state, (effect,), (victim.id,)))


def _hurt(state: GameState, victim: Combatant, points: int) -> Steps[None]:
    table = state.table
    left = left_after(victim, points)
    table.events.append(Damaged(victim, Cause.HAZARD, (), points, points, left))
    wound(table, victim, points)
    if not table.fight:
        yield from rescue(table)


def _parse_heal(state: GameState, words: list[str]) -> Command:
    points = _within(_pop(words, _NUMBER) or "1", 1)
    if not words:
        raise _misused("heal")
    patient = _person(words, [one for one in _present(state) if not isinstance(one, Squad)])
    effect = fx.Heal(state.scene.place, points)
    return Command(f"heal {patient.id} {points}", run(state, (effect,), (patient.id,)))


def _parse_set(state: GameState, words: list[str]) -> Command:
    name, *rest = " ".join(words).replace("=", " ", 1).split() or [""]
    if not rest:
        raise _misused("set")
    variables = state.mission.variables
    found = _leading([name], variables)
    if found is None:
        message = _("There is no variable '{name}'.").format(name=name)
        raise BadCommand(f"{message} {did_you_mean(name, variables)}".strip())
    variable = found[0]
    value = _value(variable, " ".join(rest))
    written = str(value).lower() if isinstance(value, bool) else value
    return Command(f"set {variable.name} = {written}", _set(state, variable.name, value))


def _value(variable: Variable, written: str) -> Value:
    if isinstance(variable.start, bool):
        if written.casefold() not in _FLAGS:
            raise BadCommand(_("'{name}' is true or false.").format(name=variable.name))
        return _FLAGS[written.casefold()]
    if isinstance(variable.start, int):
        if not _NUMBER.fullmatch(plain_dashes(written)):
            raise BadCommand(_("'{name}' is a whole number.").format(name=variable.name))
        number = int(plain_dashes(written))
        if variable.bounded(number) != number:
            message = _("'{name}' cannot go past {limit}.")
            raise BadCommand(message.format(name=variable.name, limit=variable.bounded(number)))
        return number
    word = written.strip("\"'")
    if not word:
        raise _misused("set")
    if variable.values and word not in variable.values:
        message = _("'{name}' is not among this variable's values.").format(name=word)
        raise BadCommand(f"{message} {did_you_mean(word, variable.values)}")
    return word


def _set(state: GameState, name: str, value: Value) -> Steps[None]:
    set_variable(state, name, value)
    yield from ()


_PARSERS: dict[str, Callable[[GameState, list[str]], Command]] = {
    "roll": _parse_roll,
    "damage": _parse_damage,
    "heal": _parse_heal,
    "set": _parse_set,
}
