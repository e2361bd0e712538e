"""The site never loses a run: other tabs, storage that fails, kills, and moving to and from the installed game."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.site_kills import survive
from doorwalker.game.calls import answer
from doorwalker.game.game import Game
from tests.browser.file_host import FileHost
from tests.browser.on_site import on_site
from tests.browser.positions import position
from tests.support import WORLD_IDS

MOVES_COMPARED = 10
REFUSE_STORAGE = b'indexedDB.open = () => { throw new DOMException("Denied", "SecurityError"); };'
FILL_STORAGE = """async () => {
    const opening = indexedDB.open("clutter");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
    await new Promise((resolve) => { opening.onsuccess = resolve; });
    for (const size of [50000, 2000]) {
        for (let fits = true; fits; ) {
            const writing = opening.result.transaction("all", "readwrite");
            writing.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
            fits = await new Promise((end) => { writing.oncomplete = () => end(true); writing.onabort = () => end(); });
        }
    }
}"""

# Returns its size before.
ENLARGE_SNAPSHOT = """async () => {
    for (;; await new Promise((resolve) => setTimeout(resolve, 100)))
        for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name))))
            for (const key of await cache.keys()) {
                const memory = await (await cache.match(key)).blob();
                await cache.put(key, new Response(new Blob([memory, new Uint8Array(2 ** 22)])));
                return memory.size;
            }
}"""


def at_a_table(visit, **options):
    return visit(position=position("Pebble", "Tap", hp=10), **options)


def end_turn(player, turn):
    player(".table").wait_for()  # the page may still be reloading
    player.acts(player(".end-turn").click)
    expect(player(".world")).to_contain_text(f"Turn {turn}")


def exported(player):
    with player.page.expect_download() as download:
        player.button("Export profile").click()
    return download.value.path().read_bytes()


def turns_in(profile, folder):
    game = Game(folder)
    game.import_profile(profile)
    return [run.turn for run in game.home().runs]


def storage(player, command, **parameters):
    """Chromium's own handle on the site's storage. Its effects last as long as the session."""
    session = player.page.context.new_cdp_session(player.page)
    session.send(f"Storage.{command}", {"origin": player.page.evaluate("origin"), **parameters})


@on_site
def test_a_second_tab_is_told_and_takes_over_and_the_first_stops(visit):
    first = at_a_table(visit)
    end_turn(first, 2)
    second = visit(server=first.server)
    expect(second("h1")).to_have_text("Doorwalker is open in another tab")
    end_turn(first, 3)
    second.button("Play here").click()
    expect(first("h1")).to_have_text("Doorwalker has moved to another tab")
    end_turn(second, 4)
    assert first.page.workers == []


@on_site
def test_pythons_memory_stays_small_and_is_restored_whatever_its_size(visit):
    player = at_a_table(visit)
    assert player.page.evaluate(ENLARGE_SNAPSHOT) < 50_000_000
    player.page.reload()
    end_turn(player, 2)


@on_site
def test_without_locks_a_tab_that_is_behind_still_cannot_write(visit):
    first = at_a_table(visit)
    first.page.add_init_script("delete Navigator.prototype.locks")
    first.page.reload()
    first(".table").wait_for()
    second = visit(server=first.server)
    end_turn(second, 2)
    first.card("Tap").click()
    first.card("Pebble").click()
    expect(first("h1")).to_have_text("Doorwalker has moved to another tab")
    end_turn(second, 3)


@on_site
def test_storage_that_is_refused_is_told_and_play_goes_on_to_an_export(visit, file_host, monkeypatch, tmp_path):
    worker = file_host.named("assets/worker-")
    monkeypatch.setitem(file_host.files, worker, REFUSE_STORAGE + file_host.files[worker])
    player = visit()
    expect(player("#banner")).to_contain_text("does not let the game save")
    player.set_out("eden-prime", "1")
    assert turns_in(exported(player), tmp_path / "other") == [1]


@on_site
def test_a_move_that_finds_storage_full_does_not_happen(visit, site_files, tmp_path):
    with FileHost(site_files) as host:  # of its own, since Chromium remembers for a while that a host had room
        player = visit(server=host)
        storage(player, "overrideQuotaForOrigin", quotaSize=1_000_000)
        player.set_out("eden-prime", "1")
        player.page.evaluate(FILL_STORAGE)
        player.pause()
        player(".end-turn").click()
        expect(player("#banner")).to_contain_text("no room to save")
        expect(player("#toast")).to_contain_text("did not happen")
        assert (player.revision(), turns_in(exported(player), tmp_path / "full")) == ("1", [1])
        storage(player, "overrideQuotaForOrigin")
        end_turn(player, 2)
        expect(player("#banner")).not_to_contain_text("no room")


@on_site
def test_storage_that_is_cleared_is_told_and_the_profile_is_saved_again_or_imported(visit):
    player = at_a_table(visit)
    end_turn(player, 2)
    storage(player, "clearDataForOrigin", storageTypes="indexeddb")
    end_turn(player, 3)
    expect(player("#banner")).to_contain_text("storage was cleared")
    profile = exported(player)
    player.page.reload()
    expect(player(".world")).to_contain_text("Turn 3")

    storage(player, "clearDataForOrigin", storageTypes="indexeddb")
    player.page.goto(f"{player.server.url}/")
    expect(player("#banner")).to_contain_text("has cleared your saved profile")
    player("#banner [type=file]").set_input_files({"name": "p.json", "mimeType": "application/json", "buffer": profile})
    expect(player(".way--resume")).to_contain_text("Turn 3")


@on_site
def test_a_seed_gives_the_same_run_in_both_and_a_profile_moves_both_ways(visit, tmp_path):
    player, installed = visit(), Game(tmp_path / "installed")

    def natively(name, *arguments):
        return json.loads(answer(installed, name, json.dumps(arguments).encode()))

    def play(call, request):
        view = call("start", request | {"seed": "både"})
        for step in range(MOVES_COMPARED):
            if moves := view["table"]["moves"]:
                action = moves[step * 7 % len(moves)]["action"]
                view = call("act", view["id"], {"revision": view["revision"], "action": action})
        return view["table"], call("log", view["id"])

    for call in (natively, player.call):
        for notice in call("home")["notices"]:
            call("acceptNotice", notice, None)
    requests = [*({"world": world} for world in WORLD_IDS), {"journeyId": "journey"}]
    for request in requests:
        assert play(player.call, request) == play(natively, request), request

    player.button("On this device").click()
    from_the_site, from_here = exported(player), installed.export_profile()
    assert installed.import_profile(from_the_site).added == len(requests)
    player("dialog [type=file]").set_input_files({"name": "p", "mimeType": "application/json", "buffer": from_here})
    expect(player("dialog [role=status]")).to_have_text(re.compile(f"Imported {len(requests)} runs"))
    for run in natively("home")["runs"]:
        assert player.call("view", run["id"])["table"] == natively("view", run["id"])["table"]


@pytest.mark.pitfall("A crash loses the run")
def test_a_closed_tab_and_a_killed_browser_lose_no_move(playwright, file_host, tmp_path):
    tally = survive(playwright, file_host, tmp_path / "browser", 2)
    assert (tally["closed tabs"], tally["killed browsers"], tally["lost"], tally["recoveries"]) == (1, 1, 0, 0)
