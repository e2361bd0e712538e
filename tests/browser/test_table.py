import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import marked
from tests.browser.on_site import on_both
from tests.browser.positions import CARDS, position
from tests.support import WORLD_IDS, built_in, card, damage, effect, hazard, progress, sequence


@pytest.mark.req("DERELICT-12", "DERELICT-49", "DERELICT-50")
def test_a_lockdown_cluster_raises_the_cost_on_the_card_until_a_release_collapses_it(visit):
    player = visit(position=position("Hatch", "Hatch", "Hatch", "Tap", playerDraw=["Release"] * 9))
    costs = player('.slots .card[data-name="Hatch"] .cost b')
    expect(costs).to_have_text(["2", "2", "2"])
    player.acts(player(".end-turn").click)
    expect(costs).to_have_text(["4", "4", "4"])
    expect(player.card("Hatch").locator(".gauge__sum")).to_have_text("2 + 2 Lockdown")
    expect(player(".slots .seal")).to_have_text(["Lockdown"] * 3)
    expect(player(".discard").first).to_have_accessible_name("Discard Hatch for 2 Energy")

    player.card("Release").hover()
    expect(player(".stamp").first).to_contain_text("cost 4 → 2")
    player.acts(player.card("Release").click)
    expect(costs).to_have_text(["2", "2", "2"])
    expect(player(".slots .seal")).to_have_count(0)


def test_a_wordy_hazard_in_a_low_window_does_not_push_the_slot_keys_out_of_view(visit):
    hand = ["Paradise Runs", "Pollen Drift", "Search", "Search", "Search", "Search"]
    player = visit(position={"world": "eden-prime", "hand": hand}, size=(1366, 650))
    expect(player(".slot--yours kbd").last).to_be_in_viewport(ratio=1)


def test_a_cost_of_many_terms_does_not_push_the_slot_keys_out_of_view(visit):
    hand = ["Door", marked("Same Platform", "Reroute:2", "Worn:3"), *["Search"] * 6]
    guide = {"kind": "Patch", "name": "Field Guide", "cards": {"keyword": "Creature"}, "cost": -1}
    player = visit(
        position={"world": "transit-authority", "hand": hand, "energy": 4, "rules": [guide]}, size=(1440, 807)
    )
    expect(player.card("Same Platform").locator(".gauge__sum")).to_contain_text("Field Guide")
    expect(player(".slot--yours kbd").last).to_be_in_viewport(ratio=1)


def test_aiming_previews_the_clear_its_hook_and_the_energy(visit):
    player = visit(position=position("Biter", "Flock", "Hit"))
    player.card("Hit").click()
    expect(player(".stamp")).to_have_text(["Clears", "1 short"])
    player.card("Biter").hover()
    expect(player(".slip")).to_contain_text("3 Progress to Biter; it is cleared")
    expect(player(".slip")).to_contain_text("Biter: You gain 2 Energy")
    expect(player(".is-firing")).to_contain_text("Gain 2 Energy")
    expect(player(".vital--energy ins")).to_have_text("→ 2")


@pytest.mark.pitfall("preview assumes an optional branch")
def test_each_branch_has_its_own_preview(visit):
    player = visit(position=position("Biter", "Either"))
    for branch, stamp, verdicts in ((0, "2 short", []), (1, "Clears", ["Lose 1 HP"])):
        player.card("Either").click()
        player(".option").nth(branch).click()
        expect(player(".stamp")).to_have_text(stamp)
        expect(player(".slip .verdict")).to_have_text(verdicts)
        player.page.keyboard.press("Escape")


def test_a_card_can_pick_fewer_cards_than_it_may(visit):
    player = visit(position=position("Biter", "Flock", "Trade", "Tap", "Peek"))
    player.card("Trade").click()
    player.card("Peek").click()
    player.button("Pick no more").click()
    player.acts(player.card("Flock").click)
    expect(player(".slot--yours .card__name")).to_have_text(["Tap"])
    expect(player.card("Flock").locator(".gauge__count")).to_contain_text("1/4")


