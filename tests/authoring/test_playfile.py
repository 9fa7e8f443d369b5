import random

import pytest

from playing import CASES, failures
from tftd.engine.authoring.play_files.runner import run_play_file
from tftd.engine.mission.files import bundled_folder, bundled_missions
from tftd.engine.mission.loader import load_mission
from tftd.engine.play.game import Game
from tftd.engine.play.recording import play_file_text
from tftd.engine.rules.dice import Dice
from tftd.engine.rules.questions import Action, Ask

AIRLOCK = (CASES / "story" / "airlock.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ("[do: leave, expect: {vega.hp: 5}]", "step 2: Expected vega.hp to be 5, but found 6."),
        ("[expect: {ending: inside}]", "to be inside, but found nothing"),
        ("[expect: {knows_duct: 0}]", "to be 0, but found false"),
        ("[expect: {alram: 0}]", "no variable 'alram'"),
        ("[sees: The door]", 'Expected to see "The door", but found: "[STATIC] The hatch'),
        ("[do: leave, sees: jammed]", "Expected to see"),
        ("[offered: crawl]", "Expected 'crawl' to be on offer in 'hull', but found: force, look"),
        ("[not_offered: force]", "Expected 'force' not to be on offer"),
        ("[do: forse]", "Expected 'forse' to be on offer"),
        ("[{do: force, by: okoro}]", "on offer with by: vega"),
        ("[do: leave, do: leave]", "has ended in 'aborted'"),
        ("[do: force]", "step 1: The dice ran out."),
        ("[{do: leave, dice: [3]}]", "never rolled: [3]"),
        ("[{do: leave, band: 10+}]", "No move was rolled"),
        ("[{do: force, dice: [7, 1]}]", "7 should be from 1 to 6"),
        ("[{do: force, band: 11}]", "not one of the choices"),
        ("[{dice: [1]}]", "never rolled: [1]"),
        ("[{by: vega}]", "belongs to a step that has a 'do'"),
        ("[{expcet: {alarm: 0}}]", "'expcet' does not belong"),
        ("[force]", "should hold named entries"),
    ],
)
def test_a_wrong_play_file_says_what_is_wrong(steps, said):
    (finding,) = failures(AIRLOCK, steps)
    assert said in finding.message


def test_the_command_reports_and_sets_the_status(tftd, tmp_path):
    status, output = tftd("test", CASES / "story")
    assert (status, output.splitlines()[-1]) == (0, "6 passed, 0 failed")
    wrong = tmp_path / "wrong.play.yaml"
    wrong.write_text("mission: tutorial\nsteps:\n  - expect: {round: 3}\n", encoding="utf-8")
    status, output = tftd("test", tmp_path)
    assert status == 1
    assert f"{wrong}:3:5: error play-failed: step 1" in output
    assert tftd("test", tmp_path / "absent.play.yaml")[0] == 1
    assert tftd("test")[0] == 2


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_recorded_game_replays(by_hand, tmp_path):
    mission, path = load_mission("tutorial"), tmp_path / "game.play.yaml"
    for seed in range(6):
        game, chooser, moves = (
            Game(mission, dice=Dice(seed, by_hand=by_hand)),
            random.Random(seed),
            [],
        )
        while actions := game.actions(chores=chooser.random() < 0.2):
            moves.append(chooser.choice(actions))
            if game.question and game.question.ask is Ask.DICE:
                faces = chooser.choices(range(1, 7), k=game.question.number)
                moves[-1] = Action("roll", faces=tuple(faces))
            game.take(moves[-1])
        expect = {"ending": game.ending.id, "vega.hp": game.evaluate("vega.hp")}
        text = play_file_text(mission, seed, moves, folder=tmp_path, expect=expect)
        path.write_text(text, encoding="utf-8")
        assert run_play_file(path) == []


@pytest.mark.parametrize("name", bundled_missions())
def test_a_bundled_mission_has_a_passing_play_file_for_each_ending(name):
    endings = set(load_mission(name).endings) - {"wiped_out", "aborted"}
    for ending in endings:
        path = bundled_folder() / "plays" / name / f"{ending}.play.yaml"
        assert f"ending: {ending}" in path.read_text(encoding="utf-8")
        assert run_play_file(path) == []
