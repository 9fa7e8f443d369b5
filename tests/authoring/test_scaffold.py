import json

import pytest
import yaml
from jsonschema import validate

from tftd.engine.mission.loader import load_mission


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("name", "file", "title"),
    [
        ("trawler", "trawler.yaml", "trawler"),
        ("deep/down.yml", "deep/down.yml", "down"),
        ("Холодный трюм", "Холодный_трюм.yaml", "Холодный трюм"),
        ('Room #5: "{x}" $title', "Room_5_x_title.yaml", 'Room #5: "{x}" $title'),
        ("a\nscenes: \x1b[1m", "a_scenes_1m.yaml", "a scenes: [1m"),
        ("1984", "mission_1984.yaml", "1984"),
        ("no", "no.yaml", "no"),
        ("nul", "mission_nul.yaml", "nul"),
        ("x.play", "x_play.yaml", "x.play"),
        ("*&!", "mission.yaml", "*&!"),
    ],
)
def test_a_new_mission_passes_at_once(tftd, folder, name, file, title):
    status, output = tftd("new", name)
    assert status == 0 and f"tftd check {file}" in output
    assert load_mission(folder / file).title == title
    assert tftd("check", file, "--strict")[0] == 0
    status, output = tftd("test", ".")
    assert status == 0 and "1 passed" in output


def test_the_schema_line_names_a_schema_that_fits(tftd, folder):
    tftd("new", "trawler")
    text = (folder / "trawler.yaml").read_text("utf-8")
    named = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    validate(yaml.safe_load(text), json.loads((folder / named).read_text("utf-8")))


@pytest.mark.parametrize("mine", ["trawler.yaml", "trawler.yml", "trawler.play.yaml"])
def test_nothing_is_overwritten(tftd, folder, mine):
    (folder / mine).write_text("mine", encoding="utf-8")
    status, output = tftd("new", "trawler")
    assert status == 1 and f"{mine} is already there" in output
    assert [(path.name, path.read_text("utf-8")) for path in folder.iterdir()] == [(mine, "mine")]


def test_a_second_mission_shares_the_schema(tftd, folder):
    (folder / "tftd.schema.json").write_text("{}", encoding="utf-8")
    assert tftd("new", "second")[0] == 0
    assert (folder / "tftd.schema.json").read_text("utf-8") == "{}"


@pytest.mark.parametrize("name", ["", " ", ".", "..", "x" * 300])
def test_a_name_that_is_none_is_refused(tftd, folder, name):
    assert tftd("new", name)[0] == 2
    assert not list(folder.iterdir())
