"""Everything that `tftd check` finds in one mission."""

from dataclasses import dataclass, field
from pathlib import Path

from tftd.engine.authoring.checking.outline import Outline
from tftd.engine.authoring.checking.survey import Survey
from tftd.engine.mission.findings import Finding, Report, Severity
from tftd.engine.mission.loader import no_collection, read_mission
from tftd.engine.mission.model import Mission


@dataclass(slots=True)
class Verdict:
    path: Path
    findings: list[Finding] = field(default_factory=list)
    mission: Mission | None = None
    """None if it has errors that keep it from loading."""
    searched: bool = False
    complete: bool = False
    states: int = 0
    plays: dict[str, str] = field(default_factory=dict)
    """For each soft-lock that a real game ran into: its scene's id, to a play file's text."""

    def count(self, severity: Severity) -> int:
        return sum(finding.severity is severity for finding in self.findings)

    def passes(self, strict: bool = False) -> bool:
        return not (self.findings if strict else self.count(Severity.ERROR))


def check_mission(path: Path, states: int | None = None) -> Verdict:
    """`states` bounds the search: 0 for none, None for as far as a fixed effort goes."""
    report = Report()
    with no_collection():
        mission = read_mission(path, report)
        if mission is None:
            return Verdict(path, report.findings)
        return check_loaded(mission, states, report)


def check_loaded(
    mission: Mission, states: int | None = None, report: Report | None = None
) -> Verdict:
    report = Report() if report is None else report
    verdict = Verdict(mission.path, mission=mission)
    outline = Outline(Survey(mission))
    outline.check(report)
    verdict.findings = report.findings
    return verdict
