"""The careful bot's map of a mission: what each action and option is likely to be worth."""

import gc
from dataclasses import dataclass
from functools import lru_cache

from tftd.engine.authoring.bots.charting import Charter, SceneChart
from tftd.engine.authoring.bots.facts import Fact, Facts, Ranges
from tftd.engine.authoring.bots.flowchart import (
    Solver,
    Step,
    TooLarge,
    mark_live_facts,
)
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.model import (
    Mission,
)
from tftd.engine.play.state import GameState

MOST_POINTS = 1_000_000
"""Past this, the plan follows fewer facts."""
_POINTS_A_SCENE = 100
_MOST_POINTS_KEPT = 3_000_000


@dataclass(slots=True)
class Plan:
    facts: Facts
    scenes: dict[str, SceneChart]
    solver: Solver

    def worth(self, step: Step, state: GameState) -> float:
        return self.solver.worth(step, self.facts.observe(state, step.live))


def plan_of(mission: Mission) -> Plan:
    # A plan grows as games lead it to new ground. A fresh one gives the very same answers.
    if _kept_plan(mission).solver.size > _MOST_POINTS_KEPT:
        _kept_plan.cache_clear()
    return _kept_plan(mission)


@lru_cache(maxsize=16)
def _kept_plan(mission: Mission) -> Plan:
    # Very many small objects are made and few are garbage, so collecting only costs time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _make_plan(mission)
    finally:
        if collecting:
            gc.enable()


def _make_plan(mission: Mission) -> Plan:
    ranges, ignored = Ranges(mission), set[Fact]()
    with_objectives = bool(mission.objectives)
    allowed = MOST_POINTS
    while True:
        charter = _chart(mission, ranges, ignored, with_objectives)
        followed = list(charter.facts.slots)
        mark_live_facts(step for scene in charter.scenes.values() for step in scene.entries())
        plan = Plan(charter.facts, charter.scenes, Solver(floor=-200.0 - len(mission.scenes)))
        most = allowed + _POINTS_A_SCENE * len(mission.scenes) if followed else None
        try:
            start = plan.facts.observe(plan.facts.start)
            plan.solver.worth(plan.scenes[mission.start].arrival, start, most)
        except TooLarge:
            if not with_objectives:
                # Facts were found from the endings backward, so the last matter least.
                followed.sort(key=lambda fact: isinstance(fact, ex.Done | ex.Visits))
                ignored.update(followed[len(followed) * 3 // 4 :])
            with_objectives = False
            # Each try is given less, so that all of them together stay quick.
            allowed = allowed * 2 // 3
        else:
            return plan
        # A failed try is hundreds of megabytes, in rings that only the collector can free.
        del charter, plan
        gc.collect()


def _chart(mission: Mission, ranges: Ranges, ignored: set[Fact], objectives: bool) -> Charter:
    """Follow the facts that decide where the story goes, then those that decide these, and on."""
    followed: list[Fact] = []
    while True:
        charter = Charter(mission, Facts(mission, ranges, followed), objectives)
        known = ignored.union(followed)
        new = [fact for fact in charter.wanted if fact not in known]
        if not new:
            return charter
        followed += new
