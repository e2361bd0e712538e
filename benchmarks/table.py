"""The page's speed on loopback, in headless Chromium: `python -m benchmarks.table [WORLD...]`."""

import shutil
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from doorwalker.content.library import Library
from tests.browser.driver import QUIET, Player, line_of_play
from tests.serving import serving

STARTS = 5
RUNS_IN_EACH_WORLD = 1
AIMING_TIME = 250  # milliseconds on a control before it is clicked; the last action's motion is still playing
PRESS = 60  # milliseconds from the button's going down to its coming up, which is a quick click
HANDS_OFF = 100  # milliseconds after a move's last click

# For each action: the time from its click until the table holds the new revision, and until the next frame starts.
STOPWATCH = """() => {
    window.times = [];
    let clicked = 0;
    document.addEventListener("click", (event) => { clicked = event.timeStamp; }, true);
    new MutationObserver(() => {
        const [from, updated] = [clicked, performance.now()];
        requestAnimationFrame(() => times.push([updated - from, performance.now() - from]));
    }).observe(document.querySelector(".table"), { attributeFilter: ["data-revision"] });
}"""
# A card cannot be aimed at while the hand is still sliding into place.
AT_REST = """(node) => Promise.allSettled(
    [...(node.closest(".slots")?.querySelectorAll(".card") ?? [])]
        .flatMap((card) => card.getAnimations())
        .map(({ finished }) => finished),
)"""
FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def new_page(browser: Browser) -> Page:
    return browser.new_context(viewport={"width": 1440, "height": 900}).new_page()


def start_up(browser: Browser) -> tuple[float, int]:
    """Seconds from the command to a world that can be clicked, and the bytes of the first screen."""
    page = new_page(browser)
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        with serving(Path(home)) as server:
            page.goto(server.url)
            page.locator(".way").first.wait_for()
            seconds = time.perf_counter() - began
            page.wait_for_load_state("networkidle")
            fetched: int = page.evaluate(FETCHED)
            page.close()
            return seconds, fetched


def click_in_turn(controls: list[Locator]) -> None:
    for control in controls:
        control.evaluate(AT_REST)
        control.hover()
        control.page.wait_for_timeout(AIMING_TIME)
        control.page.mouse.down()
        control.page.wait_for_timeout(PRESS)
        control.page.mouse.up()
    # The driver looks for the answer on the page's own thread, which would delay the very thing that is timed.
    controls[-1].page.wait_for_timeout(HANDS_OFF)


def clicks(browser: Browser) -> list[list[float]]:
    times: list[list[float]] = []
    with tempfile.TemporaryDirectory() as home, serving(Path(home)) as server:
        player = Player(new_page(browser), server)
        for notice in player.api("home")["notices"]:
            player.api(f"notices/{notice}", {})
        library = Library()
        for folder in map(library.world, sys.argv[1:] or library.worlds):
            for seed in map(str, range(RUNS_IN_EACH_WORLD)):
                player.page.goto("about:blank")
                player.open_run(player.api("runs", {"world": folder.id, "seed": seed}))
                player.revision()
                player.page.evaluate(STOPWATCH)
                for state, action in line_of_play(folder.id, seed)[0][:-1]:
                    player.acts(partial(click_in_turn, player.controls(state, action)))
                player.page.wait_for_timeout(AIMING_TIME)
                times += player.page.evaluate("times")
    return times


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        seconds, sizes = zip(*(start_up(browser) for _ in range(STARTS)), strict=True)
        print(f"command to playable page: {statistics.median(seconds):.2f} s (median of {STARTS})")
        print(f"before the first screen: {max(sizes) / 1e6:.2f} MB")
        times = clicks(browser)
        for name, sample in zip(("updated table", "next frame"), zip(*times, strict=True), strict=True):
            high = statistics.quantiles(sample, n=20)[-1]
            print(
                f"click to {name}: median {statistics.median(sample):.0f} ms, 95% {high:.0f} ms ({len(sample)} actions)"
            )


if __name__ == "__main__":
    main()
