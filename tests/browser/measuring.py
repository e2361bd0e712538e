"""Measuring the page's boxes at every size of the grid. DOORWALKER_SHOTS names a folder for screenshots of each."""

import os
import re
from itertools import count
from pathlib import Path

LAYOUT_FAULTS = (Path(__file__).parent / "layout.js").read_text().rstrip().removesuffix(";")
SIZES = [(1440, 900), (1366, 650), (820, 1180), (844, 390), (360, 740)]
SET_TEXT_SIZE = """size => {
    document.documentElement.style.setProperty("--text-scale", size);
    dispatchEvent(new Event("resize"));
}"""
SHOT_NUMBERS = count()


def layout_faults(player, text_sizes=(1, 1.5), sizes=SIZES):
    faults, before, number = [], player.page.viewport_size, next(SHOT_NUMBERS)
    for size in sizes:
        player.resize(size)
        for text_size in text_sizes:
            player.page.evaluate(SET_TEXT_SIZE, text_size)
            player.settle()
            place = f"{size[0]}x{size[1]} at {text_size:.0%}"
            faults += [f"{place}: {fault}" for fault in player.page.evaluate(LAYOUT_FAULTS)]
            if folder := os.environ.get("DOORWALKER_SHOTS"):
                test = re.search(r"::(\S+)", os.environ["PYTEST_CURRENT_TEST"])[1]
                with player.painted():
                    player.page.screenshot(path=Path(folder, f"{number:02} {test} {place}.png"))
    player.page.set_viewport_size(before)
    player.page.evaluate(SET_TEXT_SIZE, 1)
    return faults
