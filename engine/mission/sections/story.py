"""The sections that hold for the whole story: named outcomes, `when`, objectives and renames."""

from tftd.engine.language import _
from tftd.engine.mission import effects as fx
from tftd.engine.mission import shapes
from tftd.engine.mission.effects import Outcome
from tftd.engine.mission.findings import Code
from tftd.engine.mission.ids import as_id
from tftd.engine.mission.model import Objective, Trigger
from tftd.engine.mission.sections.builder import Builder, Section
from tftd.engine.mission.sections.outcomes import read_effects, read_outcome

MOST_EFFECTS = 10_000
DEEPEST_RUN = 40


def read_named_outcomes(builder: Builder, section: Section) -> None:
    for name, (_key, node) in section.items():
        builder.mission.outcomes[name] = read_outcome(builder, node)
    gauge = _RunGauge(builder)
    for name, (key, _node) in section.items():
        size, depth = gauge.of_named(name, 0)
        if size > MOST_EFFECTS or depth > DEEPEST_RUN:
            message = _("A named outcome can expand to {size} effects, nested {depth} deep.")
            message = message.format(size=MOST_EFFECTS, depth=DEEPEST_RUN)
            builder.report.error(Code.LIMIT, key, message, _("Use scenes for the longer parts."))
            return


class _RunGauge:
    """How many effects a named outcome expands to and how deep, and whether it runs itself."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.measured: dict[str, tuple[int, int]] = {}
        self.open: set[str] = set()

    def of_named(self, name: str, level: int) -> tuple[int, int]:
        if name not in self.measured:
            self.open.add(name)
            self.measured[name] = self.of(self.builder.mission.outcomes[name], level)
            self.open.discard(name)
        return self.measured[name]

    def of(self, outcome: Outcome, level: int) -> tuple[int, int]:
        if level > DEEPEST_RUN:
            return 0, 1
        size, deepest = len(outcome), 0
        for effect in outcome:
            inner = [self.of(branch, level + 1) for branch in fx.branches(effect)]
            if isinstance(effect, fx.Run) and effect.name in self.open:
                message = _("The outcome '{name}' ends up running itself.").format(name=effect.name)
                fix = _("To repeat something, offer it as a scene's action.")
                self.builder.report.error(Code.RUN_LOOP, effect.place, message, fix)
            elif isinstance(effect, fx.Run):
                inner.append(self.of_named(effect.name, level + 1))
            for inner_size, inner_depth in inner:
                size += inner_size
                deepest = max(deepest, inner_depth)
        return size, deepest + 1


def read_triggers(builder: Builder, section: Section) -> None:
    triggers = []
    for trigger_id, (key, node) in section.items():
        fields = builder.fields(node, shapes.TRIGGER, key)
        outcome = read_effects(builder, fields, own_if=False)
        if condition := builder.condition(fields.get("if")):
            triggers.append(Trigger(trigger_id, key, condition, outcome))
    builder.mission.triggers = tuple(triggers)


def read_objectives(builder: Builder, section: Section) -> None:
    objectives = []
    for objective_id, (key, node) in section.items():
        fields = builder.fields(node, shapes.OBJECTIVE, key)
        label, shown = builder.text(fields.get("label", key)), builder.condition(fields.get("if"))
        if done := builder.condition(fields.get("done")):
            objectives.append(Objective(objective_id, label, done, shown))
    builder.mission.objectives = tuple(objectives)


def read_renames(builder: Builder, section: Section) -> None:
    for old, (_key, node) in section.items():
        builder.mission.renamed[old] = as_id(builder.scalar(node))
