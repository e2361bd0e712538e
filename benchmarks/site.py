"""A built site's size and speed on loopback, in headless Chromium: `python -m benchmarks.site SITE [WORLD...]`."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event

import msgspec
from playwright.sync_api import Playwright, sync_playwright

from benchmarks.table import AIMING_TIME, STOPWATCH, click_in_turn
from tests.browser.driver import CHROMIUM, QUIET, line_of_play
from tests.browser.file_host import FileHost, read_site
from tests.browser.on_site import WORKER_TAP, SitePlayer

RETURNS = 5
HINTS = 5
SETTLING_TIME = 2000  # milliseconds for a browser that has just started, or for pictures to arrive
PYTHON = ("assets/wasm-", "assets/stdlib-", "assets/game-", "assets/pyodide-")
WHEN_THE_TABLE_SHOWS = """new MutationObserver(() => {
    if (document.querySelector(".table")) window.tableShown ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
# From a call's message to its reply, which includes storing the move.
CALL_TIMES = """{
    window.callTimes = [];
    window.Worker = class extends Worker {
        postMessage(message) {
            const began = performance.now();
            const note = ({ data }) => data.id === message.id && callTimes.push(performance.now() - began);
            if (message.name === "act") this.addEventListener("message", note);
            super.postMessage(message);
        }
    };
}"""
# The longest that the page goes without running a timer, until the hint shows, and how long that takes.
WHILE_HINTING = """async () => {
    const began = performance.now();
    let longest = 0;
    document.querySelector('[aria-keyshortcuts="H"]').click();
    for (let last = began; !document.querySelector(".hinted"); last = performance.now()) {
        await new Promise((resolve) => setTimeout(resolve, 5));
        if (!document.querySelector(".hinted")) longest = Math.max(longest, performance.now() - last);
    }
    return [longest, performance.now() - began];
}"""


@contextmanager
def browser_on(playwright: Playwright, profile: str, host: FileHost) -> Iterator[SitePlayer]:
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=QUIET, viewport={"width": 1440, "height": 900}
    ) as context:
        context.add_init_script(WORKER_TAP + CALL_TIMES + WHEN_THE_TABLE_SHOWS)
        player = SitePlayer(context.pages[0], host)
        player.page.set_default_timeout(120_000)
        player.page.wait_for_timeout(SETTLING_TIME)
        yield player


def megabytes(host: FileHost) -> str:
    return f"{sum(size for _, size in host.sent) / 1e6:.2f} MB"


def first_visit(player: SitePlayer, host: FileHost) -> None:
    """Python is held back until the title has all its files, and the copy for offline play until the table has."""
    page, python = player.page, Event()
    host.held = {name: python for name in host.files if name.startswith(PYTHON)} | {"offline.js": Event()}
    page.goto(f"{host.url}/")
    player(".way--first").wait_for()
    page.wait_for_timeout(SETTLING_TIME)
    print(f"the title, with its pictures and typefaces: {megabytes(host)}")
    player(".way--first").click()
    player.button("Begin").click()
    began = time.perf_counter()
    python.set()
    player(".table").wait_for()
    print(f"first visit, from Python's first byte to the table: {time.perf_counter() - began:.1f} s")
    player.acts(player.button("Decline").click)
    page.wait_for_timeout(SETTLING_TIME)
    print(f"a first table, with its first hand: {megabytes(host)}")
    host.held["offline.js"].set()
    page.goto(f"{host.url}/#/home")
    page.get_by_text("Plays offline").wait_for()
    print(f"everything, for offline play: {megabytes(host)}")


def return_visit(player: SitePlayer) -> float:
    player.page.goto(f"{player.server.url}/")
    player(".table").wait_for()
    return float(player.page.evaluate("tableShown")) / 1000


def moves(player: SitePlayer, worlds: list[str]) -> None:
    times: list[list[float]] = []
    for notice in player.call("home")["notices"]:
        player.call("acceptNotice", notice, None)
    for world in worlds:
        line = line_of_play(world, "0")[0][:-1]
        run = player.call("start", {"world": world, "seed": "0"})
        player.page.goto(f"{player.server.url}/#/home")
        player(".home").wait_for()
        player.open_run(run)
        player.revision()
        player.page.evaluate(STOPWATCH)
        for state, action in line:
            player.acts(partial(click_in_turn, player.controls(state, action)))
        player.page.wait_for_timeout(AIMING_TIME)
        times += player.page.evaluate("times")
    report("call to stored reply", player.page.evaluate("callTimes.splice(0)"))
    report("click to table", [each[0] for each in times])


def undrawn_moves(player: SitePlayer, worlds: list[str]) -> None:
    """The same moves with no table open. Without a GPU, drawing takes most of two cores."""
    player.page.goto(f"{player.server.url}/#/home")
    player(".home").wait_for()
    for world in worlds:
        run = player.call("start", {"world": world, "seed": "0"})
        for revision, (_, action) in enumerate(line_of_play(world, "0")[0][:-1]):
            player.call("act", run["id"], {"revision": revision, "action": msgspec.to_builtins(action)})
    report("call to stored reply with nothing drawn", player.page.evaluate("callTimes.splice(0)"))


def report(name: str, times: list[float]) -> None:
    high = statistics.quantiles(times, n=20)[-1]
    print(f"a move, {name}: median {statistics.median(times):.0f} ms, 95% {high:.0f} ms ({len(times)} moves)")


def hints(player: SitePlayer) -> None:
    times = []
    for seed in range(HINTS):
        run = player.call("start", {"world": "new-derelict", "seed": seed})
        player.call("act", run["id"], {"revision": 0, "action": run["table"]["moves"][0]["action"]})
        player.open_run(run)
        player.page.wait_for_timeout(SETTLING_TIME)
        times.append(player.page.evaluate(WHILE_HINTING))
    pauses, waits = zip(*times, strict=True)
    print(f"{HINTS} hints: at most {max(waits):.0f} ms each, with the page's longest pause {max(pauses):.0f} ms")


def main() -> None:
    host = FileHost(read_site(sys.argv[1]), caching="max-age=600")
    with sync_playwright() as playwright, host, tempfile.TemporaryDirectory() as profile:
        with browser_on(playwright, profile, host) as player:
            first_visit(player, host)
        seconds = []
        for _ in range(RETURNS):
            with browser_on(playwright, profile, host) as player:
                seconds.append(return_visit(player))
        median = statistics.median(seconds)
        print(f"a return visit to its table, in a new browser: median {median:.1f} s, worst {max(seconds):.1f} s")
        with browser_on(playwright, profile, host) as player:
            return_visit(player)
            moves(player, worlds := sys.argv[2:] or ["new-derelict", "eden-prime"])
            undrawn_moves(player, worlds)
            hints(player)


if __name__ == "__main__":
    main()
