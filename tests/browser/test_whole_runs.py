import pytest
from playwright.sync_api import expect

from tests.browser.driver import winning_line
from tests.browser.on_site import on_both


def tab_to(player, selector):
    for _ in range(20):
        player.press("Tab")
        if player(f"{selector}:focus").count():
            return
    raise AssertionError(f"Tab never reaches {selector}")


@pytest.mark.req("DERELICT-49")
@on_both
def test_a_seeded_run_is_won_by_clicking(visit):
    seed, line = winning_line("new-derelict")
    player = visit(tips=True)
    player.start("new-derelict", seed)
    for state, action in line:
        player.by_mouse(state, action)
    expect(player("h1")).to_have_text("Through the Door")
    expect(player(".chart circle")).to_have_count(line[-1][0].turn)
    expect(player(".earned")).to_contain_text("Tier 1")

    player.button("Same seed").click()
    expect(player(".slots .card__name")).to_have_text([card.name for card in line[0][0].hand])


def test_a_run_is_won_by_keyboard_alone_and_the_focus_is_never_lost(visit):
    seed, line = winning_line("eden-prime")
    player = visit(size=(844, 390))
    keyboard = player.page.keyboard
    tab_to(player, '[data-way="world:eden-prime"]')
    keyboard.press("Enter")
    tab_to(player, "input[name=seed]")
    keyboard.type(seed + "\n")
    expect(player(".world")).to_contain_text("Eden Prime")
    for state, action in line:
        player.by_keyboard(state, action)
        assert player.page.evaluate("document.activeElement !== document.body")
    expect(player("h1")).to_have_text("Through the Door")


def test_a_run_is_won_by_touch(visit):
    seed, line = winning_line("answers")
    player = visit(size=(390, 844), touch=True)
    player('[data-way="world:answers"]').tap()
    player.page.get_by_label("Seed").fill(seed)
    player.button("Begin").tap()
    player.button("Continue").tap()
    for state, action in line:
        player.by_touch(state, action)
    expect(player("h1")).to_have_text("Through the Door")


@on_both
def test_a_hint_shows_a_move_and_waits_to_be_confirmed(visit):
    player = visit()
    player.start("new-derelict", "1")
    before = player.revision()
    player.page.keyboard.press("h")
    expect(player(".slip")).to_contain_text("Hint.")
    assert player.revision() == before
    player.acts(lambda: player.page.keyboard.press("Enter"))
