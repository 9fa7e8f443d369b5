"""The mission in the game master's chair: it answers when the rules call."""

from tftd.engine.play.effects import run
from tftd.engine.play.fights import reinforce
from tftd.engine.play.state import GameState
from tftd.engine.rules.people import Character, Enemy
from tftd.engine.rules.questions import Steps
from tftd.engine.rules.table import Host
from tftd.engine.rules.talents import Talent


class MissionHost(Host):
    def __init__(self, state: GameState) -> None:
        self.state = state

    def allows(self, talent: Talent, owner: Character) -> bool:
        move = self.state.mission.class_moves.get(talent.id)
        return move is not None and self.state.holds(move.condition, owner)

    def perform(self, talent: Talent, owner: Character) -> Steps[None]:
        state = self.state
        acting, state.actor = state.actor, owner
        yield from run(state, state.mission.class_moves[talent.id].outcome)
        state.actor = acting

    def noise(self) -> Steps[None]:
        return run(self.state, self.state.mission.noise)

    def alarm(self, enemy: Enemy) -> Steps[None]:
        outcome = self.state.mission.placements[enemy.id].on_alarm
        return self.noise() if outcome is None else run(self.state, outcome)

    def reinforce(self) -> None:
        reinforce(self.state)

    def leaving(self) -> bool:
        return self.state.destination is not None
