import random
from collections import deque

import pytest
from screens import LARGE, SMALL, driven, opened

from tftd.engine.language import set_language
from tftd.engine.rules.dice import Dice
from tftd.ui.tui.lab import LabScreen, tour
from tftd.ui.tui.screens.title import TitleScreen
from tftd.ui.tui.widgets.drawing import Drawing


def load_dice(player, *faces):
    player.app.screen.pane.dice = Dice(None, queue=deque(faces))


def assert_nothing_is_cut_off(player):
    for drawing in player.app.screen.query(Drawing):
        if drawing.region.area and drawing.size.width:
            assert drawing.region in player.app.screen.region
            lines = drawing.lines(drawing.size.width)
            assert len(lines) <= drawing.size.height, player.text
            assert all(line.cell_length <= drawing.size.width for line in lines), player.text
    assert not [line for line in player.lines if "…" in line.replace(" …", "")], player.text


@driven
async def test_the_title_screen_opens_the_lab_and_escape_goes_back():
    async with opened(TitleScreen) as player:
        await player.click("Rules lab")
        assert "Three bands" in player.text
        await player.press("escape")
        assert isinstance(player.app.screen, TitleScreen)


@pytest.mark.parametrize("language", ["en", "ru"])
@driven
async def test_enter_alone_plays_the_whole_tour_and_every_tab_fits(language):
    set_language(language)
    async with opened(LabScreen) as player:
        pane, seen = player.app.screen.pane, set()
        for _press in range(45):
            seen.add((pane.lesson.title, pane.step))
            assert_nothing_is_cut_off(player)
            if len(seen) == 27:
                break
            await player.press("enter")
        assert len(seen) == 27 and len({title for title, _step in seen}) == 7
        for key in ("f3", "1", "f4", "1", "f5", "f1"):
            await player.press(key)
            assert_nothing_is_cut_off(player)


@driven
async def test_the_dice_land_one_by_one_before_the_result_is_told(monkeypatch):
    monkeypatch.setattr(tour, "SECONDS_A_DIE", 1000)
    async with opened(LabScreen, dice_reveal=True) as player:
        await player.press("2", "enter")
        assert "deals 1╯" not in player.text and "Dummy ■■■■■■" in player.text
        player.app.screen.pane._land_a_die()
        await player.settle()
        assert "deals 1╯" in player.text and "deals 2╯" not in player.text
        assert "3 HP left" not in player.text
        await player.press("enter")
        assert "3 damage, 3 HP left" in player.text and "Dummy ■■■□□□" in player.text
        await player.press("left")
        assert "3 HP left" not in player.text


@driven
async def test_the_bench_by_keyboard():
    async with opened(LabScreen) as player:
        await player.press("f3", "right", "down", "right", "up", "up", "up", "enter")
        assert "2d6 +2 danger -1 dark" in player.text and "7-9 16/36  44%" in player.text
        load_dice(player, 2, 3)
        await player.press("1")
        assert "[2][3] +2 danger -1 dark = 6, miss" in player.text
        assert "house │ 6-: you only take theirs." in player.text
        await player.press("3")
        assert "Had it been 7-9" in player.text
        await player.press("f1")
        assert "In a dark scene" in player.text
        await player.press("escape")
        assert "Had it been 7-9" in player.text


@driven
async def test_the_range_by_mouse():
    async with opened(LabScreen, LARGE) as player:
        for words in ("Range", "Jet harpoon", "Carbine", "One of the team", "Aquatoid elder"):
            await player.click(words)
        # It quits at 3 damage: two sixes, or a six and a four in either order.
        assert "Out of the fight   8%" in player.text
        load_dice(player, 4, 6)
        await player.click("Fire a shot")
        assert "Aquatoid elder surrenders." in player.text
        assert_nothing_is_cut_off(player)


@driven
async def test_a_mistyped_tag_is_explained_and_can_be_mended():
    async with opened(LabScreen) as player:
        await player.press("f4", "down", "down", "enter", *"mesy", "enter")
        assert "Did you mean 'messy'?" in player.text
        await player.press("backspace", "s", "y", "enter")
        assert list(player.app.screen.pane.shot.weapon.tags) == ["messy"]


@driven
async def test_a_skirmish_is_played_on_the_game_screen_and_never_saved(home):
    async with opened(LabScreen) as player:
        await player.press("f5", "left", "up", "right")
        assert "Horde" in player.text and "Marines" in player.text
        await player.press("1", "1", "f5")
        assert "Round 1" in player.text and "A skirmish is not saved." in player.text
        await player.press("escape")
        await player.click("Leave the game")
        assert isinstance(player.app.screen, LabScreen)
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["settings.json"]


@driven
async def test_the_rulebook_searches_as_you_type_and_follows_links():
    async with opened(LabScreen) as player:
        await player.press("f1", *"яд")
        assert "has dealt X in all" in " ".join(player.text.replace("│", "").split())
        await player.press("backspace", "backspace", *"bleding")
        await player.click("Messy")
        assert "Loud and gory" in player.text
        await player.press(*"[/]zq")
        assert "No rule mentions that." in player.text


@driven
async def test_random_keys_and_sizes_break_nothing():
    chooser = random.Random(7)
    keys = [
        "f1",
        "f2",
        "f3",
        "f4",
        "tab",
        "up",
        "down",
        "down",
        "left",
        "right",
        "right",
        "enter",
        "2",
        "3",
        "7",
        "pagedown",
        "pageup",
    ]
    async with opened(LabScreen) as player:
        for step in range(40):
            await player.press(chooser.choice(keys))
            if step % 10 == 0:
                await player.resize(*chooser.choice([SMALL, LARGE, (40, 12), (100, 45)]))
        assert player.app.is_running
