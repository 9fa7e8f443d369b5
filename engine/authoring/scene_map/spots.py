"""A mission's scenes and endings, and the ways between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tftd.engine.language import _
from tftd.engine.mission.effects import Outcome
from tftd.engine.mission.model import ABORTED, WIPED_OUT, Mission, Result, Scene, SceneAction
from tftd.engine.narration.narrator import Narrator
from tftd.engine.narration.terms import RESULT_NAMES
from tftd.engine.rules.moves import Band

ANYWHERE = "*"
"""Stands for any scene, as the source of a `goto` in `when`, `every_scene` or `noise`."""


@dataclass(slots=True)
class Spot:
    """A scene, an ending, or ANYWHERE."""

    id: str
    title: str
    notes: list[str] = field(default_factory=list)
    result: Result | None = None
    ways: dict[str, list[str]] = field(default_factory=dict)
    """Each spot that it leads to, and by what."""


def scene_map(mission: Mission) -> list[Spot]:
    """The start first and the endings last, with as many ways as can be leading forward."""
    translate = Narrator(mission).translate
    spots = {
        scene.id: Spot(
            scene.id,
            translate(scene.title),
            _notes(mission, scene),
            ways=_ways(mission, _sources(mission, scene)),
        )
        for scene in mission.scenes.values()
    }
    if roaming := _ways(mission, _roaming(mission)):
        spots[ANYWHERE] = Spot(ANYWHERE, _("From any scene"), ways=roaming)
    ordered = _in_story_order(spots, [mission.start, ANYWHERE, *mission.scenes])
    led_to = {target for spot in ordered for target in spot.ways}
    for ending in mission.endings.values():
        if ending.id in led_to or ending.id not in (WIPED_OUT, ABORTED):
            notes = [_(RESULT_NAMES[ending.result])]
            ordered.append(Spot(ending.id, translate(ending.title), notes, ending.result))
    return ordered


def _notes(mission: Mission, scene: Scene) -> list[str]:
    """In the format's own words, as the author wrote them."""
    holds = {
        "start": scene.id == mission.start,
        "fight": scene.fight is not None,
        "passage": scene.passage,
        "dark": scene.dark,
        "cold": scene.cold,
    }
    return [word for word, true in holds.items() if true]


def _ways(mission: Mission, sources: Iterator[tuple[str, Outcome]]) -> dict[str, list[str]]:
    ways: dict[str, list[str]] = {}
    for cause, outcome in sources:
        for target in mission.targets(outcome):
            if cause not in ways.setdefault(target, []):
                ways[target].append(cause)
    return ways


def _sources(mission: Mission, scene: Scene) -> Iterator[tuple[str, Outcome]]:
    yield "enter", scene.enter
    for action in scene.actions.values():
        yield from _action_sources(mission, action)
    if scene.fight:
        yield "won", scene.fight.won
        yield from (("on_alarm", enemy.on_alarm or ()) for enemy in scene.fight.enemies)


def _action_sources(mission: Mission, action: SceneAction) -> Iterator[tuple[str, Outcome]]:
    """A roll's band is named only where the bands lead to different places."""
    roll = action.roll
    if roll is None:
        yield action.id, action.outcome
        return
    answers = tuple(effect for answer in roll.answers.values() for effect in answer.outcome)
    full = roll.bands[Band.FULL] + answers
    partial = roll.bands[Band.PARTIAL] + answers + (roll.paid or ()) + roll.declined
    bands = {"10+": full, "7-9": partial, "6-": roll.bands[Band.MISS]}
    targets = [set(mission.targets(outcome)) for outcome in bands.values()]
    if targets[0] == targets[1] == targets[2]:
        yield action.id, full
        return
    if targets[0] == targets[1]:
        bands = {"7+": full, "6-": bands["6-"]}
    yield from ((f"{action.id} {band}", outcome) for band, outcome in bands.items())


def _roaming(mission: Mission) -> Iterator[tuple[str, Outcome]]:
    yield from (("every_scene", mission.every_scene), ("noise", mission.noise))
    yield from ((f"when {trigger.id}", trigger.outcome) for trigger in mission.triggers)
    spawned = (enemy for enemy in mission.placements.values() if enemy.scene is None)
    yield from (("on_alarm", enemy.on_alarm or ()) for enemy in spawned)


def _in_story_order(spots: dict[str, Spot], roots: list[str]) -> list[Spot]:
    """Depth first, each spot before all that it alone leads to."""
    ordered: list[Spot] = []
    unseen = dict(spots)
    for root in roots:
        if root not in unseen:
            continue
        finished, trail = [], [unseen.pop(root)]
        while trail:
            ahead = next((one for one in reversed(trail[-1].ways) if one in unseen), None)
            if ahead is None:
                finished.append(trail.pop())
            else:
                trail.append(unseen.pop(ahead))
        ordered += reversed(finished)
    return ordered
