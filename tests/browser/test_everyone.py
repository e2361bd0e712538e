"""Every screen passes axe, and fits every size."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import winning_line
from tests.browser.positions import position, twelve_cards
from tests.browser.test_menus import play_through_the_api
from tests.support import WORLD_IDS, built_in

LAYOUT_FAULTS = (Path(__file__).parent / "layout.js").read_text()
# The last two are 1280x720 and 1440x900 at 200% zoom.
SIZES = [(1280, 720), (1440, 900), (2560, 1440), (390, 844), (640, 360), (720, 450)]


def layout_faults(player):
    faults = []
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("scrollTo(0, 0); document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        faults += [f"{width}x{height}: {fault}" for fault in player.page.evaluate(LAYOUT_FAULTS)]
    player.page.set_viewport_size({"width": 1280, "height": 720})
    return faults


def faults(player, screen):
    player(screen).first.wait_for()
    violations = Axe().run(player.page).response["violations"]
    found = [f"{violation['id']}: {node['html'][:120]}" for violation in violations for node in violation["nodes"]]
    return [f"{screen}: {fault}" for fault in found + layout_faults(player)]


def in_sheet(player, open_it, marker="dialog[open]"):
    open_it()
    found = faults(player, marker)
    player.page.keyboard.press("Escape")
    return found


def test_the_layout_check_sees_spills_and_overlaps(visit):
    player = visit(position=position("Biter", "Tap"))
    player(".discard").evaluate("node => { node.style.translate = '0 -60px'; node.style.flex = '0 0 20px'; }")
    found = " ".join(player.page.evaluate(LAYOUT_FAULTS))
    assert "controls overlap" in found
    assert "text spills" in found


def test_the_menus(visit):
    player = visit()
    found = faults(player, ".home")
    for way in ("world:answers", "journey", "daily"):
        player(f'[data-way="{way}"]').click()
        found += faults(player, ".start")
    found += in_sheet(player, player.button("Feats").click) + in_sheet(player, player.button("Settings").click)
    player.start("answers", "1")
    assert found + faults(player, ".notice") == []


def test_the_table_and_its_sheets(visit):
    player = visit(position=position("Toll", "Chest", "The Order Arrives", "Either", "Tap", "Tap", hp=1), tips=True)
    press = player.page.keyboard.press
    found = faults(player, ".table")
    player.card("Either").click()
    found += faults(player, ".option")
    press("Escape")
    for key in ("a", "l", "m", "?"):
        found += in_sheet(player, lambda key=key: press(key))
    found += in_sheet(player, player.card("The Order Arrives").click)
    found += in_sheet(player, player(".end-turn").click)
    player.card("Tap").click()
    player.card("Chest").click()
    assert found + faults(player, ".offer") == []


def test_the_screens_after_a_world(visit):
    seed, line = winning_line("new-derelict")
    player = visit()
    player.open_run(play_through_the_api(player, {"journey": "new-derelict", "seed": seed}, line))
    found = faults(player, ".interlude")
    player.open_run(play_through_the_api(player, {"world": "new-derelict", "seed": seed}, line))
    found += faults(player, ".ending")
    player.page.get_by_role("link", name="Replay").click()
    found += faults(player, ".scrubber")
    player.button("Leave").click()
    assert found + faults(player, ".runs") == []


@pytest.mark.pitfall("big hand hides cards")
@pytest.mark.parametrize("hazards", [2, 4, 9])
def test_twelve_cards_fit_and_can_all_be_reached(visit, hazards):
    player = visit(position=twelve_cards(hazards))
    expect(player(".slots .card")).to_have_count(12)
    assert layout_faults(player) == []
    for size in ((1280, 720), (390, 844)):
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        for card in player(".slots .card").all():
            card.click(trial=True)


@pytest.mark.parametrize("world_id", WORLD_IDS)
def test_every_card_fits_in_the_hand_and_in_the_gallery(visit, world_id):
    names = list(built_in(world_id).templates)
    player = visit()
    player.api("notices/grief", {})
    player.page.goto(f"{player.server.url}/#/cards/{world_id}")
    expect(player(".card")).to_have_count(len(names))
    found = faults(player, ".gallery")
    # Every face is dealt to the table through the page's own modules, six at a time.
    player.open_run(run := player.api("runs", {"world": world_id}))
    player(".table").wait_for()
    deal = """async ([run, names]) => {
        const hand = names.map((name, id) => ({ id, face: run.compendium.cards[name], progress: 0, branches: [],
            unplayable: null, discard: run.compendium.cards[name].kind === "hazard" ? { energy: 2, hp: 1 } : null }));
        const table = { ...run.table, hand, moves: [], choice: null };
        (await import("/static/js/screens/run.js")).showRun({ ...run, table, beats: [] });
    }"""
    for start in range(0, len(names), 6):
        player.page.evaluate(deal, [run, names[start : start + 6]])
        expect(player(".slots .card__name")).to_have_text(names[start : start + 6])
        found += layout_faults(player)
    assert found == []
