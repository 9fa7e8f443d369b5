import re

import pytest

from playing import CASES
from tftd.engine.authoring.play_files.runner import run_play_file
from tftd.engine.mission.loader import load_library
from tftd.engine.rules.tags import TAGS, Tag, TagName, UnknownTag, parse_tag

ARMOURY = CASES / "tags" / "armoury.yaml"


def test_there_are_37_and_the_library_carries_them_all():
    carried = set()
    for item in load_library().items.values():
        carried |= {*item.tags, *([item.on_four.name] if item.on_four else [])}
    assert carried == set(TAGS) == set(TagName)
    assert len(TAGS) == 37


@pytest.mark.parametrize("name", TagName)
def test_a_tags_play_file_passes_and_fails_without_the_tag(name, tmp_path):
    play = ARMOURY.with_name(f"{name}.play.yaml")
    assert run_play_file(play) == []

    written = rf"(?m)^(  {name}_item: .*tags: \[(?:\w+, )?){name}(\(.*\))?(, )?"
    without, count = re.subn(written, r"\1", ARMOURY.read_text(encoding="utf-8"))
    assert count == 1
    (tmp_path / ARMOURY.name).write_text(without, encoding="utf-8")
    (tmp_path / play.name).write_bytes(play.read_bytes())
    assert [finding.code for finding in run_play_file(tmp_path / play.name)] == ["play-failed"]


@pytest.mark.parametrize("name", TagName)
def test_the_russian_name_means_the_same(name):
    english = TAGS[name].example or name
    assert parse_tag(english.replace(name, TAGS[name].russian, 1)) == parse_tag(english)


@pytest.mark.parametrize(
    ("written", "tag"),
    [
        ("AP (2)", Tag(TagName.AP, (2,))),
        ("бб 2", Tag(TagName.AP, (2,))),
        ("Close/Far", Tag(TagName.CLOSE_FAR)),
        ("single use", Tag(TagName.SINGLE_USE)),
        ("теплый", Tag(TagName.WARM)),
        ("reload(3, 1)", Tag(TagName.RELOAD, (3, 1))),
        ("газ(яд(2); 3)", Tag(TagName.GAS, (3,), Tag(TagName.POISON, (2,)))),
    ],
)
def test_tags_as_people_type_them(written, tag):
    assert parse_tag(written) == tag


@pytest.mark.parametrize(
    "written", ["ap", "ap()", "ap(0)", "ap(1; 2)", "loud(1)", "reload(3)", "gas(3)", "gas(far; 2)"]
)
def test_wrong_arguments_are_refused(written):
    with pytest.raises(ValueError) as refused:
        parse_tag(written)
    assert not isinstance(refused.value, UnknownTag)
