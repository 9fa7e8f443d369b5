"""What happens by itself: the end of a scene, and the mission's `when` entries."""

from tftd.engine.mission.model import WIPED_OUT
from tftd.engine.play.effects import run
from tftd.engine.play.state import GameState
from tftd.engine.rules.healing import rescue
from tftd.engine.rules.questions import Steps
from tftd.engine.rules.scenes import end_scene
from tftd.engine.rules.turns import close_fight


def close_scene(state: GameState) -> Steps[None]:
    """The end of a scene, in the rulebook's order."""
    scene, table, mission = state.scene, state.table, state.mission
    state.scene_ending = True
    if table.fight:
        close_fight(table)
    if scene.exit:
        yield from run(state, scene.exit)
    if scene.passage:
        yield from rescue(table)
    else:
        if mission.every_scene:
            yield from run(state, mission.every_scene)
        yield from end_scene(table, scene.cold)
        state.conversations.clear()
    count_visit(state)

    if mission.triggers and state.destination in mission.scenes and state.pass_the_lead():
        yield from run_triggers(state)
        yield from rescue(table)
    state.scene_ending = False
    if table.wiped_out:
        state.destination = WIPED_OUT


def count_visit(state: GameState) -> None:
    state.visits[state.scene.id] = state.visits.get(state.scene.id, 0) + 1


def run_triggers(state: GameState) -> Steps[bool]:
    """Run each `when` that has come true, and any that it makes true. Gives whether one ran."""
    before = len(state.fired)
    while not state.table.wiped_out:
        waiting = (one for one in state.mission.triggers if one.id not in state.fired)
        due = next((trigger for trigger in waiting if trigger.condition.test(state)), None)
        if due is None:
            break
        state.fired.add(due.id)
        yield from run(state, due.outcome)
    return len(state.fired) > before
