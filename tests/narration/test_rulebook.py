import pytest

from tftd.engine.language import speaking
from tftd.engine.narration import rulebook
from tftd.engine.narration.offers import _LABELS
from tftd.engine.narration.rulebook import TOPICS, Source
from tftd.engine.narration.status import CONDITIONS
from tftd.engine.rules.actions import RULE_ACTIONS
from tftd.engine.rules.moves import MOVES, Stat
from tftd.engine.rules.tags import TAGS


def test_everything_that_a_front_end_can_point_at_has_a_topic():
    pointed_at = [*_LABELS, *CONDITIONS, *RULE_ACTIONS, *MOVES, *Stat, *TAGS]
    assert [name for name in pointed_at if rulebook.topic(name) is None] == []
    assert rulebook.topic("an_authors_move") is None


def test_no_topic_has_taken_the_id_of_a_tag_or_a_move():
    parts = rulebook.contents()
    assert [one.id for one in parts[rulebook.Part.TAGS]] == list(TAGS)
    assert [one.id for one in parts[rulebook.Part.MOVES]] == list(MOVES)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_topic_is_found_by_each_of_its_names(language):
    with speaking(language):
        for topic in TOPICS.values():
            for name in (topic.id, topic.title.upper(), *rulebook.russian_names(topic)):
                found = rulebook.lookup(name)
                # Two topics may share a title in a translation, but then one leads to the other.
                assert found is topic or (language != "en" and topic.id in found.see), name
            assert topic not in rulebook.related(topic)
            assert all(rule.text and "{" not in rule.text for rule in topic.rules)


@pytest.mark.parametrize(
    "name, topic",
    [
        ("Лечение", "heal"),
        ("действовать под огнем", "act_under_fire"),
        ("  Act  Under-Fire ", "act_under_fire"),
        ("ББ", "ap"),
        ("ap(2)", "ap"),
        ("close/far", "close_far"),
        ("7–9", "moves"),
        ("Hit the deck", "defence"),
        ("off balance", "stopping"),
    ],
)
def test_lookup(name, topic):
    assert rulebook.lookup(name).id == topic


def test_search_puts_the_named_topic_first_and_needs_every_word():
    found = [one.id for one in rulebook.search("armour")]
    assert found[0] == "armour" and "cover" in found
    assert [one.id for one in rulebook.search("pistol armour")] == ["damage"]
    assert rulebook.search("") == list(TOPICS.values())
    assert rulebook.search("kraken") == []


def test_the_marks_follow_the_book():
    book, house = Source.BOOK, Source.HOUSE
    assert [rule.source for rule in TOPICS["bleeding"].rules] == [book, house, house]
    assert [rule.source for rule in TOPICS["deal_damage"].rules] == [book] * 3 + [house] * 2
    assert {rule.source for rule in TOPICS["intents"].rules} == {house}


def test_the_command_prints_a_topic_or_lists_them_all(tftd):
    status, output = tftd("rules", "act", "under", "fire")
    assert status == 0 and "[book]  10+: you do it." in output
    assert "[house] The patient" in tftd("rules", "лечение")[1]
    listed = " ".join(tftd("rules")[1].split())
    assert all(topic.title in listed for topic in TOPICS.values())


@pytest.mark.parametrize(
    "name, hint",
    [("bleding", "Perhaps: Bleeding"), ("лечние", "Heal"), ("x" * 9999, "lists them all")],
    ids=["english", "russian", "long"],
)
def test_an_unknown_topic_is_a_wrong_call(tftd, name, hint):
    status, output = tftd("rules", name)
    assert status == 2 and hint in output and len(output) < 300