def test_dragging_a_card_onto_a_hazard_plays_it(visit):
    player = visit(position=position("Biter", "Flock", "Hit"), motion=True)
    player.acts(lambda: player.card("Hit").drag_to(player.card("Biter"), steps=4))
    expect(player(".slots .card__name")).to_have_text(["Flock"])


def test_a_forecast_of_damage_that_is_healed_again_says_that_no_hp_is_lost(visit):
    mends = hazard(9, onEndOfTurn=sequence(damage(2), effect("Heal", amount=2)))
    player = visit(position=position("Mends", "Tap", cardTemplates=CARDS | {"Mends": mends}))
    expect(player(".forecast li").first).to_contain_text("You take 2 damage")
    expect(player(".forecast .verdict")).to_have_text("No HP lost")


def test_the_forecast_tells_each_card_and_the_slots_and_comes_true(visit):
    player = visit(position=position("Biter", "Hatch", "Tap"))
    expect(player(".forecast .verdict")).to_have_text("Lose 2 HP")
    expect(player(".forecast li:not(.is-minor)")).to_have_text(
        ["Biter: You take 2 damage.", "Hatch: It gains Lockdown."]
    )
    expect(player(".next")).to_contain_text("3 hazards, 3 cards")
    player.acts(player(".end-turn").click)
    expect(player(".vital--hp .vital__badge")).to_have_text("8")
    expect(player(".slot--yours")).to_have_count(3)
    expect(player("#narration")).to_contain_text("You take 2 damage.")


def test_the_forecast_calls_a_hazard_unfinished_only_if_it_will_stay(visit):
    cards = CARDS | {
        "Crumbling": hazard(2, onEndOfTurn=progress(1, to="this")),
        "Rain": card(progress(1, to="hazards")),
    }
    player = visit(position=position("Crumbling", "Biter", "Rain", cardTemplates=cards, actions=[{"play": "Rain"}]))
    unfinished = player(".forecast li").filter(has_text="not cleared")
    expect(unfinished).to_have_text(["Biter is not cleared, at 1 of 3, and goes back to 0."])


def test_end_turn_names_an_unplayed_card_that_would_bring_the_door(visit):
    player = visit(position=position("Biter", "Tap", "Summon Door"))
    expect(player(".end-turn")).to_contain_text("Summon Door unplayed")
    player.card("Summon Door").click()
    expect(player(".end-turn")).to_contain_text("cards playable")


def test_the_forecast_says_how_much_progress_an_unfinished_hazard_keeps(visit):
    keeping = {"kind": "AddRule", "until": "turn", "rules": [{"kind": "Adjust", "constants": {"progressKept": 1}}]}
    cards = CARDS | {"Note": card({"kind": "Sequence", "steps": [progress(2, to="hazards"), keeping]})}
    player = visit(position=position("Biter", "Note", cardTemplates=cards, actions=[{"play": "Note"}]))
    expect(player(".forecast li").filter(has_text="not cleared")).to_contain_text("at 2 of 3, and keeps 1.")


@pytest.mark.parametrize(
    ("hand", "hp", "control", "verdict", "cause"),
    [
        (["Biter", "Tap"], 2, ".end-turn", "Lethal", "Biter took your last HP"),
        (["Pebble"] * 5 + ["Tap"], 9, ".end-turn", "Overwhelmed", "Hazards filled every slot"),
        (["Flock", "Tap"], 1, ".discard", "Lethal", "Discarding Flock cost your last HP"),
    ],
)
def test_a_fatal_action_is_marked_and_asks_first(visit, hand, hp, control, verdict, cause):
    player = visit(position=position(*hand, hp=hp))
    expect(player(control)).to_have_class(re.compile("is-fatal|is-deadly"))
    before = player.revision()
    player(control).dblclick()
    expect(player("dialog .verdict")).to_have_text(verdict)
    player.page.keyboard.press("Enter")
    expect(player("dialog")).to_have_count(0)
    assert player.revision() == before
    player.acts(player(control).click)
    expect(player(".ending")).to_contain_text(cause)


