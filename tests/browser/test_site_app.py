"""The site as a newcomer meets it, and as an app: loading, offline play and new versions."""

import re
from base64 import b64encode
from hashlib import sha256
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.driver import STOPPED_CLOCK, UNPAINTED
from tests.browser.file_host import FileHost
from tests.browser.on_site import WORKER_TAP, SitePlayer, on_site
from tests.browser.test_everyone import faults
from tests.browser.test_sharing import BACKDROP_WIDTH

LOOK_FOR_AN_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"


@pytest.fixture
def newcomer(browser, site_files):
    """A browser that has never seen the site, and a host of its own. The page is not yet open."""
    with FileHost(site_files) as host, browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.add_init_script(STOPPED_CLOCK + UNPAINTED + WORKER_TAP + NOTE_PERSIST)
        player = SitePlayer(context.new_page(), host)
        player.page.emulate_media(reduced_motion="reduce")
        yield player
        assert player.errors() == []


def publish_a_new_style(host):
    """As a new build would, with one file changed. Returns that file's name."""

    def checksum(name):
        return b64encode(sha256(host.files[name]).digest())

    old, new = host.named("assets/page-", ".css"), "assets/page-new.css"
    host.files[new] = host.files[old] + b":root{--version:2}"
    for name in ("index.html", "offline.js"):
        host.files[name] = host.files[name].replace(old.encode(), new.encode()).replace(checksum(old), checksum(new))
    del host.files[old]
    return new


def test_a_newcomer_browses_while_it_loads_then_plays_offline_and_gets_a_new_version_whole(newcomer):
    player, page, host, asked = newcomer, newcomer.page, newcomer.server, []
    page.context.on("request", lambda request: asked.append(request.url))
    python = host.held[host.named("assets/wasm-")] = Event()
    page.goto(f"{host.url}/")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert faults(player, ".home") == []
    player('[data-way="world:shed"]').click()
    assert page.evaluate(BACKDROP_WIDTH) == 256
    page.get_by_role("link", name="See its cards").click()
    expect(player('.card[data-name="Bench"]')).to_be_visible()
    page.get_by_role("link", name="Choose a world").click()
    player.start("eden-prime", "1")
    expect(player(".start__waiting")).to_be_visible()
    python.set()
    player(".table").wait_for(timeout=120_000)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert page.evaluate("askedToPersist")

    page.goto(f"{host.url}/#/home")
    expect(player(".menu__footer")).to_contain_text("Plays offline", timeout=120_000)
    hindrances = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in hindrances} <= {"in-incognito"}
    assert [url for url in asked if not url.startswith((f"{host.url}/", "data:"))] == []

    new_file = publish_a_new_style(host)
    whole, host.files[new_file] = host.files[new_file], b"half of it"
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
    host.is_down = True
    page.goto(f"{host.url}/?from=a-friend")
    player.acts(player.button("Decline").click)
    page.goto(f"{host.url}/?from=a-friend#/home/world%3Anew-derelict")
    player(".start").wait_for()
    assert page.evaluate(BACKDROP_WIDTH) > 256

    page.go_back()
    host.is_down, host.files[new_file], before = False, whole, len(host.sent)
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert {name for name, _ in host.sent[before:]} == {"offline.js", new_file}
    player.acts(player(".end-turn").click)
    expect(player("html")).to_have_css("--version", "")
    page.goto(f"{host.url}/?from=a-friend#/home")
    host.is_down = True
    player.button("A new version is ready").click()
    expect(player("html")).to_have_css("--version", "2")
    expect(player(".way--resume")).to_contain_text("Turn 2")


@on_site
def test_a_download_that_fails_is_told_and_can_be_tried_again(visit, file_host, monkeypatch):
    monkeypatch.delitem(file_host.files, file_host.named("assets/stdlib-"))
    player = visit()
    player.allowed.append("404")
    expect(player(".page")).to_contain_text(re.compile("could not load.*stdlib.*404"))
    assert faults(player, ".page") == []
