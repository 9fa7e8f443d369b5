"""Measure tftd beside inkjs on the same story: python tests/bench/speed.py

Needs Node.js, and a Unix system for the children's CPU time and memory. Installs inkjs with npm
into a temporary folder. Each figure is the best of a few tries; use an idle machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tftd.engine.mission.files import bundled_missions

HERE = Path(__file__).parent
TFTD = [sys.executable, "-c", "from tftd.ui.cli.main import main; raise SystemExit(main())"]
PARTS = ("play", "load", "check", "fight")


class Run(NamedTuple):
    output: str
    seconds: float
    cpu: float
    mib: float


def run(*command, folder):
    began = time.perf_counter()
    environment = {**os.environ, "NODE_PATH": str(folder / "node_modules")}
    with subprocess.Popen(
        [str(word) for word in command], stdout=subprocess.PIPE, cwd=folder, env=environment
    ) as child:
        output = child.stdout.read().decode("utf-8")
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"Failed: {command}\n{output}")
    mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(output, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, mib)


class Bench:
    def __init__(self, folder, tries):
        self.folder = folder
        self.tries = tries

    def repeat(self, *command):
        return [run(*command, folder=self.folder) for _ in range(self.tries)]

    def quickest(self, *command):
        return min(self.repeat(*command), key=lambda one: one.seconds)

    def story(self, scenes, suffix):
        path = self.folder / f"story{scenes}{suffix}"
        run(sys.executable, HERE / "make_story.py", scenes, path, folder=self.folder)
        return path

    def choices_a_second(self, mission, runs, jobs):
        options = ("--bot", "random", "--runs", runs, "--jobs", jobs, "--json")
        tries = [
            json.loads(one.output) for one in self.repeat(*TFTD, "playtest", mission, *options)
        ]
        return max(one["choices"] / one["seconds"] for one in tries)

    def play(self):
        tries = self.repeat("node", HERE / "ink_play.js", self.story(1000, ".ink"), 4)
        ink = max(json.loads(one.output)["choices_per_s"] for one in tries)
        story = self.story(1000, ".yaml")
        one, two = (self.choices_a_second(story, 400 * jobs, jobs) for jobs in (1, 2))
        print("Random play, 1,000 scenes, choices a second")
        print(f"  inkjs            {ink:9,.0f}")
        print(f"  tftd, one core   {one:9,.0f}  {one / ink:.1f} times inkjs (target 2)")
        print(f"  tftd, two cores  {two:9,.0f}  {two / one:.2f} times one core (target 1.7)")

    def load(self):
        print("check --states 0 against the inkjs compiler, whole process")
        for scenes in (1000, 10_000):
            ours = self.quickest(*TFTD, "check", self.story(scenes, ".yaml"), "--states", 0)
            ink = self.quickest("node", HERE / "ink_play.js", self.story(scenes, ".ink"), 0)
            print(f"  {scenes:6,} scenes  tftd  {describe(ours)}")
            print(f"                 inkjs {describe(ink)}")
            print(f"                 tftd is {ink.seconds / ours.seconds:.1f} times as fast")
        print("  (target at 10,000 scenes: 3 times, under 400 MiB)")

    def check(self):
        print("Full check, whole process (target: complete, under 2 s)")
        for mission in bundled_missions():
            checked = self.quickest(*TFTD, "check", mission, "--json")
            (verdict,) = json.loads(checked.output)
            extent = "complete" if verdict["complete"] else "INCOMPLETE"
            print(f"  {mission:<10} {describe(checked)}  {verdict['states']:7,} states, {extent}")

    def fight(self):
        rate = self.choices_a_second(HERE / "mixed_fight.yaml", 300, 1)
        print(f"Random play in a mixed fight: {rate:,.0f} choices a second (target 5,000)")


def describe(one):
    return f"{one.seconds:6.2f} s  {one.cpu:6.2f} s of CPU  {one.mib:5.0f} MiB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure just this")
    parser.add_argument("--tries", type=int, default=3)
    args = parser.parse_args()
    parts = args.only or PARTS
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if {"play", "load"} & set(parts):
            run("npm", "install", "--silent", "--prefix", folder, "inkjs@2", folder=folder)
            package = (folder / "node_modules/inkjs/package.json").read_text(encoding="utf-8")
            print("inkjs", json.loads(package)["version"], end=", ")
        print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores")
        for part in parts:
            getattr(Bench(folder, args.tries), part)()


if __name__ == "__main__":
    main()
