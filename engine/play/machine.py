"""The scene machine: scenes and endings are its states, and every `goto` is a transition.

A transition's `prepare` callback is the one place that starts the end of a scene. A callback
cannot pause, so while that work waits on a question, a condition vetoes the transition, and the
answer triggers it again. The work itself is made once, so nobody bleeds twice.
"""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from transitions import EventData, Machine, Transition

from tftd.engine.mission.model import ABORTED, WIPED_OUT, Mission
from tftd.engine.play.state import GameState
from tftd.engine.play.upkeep import close_scene
from tftd.engine.rules.questions import Action, Question, Steps, advance

_GOTO = "goto "
_REDIRECT = "redirect "

_machines: WeakKeyDictionary[Mission, Machine] = WeakKeyDictionary()


@dataclass(slots=True)
class _Crossing:
    """The machine's model for one change of scene."""

    state: str
    game: GameState
    target: str | None = None
    work: Steps[None] | None = None
    question: Question | None = None
    answer: Action | None = None


class _Goto(Transition):
    """A transition with only the hooks that scenes use.

    The stock one also walks five lists of callbacks that are empty here, and logs each of them,
    which was a fifth of all the time spent in play.
    """

    def execute(self, event_data: EventData) -> bool:
        crossing = event_data.model
        assert isinstance(crossing, _Crossing) and isinstance(self.dest, str)
        for callback in self.prepare:
            assert callable(callback)
            callback(crossing)
        for condition in self.conditions:
            if not condition.check(event_data):
                return False
        crossing.state = self.dest
        return True


class _SceneMachine(Machine):
    transition_cls = _Goto


def _end_scene(crossing: _Crossing) -> None:
    if crossing.work is None:
        crossing.work = close_scene(crossing.game)
    crossing.question = advance(crossing.work, crossing.answer)
    crossing.answer = None


def _way_is_clear(crossing: _Crossing) -> bool:
    """No question is open, and the scene's end has not sent the team somewhere else."""
    return crossing.question is None and crossing.target == crossing.game.destination


def machine_of(mission: Mission) -> Machine:
    if mission not in _machines:
        _machines[mission] = _build(mission)
    return _machines[mission]


def _build(mission: Mission) -> Machine:
    states = [*mission.scenes, *mission.endings]
    machine = _SceneMachine(
        model=None, states=states, initial=mission.start, auto_transitions=False
    )
    anywhere = [*mission.targets(*mission.roaming_outcomes()), WIPED_OUT]
    for scene in mission.scenes.values():
        for target in dict.fromkeys([*mission.targets(*scene.outcomes()), *anywhere]):
            machine.add_transition(
                _GOTO + target, scene.id, target, prepare=_end_scene, conditions=_way_is_clear
            )
        for target in dict.fromkeys([*mission.targets(scene.enter), *anywhere, ABORTED]):
            machine.add_transition(_REDIRECT + target, scene.id, target)
    return machine


def cross(game: GameState) -> Steps[str]:
    """End the scene and go to the destination; gives the state that the machine arrived in."""
    events = machine_of(game.mission).events
    crossing = _Crossing(game.scene.id, game)
    while True:
        crossing.target = game.destination
        if events[f"{_GOTO}{crossing.target}"].trigger(crossing, crossing):
            return crossing.state
        if crossing.question:
            crossing.answer = yield crossing.question


def redirect(game: GameState, target: str) -> str:
    """Go on with no scene ending."""
    crossing = _Crossing(game.scene.id, game)
    machine_of(game.mission).events[_REDIRECT + target].trigger(crossing)
    return crossing.state
