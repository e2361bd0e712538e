"""A short run in the Firefox that is installed."""

import json

import pytest

from doorwalker.game.game import Game
from tests.browser.driver import SETTLED, STOPPED_CLOCK
from tests.browser.marionette import ENTER, FIREFOX, firefox
from tests.browser.measuring import LAYOUT_FAULTS
from tests.browser.positions import position

KEEP_ERRORS = """window.errors = [];
for (const type of ["error", "unhandledrejection"])
    addEventListener(type, (e) => errors.push(`${e.message ?? e.reason}`));"""


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_a_run_is_played_to_its_end_by_mouse_and_keyboard(house, home, tmp_path):
    file = tmp_path / "position.json"
    file.write_text(json.dumps(position("Chest", "Biter", "Flock", "Tap", "Tap", hp=4, playerDraw=["Tap"] * 12)))
    game = Game(home)
    game.runs.open_scenario(file)
    with firefox(tmp_path / "profile") as browser:

        def shows(selector):
            browser.find(selector)
            browser.run("window.testTime += 1000")

        browser.send("Navigate", url=house.serve(game).url)
        browser.run(STOPPED_CLOCK + KEEP_ERRORS)
        for width, height, layout in ((500, 900, "upright"), (900, 520, "sideways"), (1366, 768, "wide")):
            browser.send("SetWindowRect", width=width, height=height)
            shows(f'[data-layout="{layout}"] .table')
            assert browser.run(f"return {SETTLED}.then(\n{LAYOUT_FAULTS})") == []

        browser.click('.slots [data-name="Tap"]')
        browser.click('.slots [data-name="Chest"]')
        shows(".offered")
        browser.type("1" + ENTER)
        shows('[data-revision="2"]')
        browser.type("ee")
        shows('[data-revision="3"] .end-turn.is-fatal')
        browser.click(".end-turn")
        browser.click("dialog .button--danger")
        shows(".ending .chart")
        assert "Biter took your last HP on turn 2" in browser.run("return document.body.textContent")
        assert browser.run("return errors") == []


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_the_site_plays_a_run_and_has_it_again_after_a_reload(file_host, tmp_path):
    with firefox(tmp_path / "profile") as browser:
        browser.send("Navigate", url=f"{file_host.url}/#/home/world%3Ashed")
        browser.run(STOPPED_CLOCK + KEEP_ERRORS)
        browser.click(".start .button--go")
        browser.click('[data-card]:has([data-name="Cache"]) .discard')
        browser.find(".offered")
        assert browser.run("return errors") == []

        browser.send("Refresh")
        browser.run(STOPPED_CLOCK + KEEP_ERRORS)
        browser.find(".offered")
        browser.type("1" + ENTER)
        browser.find('[data-revision="2"]')
        browser.run("window.testTime += 1000")
        browser.click(".end-turn")
        browser.find(".ending--won")
        assert browser.run("return errors") == []
