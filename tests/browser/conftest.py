import json
import os
import shutil
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from doorwalker.game.game import Game
from doorwalker.game.requests import Lessons
from tests.browser.driver import CHROMIUM, QUIET, STOPPED_CLOCK, UNPAINTED, Player
from tests.browser.file_host import FileHost, read_site
from tests.browser.house import House
from tests.browser.on_site import WORKER_TAP, SitePlayer, built_once, store_profile
from tests.game.conftest import quick_restarts  # noqa: F401 - a fixture
from tests.serving import serving


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="session")
def context_for(browser):
    """One context with touch and one without. Only their caches pass from one test to the next."""

    @cache
    def context_for(touch):
        context = browser.new_context(has_touch=touch, is_mobile=touch, service_workers="block")
        context.add_init_script(STOPPED_CLOCK + UNPAINTED + WORKER_TAP)
        return context

    return context_for


@pytest.fixture(scope="session")
def site_files(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("Node.js is not installed")
    own = tmp_path_factory.getbasetemp()
    return read_site(built_once(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own))


@pytest.fixture(scope="session")
def file_host(site_files):
    with FileHost(site_files) as host:
        yield host


@pytest.fixture
def where():
    """What `visit` opens, unless the test is marked `on_both` or `on_site`."""
    return "server"


@pytest.fixture(scope="session")
def house():
    with House() as house:
        yield house


@pytest.fixture
def visit(context_for, house, home, tmp_path, where, request):
    """Opens the page on a fresh profile. The test fails if the console shows an error that it did not allow.

    `position` is a scenario, or its file. With `process`, the server is `doorwalker play` itself.
    """
    players = []
    with ExitStack() as stack:

        def serve(page, position, packs, process, tips, options):
            if isinstance(position, dict):
                (file := tmp_path / "position.json").write_text(json.dumps({"playerDraw": ["Search"] * 12} | position))
                position = file
            if process:
                return stack.enter_context(serving(home, *(["--scenario", position] if position else [])))
            game = Game(home, packs, **options)
            if position:
                game.runs.open_scenario(position)
            if where == "server":
                return house.serve(game)
            assert not packs and not options, "a site has only the worlds that it was built with"
            game.teach(Lessons([] if tips else ["all"]))
            store_profile(page, host := request.getfixturevalue("file_host"), game)
            return host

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
            page = context_for(touch).new_page()
            stack.callback(page.close)
            server = server or serve(page, position, packs, process, tips, options)
            page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
            players.append(player := (Player if where == "server" else SitePlayer)(page, server))
            player.resize(size)
            if where == "server" and not tips:
                player.api("taught", {"ids": ["all"]})
            page.goto(f"{server.url}/")
            page.locator(":not(.splash) > h1").wait_for(timeout=120_000)
            return player

        yield visit
        assert [error for player in players for error in player.errors()] == []
