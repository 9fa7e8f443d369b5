import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from playing import CASES
from tftd.engine.authoring.play_files.steps import PLAY_FILE
from tftd.engine.authoring.schema import json_schema
from tftd.engine.mission.files import (
    bundled_folder,
    bundled_missions,
    is_campaign_file,
    is_play_file,
)

MISSIONS = Draft7Validator(json_schema())
PLAY_FILES = Draft7Validator(json_schema(PLAY_FILE))
FOLDERS = (bundled_folder() / "library", bundled_folder() / "plays", CASES)
SOUND_FILES = [
    *bundled_missions().values(),
    *(
        path
        for folder in FOLDERS
        for path in sorted(folder.rglob("*.yaml"))
        if not is_campaign_file(path) and (path.parent.name != "faults" or path.stem == "clean")
    ),
]


class AsEditorsRead(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Editors follow YAML 1.2, where `on` and `no` are words."""

    yaml_implicit_resolvers = {
        first: [
            (tag, re.compile("^(true|false)$") if tag.endswith("bool") else pattern)
            for tag, pattern in resolvers
        ]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def read(text):
    return json.loads(json.dumps(yaml.load(text, AsEditorsRead)))


def test_the_command_prints_a_valid_schema(tftd):
    for kind in ([], ["play"]):
        status, output = tftd("schema", *kind)
        assert status == 0
        Draft7Validator.check_schema(json.loads(output))


@pytest.mark.parametrize("path", SOUND_FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_sound_file_is_accepted(path):
    (PLAY_FILES if is_play_file(path) else MISSIONS).validate(read(path.read_text("utf-8")))


@pytest.mark.parametrize(
    "text",
    [
        "scense: {}",
        "scenes: {a: {txet: Hello}}",
        "scenes: {a: {actions: {go: {label: Go, got: b}}}}",
        "scenes: {a: {actions: {go: {goto: b}}}}",
        "scenes: {a: {actions: {go: {label: Go, 10+: [{dammage: 1d6}]}}}}",
        "scenes: {a: {enter: {choose: {x: {label: X, then: {roll: {1-6: {gto: b}}}}}}}}",
        "scenes: {a: {enter: {roll: {dise: 1d6}}}}",
        "scenes: {a: {text: [{if: x, txt: Hello}]}}",
        "scenes: {a: {fight: {enemies: {x: {knd: aquatoid}}}}}",
        "characters: {a: {stats: {agilty: 1}}}",
        "items: {a: {damage: 2d8}}",
        "endings: {a: {result: win}}",
    ],
)
def test_a_mistake_is_rejected(text):
    assert not MISSIONS.is_valid(read(text))


def test_every_key_has_hover_help():
    schema = json_schema()
    shapes = [schema, *(one for name, one in schema["definitions"].items() if "_value" not in name)]
    assert len(shapes) > 15
    assert all(key["description"] for shape in shapes for key in shape["properties"].values())


def test_moves_and_tags_are_suggested_with_help():
    definitions = json_schema()["definitions"]
    for kind, word in (("move_value", "act_under_fire"), ("tag_value", "silent")):
        suggested = {one.get("const"): one.get("description") for one in definitions[kind]["anyOf"]}
        assert suggested[word]
