"""A Journey from Home to its story in the Chronicle, and Home with many worlds."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone import faults
from tests.game.players import Player, short_journey, write_journey, write_yard

DESKTOP, SIDEWAYS, PHONE = (1440, 900), (844, 390), (360, 740)
LOOK_AGAIN = "dispatchEvent(new HashChangeEvent('hashchange'))"


def by_keyboard(player, control):
    """Tabs to it, so that it must be in the order of focus. Of radio buttons, only a group's first is."""
    for _ in range(80):
        if control.evaluate("node => node === document.activeElement"):
            return player.press("Enter" if control.evaluate("node => node.matches('a')") else "Space")
        player.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


INPUTS = {
    "mouse": (DESKTOP, lambda player, control: control.click()),
    "touch": (PHONE, lambda player, control: control.tap()),
    "keyboard": (SIDEWAYS, by_keyboard),
}


@pytest.mark.parametrize("way", INPUTS)
def test_the_journey_is_walked_told_and_read_again(visit, home, tmp_path, way):
    packs, (size, how) = short_journey(tmp_path / "packs"), INPUTS[way]
    player, hand = visit(packs=packs, size=size, touch=way == "touch"), Player(home, packs)

    def press(control):
        player.pause()
        how(player, control)

    def win():
        player(".table").wait_for()
        view = hand.open(player.page.url.rpartition("/")[2]).take_gift().win().view
        player.page.evaluate(LOOK_AGAIN)
        return view

    press(player('[data-way="journey"]'))
    press(player.button("Begin"))
    titles = []
    for _ in range(2):
        view = win()
        interlude, scene = view.interlude, view.recap.legs[-1].scene
        expect(player(".telling")).to_contain_text(scene.words[-1])
        titles.append(scene.title)
        press(player.button("Go on"))
        press(player("[name=world]").first)
        press(player("[name=boon]").first)
        player.press("ArrowUp")  # round to resting, which unlike a Keepsake cannot change the next world's deal
        surplus = len(interlude.gained) - interlude.carry
        for box in player("[name=leave]").all()[:surplus]:
            press(player.button("Step through"))
            expect(player(".trim__status")).to_contain_text("more")
            press(box)
        promised = player(".pick:has(input:checked) .arrival").text_content()
        press(player.button("Step through"))
        expect(player(".world")).to_contain_text(interlude.next.title)
        after = hand.open(view.id).view
        assert sorted(after.compendium.deck) == sorted(interlude.gained[surplus:])
        assert promised == f"You arrive with {after.table.hp} of {after.table.max_hp} HP."

    ending = win().recap.ending
    expect(player(".telling h1")).to_have_text(ending.title)
    player.press("Escape")
    expect(player(".trail .is-crossed")).to_have_count(3)
    expect(player(".built .card").first).to_be_visible()
    press(player.page.get_by_role("link", name="Chronicle"))
    press(player.page.get_by_role("link", name="Story of"))
    expect(player(".story h2")).to_have_text([*titles, ending.title])


def test_a_designers_words_stay_text_and_every_screen_after_the_last_door_fits(visit, home, tmp_path):
    scene = {"title": "<i>Stile</i>", "words": "<img src=x> & so on", "picture": "shared-title"}
    legs = {"worlds": ["east"], "scene": scene}, {"worlds": ["north", "west"]}
    packs = [write_journey(tmp_path / "saga", *legs, endings={"door": scene})]
    hand = Player(home, packs).start(journey_id="saga").take_gift().win()
    player = visit(packs=packs)
    expect(player(".telling p")).to_have_text(scene["words"])
    player.press("Escape")
    player.button("Leave starter cards first").click()
    player("[name=world]").last.check()
    player("[name=boon]").last.check()
    player.button("Step through").click()
    expect(player(".world")).to_contain_text(hand.view.interlude.ahead[1].world.title)
    assert hand.view.interlude.gained[0] in hand.open(hand.view.id).view.compendium.deck
    hand.win()
    player.page.evaluate(LOOK_AGAIN)
    player.button("Go on").click()
    found = faults(player, ".built")
    player.page.get_by_role("link", name="Story").click()
    assert found + faults(player, ".story") == []


def test_home_holds_ten_worlds_and_sends_a_newcomer_to_the_first(visit, home):
    for number in range(10 - len(Player(home).game.home().worlds)):
        write_yard(home / "worlds", f"yard-{number}", {"tagline": "A yard with one gate in it."})
    player = visit(size=DESKTOP)
    expect(player('[data-way^="world:"]')).to_have_count(10)
    assert player.page.evaluate("document.documentElement.scrollHeight") <= DESKTOP[1]
    assert faults(player, ".home") == []

    player.resize(PHONE)
    player.button("Start here").click()
    expect(player(".start h2")).to_have_text("New Derelict")
    expect(player.button("Begin")).to_be_in_viewport()
    player.page.go_back()
    expect(player('[data-way="world:new-derelict"]')).to_be_focused()
    player.start("yard-0", "1")
    player(".table").wait_for()
    player.page.goto(f"{player.server.url}/#/home")
    expect(player(".way--resume")).to_be_visible()
    expect(player(".way--first")).to_have_count(0)
