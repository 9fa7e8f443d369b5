#!/usr/bin/env python3
"""Write the same N-scene benchmark story as a mission or in ink.

    make_story.py 1000 out.yaml|out.ink

Each scene has 60 words and three choices: a 2d6+1 roll (10+ skips a scene and scores, 6- raises
the alarm), a plain step, and a shortcut that opens once the score passes 2.
"""

import random
import sys
from pathlib import Path

VOCABULARY = """the a guard door light corridor you wait under cold steel and rain signal quiet
slowly behind vault crew map shadow moves across floor while distant engine hums near window"""
WORDS = VOCABULARY.split()

MISSION_HEAD = """title: Benchmark
team: [diver]
characters:
  diver: {name: Diver, stats: {agility: 1}}
vars: {score: 0, alarm: 0}
scenes:
"""
MISSION_SCENE = """  {here}:
    text: {prose}
    actions:
      risk:
        label: Take the risk
        move: act_under_fire
        10+: {{add: {{score: 1}}, goto: {second}}}
        7-9: {{goto: {first}}}
        6-: {{add: {{alarm: 1}}, goto: {first}}}
      walk: {{label: Walk on, goto: {first}}}
      shortcut: {{label: Take the shortcut, if: score > 2, goto: {third}}}
"""
MISSION_TAIL = """endings:
  over: {result: victory, text: "The end. Score {score}, alarm {alarm}."}
"""

INK_HEAD = "VAR score = 0\nVAR alarm = 0\n-> s0\n"
INK_SCENE = """=== {here} ===
{prose}
+ [Take the risk]
  ~ temp roll = RANDOM(1, 6) + RANDOM(1, 6) + 1
  {{
  - roll >= 10:
    ~ score += 1
    -> {second}
  - roll >= 7:
    -> {first}
  - else:
    ~ alarm += 1
    -> {first}
  }}
+ [Walk on] -> {first}
+ {{score > 2}} [Take the shortcut] -> {third}
"""
INK_TAIL = "=== over ===\nThe end. Score {score}, alarm {alarm}.\n-> END\n"


def story(scenes: int, head: str, scene: str, tail: str) -> str:
    def fill(index: int) -> str:
        here, first, second, third = (
            f"s{i}" if i < scenes else "over" for i in range(index, index + 4)
        )
        prose = " ".join(random.Random(index).choices(WORDS, k=60)).capitalize() + "."
        return scene.format(here=here, first=first, second=second, third=third, prose=prose)

    return head + "".join(map(fill, range(scenes))) + tail


if __name__ == "__main__":
    out = Path(sys.argv[2])
    ink = (INK_HEAD, INK_SCENE, INK_TAIL)
    mission = (MISSION_HEAD, MISSION_SCENE, MISSION_TAIL)
    text = story(int(sys.argv[1]), *(ink if out.suffix == ".ink" else mission))
    out.write_text(text, encoding="utf-8")
