import json
import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import QUIET, Player
from tests.serving import serving


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        names = (os.environ.get("DOORWALKER_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
        installed = next(filter(None, (shutil.which(name) for name in names if name)), None)
        yield playwright.chromium.launch(executable_path=installed, args=QUIET)


@pytest.fixture
def visit(browser, home, tmp_path):
    """Starts the real server and opens its page. The test fails if the console shows an error that it did not allow."""
    players = []
    with ExitStack() as stack:

        def visit(*args, position=None, size=(1280, 720), touch=False, motion=False, tips=False, server=None):
            if position:
                file = tmp_path / "position.json"
                file.write_text(json.dumps({"playerDraw": ["Search"] * 12} | position))
                args = (*args, "--scenario", file)
            server = server or stack.enter_context(serving(home, *args))
            context = browser.new_context(
                viewport={"width": size[0], "height": size[1]},
                has_touch=touch,
                is_mobile=touch,
                reduced_motion="no-preference" if motion else "reduce",
            )
            stack.callback(context.close)
            players.append(player := Player(context.new_page(), server))
            if not tips:
                player.api("taught", {"ids": ["all"]})
            player.page.goto(server.url)
            player.page.locator("h1").wait_for()
            return player

        yield visit
        assert [error for player in players for error in player.errors()] == []
