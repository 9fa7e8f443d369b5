"""The mistakes that show on a mission's map, with no search."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from tftd.engine.authoring.checking.graphs import reached, rings
from tftd.engine.authoring.checking.survey import Survey, after_the_fight, listed
from tftd.engine.language import _
from tftd.engine.mission import effects as fx
from tftd.engine.mission import expressions as ex
from tftd.engine.mission.findings import Code, Report
from tftd.engine.mission.model import ABORTED, WIPED_OUT, Mission, Scene, SceneAction
from tftd.engine.mission.nodes import Place
from tftd.engine.rules.moves import Band

# Stand-ins on the map for the outcomes that belong to no one scene. No id has a space.
_ANY_TIME = "any time"
_SCENE_END = "scene end"
_ONLY_TELLING = (fx.Say, fx.Group, fx.Run, fx.Choose, fx.RollTable)


class Outline:
    """Where each scene could lead if every condition could go either way."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        mission = self.mission = survey.mission
        self.own = {one.id: survey.targets(*one.outcomes()) for one in mission.scenes.values()}
        self.ways: dict[str, list[str]] = {ending: [] for ending in mission.endings}
        roaming = [one for one in mission.roaming_outcomes() if one is not mission.every_scene]
        self.ways[_ANY_TIME] = survey.targets(*roaming)
        self.ways[_SCENE_END] = survey.targets(mission.every_scene)
        for scene in mission.scenes.values():
            self.ways[scene.id] = self._ways_from(scene)
        self.reachable = reached([mission.start], self.ways.__getitem__)
        self.traps: set[str] = set()
        """Scenes already reported as leading to no ending."""

    def _ways_from(self, scene: Scene) -> list[str]:
        ways = list(self.own[scene.id])
        if self.ways[_ANY_TIME] and (ways or not self._is_still(scene)):
            ways.append(_ANY_TIME)
        if ways and self.ways[_SCENE_END] and not scene.passage:
            ways.append(_SCENE_END)
        return ways

    def _is_still(self, scene: Scene) -> bool:
        """Whether nothing in the scene, or about coming to it, could set off a `when`."""
        if scene.actions or scene.fight or scene.id in self._arrived_at_unsettled:
            return False
        telling = all(isinstance(one, _ONLY_TELLING) for one in self.survey.effects(scene.enter))
        return telling and ex.Now("scene") not in self.survey.readers

    @cached_property
    def _arrived_at_unsettled(self) -> set[str]:
        """No `when` is asked on the way into these."""
        enters = (scene.enter for scene in self.mission.scenes.values())
        return {self.mission.start, *self.survey.targets(*enters)}

    def check(self, report: Report) -> None:
        self._find_unreachable(report)
        self._find_loops(report)
        self._find_traps(report)
        _find_idle_spawns(self.survey, report)
        for scene in self.mission.scenes.values():
            for action in scene.actions.values():
                if _is_free_retry(self.survey, scene, action):
                    message = _("A miss on '{name}' is only text: the player just rolls again.")
                    fix = _("Give 6- a cost or a goto, or add 'once: true'.")
                    report.warning(
                        Code.FREE_RETRY, action.place, message.format(name=action.id), fix
                    )

    def _find_unreachable(self, report: Report) -> None:
        unreachable = self.ways.keys() - self.reachable
        for first, others in self.parts(unreachable - {WIPED_OUT, ABORTED, _ANY_TIME, _SCENE_END}):
            message = _("Nothing leads to '{name}' from the start.").format(name=first)
            fix = _("Add 'goto: {name}' to an action, or delete it.").format(name=first)
            place = place_of(self.mission, first)
            report.warning(Code.UNREACHABLE, place, with_cut_off(message, others), fix)

    def parts(self, names: set[str]) -> Iterator[tuple[str, list[str]]]:
        """Groups these scenes and endings: the first of each part, and those it leads to."""
        left = set(names)
        order = {name: index for index, name in enumerate([*self.own, *self.mission.endings])}

        def onward(name: str) -> list[str]:
            return [way for way in self.ways[name] if way in left]

        for ring in rings(sorted(names, key=order.__getitem__), onward):
            first = min(ring, key=order.__getitem__)
            if first in left:
                behind = reached([first], onward)
                left -= behind
                yield first, sorted(behind - {first}, key=order.__getitem__)

    def _find_loops(self, report: Report) -> None:
        redirects: dict[str, list[str]] = {}
        for scene in self.mission.scenes.values():
            if any(isinstance(effect, fx.Goto | fx.Run) for effect in scene.enter):
                ways = self._forced_ways(scene.enter)
                if ways:
                    redirects[scene.id] = ways
        for ring in rings(redirects, lambda name: redirects.get(name, ())):
            members = set(ring)
            if all(name in redirects and members.issuperset(redirects[name]) for name in ring):
                self.traps |= members
                report_loop(report, self.mission, ring)

    def _forced_ways(self, enter: fx.Outcome) -> list[str]:
        """Where `enter` may lead, if it always redirects and never asks."""
        if any(isinstance(effect, fx.Choose) for effect in self.survey.effects(enter)):
            return []
        certain = list(enter)
        for effect in certain:
            if isinstance(effect, fx.Goto):
                return self.survey.targets(enter)
            if isinstance(effect, fx.Run):
                certain += self.mission.outcomes[effect.name]
        return []

    def _find_traps(self, report: Report) -> None:
        scenes = self.mission.scenes
        for ring in rings(scenes, self.ways.__getitem__):
            members = set(ring)
            inside = [name for name in ring if name in scenes]
            closed = all(members.issuperset(self.ways[name]) for name in ring)
            if not inside or not closed or not members.isdisjoint(self.traps):
                continue
            self.traps.update(inside)
            first = scenes[inside[0]]
            if len(inside) == 1:
                message = _("The scene '{name}' has no way out.").format(name=first.id)
                report.error(Code.DEAD_END, first.place, message, way_out_fix(first))
            else:
                message = _("No ending can be reached from these scenes: {names}.")
                fix = _("Give one of them a goto that leads out, or to an ending.")
                report.error(Code.NO_ENDING, first.place, message.format(names=listed(inside)), fix)


