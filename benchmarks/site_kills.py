"""Close the site's tab or kill its browser in mid-move, and check that no move that was shown is lost.

python -m benchmarks.site_kills SITE [TIMES]
"""

import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from tests.browser.driver import CHROMIUM, QUIET, UNPAINTED
from tests.browser.file_host import FileHost, read_site
from tests.browser.on_site import WORKER_TAP, SitePlayer

View = dict[str, Any]
WHOLE_MOVES = 3
# The reply, if it comes within that many milliseconds.
BEGIN_A_MOVE = """([name, given, patience]) =>
    Promise.race([callGame(name, given), new Promise((resolve) => setTimeout(resolve, patience))])"""


@contextmanager
def doomed_browser(playwright: Playwright, profile: Path) -> Iterator[BrowserContext]:
    """Chromium with that profile. On the way out, all its processes get SIGKILL."""
    (port := profile / "DevToolsActivePort").unlink(missing_ok=True)
    command = [CHROMIUM or playwright.chromium.executable_path, *QUIET, "--headless", "--remote-debugging-port=0"]
    command += [f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0), "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            while not (port.exists() and port.read_text()):
                assert process.poll() is None, "Chromium did not start"
                time.sleep(0.05)
            context = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port.read_text().split()[0]}").contexts[
                0
            ]
            # Offline play is left out: copying the whole site again after each kill would only take time.
            context.add_init_script(f"{UNPAINTED}{WORKER_TAP} delete Navigator.prototype.serviceWorker")
            yield context
        finally:
            os.killpg(process.pid, signal.SIGKILL)


class Gambler:
    """Plays at random, and remembers the last position that it was shown."""

    def __init__(self, host: FileHost) -> None:
        self.host, self.chance = host, random.Random(0)
        self.shown: View | None = None
        self.tally = Counter({"lost": 0, "recoveries": 0})

    def resume(self, context: BrowserContext) -> SitePlayer:
        """The run must be as it was last shown, or one move on."""
        player = SitePlayer(context.new_page(), self.host)
        player.page.goto(f"{self.host.url}/#/home")
        player(".home").wait_for(timeout=120_000)
        self.tally["recoveries"] += len(player.call("home")["messages"]) + player("#banner > *").count()
        if shown := self.shown:
            view = self.shown = player.call("view", shown["id"])
            last = player.call("replay", view["id"], player.call("replay", view["id"], 0)["steps"])
            ahead = view["revision"] - shown["revision"]
            is_whole = last["table"]["piles"] == view["table"]["piles"]
            self.tally["saved but not yet shown"] += ahead == 1
            self.tally["lost"] += not (is_whole and (ahead == 1 or (ahead == 0 and view["table"] == shown["table"])))
        return player

    def _next_call(self) -> list[Any]:
        if not self.shown or self.shown["status"] != "playing":
            return ["start", {"world": "eden-prime", "seed": self.chance.randrange(10**6)}]
        action = self.chance.choice(self.shown["table"]["moves"])["action"]
        return ["act", self.shown["id"], {"revision": self.shown["revision"], "action": action}]

    def play_into_a_move(self, player: SitePlayer) -> None:
        """A few whole moves, and then a random part of the time that one takes."""
        for _ in range(WHOLE_MOVES):
            began = time.perf_counter()
            self.shown = player.call(*self._next_call())
        name, *arguments = self._next_call()
        patience = self.chance.uniform(0, 700 * (time.perf_counter() - began))
        reply = player.page.evaluate(BEGIN_A_MOVE, [name, json.dumps(arguments), patience])
        self.shown = json.loads(reply["json"]) if reply else self.shown
        self.tally["moves shown"] += WHOLE_MOVES + bool(reply)
        self.tally["stopped with a move unanswered"] += not reply


def survive(playwright: Playwright, host: FileHost, profile: Path, times: int) -> Counter[str]:
    """Half of the times close the tab, and half kill the browser."""
    gambler = Gambler(host)
    for _ in range(times // 2):
        with doomed_browser(playwright, profile) as context:
            gambler.play_into_a_move(player := gambler.resume(context))
            player.page.close()
            gambler.play_into_a_move(gambler.resume(context))
        gambler.tally.update(["closed tabs", "killed browsers"])
    with doomed_browser(playwright, profile) as context:
        gambler.resume(context)
    return gambler.tally


if __name__ == "__main__":
    with sync_playwright() as driver, FileHost(read_site(sys.argv[1])) as site, tempfile.TemporaryDirectory() as folder:
        result = survive(driver, site, Path(folder), int(sys.argv[2]) if sys.argv[2:] else 100)
    print("\n".join(f"{number:7,}  {what}" for what, number in result.items()))
    sys.exit(bool(result["lost"] or result["recoveries"]))
