"""A beginner's mistake gets one finding, which says what to write instead."""

import pytest

from tftd.engine.mission.findings import Report, Severity
from tftd.engine.mission.loader import read_mission

CAST = """\
title: Dry Gulch
team: [cass]
vars:
  noon: 0
  warned: false
characters:
  cass: {stats: {agility: 2}, items: [colt], moves: [quick]}
items:
  colt: {damage: 3d6}
  key: {name: Iron key}
enemies:
  bandit: {items: [colt]}
moves:
  quick: {on: roll, move: deal_damage, bonus: 1}
"""
STORY = """\
scenes:
  jail:
    text: >
      The sign reads: closed. Somebody has added
      give: generously, please.
    actions:
      unlock:
        label: Unlock it
        if: has(key)
        goto: canyon
      force:
        label: Force it
        move: act_under_fire
        7+:
          add: {noon: 1}
        6-: It holds.
  canyon:
    fight:
      zones:
        rocks: {cover: true}
      enemies:
        slim: {kind: bandit}
      won: {goto: home}
endings:
  home: {result: victory, text: Sunset.}
"""


def findings_in(path):
    report = Report()
    read_mission(path, report)
    return report.findings


@pytest.fixture
def write(tmp_path):
    def write(old="", new=""):
        assert old in CAST + STORY
        for name, text in (("cast", CAST), ("story", STORY)):
            (tmp_path / f"{name}.yaml").write_text(text.replace(old, new), encoding="utf-8")
        return tmp_path

    return write


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("goto: canyon", "next: canyon", "'goto'"),
        ("    actions:", "    choices:", "'actions'"),
        ("7+:", "success:", "'10+'"),
        ("vars:", "variables:", "'vars'"),
        ("scenes:", "rooms:", "'scenes'"),
        ("move: act_under_fire", "mvoe: act_under_fire", "'move'"),
        ("move: act_under_fire", "roll: agility", "move: act_under_fire"),
        ("move: act_under_fire", "move: agility", "'stat: agility'"),
        ("move: act_under_fire", "move: go_aggro", "under 'moves'"),
        ("move: act_under_fire", "move: quick", "works by itself"),
        ("add: {noon: 1}", "noon: +1", "add: {noon: 1}"),
        ("add: {noon: 1}", "add: noon", "add: {"),
        ("add: {noon: 1}", "once: true", "belongs to the action"),
        ("    fight:", "    goto: home\n    fight:", "'enter'"),
        ("    fight:", "    result: defeat\n    fight:", "'endings:'"),
        ("    fight:", "    lane:\n      text: Dust.\n    fight:", "line it up"),
        ("    fight:", "    lane:\n    fight:", "line it up"),
        ("  canyon:", "canyon:", "line it up"),
        (
            "      force:",
            "    bend:\n      label: Bend\n  lane:\n    actions:\n      force:",
            "line it",
        ),
        ("goto: home", "goto: the_end", "'endings'"),
        ("rocks: {cover: true}", "- rocks: {cover: true}", "no dash"),
        ("      won:", "    won:", "under 'fight'"),
        ("      won:", "      lost:", "wiped_out"),
        ("bandit: {items: [colt]}", "bandit: {damage: 2d6}", "weapon"),
        ("slim: {kind: bandit}", "slim: {hp: 3}", "kind of enemy"),
        ("slim: {kind: bandit}", "bandit: 3", "line of its own"),
        ("slim: {kind: bandit}", "- bandit", "no dash"),
        ("rocks: {cover: true}", "rocks: cover", "{cover: true}"),
        ("      unlock:", "      label: Go\n      unlock:", "an id of your own"),
        ("items: [colt], m", "items: [rope], m", "under 'items'"),
        ("warned: false", "warned:", "false for a flag"),
        ("6-: It holds.", "6-:", "under '6-:'"),
        ("has(key)", "has key", "'has(key)'"),
        ("has(key)", "has_key", "'has(key)'"),
        ("has(key)", "key", "'has(key)'"),
        ("has(key)", "cass has key", "'has(cass, key)'"),
        ("has(key)", "visited jail", "'visited(jail)'"),
        ("has(key)", "noon => 2", "'>='"),
        ("has(key)", "!warned", "'not'"),
        ("has(key)", "{warned: true}", "one line"),
        ("has(key)", "Billy is saved", "not a sentence"),
        ("    actions:", "      set: {warned: true}\n    actions:", "Move it left"),
        ("text: Sunset.}\n", "text: Sunset.}\nendings:\n  a: {result: defeat}\n", "to the first"),
    ],
)
def test_an_error_names_its_cure(write, old, new, says):
    [finding] = findings_in(write(old, new))
    assert finding.severity is Severity.ERROR
    assert says in f"{finding.message} {finding.fix}"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("6-: It holds.", "6-: canyon", "only-text"),
        ("6-: It holds.", "6-: goto canyon", "only-text"),
        ("    actions:", "      goto: home\n    actions:", "only-text"),
        ("add: {noon: 1}", "set: {noon: +1}", "bad-value"),
        ("if: has(key)", "locked: You need a key.", "no-effect"),
        ("team: [cass]\n", "", "no-effect"),
        (", moves: [quick]", "", "no-effect"),
    ],
)
def test_what_loads_but_was_not_meant_gets_a_warning(write, old, new, code):
    [finding] = findings_in(write(old, new))
    assert (finding.severity, finding.code) == (Severity.WARNING, code)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("6-: It holds.", '6-: "canyon"'),
        ("add: {noon: 1}", "set: {noon: 1}"),
        ("if: has(key)", "once: true\n        locked: It is done."),
        ("bandit: {items: [colt]}", "bandit: {hp: 4}"),
    ],
)
def test_what_was_meant_passes(write, old, new):
    assert findings_in(write(old, new)) == []


@pytest.mark.parametrize("name", ["cast.yaml", "story.yaml"])
def test_one_file_of_a_folder_points_to_the_folder(write, name):
    folder = write()
    [finding] = findings_in(folder / name)
    assert str(folder) in finding.fix


def test_a_mission_beside_others_is_not_taken_for_a_part(tmp_path):
    (tmp_path / "one.yaml").write_text(CAST + STORY, encoding="utf-8")
    untitled = CAST.removeprefix("title: Dry Gulch\n") + STORY
    (tmp_path / "two.yaml").write_text(untitled, encoding="utf-8")
    [finding] = findings_in(tmp_path / "two.yaml")
    assert "'title'" in finding.message


def test_a_file_saved_as_txt_is_noticed(write):
    folder = write()
    (folder / "more.yaml.txt").write_text("vars: {a: 0}\n", encoding="utf-8")
    [finding] = findings_in(folder)
    assert finding.fix == "Rename it to more.yaml."


def test_a_fight_that_leads_nowhere_is_told_of_won(tftd, write):
    status, output = tftd("check", write("      won: {goto: home}\n", ""))
    assert status == 1
    assert "won: {goto: ...}" in output


def test_a_mission_is_not_run_as_a_play_file(tftd, write):
    status, output = tftd("test", write() / "story.yaml")
    assert status == 1
    assert output.count("error") == 1
    assert "tftd check" in output
