import json
import os
import shutil
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from doorwalker.game.game import Game
from tests.browser.driver import QUIET, STOPPED_CLOCK, UNPAINTED, Player
from tests.browser.house import House
from tests.game.conftest import quick_restarts  # noqa: F401 - a fixture
from tests.serving import serving


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def context_for(playwright):
    """One context with touch and one without. The page keeps nothing in them but its cache."""
    names = (os.environ.get("DOORWALKER_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    installed = next(filter(None, (shutil.which(name) for name in names if name)), None)
    browser = playwright.chromium.launch(executable_path=installed, args=QUIET)

    @cache
    def context_for(touch):
        context = browser.new_context(has_touch=touch, is_mobile=touch)
        context.add_init_script(STOPPED_CLOCK + UNPAINTED)
        return context

    return context_for


@pytest.fixture(scope="session")
def house():
    with House() as house:
        yield house


@pytest.fixture
def visit(context_for, house, home, tmp_path):
    """Opens the page on a fresh profile. The test fails if the console shows an error that it did not allow.

    `position` is a scenario, or its file. With `process`, the server is `doorwalker play` itself.
    """
    players = []
    with ExitStack() as stack:

        def serve(position, packs, process, options):
            if isinstance(position, dict):
                (file := tmp_path / "position.json").write_text(json.dumps({"playerDraw": ["Search"] * 12} | position))
                position = file
            if process:
                return stack.enter_context(serving(home, *(["--scenario", position] if position else [])))
            game = Game(home, packs, **options)
            if position:
                game.runs.open_scenario(position)
            return house.serve(game)

        def visit(
            position=None,
            packs=(),
            size=(1280, 720),
            touch=False,
            motion=False,
            tips=False,
            server=None,
            process=False,
            **options,
        ):
            server = server or serve(position, packs, process, options)
            page = context_for(touch).new_page()
            stack.callback(page.close)
            page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
            players.append(player := Player(page, server))
            player.resize(size)
            if not tips:
                player.api("taught", {"ids": ["all"]})
            page.goto(server.url)
            page.locator("h1").wait_for()
            return player

        yield visit
        assert [error for player in players for error in player.errors()] == []
