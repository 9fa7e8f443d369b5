"""docs/rules.md and docs/library.md are written from here. TFTD_REFRESH=1 rewrites them."""

import os
from pathlib import Path

import pytest

from tftd.engine.mission.loader import load_library
from tftd.engine.narration import rulebook
from tftd.engine.narration.terms import tag_text
from tftd.engine.rules.moves import Stat
from tftd.engine.rules.people import Fate

DOCS = Path(__file__).parents[2] / "docs"
REFRESH = "TFTD_REFRESH=1 pytest tests/narration/test_reference_pages.py"
QUITS = {Fate.FLED: "flees", Fate.YIELDED: "yields", Fate.DROPPED: "drops"}


def page(title, source, blocks):
    notice = f"<!-- Generated from {source}. Refresh: {REFRESH} -->"
    return "\n\n".join([f"# {title}", notice, *blocks]) + "\n"


def table(heads, rows):
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in [heads, *rows]]
    lines.insert(1, "|" + "---|" * len(heads))
    return "\n".join(lines)


def ids(things):
    return ", ".join(f"`{one.id}`" for one in things)


def link(title):
    return f"[{title}](#{title.lower().replace(' ', '-')})"


def rules_page():
    blocks = [
        f"{rulebook.legend()} Every paragraph says which it is. The same pages are under F1 in "
        "the game, and `tftd rules TOPIC` prints one, by its English or Russian name."
    ]
    for part, topics in rulebook.contents().items():
        blocks.append(f"**{part.label}:** " + ", ".join(link(one.title) for one in topics) + ".")
    for part, topics in rulebook.contents().items():
        # A part's heading must not take the anchor of the chapter with the same name.
        blocks.append(f"## {part.label}" + ("" if part is rulebook.Part.CHAPTERS else " in detail"))
        for topic in topics:
            blocks += [f"### {topic.title}", f"`{topic.id}` · {rulebook.russian_names(topic)[0]}"]
            rules = (f"- **{rule.source.label.title()}.** {rule.text}" for rule in topic.rules)
            blocks.append("\n".join(rules))
            if topic.see:
                also = ", ".join(link(one.title) for one in rulebook.related(topic))
                blocks.append(f"See also: {also}.")
    return page("The rules", "engine/narration/rulebook", blocks)


def written(tag):
    return f"`{tag_text(tag).replace(tag.name.replace('_', ' '), tag.name, 1)}`"


def item_row(item):
    gives = [
        item.damage and f"{item.damage}d6",
        item.armour and f"armour {item.armour}",
        item.stock and f"stock {item.stock}",
        item.electronic and "electronic",
    ]
    tags = ", ".join(map(written, item.tags.values()))
    on_four = written(item.on_four) if item.on_four else ""
    return f"`{item.id}`", item.name, ", ".join(filter(None, gives)), tags, on_four, item.text


def enemy_row(enemy):
    quits = f"{QUITS[enemy.quits]} at {enemy.quits_at}" if enemy.quits_at else "never"
    traits = [*map(written, enemy.tags.values()), *(["electronic"] * enemy.electronic)]
    if enemy.special:
        traits.append(f"`{enemy.special.plan}`")
    cells = (enemy.hp, enemy.armour, ids(enemy.items), quits, ", ".join(traits), enemy.text)
    return f"`{enemy.id}`", enemy.name, *cells


def character_row(who):
    stats = (f"{who.stats.get(stat, 0):+}" for stat in Stat)
    return f"`{who.id}`", who.class_id, *stats, ids(who.talents), ids(who.items)


def library_page():
    library = load_library()
    people = library.characters.values()
    team = ids(library.characters[who] for who in library.team)
    blocks = [
        "Every mission has these characters, items, enemies and classes without declaring them, "
        "and its own entry with the same id wins. All of it is house material. The source, in "
        "`missions/library/`, is in the [mission format](format.md), so copy an entry to start "
        "your own. [The rules](rules.md) explain each tag.",
        "## Characters",
        f"A mission that names no `team` gets {team}.",
        table(["Id", "Class", *map(str.title, Stat), "Moves", "Items"], map(character_row, people)),
        "\n".join(f"- **{who.name}.** {who.text}" for who in people),
        "## Items",
        table(
            ["Id", "Name", "Gives", "Tags", "On a 4", "Description"],
            map(item_row, library.items.values()),
        ),
        "## Enemies",
        table(
            ["Id", "Name", "HP", "Armour", "Items", "Quits", "Special", "Description"],
            map(enemy_row, library.enemies.values()),
        ),
        "## Classes",
    ]
    for calling in library.classes.values():
        rows = [
            (level, f"`{move.id}`", move.name, move.text)
            for level, moves in calling.moves.items()
            for move in moves
        ]
        blocks += [
            f"### {calling.name}",
            f"`{calling.id}`. {calling.text} A recruit carries {ids(calling.items)}.",
            table(["Level", "Id", "Move", "Does"], rows),
        ]
    return page("The standard library", "missions/library", blocks)


@pytest.mark.parametrize("name, write", [("rules.md", rules_page), ("library.md", library_page)])
def test_the_page_has_not_drifted(name, write):
    if os.environ.get("TFTD_REFRESH"):
        (DOCS / name).write_text(write(), encoding="utf-8", newline="\n")
    assert (DOCS / name).read_text(encoding="utf-8") == write(), f"Run: {REFRESH}"
