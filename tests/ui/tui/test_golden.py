"""The main screens against their golden copies: the text, and a digest of the colours.

After a change that is meant, run with TFTD_REFRESH_SCREENS=1 and read the diff. That also
draws the README's screenshot again.
"""

import hashlib
import os
import re
from pathlib import Path

import pytest
from screens import LARGE, SMALL, driven, opened, playing, wreck

from tftd.ui.tui.lab import LabScreen
from tftd.ui.tui.screens.title import TitleScreen

GOLDEN = Path(__file__).parent / "golden"
SCREENSHOT = Path(__file__).parents[3] / "docs" / "screenshot.svg"
REFRESHING = bool(os.environ.get("TFTD_REFRESH_SCREENS"))
# One game: each screen, and the keys that lead to it from the one before.
TOUR = {
    "scene": "",
    "question": "end 1",
    "fight": "1 end 1 end",
    "sheet": "f2 1",
    "journal": "escape f3",
    "menu": "escape escape",
    "debriefing": "escape 6 end 1 end 1",
}


def picture(name, player):
    styles = [str(part.style) * part.cell_length for strip in player.strips for part in strip]
    digest = hashlib.sha256("".join(styles).encode()).hexdigest()[:12]
    text = "\n".join(line.rstrip() for line in player.lines)
    return f"=== {name}, colours {digest}\n{text}\n"


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
@driven
async def test_the_main_screens(size):
    async with opened(TitleScreen, size) as player:
        pictures = [picture("title", player)]
    async with playing(wreck(), size) as player:
        for name, keys in TOUR.items():
            await player.press(*keys.split())
            pictures.append(picture(name, player))
    path = GOLDEN / f"{size[0]}x{size[1]}.txt"
    if REFRESHING:
        path.write_text("".join(pictures), encoding="utf-8")
    assert "".join(pictures) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
@driven
async def test_the_lab(size):
    tabs = {"tour": "2 enter", "moves": "f3 3", "range": "f4", "skirmish": "f5", "rules": "f1"}
    pictures = []
    async with opened(LabScreen, size) as player:
        player.app.screen.query_one("Input").cursor_blink = False
        for name, keys in tabs.items():
            await player.press(*keys.split())
            pictures.append(picture(name, player))
    path = GOLDEN / f"lab-{size[0]}x{size[1]}.txt"
    if REFRESHING:
        path.write_text("".join(pictures), encoding="utf-8")
    assert "".join(pictures) == path.read_text(encoding="utf-8")


@driven
async def test_the_screenshot_asks_for_nothing_outside_itself():
    if REFRESHING:
        async with playing(wreck(), (152, 42)) as player:
            await player.press("1", "1", "space")
            drawn = player.app.export_screenshot(simplify=True)
        SCREENSHOT.write_text(re.sub(r"@font-face \{.*?\}", "", drawn, flags=re.S), "utf-8")
    assert 'url("http' not in SCREENSHOT.read_text(encoding="utf-8")
