"""The author's actions: which are on offer, and how one is played out."""

from dataclasses import dataclass
from functools import lru_cache

from tftd.engine.language import N_
from tftd.engine.mission.model import Answer, Roll, SceneAction
from tftd.engine.mission.wording import Text
from tftd.engine.play.effects import run
from tftd.engine.play.events import Asked, ChancesGained, Chose, EdgeGained
from tftd.engine.play.state import Conversation, GameState
from tftd.engine.rules.events import Modifier
from tftd.engine.rules.gear import Item
from tftd.engine.rules.manoeuvres import STEP
from tftd.engine.rules.moves import (
    ACT_UNDER_FIRE,
    GATHER_INFORMATION,
    QUESTIONS_EARNED,
    READ_PERSON,
    Band,
)
from tftd.engine.rules.people import Character, Edge
from tftd.engine.rules.questions import DECLINE, Action, Ask, Question, Steps
from tftd.engine.rules.reading import ask_questions
from tftd.engine.rules.rolls import Attempt, roll_move
from tftd.engine.rules.turns import begin_turn, end_turn
from tftd.engine.rules.usage import use

PAY = Action("pay")


@dataclass(slots=True, eq=False, kw_only=True)
class DepositAsked(Question):
    price: Text | None
    stakes: Text | None
    roll: Roll


def offers(state: GameState) -> list[Action]:
    """A question of read_person has the id of the action that won it as its target."""
    actions = _questions_on_offer(state) if state.conversations else []
    in_fight = state.table.fight is not None
    ready = [who for who in state.table.team if who.able and not (in_fight and who.turn.over)]
    for action in state.scene.actions.values():
        if action.once and action.key in state.done:
            continue
        condition = action.condition
        if condition and not condition.asks_actor and not condition.test(state):
            continue
        for who in ready:
            if _may_take(state, action, who):
                actions.append(_offer(action.id, who.id))
                if action.each:
                    break
    return actions


@lru_cache(maxsize=4096)
def _offer(action_id: str, who: str) -> Action:
    """Looking one up is several times quicker than making it."""
    return Action(action_id, who, authored=True)


def _may_take(state: GameState, action: SceneAction, who: Character) -> bool:
    if who.id not in action.by if action.by else who.civilian:
        return False
    if action.uses_item or action.uses_tag:
        tool = _tool(action, who)
        if tool is None or not state.table.usable(tool):
            return False
    condition = action.condition
    return condition is None or not condition.asks_actor or state.holds(condition, who)


def _tool(action: SceneAction, who: Character) -> Item | None:
    for item in who.items:
        named = item.id == action.uses_item or action.uses_tag in item.kind.tags
        if named and item.working and not who.hands_busy:
            return item
    return None


def locked(state: GameState) -> list[SceneAction]:
    """Actions to show disabled, with their reason."""
    offered = {action.id for action in offers(state) if action.target is None}
    return [
        action
        for action in state.scene.actions.values()
        if action.locked
        and action.id not in offered
        and not (action.once and action.key in state.done)
    ]


def _questions_on_offer(state: GameState) -> list[Action]:
    return [
        Action(question, talk.reader, talk.action, authored=True)
        for talk in state.conversations
        if talk.scene == state.scene.id and talk.chances and _is_with_team(state, talk.reader)
        for question in _answers_of(state, talk)
        if question not in talk.asked
    ]


def _is_with_team(state: GameState, who: str) -> bool:
    return any(one.id == who and one.able for one in state.table.team)


def _answers_of(state: GameState, talk: Conversation) -> dict[str, Answer]:
    action = state.scene.actions.get(talk.action)
    return action.roll.answers if action and action.roll else {}


def rollers(state: GameState, action: SceneAction, who: Character) -> list[Character]:
    if not action.each:
        return [who]
    return [one for one in state.table.team if one.able and _may_take(state, action, one)]


def attempt_for(state: GameState, action: SceneAction, who: Character) -> Attempt | None:
    roll = action.roll
    if roll is None:
        return None
    extra: tuple[Modifier, ...] = ()
    for bonus in roll.bonuses:
        if bonus.amount and state.holds(bonus.condition, who):
            extra += (Modifier(bonus.name or N_("circumstances"), bonus.amount),)
    edge = None
    if who.edges:
        # Knowing the best way through a fight helps with the author's ways out of it too.
        knows_way = roll.move is ACT_UNDER_FIRE and Edge(STEP) in who.edges
        edge = Edge(STEP if knows_way else action.id)
    return Attempt(who, roll.move, roll.stat, extra, _tool(action, who), edge)


def take(state: GameState, chosen: Action) -> Steps[None]:
    table = state.table
    who = state.actor = table.character(chosen.by)
    if chosen.target is not None:
        yield from _ask_in_conversation(state, chosen)
        return
    action = state.scene.actions[chosen.id]
    table.events.append(Chose(who, action, action.label.values(state)))
    if (yield from begin_turn(table, who)):
        for roller in rollers(state, action, who):
            if roller.able and roller in table.team:
                state.actor = roller
                yield from _play(state, action, roller)
        state.done.add(action.key)
    yield from end_turn(table, who)


def _play(state: GameState, action: SceneAction, who: Character) -> Steps[None]:
    tool = _tool(action, who) if who.items else None
    band = None
    roll, attempt = action.roll, attempt_for(state, action, who)
    if roll is None or attempt is None:
        yield from run(state, action.outcome)
    else:
        band = yield from roll_move(state.table, attempt)
        state.learning = roll.move is GATHER_INFORMATION and band is not Band.MISS
        yield from run(state, roll.bands[band])
        state.learning = False
        if roll.answers and band is not Band.MISS:
            yield from _read(state, action, roll, band)
        if roll.paid is not None and band is Band.PARTIAL:
            answer = yield DepositAsked(
                Ask.DEPOSIT, [PAY, DECLINE], who, price=roll.price, stakes=action.stakes, roll=roll
            )
            yield from run(state, roll.paid if answer == PAY else roll.declined)
    if tool:
        yield from use(state.table, who, tool, band)


def _read(state: GameState, action: SceneAction, roll: Roll, band: Band) -> Steps[None]:
    who = state.actor
    if roll.move is not READ_PERSON:
        yield from ask_questions(
            who, band, roll.answers, lambda question: _answer(state, roll.answers[question])
        )
        return
    chances = min(QUESTIONS_EARNED[band], len(roll.answers))
    talk = Conversation(state.scene.id, action.id, who.id, chances)
    # Reading the same person again starts afresh.
    same = (talk.scene, talk.action, talk.reader)
    others = [one for one in state.conversations if (one.scene, one.action, one.reader) != same]
    state.conversations = [*others, talk]
    state.table.events.append(ChancesGained(who, chances))


def _ask_in_conversation(state: GameState, chosen: Action) -> Steps[None]:
    wanted = (state.scene.id, chosen.target, chosen.by)
    talk = next(one for one in state.conversations if (one.scene, one.action, one.reader) == wanted)
    talk.chances -= 1
    talk.asked.append(chosen.id)
    yield from _answer(state, _answers_of(state, talk)[chosen.id])


def _answer(state: GameState, answer: Answer) -> Steps[None]:
    who = state.actor
    state.table.events.append(Asked(who, answer.question))
    state.learning = True
    yield from run(state, answer.outcome)
    state.learning = False
    if answer.helps:
        who.edges.update(Edge(action_id) for action_id in answer.helps)
        state.table.events.append(EdgeGained(who, answer.helps))
