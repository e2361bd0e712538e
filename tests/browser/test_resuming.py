import pytest
from playwright.sync_api import expect

from tests.browser.on_site import on_both
from tests.browser.positions import position
from tests.serving import serving


@pytest.mark.pitfall("Reloading changes a reward")
@on_both
def test_a_reload_during_an_offer_shows_the_same_cards(visit):
    player = visit(position=position("Chest", "Tap", "Biter"))
    player.card("Tap").click()
    player.acts(player.card("Chest").click)
    offered = player(".offer .card__name").all_text_contents()
    assert len(offered) == 2
    player.page.reload()
    expect(player(".offer .card__name")).to_have_text(offered)

    player.button("See your hand").click()
    expect(player(".end-turn")).to_be_disabled()
    player.button("Return to the choice").click()
    player.acts(player.option(1).click)
    player(".pile--discard").click()
    expect(player("dialog li")).to_have_text([f"{offered[1]}×1"])


def test_the_page_says_when_the_server_is_killed_mid_choice_and_picks_up_when_it_is_back(visit, home):
    player = visit(position=position("Toll", "Biter", "Tap"), process=True)
    player.allowed += ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE"]
    expect(player(".forecast .verdict")).to_have_text("Lose 2–3 HP")
    player.acts(player(".end-turn").click)
    player.server.process.kill()
    expect(player("#banner")).to_contain_text("The game is not answering")
    with serving(home, "--port", player.server.url.rpartition(":")[2]):
        expect(player("#banner")).to_be_empty()
        player.acts(player(".option").first.click)
        expect(player(".vital--hp .vital__badge")).to_have_text("7")


def test_a_second_tab_resumes_the_run_and_a_stale_one_is_put_right(visit):
    first = visit()
    first.allowed.append("409")
    first.set_out("eden-prime", "1")
    second = visit(server=first.server)
    second.acts(second(".end-turn").click)
    first.acts(first(".end-turn").click)
    expect(first(".world")).to_contain_text("Turn 2")
    expect(first("#toast")).to_be_visible()


def test_settings_persist(visit):
    player = visit(motion=True)
    player.button("Settings").click()
    for label, value in (("Volume", "0.2"), ("Animation speed", "2"), ("Text size", "1.3")):
        with player.page.expect_response("**/api/call/changeSettings"):
            player.page.get_by_label(label).fill(value)
    with player.page.expect_response("**/api/call/changeSettings"):
        player.page.get_by_label("Reduce motion").check()
    again = visit(server=player.server, motion=True)
    assert again.api("home")["settings"] == {"volume": 0.2, "speed": 2, "reducedMotion": True, "textSize": 1.3}
    expect(again("html.is-still")).to_have_css("--text-scale", "1.3")


def test_abandoning_asks_first(visit):
    player = visit()
    player.start("new-derelict", "1")
    player.button("Menu").click()
    player.button("Abandon run").click()
    player.button("Go back").click()
    assert len(player.api("home")["runs"]) == 1
    player.button("Abandon run").click()
    player.button("Abandon it").click()
    expect(player("h1")).to_have_text("You turned back")