def way_out_fix(scene: Scene) -> str:
    """For a scene with no goto of its own."""
    if scene.fight:
        return _("Say where the fight leads: under 'fight', add 'won: {goto: ...}'.")
    return _("Add an action with a goto. If the story stops here, make it an ending.")


def place_of(mission: Mission, name: str) -> Place:
    return (mission.scenes.get(name) or mission.endings[name]).place


def with_cut_off(message: str, names: list[str]) -> str:
    if not names:
        return message
    return message + " " + _("So nobody reaches: {names}.").format(names=listed(names))


def report_loop(report: Report, mission: Mission, names: list[str]) -> None:
    message = _("The team is sent round for ever, with no choice, through: {names}.")
    fix = _("Put one of these gotos on an action, or under an 'if' that stops being true.")
    place = mission.scenes[names[0]].place
    report.error(Code.ENDLESS_LOOP, place, message.format(names=listed(names)), fix)


def find_never_set(survey: Survey, report: Report, cut_off: Mapping[str, list[str]]) -> None:
    for name in survey.mission.variables:
        reader = survey.readers.get(ex.Var(name))
        if reader and survey.never_set(name):
            message = _("This asks about '{name}', but nothing ever changes it.").format(name=name)
            fix = _("Change it somewhere with 'set' or 'add', or take it out of the condition.")
            report.warning(
                Code.NEVER_SET, reader.place, with_cut_off(message, cut_off.get(name, [])), fix
            )


def _find_idle_spawns(survey: Survey, report: Report) -> None:
    if not survey.all(fx.Spawn):
        return
    mission = survey.mission
    anywhere = set(survey.effects(*mission.roaming_outcomes()))
    fights = [scene for scene in mission.scenes.values() if scene.fight]
    run, useful = set(anywhere), anywhere if fights else set()
    for scene in mission.scenes.values():
        won = scene.fight.won if scene.fight else None
        for outcome in scene.outcomes():
            for effect in survey.effects(outcome):
                if isinstance(effect, fx.Spawn):
                    run.add(effect)
                    home = mission.placements[effect.enemy].scene or scene.id
                    if home != scene.id or (scene.fight and outcome is not won):
                        useful.add(effect)
    for spawn in survey.all(fx.Spawn):
        if spawn in run and spawn not in useful:
            report_idle_spawn(report, spawn)


def report_idle_spawn(report: Report, spawn: fx.Spawn) -> None:
    message = _("'{name}' can never join a fight: here there is none, or it is already won.")
    fix = _("Spawn it in a scene that has a 'fight', before that fight is won.")
    report.warning(Code.IDLE_SPAWN, spawn.place, message.format(name=spawn.enemy), fix)


def _is_free_retry(survey: Survey, scene: Scene, action: SceneAction) -> bool:
    if action.roll is None or action.once:
        return False
    if not all(
        isinstance(one, _ONLY_TELLING) for one in survey.effects(action.roll.bands[Band.MISS])
    ):
        return False
    # In a fight a miss costs a turn, and a tool may be used up or heard.
    if scene.fight and not after_the_fight(action.condition, scene):
        return False
    if any(kind.is_loud or survey.wears_out(kind) for kind in survey.tools(action)):
        return False
    watchers = [action.condition, *(trigger.condition for trigger in survey.mission.triggers)]
    parts = (part for watcher in watchers if watcher for part in ex.walk(watcher.tree))
    return not any(isinstance(part, ex.Done) and action.key in part.keys for part in parts)
