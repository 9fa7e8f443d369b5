"""What follows any action, until the player has something to decide."""

from tftd.engine.mission.model import WIPED_OUT, Scene
from tftd.engine.play.effects import run
from tftd.engine.play.events import Ended, SceneEntered, Stuck
from tftd.engine.play.fights import muster
from tftd.engine.play.machine import cross, redirect
from tftd.engine.play.state import GameState
from tftd.engine.play.upkeep import count_visit, run_triggers
from tftd.engine.rules import turns
from tftd.engine.rules.healing import rescue
from tftd.engine.rules.questions import Steps
from tftd.engine.rules.scenes import check_blackout
from tftd.engine.rules.wounds import die

# Scene changes in a row with no choice between, beyond one for each scene of the mission.
MOST_HOPS = 1000
EVENTS_KEPT_OF_A_LOOP = 20


def settle(state: GameState, arriving: str | None = None) -> Steps[None]:
    table, mission = state.table, state.mission
    trail: list[str] = []
    while True:
        if arriving is None:
            if table.fight or mission.triggers:
                yield from _play_on(state)
            if not state.pass_the_lead():
                arriving = redirect(state, WIPED_OUT)
            elif state.destination is None:
                return
            else:
                arriving = yield from cross(state)

        if arriving in mission.endings:
            yield from finish(state, arriving)
            return
        # Each answer of the player's starts a new list of events, and is no part of a loop.
        if len(table.events) < len(trail):
            trail.clear()
        trail.append(arriving)
        if len(trail) > MOST_HOPS + len(mission.scenes):
            _give_up(state, trail)
            return
        arriving = yield from _enter(state, mission.scenes[arriving])


def _play_on(state: GameState) -> Steps[None]:
    """Wins, `when` entries and the turn of the round, for as long as any is due."""
    table = state.table
    while state.pass_the_lead():
        if table.fight and turns.is_won(table):
            state.won.add(state.scene.id)
            yield from turns.win_fight(table)
            # An action that ends the fight and leads on has told its own story.
            if state.pass_the_lead() and state.destination is None and state.scene.fight:
                yield from run(state, state.scene.fight.won)
        elif (yield from run_triggers(state)):
            continue
        elif state.destination or not table.fight or not (yield from turns.turn_over(table)):
            return


def _enter(state: GameState, scene: Scene) -> Steps[str | None]:
    """Gives the next place at once if `enter` redirects."""
    table = state.table
    state.scene, state.destination = scene, None
    table.dark, table.calm = scene.dark, scene.fight is None
    table.events.append(SceneEntered(scene))
    state.pass_the_lead()
    yield from run(state, scene.text)
    if scene.enter:
        yield from run(state, scene.enter)
        if state.destination:
            if table.fight:
                turns.close_fight(table)
                yield from rescue(table)
            count_visit(state)
            return redirect(state, WIPED_OUT if table.wiped_out else state.destination)
    for who in table.team:
        if who.blackouts and who.able and not scene.passage:
            yield from check_blackout(table, who)
    if scene.fight:
        muster(state)
    return None


def finish(state: GameState, ending_id: str) -> Steps[None]:
    table = state.table
    if table.fight:
        turns.close_fight(table)
    for who in table.team:
        if who.dying:
            die(table, who)
    state.pass_the_lead()
    state.destination = None
    state.scene_ending = state.learning = False
    state.ending = state.mission.endings[ending_id]
    table.events.append(Ended(state.ending))
    yield from run(state, state.ending.text)


def _give_up(state: GameState, trail: list[str]) -> None:
    state.destination = None
    state.loop = tuple(dict.fromkeys(trail[-MOST_HOPS // 2 :]))
    del state.table.events[EVENTS_KEPT_OF_A_LOOP:]
    state.table.events.append(Stuck(state.scene, state.loop))
