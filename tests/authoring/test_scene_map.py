import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from tftd.engine.mission.files import bundled_missions

ODD_TITLE = r'A "B" \N <i>&lt; [x] #35; `y` |z|'
ODD = f"""
title: Odd
vars: {{air: 1}}
when:
  drowned: {{if: air == 0, goto: node}}
scenes:
  graph:
    title: '{ODD_TITLE}'
    actions:
      force:
        label: Force
        move: act_under_fire
        7+: {{goto: трюм}}
        6-: {{add: {{air: -1}}}}
      quit: {{label: Quit, goto: end}}
  трюм:
    title: "Red \\e[31m"
    actions:
      back: {{label: Back, goto: graph}}
      out: {{label: Out, run: leave}}
outcomes:
  leave: {{goto: end}}
endings:
  end: {{result: victory}}
  node: {{result: defeat}}
"""
needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")


@pytest.fixture
def odd(tmp_path):
    path = tmp_path / "odd.yaml"
    path.write_text(ODD, encoding="utf-8")
    return path


def graphviz(source, kind):
    done = subprocess.run(["dot", f"-T{kind}"], input=source.encode(), capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def test_the_terminal_map_shows_every_way(tftd, odd):
    assert tftd("graph", odd)[1].splitlines() == [
        f"●   graph  {ODD_TITLE}  [start]",
        "├─╮   → трюм: force 7+",
        "│ │   → end: quit",
        "● │ трюм  Red [31m",
        "╰─┤   ↑ graph: back",
        "  │   → end: out",
        "● │ *  From any scene",
        "│ │   → node: when drowned",
        "│ ■ end  [Victory]",
        "■   node  [Defeat]",
    ]


def test_mermaid_gets_no_keyword_or_markup_from_the_mission(tftd, odd):
    status, output = tftd("graph", odd, "--format", "mermaid")
    assert status == 0
    outside_quotes = re.sub(r'"[^"]*"', "", output)
    assert not re.search(r"\b(end|graph|трюм)\b", outside_quotes)
    label = re.search(r'n0\["(.*)"\]', output)[1].split("<br>")[1]
    assert not set(label) & set('"<>&[]`|\\')
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == ODD_TITLE
    assert 'n0 -->|"force 7+"| n1' in output


@needs_graphviz
def test_graphviz_shows_the_text_as_written(tftd, odd):
    picture = ElementTree.fromstring(graphviz(tftd("graph", odd, "--format", "dot")[1], "svg"))
    texts = {node.text for node in picture.iterfind(".//{*}text")}
    assert {ODD_TITLE, "трюм", "end", "node", "when drowned"} <= texts


@needs_graphviz
@pytest.mark.parametrize("mission", bundled_missions())
def test_a_bundled_map_has_no_scene_that_nothing_leads_to(tftd, mission):
    drawn = json.loads(graphviz(tftd("graph", mission, "--format", "dot")[1], "dot_json"))
    led_to = {edge["head"] for edge in drawn["edges"]}
    sources = [node["label"] for node in drawn["objects"][1:] if node["_gvid"] not in led_to]
    assert sources in ([], ["From any scene"])


def test_a_long_chain_of_scenes_is_drawn(tftd, tmp_path):
    scenes = "".join(
        f"  s{at}: {{actions: {{go: {{label: Go, goto: s{at + 1}}}}}}}\n" for at in range(1500)
    )
    path = tmp_path / "long.yaml"
    text = f"title: Long\nscenes:\n{scenes}endings:\n  s1500: {{result: victory}}\n"
    path.write_text(text, encoding="utf-8")
    assert tftd("graph", path)[1].splitlines()[-1] == "■ s1500  [Victory]"
