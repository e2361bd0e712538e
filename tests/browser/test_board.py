"""The board of what comes next, and its abilities."""

import pytest
from playwright.sync_api import expect

from doorwalker.rules.actions import Activate
from tests.browser.measuring import layout_faults

POSITION = {
    "world": "transit-authority",
    "hand": ["Rush Hour", "Late Running", "Search", "Force It", "Outrun", "Delay Repay"],
    "worldDraw": ["Tight Connection", "Concourse Pigeons", "The Stationmaster", "Through Train"],
    "playerDraw": ["Scout Ahead", "Throw the Points", *["Shove"] * 9],
    "board": {"world": 3, "player": 2},
}


def test_the_board_fits_every_screen_and_shows_nothing_below_it(visit):
    player = visit(POSITION)
    board = player.page.get_by_role("region", name="Departures")
    expect(board.get_by_role("list", name="Next hazards").get_by_role("button")).to_have_count(3)
    expect(board.get_by_role("button", name="Scout Ahead, 1 Energy. Draw 2 cards.")).to_be_visible()
    expect(board).not_to_contain_text("Through Train")
    assert layout_faults(player) == []
    board.get_by_role("button", name="The Stationmaster").click()
    expect(player("dialog .inspect")).to_contain_text("End of turn")


@pytest.mark.parametrize("way", ["by_mouse", "by_touch", "by_keyboard"])
def test_an_ability_is_used_once_and_the_new_board_is_told(visit, way):
    player = visit(POSITION, touch=way == "by_touch", size=(390, 800) if way == "by_touch" else (1280, 720))
    if way == "by_keyboard":
        player.acts(lambda: player.press("t", "Enter"))
    else:
        getattr(player, way)(None, Activate(0))
    expect(player.card("Tight Connection")).to_be_visible()
    expect(player(".ability:disabled")).to_have_count(2)
    expect(player("[aria-live]").filter(has_text="Departures: Concourse Pigeons, cost")).to_have_count(1)