def test_a_lethal_discard_does_not_pass_your_last_hp_off_as_its_whole_price(visit):
    player = visit(position=position("Flock", "Tap", hp=1))
    expect(player(".discard .kw--hp")).to_have_text("1+ HP")


@pytest.mark.pitfall("undo reveals the deck")
@on_both
def test_undo_goes_back_many_steps_but_never_past_a_reveal(visit):
    player = visit(position=position("Flock", "Peek", "Tap", "Tap"))
    player.acts(player.card("Peek").click)
    for _ in range(2):
        player.card("Tap").click()
        player.acts(player.card("Flock").click)
    for _ in range(2):
        player.acts(lambda: player.page.keyboard.press("z"))
    expect(player(".slot--yours .card__name")).to_have_text(["Tap", "Tap", "Search"])
    expect(player.button("Undo")).to_be_disabled()


@pytest.mark.pitfall("double click ends two turns")
def test_a_double_click_ends_one_turn_however_slow(visit):
    player = visit(position=position("Tap"))
    player(".end-turn").dblclick(delay=150)
    player.acts(player(".discard").first.click)
    expect(player(".world")).to_contain_text("Turn 2")


def test_terms_cards_piles_and_the_log_can_be_looked_into(visit):
    player = visit(position=position(marked("Flock", "Alarm:2"), "Systems Panel", "Tap", playerDraw=["Tap", "Hit"] * 3))
    player(".slots .seal").hover()
    expect(player("#tip")).to_contain_text("fades by 1 each turn")
    player.card("Systems Panel").click(button="right")
    expect(player("dialog .gallery")).to_contain_text("Override Badge")
    player.page.keyboard.press("Escape")

    player(".pile--draw").click()
    expect(player("dialog li")).to_have_text(["Hit×3", "Tap×3"])
    player("dialog .kw--card").first.hover()
    expect(player("#tip .card")).to_contain_text("Deal 3 Progress")
    player.button("Close").click()

    player.acts(player(".end-turn").click)
    player.page.keyboard.press("l")
    expect(player("dialog")).to_contain_text("You take 1 damage. (from Flock)")


@pytest.mark.req("W14-10")
def test_the_table_shows_which_card_taxes_which_and_keywords_differ_in_shape(visit):
    hand = (marked("Biter", "Bargaining:2"), marked("Flock", "Depression:1"), "Pebble", "Tap")
    player = visit(position=position(*hand))
    expect(player(".slots .cost b")).to_have_text(["3", "7", "3"])
    expect(player.card("Pebble").locator(".gauge__sum")).to_contain_text("from Biter")
    expect(player(".line--tax")).to_have_count(2)
    expect(player.card("Flock")).to_have_accessible_name(
        re.compile(r"cost 7 \(4 plus 2 for Bargaining from Biter plus 1")
    )
    assert len(set(player(".slots .seal").evaluate_all("all => all.map(seal => getComputedStyle(seal).clipPath)"))) == 2


def test_events_play_as_motion_and_input_does_not_wait_for_it(visit):
    player = visit(position=position(marked("Flock", "Alarm:2"), "Tap"), motion=True)
    player.api("settings", {"speed": 0.5})
    player.page.reload()
    player.card("Tap").wait_for()
    player.page.evaluate("Element.prototype.animate = (real => function (frames, timing) {"
                         " const motion = real.call(this, frames, timing); motion.pause(); return motion; })"
                         "(Element.prototype.animate); 0")  # fmt: skip
    player.acts(lambda: player.page.keyboard.press("e"))
    expect(player(".float")).to_have_text(["Set off", "−1"])
    player.acts(lambda: player.page.keyboard.press("e"))
    expect(player(".world")).to_contain_text("Turn 3")


