"""tftd test: run play files."""

import argparse
from pathlib import Path

from tftd.engine.authoring.play_files.runner import run_play_file
from tftd.engine.language import _
from tftd.engine.mission.files import is_play_file
from tftd.engine.mission.findings import describe
from tftd.ui.cli.output import FINE, PROBLEM, Refusal, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar=_("PATH"), help=_("a play file, or a folder of them")
    )


def run(args: argparse.Namespace) -> int:
    paths = [path for given in args.paths for path in _play_files(given)]
    failed = 0
    for path in paths:
        findings = run_play_file(path)
        failed += bool(findings)
        say((_("FAIL {path}") if findings else _("ok   {path}")).format(path=path))
        for finding in findings:
            say(describe(finding))
    say(_("{passed} passed, {failed} failed").format(passed=len(paths) - failed, failed=failed))
    return PROBLEM if failed else FINE


def _play_files(given: Path) -> list[Path]:
    if not given.is_dir():
        return [given]
    found = (path for path in given.rglob("*") if is_play_file(path))
    # Hidden files and folders are an editor's, or a virtual environment's.
    paths = sorted(
        path
        for path in found
        if not any(part.startswith(".") for part in path.relative_to(given).parts)
    )
    if not paths:
        raise Refusal(_("There are no *.play.yaml files in {path}.").format(path=given))
    return paths
