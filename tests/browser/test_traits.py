"""Fog, frost and overgrowth on the table."""

import re

import pytest
from playwright.sync_api import expect

from doorwalker.rules.actions import Activate, Discard
from tests.browser.driver import marked
from tests.browser.measuring import layout_faults
from tests.game.test_face_down import WEATHER

POSITION = {
    "world": "weather",
    "hand": ["Bear", "Ditch", "Sleet", marked("Force It", "Rime:2"), "Weed", "Search"],
    "worldDraw": ["Wasp", "Stump", "Bog"],
    "energy": 2,
}


def test_each_trait_is_seen_and_spoken_and_fits_every_screen(visit):
    player = visit(POSITION, packs=[WEATHER])
    expect(player.card(0)).to_have_accessible_name(
        "Face-down hazard (Murk 2), cost unknown, cannot be aimed at. One of: Bear (7), Stump (4), Wasp (2)."
    )
    expect(player.card(0).locator(".hiding")).to_have_text("2Murk")
    assert "Rime 2" in player.card(3).get_attribute("aria-label")
    assert [player(f".slot .coat--{coat}").count() for coat in ("fog", "frost", "leaf")] == [2, 1, 1]
    expect(player(".weather--fog")).not_to_have_css("opacity", "0")
    expect(player(".weather--dark")).to_have_css("opacity", "0.75")
    expect(player(".chip--keyword")).to_have_text("Moss 1 in hand · you own 1")
    expect(player.button("Thaw, 1 Lamp")).to_be_enabled()
    expect(player("#forecast")).to_contain_text("Take 1 damage; or take 4 damage; or nothing.")
    assert layout_faults(player) == []


@pytest.mark.parametrize("way", ["by_mouse", "by_touch"])
def test_a_hazard_turns_up_when_it_is_discarded_or_lit_and_that_is_told(visit, way):
    player = visit(POSITION, [WEATHER], touch=way == "by_touch", size=(390, 800) if way == "by_touch" else (1280, 720))
    getattr(player, way)(None, Discard(1))
    expect(player("#narration")).to_contain_text("A face-down hazard turns out to be Ditch.")
    getattr(player, way)(None, Activate(0))
    expect(player.card("Bear")).to_be_visible()
    expect(player(".is-face-down")).to_have_count(0)


def test_the_note_under_a_card_gives_its_whole_price(visit):
    prices = {"Wick": {"meterCosts": {"Lamp": 1}}, "Flare": {"energyCost": 1, "meterCosts": {"Lamp": 1}}}
    prices |= {"Blaze": {"energyCost": "all"}, "Spark": {}}
    cards = {name: {"kind": "player", "effect": {"kind": "Heal", "amount": 1}} | prices[name] for name in prices}
    player = visit({"world": "weather", "cardTemplates": cards, "hand": list(cards)}, packs=[WEATHER])
    expect(player(".slot__note")).to_have_text(
        ["Play for 1 Lamp", "Play for 1 Energy and 1 Lamp", "Play for all Energy", "Free to play"]
    )
    assert layout_faults(player) == []


def test_a_slot_key_does_not_take_enter_from_an_ability_that_waits_to_be_confirmed(visit):
    player = visit(position={"world": "seed-vault", "hand": ["Bindweed", "Field Mice", "Seedling"]})
    player.press("t", "2")
    expect(player("#toast")).to_contain_text("Confirm it")
    player.acts(lambda: player.press("Enter"))
    expect(player(".slip")).to_contain_text("a hazard to deal 2 Progress to")


@pytest.mark.parametrize("way", ["mouse", "touch", "keyboard"])
def test_an_ability_is_aimed_at_the_hazards_where_they_lie(visit, way):
    position = {"world": "seed-vault", "hand": ["Bindweed", "Field Mice", "Seedling"]}
    player = visit(position, touch=way == "touch", size=(390, 800) if way == "touch" else (1280, 720))
    player.acts(lambda: player.press("t", "t"))
    expect(player(".card.is-eligible")).to_have_count(2)
    expect(player(".offered")).to_have_count(0)
    expect(player('[data-card="1"]')).to_contain_text("Clears")
    assert layout_faults(player) == []
    mice, confirm = player.card("Field Mice"), player("[data-confirm]")
    gestures = {
        "mouse": mice.click,
        "touch": lambda: (mice.tap(), confirm.tap()),
        "keyboard": lambda: player.press("2", "2"),
    }
    player.acts(gestures[way])
    expect(mice).to_have_count(0)
    expect(player.card("Bindweed")).to_be_visible()


def test_an_ability_with_several_uses_says_how_many_are_left(visit):
    player = visit({"world": "last-ferry", "hand": ["Moths"], "energy": 2})
    expect(player(".ability")).to_contain_text("2 of 2 left")
    player.by_mouse(None, Activate(0))
    expect(player(".ability")).to_have_accessible_name(re.compile("Trim the lamp, 1 Energy, 1 of 2 left this turn"))