def test_tips_come_once_and_can_be_skipped(visit):
    player = visit(position=position("Flock", "Tap", "Tap"), tips=True)
    expect(player(".coach")).to_contain_text("Hazards share your hand")
    player.card("Tap").click()
    player.acts(player.card("Flock").click)
    expect(player(".coach")).to_contain_text("Progress does not last")
    with player.page.expect_response("**/api/call/teach"):
        player.button("Skip tips").click()
    player.page.reload()
    player.card("Flock").wait_for()
    expect(player(".coach")).to_be_hidden()


def test_a_worlds_text_stays_text(visit):
    name = "<img src=x onerror=alert(1)>"
    cards = CARDS | {name: hazard(2, flavor="<b id=injected>x</b>"), "constructor": card(progress(1))}
    player = visit(position=position(name, "constructor", cardTemplates=cards))
    player.card("constructor").click()
    expect(player(".slip")).to_contain_text(f"Play constructor on {name}")
    expect(player("img, #injected")).to_have_count(0)


@pytest.mark.req("DERELICT-48", "DERELICT-49", "W14-22", "W14-27")
@pytest.mark.parametrize("world_id", WORLD_IDS)
def test_each_world_shows_its_own_pictures(visit, world_id):
    threat = built_in(world_id).ruleset.threat
    player = visit(position={"world": world_id, "hand": [threat, "Search"]})
    player.api("notices/grief", {})
    loaded = []
    player.page.on("response", lambda response: response.ok and loaded.append(response.url.split("?")[0]))
    player.page.reload(wait_until="load")
    player.card(threat).wait_for()
    inset = built_in(world_id).templates[threat].written.inset_key
    overlay = "answers-overlay-grey" if world_id == "answers" else f"{world_id}-overlay"
    wanted = {
        f"{player.server.url}/art/{world_id}/{key}"
        for key in (f"{world_id}-bg", f"{world_id}-cardfront", overlay, inset)
    }
    for _ in range(100):
        if not wanted <= set(loaded):
            player.page.wait_for_timeout(100)
    assert wanted <= set(loaded)
    expect(player(".art--plain")).to_have_count(0)


def test_a_move_that_is_slow_to_save_says_so(visit):
    player = visit(position=position("Biter", "Tap"))
    held = []
    player.page.route("**/act", lambda route: held.append(route))
    player(".end-turn").click()
    expect(player("#banner")).to_contain_text("Still saving")
    player.acts(held[0].continue_)
    expect(player("#banner")).to_be_empty()


def test_a_move_that_is_shown_is_prepared_and_not_made(visit):
    player = visit(position=position("Biter", "Tap"))
    with player.page.expect_response(lambda reply: '"Discard"' in (reply.request.post_data or "")) as sent:
        player(".discard").hover()
    assert sent.value.url.endswith("/prepare") and sent.value.json() is None
    player.page.reload()
    expect(player(".table")).to_have_attribute("data-revision", "0")


def test_a_discard_button_counts_the_damage_that_the_discard_sets_off(visit):
    cards = CARDS | {"Thorn": hazard(6, onDiscarded=damage(2))}
    player = visit(position=position("Thorn", "Tap", energy=1, cardTemplates=cards))
    expect(player(".discard")).to_have_accessible_name("Discard Thorn for 1 Energy and 3 HP")
    player.acts(player(".discard").click)
    expect(player(".vital--hp")).to_contain_text("7/10")


def test_nine_cards_under_a_board_fit_a_laptops_window(visit):
    hand = ["The Turntable", "Inner Circle", "Rush Hour", "Late Running", *["Search"] * 4, "Iron Bar"]
    player = visit(position={"world": "transit-authority", "hand": hand, "energy": 5}, size=(1366, 650))
    player.settle()
    assert player(".tray").evaluate("(tray) => tray.scrollHeight - tray.clientHeight") <= 1


def test_a_long_ending_keeps_its_buttons_in_view(visit):
    player = visit(position={"world": "seed-vault", "hand": ["Door", "Iron Bar"], "energy": 5}, size=(1366, 650))
    player.card("Iron Bar").click()
    player.card("Door").click()
    player(".ending figure").evaluate("(chart) => { chart.style.height = '60rem'; }")
    expect(player.button("New seed")).to_be_in_viewport(ratio=1)
