"""One gesture makes one move, and nothing irreversible happens by accident."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.on_site import on_both
from tests.browser.positions import CARDS, SAMPLES, large_offer, position
from tests.support import card, damage

PHONE = {"size": (360, 740), "touch": True}


@pytest.mark.parametrize(
    ("hand", "keys"),
    [
        (["Flock", "Tap", "Peek"], "2 1 Enter"),
        (["Flock", "Tap", "Peek"], "2 2"),
        (["Flock", "Biter", "Tap"], "3 1 1"),
        (["Flock", "Biter", "Peek"], "d 1 1"),
        (["Flock", "Either", "Peek"], "2 1 1 Enter"),
        (["Flock", "Peek"], "2 e Enter"),
        (["Flock", "Peek"], "e e e"),
    ],
)
def test_keys_make_one_move_and_a_stray_enter_makes_no_other(visit, hand, keys):
    player = visit(position=position(*hand))
    *lead_up, last = keys.split()
    for key in lead_up:
        player.press(key)
        assert player.moves_made() == (keys == "e e e")
    player.press(last)
    expect(player(".table")).to_have_attribute("data-revision", "1")
    for _ in range(2):
        player.pause()
        player.press("Enter")
    assert (player.moves_made(), player("dialog").count()) == (1, 0)
    expect(player(".world")).to_contain_text("Turn 2" if keys == "e e e" else "Turn 1")


def test_an_offer_is_answered_in_two_steps_and_the_table_stays_open_meanwhile(visit):
    player = visit(position=large_offer())
    player.acts(lambda: player.press("d", "1", "1"))
    expect(player(".offered")).to_have_count(14)
    player.press("2", "i")
    expect(player("dialog h2")).to_have_text(player.option(1).locator(".card__name").text_content())
    player.press("Escape", "Escape", "v")
    expect(player.card("Biter")).to_be_visible()
    expect(player(".discard")).to_be_disabled()
    player.press("a")
    expect(player("dialog[open]")).to_contain_text("Your deck")
    player.press("Escape", "n", "Escape", "=", "ArrowRight", "ArrowRight", "Enter")
    last = player.option(13).locator(".card__name").text_content()
    assert player.moves_made() == 1
    player.acts(lambda: player.press("Enter"))
    player.pause()
    player.press("Enter", "x")
    expect(player("dialog[open] li")).to_have_text([f"{last}×1"])
    assert player.moves_made() == 2


def test_a_resting_mouse_does_not_replace_the_preview_of_what_a_key_armed(visit):
    player = visit(position=large_offer())
    player.acts(player(".discard").first.click)
    player.option(7).hover()
    player.press("3")
    player.resize((1200, 800))
    player.settle()
    expect(player(".slip h2")).to_have_text(player.option(2).locator(".card__name").text_content())


def test_undo_works_during_a_choice(visit):
    player = visit(position=position("Toll", "Tap"))
    player.acts(lambda: player.press("e"))
    expect(player(".option")).to_have_count(2)
    player.acts(lambda: player.press("z"))
    expect(player(".option")).to_have_count(0)


def test_tab_goes_from_the_hand_to_end_turn_without_losing_the_focus(visit):
    player = visit(position=position("Biter", "Hit", "Peek"))
    player.card("Biter").focus()
    for _ in range(20):
        player.press("Tab")
        assert player.page.evaluate("document.querySelector('.table').contains(document.activeElement)")
        if player(".end-turn:focus").count():
            break
    expect(player(".end-turn")).to_be_focused()


def test_keys_work_on_azerty_and_cyrillic_layouts(visit):
    player = visit(position=position("Flock", "Biter", "Tap"))
    keyboard = player.page.context.new_cdp_session(player.page)

    def strike(*presses):
        for key, code in presses:
            for kind in ("keyDown", "keyUp"):
                keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    player.acts(lambda: strike(('"', "Digit3"), ("é", "Digit2"), ("é", "Digit2")))
    expect(player.card("Biter").locator(".gauge__count")).to_contain_text("1/3")
    player.acts(lambda: strike(("z", "KeyW")))
    player.acts(lambda: strike(("у", "KeyE")))
    expect(player(".world")).to_contain_text("Turn 2")


def swipe(player, start, end):
    """Stamped as slow, since a tap that stops a fling is no click."""
    finger, began = player.page.context.new_cdp_session(player.page), time.time() - 10
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
        x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
        points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": began + step})


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_scrolling_from_a_card_selects_nothing_and_the_next_tap_only_shows(visit):
    player = visit(position=SAMPLES / "twelve-cards.json", **PHONE)
    scout = player.card("Scout Ahead")
    for across, down in ((0, 120), (40, 4)):
        scout.scroll_into_view_if_needed()
        x, y = middle(scout)
        swipe(player, (x, y), (x + across, y + down))
        expect(player(".is-selected")).to_have_count(0)
    scout.tap()
    expect(player("[data-confirm]")).to_be_visible()
    assert player.moves_made() == 0


@on_both
def test_no_single_tap_makes_a_move_while_another_is_under_way(visit):
    player = visit(position=position("Chest", "Tap"), **PHONE)
    for control in (player.card("Tap"), player.card("Chest"), player(".end-turn"), player(".discard")):
        control.tap()
        assert player.moves_made() == 0
    player.card("Tap").tap()
    player.acts(player("[data-confirm]").tap)

    player.pause()
    player(".offer .kw").first.tap()
    expect(player("#tip")).to_be_visible()
    expect(player("[data-confirm]")).to_have_count(0)
    player(".offer .card__name").first.tap()
    assert player.moves_made() == 1
    player.acts(player(".offer .card__name").first.tap)


def test_a_second_tap_on_end_turn_is_an_echo_until_the_player_pauses(visit):
    player = visit(position=position("Tap"), **PHONE)
    player.acts(player(".end-turn").tap)
    player(".end-turn").tap()
    assert player.moves_made() == 1
    player.acts(player(".end-turn").tap)


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(visit):
    player = visit()
    player.start("new-derelict", "1")
    player.button("Menu").click()
    player.button("Abandon run").click()
    for sheets in (1, 0):
        player.page.evaluate("history.back()")
        expect(player("dialog")).to_have_count(sheets)
    player.button("Help").click()
    player.button("Close").click()
    expect(player(".table")).to_be_visible()
    player.page.evaluate("history.back()")
    expect(player(".home")).to_be_visible()


def test_a_double_click_opens_one_log_and_starts_one_run(visit):
    player = visit()
    player.start("new-derelict", "1")
    player(".table").wait_for()
    for delay in (0, 200):
        player.button("Log").dblclick(delay=delay)
        player.settle()
        expect(player("dialog")).to_have_count(1)
        player.press("Escape")
    player.press("m")
    player.button("Abandon run").click()
    player.button("Abandon it").click()
    player.button("New seed").dblclick()
    player(".table").wait_for()
    assert (player.moves_made(), len(player.api("home")["runs"])) == (0, 1)


def test_every_control_that_can_end_the_run_is_marked(visit):
    cards = CARDS | {"Blood": card(damage(3))}
    player = visit(position=position("Biter", "Flock", "Blood", "Either", "Tap", hp=1, energy=1, cardTemplates=cards))
    expect(player(".peril")).to_have_text(["Lethal", "May be lethal"])
    expect(player(".discard__verb")).to_have_text(["Discard", "Lethal"])
    expect(player(".end-turn")).to_contain_text("This ends the run")
    player.card("Either").click()
    expect(player(".option .verdict")).to_have_text(["Lethal"])


@pytest.mark.parametrize(
    ("sample", "control", "warning"),
    [
        ("two-unseen-hazards", ".end-turn", "This may kill you"),
        ("many-moves", '[data-name="Blood Price"] .peril', "Lethal"),
    ],
)
def test_a_danger_that_is_hard_to_foresee_is_marked_too(visit, sample, control, warning):
    expect(visit(position=SAMPLES / f"{sample}.json")(control)).to_contain_text(warning)


def test_sound_that_was_suspended_resumes_at_the_next_press(visit):
    player = visit(position=position("Biter", "Tap"))
    player.page.evaluate(
        "void (AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } })"
    )
    player(".world").click()
    player.page.evaluate("audio.suspend()")
    player(".world").click()
    player.page.wait_for_function("() => audio.state === 'running'")


def test_cards_in_flight_bring_up_no_scrollbar(visit):
    player = visit(position=position("Biter", "Hatch", "Tap"), size=(1440, 900), motion=True)
    player.acts(player(".end-turn").click)
    player.settle()
    rewound = """tray => {
        for (const motion of document.getAnimations()) motion.currentTime = 0;
        return tray.scrollHeight - tray.clientHeight;
    }"""
    assert player(".tray").evaluate(rewound) <= 1


def test_the_whole_forecast_is_one_tap_away(visit):
    player = visit(position=position("Biter", "Hatch", "Biter", "Hatch", "Tap"), **PHONE)
    player.button("See all").tap()
    expect(player("dialog li").last).to_be_in_viewport()
    expect(player("dialog li")).to_contain_text(["Biter", "Hatch", "Biter", "Hatch"])
