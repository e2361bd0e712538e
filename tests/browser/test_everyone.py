"""Every screen passes axe, and fits every size."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import marked, winning_line
from tests.browser.measuring import LAYOUT_FAULTS, SIZES, layout_faults
from tests.browser.positions import SAMPLES, large_offer, position, twelve_cards
from tests.browser.test_menus import play_on, play_through_the_api, write_world
from tests.support import WORLD_IDS, built_in

# Paper screens and sheets have two layouts, which these two sizes show.
PAGE_SIZES = [(1366, 650), (360, 740)]


def barriers(player):
    with player.painted():
        violations = Axe().run(player.page, options={"resultTypes": ["violations"]}).response["violations"]
    return [f"{violation['id']}: {node['html'][:120]}" for violation in violations for node in violation["nodes"]]


def faults(player, screen):
    player(screen).first.wait_for()
    at_table = player(".table").count() and not player("dialog").count()
    player("#effects").evaluate("layer => { layer.style.display = 'none'; }")  # a fading word has no steady contrast
    found = barriers(player)
    return [f"{screen}: {fault}" for fault in found + layout_faults(player, sizes=SIZES if at_table else PAGE_SIZES)]


def in_sheet(player, open_it, marker="dialog[open]"):
    open_it()
    found = faults(player, marker)
    player.page.keyboard.press("Escape")
    return found


def test_the_layout_check_sees_spills_and_overlaps(visit):
    player = visit(position=position("Biter", "Tap"))
    player(".discard").evaluate("node => { node.style.translate = '0 -60px'; node.style.flex = '0 0 20px'; }")
    player(".card__name").first.evaluate("node => { node.style.width = '20px'; }")
    player(".end-turn").evaluate("node => { node.style.translate = '0 300px'; }")
    found = " ".join(player.page.evaluate(LAYOUT_FAULTS))
    assert "controls overlap" in found
    assert "text spills" in found
    assert "out of reach: end-turn" in found
    assert "word broken: Biter" in found


def test_the_accessibility_check_sees_faint_text(visit):
    player = visit(position=position("Biter", "Tap"))
    player(".chip--deck").evaluate("node => { node.style.color = '#222'; }")
    assert any("color-contrast" in fault for fault in barriers(player))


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
    for key in ("a", "l", "m", "?", "f"):
        found += in_sheet(player, lambda key=key: press(key))
    found += in_sheet(player, player.card("The Order Arrives").click)
    found += in_sheet(player, player(".end-turn").click)
    player.card("Tap").click()
    player.card("Chest").click()
    assert found + faults(player, ".offer") == []


def test_the_screens_after_a_world(visit):
    seed, line = winning_line("new-derelict")
    player = visit()
    # Started first, since the Journey's feats would open more Keepsakes to it.
    single = player.api("runs", {"world": "new-derelict", "seed": seed})
    seed, first_leg = winning_line("new-derelict", "journey")
    player.open_run(play_through_the_api(player, {"journey": "new-derelict", "seed": seed}, first_leg))
    found = faults(player, ".telling")
    player.press("Escape")
    found += faults(player, ".interlude")
    player.open_run(play_on(player, single, line))
    found += faults(player, ".ending")
    player.page.get_by_role("link", name="Replay").click()
    found += faults(player, ".scrubber")
    player.button("Leave").click()
    assert found + faults(player, ".runs") == []


@pytest.mark.pitfall("big hand hides cards")
@pytest.mark.parametrize("hazards", [2, 4, 6, 9])
def test_twelve_cards_fit_and_can_all_be_reached(visit, hazards):
    player = visit(position=twelve_cards(hazards))
    expect(player(".slots .card")).to_have_count(12)
    found = layout_faults(player)
    player.press("d", "1")
    assert found + layout_faults(player) == []
    player.resize((360, 740))
    for card in player(".slots .card").all():
        card.click(trial=True)


def test_twelve_ordinary_cards_fit_a_desktop_without_scrolling(visit):
    player = visit(position=SAMPLES / "twelve-cards.json", size=(1440, 900))
    player.settle()
    assert player(".tray").evaluate("tray => tray.scrollHeight - tray.clientHeight") <= 1


def test_a_phone_shows_what_a_hazard_will_do_and_every_price(visit):
    player = visit(position=position("Biter", "Flock", "Either", "Ward", energy=1), size=(360, 740), touch=True)
    player.acts(lambda: player.press("4", "4"))
    expect(player.card("Biter").locator(".hook--onEndOfTurn")).to_be_in_viewport(ratio=1)
    expect(player(".discard .kw--hp")).to_be_in_viewport(ratio=1)
    player.card("Either").tap()
    found = layout_faults(player)
    player.option(1).tap()
    player.card("Flock").tap()
    assert found + layout_faults(player) == []


def test_an_offer_of_fourteen_cards_fits(visit):
    player = visit(position=large_offer())
    player.acts(player(".discard").first.click)
    found = layout_faults(player)
    player.press("3")
    assert found + layout_faults(player) == []


def test_long_names_and_an_error_banner_push_nothing_off_the_table(visit, tmp_path):
    procession = "The Extraordinarily Long Procession of Forgotten Lamplighter"
    hand = [
        marked(procession, "Overwhelming Melancholy of the Deep", "Unaussprechlichkeit:2"),
        "Schlüsselblumenwiesenwächter",
    ]
    hand += [
        "霧の中の忘れられた灯台守",
        "Grandmother's Second-Best Ceremonial Fog-Cutting Bread Knife",
        "سيف الضباب (2)!",
    ]
    packs = [SAMPLES / "long-names", write_world(tmp_path / "sands", cost="many")]
    player = visit(position={"world": "long-names", "hand": hand, "energy": 3}, packs=packs)
    expect(player("#banner")).to_contain_text("Found 1 error")
    found = layout_faults(player)
    player.press("4", "1")
    assert found + layout_faults(player) == []


@pytest.mark.parametrize("world_id", WORLD_IDS)
def test_every_card_fits_in_the_hand_and_in_the_gallery(visit, world_id):
    """A card that several worlds share is dealt only in the first of them."""
    templates, earlier = built_in(world_id).templates, WORLD_IDS[: WORLD_IDS.index(world_id)]
    names = [name for name in templates if not any(name in built_in(other).templates for other in earlier)]
    player = visit()
    player.api("notices/grief", {})
    player.page.goto(f"{player.server.url}/#/cards/{world_id}")
    expect(player(".card")).to_have_count(len({template.base for template in templates.values()}))
    found = layout_faults(player, sizes=PAGE_SIZES) if earlier else faults(player, ".gallery")
    # Every face is dealt to the table through the page's own modules, six at a time.
    player.open_run(run := player.api("runs", {"world": world_id}))
    player(".table").wait_for()
    player.page.evaluate("run => { window.run = run; }", run)
    deal = """async names => {
        const hand = names.map((name, id) => ({ id, face: run.compendium.cards[name], progress: 0, branches: [],
            unplayable: null,
            discard: run.compendium.cards[name].kind === "hazard" ? { energy: 2, hp: 1, totalHp: 1 } : null }));
        const table = { ...run.table, hand, moves: [], choice: null };
        (await import("/static/js/screens/run.js")).showRun({ ...run, table, beats: [] });
        return [...document.querySelectorAll(".slots .card__name")].map(name => name.textContent);
    }"""
    for size in ((1280, 720), (360, 740)):
        player.resize(size)
        player.settle()
        for start in range(0, len(names), 6):
            assert player.page.evaluate(deal, names[start : start + 6]) == names[start : start + 6]
            found += [f"{size}: {fault}" for fault in player.page.evaluate(LAYOUT_FAULTS)]
    assert found == []
