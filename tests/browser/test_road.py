"""Building a deck at the table: what is shown, what can be looked at, and what is taught."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import marked
from tests.browser.measuring import layout_faults
from tests.browser.positions import habit, on_the_road
from tests.browser.test_everyone import faults, in_sheet
from tests.support import built_in, card, effect, hazard

RULESET = built_in("new-derelict").ruleset
PICKS_AT = RULESET.meters["Salvage"].milestones[0].at
GOAL = RULESET.families["Stride"].goal
ONE_SHORT = {"playerDiscard": ["Step"] * (GOAL - 1)}
HOLD_MOTION = """void (Element.prototype.animate = (real => function (frames, timing) {
    const motion = real.call(this, frames, timing); motion.pause(); return motion; })(Element.prototype.animate))"""
SHOW_AGAIN = """async () => (await import("/static/js/screens/run.js")).showRun(
    await (await fetch(`/api/runs/${location.hash.split("/").at(-1)}`)).json())"""


def earn_a_pick(player):
    player.card("Tap").click()
    player.acts(player.card("Pebble").click)


def offered(player, name):
    return player(f'.offered:has([data-name^="{name}"])')


def test_setting_out_shows_the_shadow_and_the_keepsake_that_is_taken_stays_in_view(visit):
    player = visit(tips=True)
    player.open_run(run := player.api("runs", {"world": "new-derelict", "seed": "1"}))
    shadow, keepsake = run["table"]["shadow"], run["table"]["choice"]["options"][0]["text"][0]["label"]
    expect(player(".omen")).to_contain_text(shadow["name"])
    expect(player(".coach")).to_contain_text("A Keepsake is")
    expect(player('.chip[data-ref="Salvage"]')).to_contain_text(f"pick in {PICKS_AT[0]}")
    found = faults(player, ".omen")
    player(".omen").click()
    expect(player("dialog .card__name")).to_have_text([part["name"] for part in shadow["parts"]])
    player.press("Escape")
    player.acts(lambda: player.press("1", "1"))
    expect(player(".token")).to_contain_text(f"{keepsake}, Keepsake.")
    assert found == []


def test_hand_deck_and_upgrades_can_be_seen_while_choosing(visit):
    player = visit(position=on_the_road("Pebble", "Biter", "Tap", "Hit", playerDiscard=["Pinch"]))
    earn_a_pick(player)
    expect(player(".forecast li")).to_have_text(["Hazards: Biter (3).", "Your cards: Hit."])
    expect(player("#narration")).to_contain_text("4: Upgrade a card that you own.")
    expect(offered(player, "Step")).to_have_accessible_name(re.compile("Take: Step.*Deal 2 Progress. Stride 1 of"))
    player.press("g")
    expect(offered(player, "Step")).to_have_accessible_name(re.compile("Deal 7 Progress. Shown as if upgraded"))
    player.button("See your hand").click()
    expect(player.card("Biter")).to_be_visible()
    player.press("v")
    player.button("See your deck").click()
    player.press("g")
    expect(player('dialog li:has([data-name="Old Boot+"])')).to_contain_text("×2, if upgraded")
    player.press("Escape")
    assert player.moves_made() == 1

    player.acts(player.option(3).click)
    expect(offered(player, "Old Boot+")).to_contain_text("Was: 1 Energy.")
    player.acts(offered(player, "Old Boot+").click)
    player.press("b")
    expect(player('dialog .card[data-name^="Old Boot"] .card__name')).to_have_text(["Old Boot", "Old Boot+"])


def test_a_pick_that_completes_a_family_is_shown_as_it_will_arrive_and_answers_only_one_question(visit):
    player = visit(position=on_the_road("Pebble", "Tap", **ONE_SHORT))
    earn_a_pick(player)
    expect(offered(player, "Step+")).to_contain_text("Completes Stride")
    found = faults(player, ".offer")
    player.acts(lambda: offered(player, "Step+").dblclick(delay=150))
    assert player.moves_made() == 2
    expect(player("#narration")).to_contain_text("Stride is complete.")
    expect(player(".offered__deed")).to_contain_text(["Destroy You own 2", "Destroy You own 1"])
    player.acts(offered(player, "Old Boot").click)
    found += in_sheet(player, player(".chip--deck").click)
    player.press("m")
    player.button("Abandon run").click()
    player.button("Abandon it").click()
    expect(player(".build .families")).to_have_text(f"Stride {GOAL}, complete")
    expect(player(".tile")).to_have_text([f"Step+ ×{GOAL}", "Old Boot", "Peek", "Tap"])
    assert found == []


def test_no_pick_is_promised_once_the_walker_has_come(visit):
    player = visit(position=on_the_road("The Walker", "Tap"))
    expect(player('.chip[data-ref="Scrap"]')).to_have_text("Scrap 0")


def test_a_loss_that_waits_behind_an_offer_is_not_told_as_the_price_of_each_card(visit):
    sting = {"kind": "Trigger", "on": "clear", "do": effect("Damage", amount=1)}
    player = visit(position=on_the_road("Pebble", "Tap", rules=[sting]))
    earn_a_pick(player)
    expect(player(".slip .verdict")).to_have_text("Lose 1 HP either way")
    expect(player(".offer .verdict")).to_have_count(0)


@pytest.mark.parametrize("motion", [True, False])
def test_a_pick_is_celebrated_and_under_reduced_motion_nothing_moves(visit, motion):
    player = visit(position=on_the_road("Pebble", "Tap", **ONE_SHORT), motion=motion)
    earn_a_pick(player)
    player.page.evaluate(HOLD_MOTION)
    player.acts(offered(player, "Step").click)
    expect(player(".herald")).to_contain_text("Stride complete")
    expect(player('.ghost [data-name="Step+"]')).to_have_count(int(motion))
    moving = "document.getAnimations().some(each => each.effect.getKeyframes().some(at => at.scale || at.translate))"
    assert player.page.evaluate(moving) == motion


def test_a_card_that_an_offer_only_hides_is_not_shown_leaving(visit):
    giver = {"Giver": hazard(9, onEndOfTurn=effect("ChangeMeter", meter="Scrap", by=1))}
    player = visit(position=on_the_road("Giver", "Tap", cardTemplates=giver), motion=True)
    player.page.evaluate(HOLD_MOTION)
    player.acts(player(".end-turn").click)
    player.settle()
    expect(player(".forecast")).to_contain_text("Your cards: Tap.")
    expect(player(".ghost")).to_have_count(0)


def test_a_fork_marks_its_elite_and_shows_the_cost_that_will_be_paid(visit):
    ways = [{"name": name, "hazards": [{"pool": name}, {"pool": "side"}]} for name in ("side", "elite")]
    dearer = {"kind": "Patch", "name": "Steep", "cards": {"in": "elite"}, "cost": 5}
    cards = {"Signpost": card(effect("Fork", ways=ways))}
    player = visit(position=on_the_road("Signpost", cardTemplates=cards, rules=[dearer]), tips=True)
    player.acts(player.card("Signpost").click)
    expect(player(".coach")).to_contain_text("An elite is harder")
    expect(player.option(1)).to_have_accessible_name(re.compile(r"plus 5 for Steep.*\), Elite,"))
    assert layout_faults(player) == []


def test_each_idea_is_taught_once(visit):
    elite, part = RULESET.pools["elite"][0], RULESET.shadows[0].parts[0]
    player = visit(
        position=on_the_road("Pebble", elite, part, "Tap", "Hum", meterValues={"Salvage": PICKS_AT[-1]}), tips=True
    )
    tips = []

    def read_tips():
        while player(".coach").is_visible():
            tips.append(player(".coach p").text_content())
            with player.page.expect_response("**/api/call/teach"):
                player.button("Got it").click()
            player.page.evaluate(SHOW_AGAIN)

    player(".coach").wait_for()
    read_tips()
    earn_a_pick(player)
    read_tips()
    ideas = ["The Shadow comes", "An elite.", "Play a Habit", "Salvage:", "cards of one family"]
    assert [sum(idea in tip for tip in tips) for idea in ideas] == [1] * len(ideas)


def test_a_crowded_late_table_keeps_everything_in_reach(visit):
    """Every family, the Shadow, an elite, and twelve tokens for Habits and Keepsakes."""
    families = [*RULESET.families, *RULESET.families][:6]
    habits = {f"Long Habit {number}": habit(family) for number, family in enumerate(families)}
    cards = habits | {"Wall": hazard(9)}
    hazards = [marked(RULESET.shadows[0].parts[0], "Lockdown", "Worn:3"), marked(RULESET.pools["elite"][0], "Worn")]
    position = on_the_road(*hazards, "Wall", "Hit", "Tap", *habits, cardTemplates=cards)
    player = visit(position=position | {"actions": [{"play": name} for name in habits]})
    expect(player(".token--card")).to_have_count(6)
    expect(player(".rank")).to_have_text(["Shadow", "Elite"])
    expect(player('.seal[data-keyword="Worn"]')).to_have_text(["Worn 3", "Worn 1"])
    player(".chips").evaluate("""chips => {
        for (const token of chips.querySelectorAll(".token")) chips.append(token.cloneNode(true));
    }""")
    player.press("5", "1")
    assert faults(player, ".slip") == []
