"""Time the server, over loopback, on a profile with many finished runs.

python -m benchmarks.chronicle [RUNS]
"""

import random
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import httpx
from msgspec.structs import replace

from benchmarks.kills import next_request
from doorwalker.content.editions import EDITION
from doorwalker.content.rulesets import default_deck
from doorwalker.game.game import Game
from doorwalker.game.run import Run
from doorwalker.game.run_content import copy_content
from doorwalker.game.saved_runs import put_content, put_run
from doorwalker.game.starts import Start
from doorwalker.sim.bots import BOTS
from tests.serving import serving

PLAYED = 99
PLAY_SECONDS = 20
QUERIES = ("/api/home", "/api/chronicle", "/api/chronicle?page=400", "/api/chronicle?world=answers&tier=3&status=won")


def fill(home: Path, runs: int) -> None:
    """A bot plays a few runs over every world and tier, and the rest are copies under other ids and times."""
    game, began = Game(home), datetime(2020, 1, 1, tzinfo=UTC)
    worlds, played = list(game.library.worlds), []
    with game.store.writing() as db:
        for number in range(PLAYED):
            start = Start(
                "world", worlds[number % len(worlds)], str(number), number % 11, default_deck(), edition=EDITION
            )
            content = copy_content(game.library, start)
            run, bot = Run.begin(start, content, True, began), BOTS["greedy"](start.seed)
            while not run.leg_is_over:
                run.act(bot.choose(run.state))
            put_content(db, content)
            played.append(run.saved)
        for number in range(runs):
            put_run(db, replace(played[number % PLAYED], id=f"{number:016x}", played=began + timedelta(hours=number)))


def report(what: str, *seconds: float) -> None:
    spread = (
        f"  (95th percentile {1000 * sorted(seconds)[len(seconds) * 95 // 100]:.0f}, slowest {1000 * max(seconds):.0f})"
    )
    print(f"{1000 * median(seconds):7.0f} ms  {what}{spread * (len(seconds) > 1)}")


@contextmanager
def client_of(home: Path, what: str) -> Iterator[httpx.Client]:
    with httpx.Client(trust_env=False, timeout=300) as client:
        began = perf_counter()
        with serving(home) as server:
            client.base_url = httpx.URL(server.url)
            client.get("/api/home").raise_for_status()
            report(f"command to first answer, {what}", perf_counter() - began)
            yield client


def time_play(client: httpx.Client, what: str) -> None:
    """In bursts, so that the first backup starts in a pause and play goes on over it."""
    worlds = [world["id"] for world in client.get("/api/home").json()["worlds"] if not world["notice"]]
    chance, view, seconds, until = random.Random(0), None, [], perf_counter() + PLAY_SECONDS
    while perf_counter() < until:
        path, body = next_request(view, worlds, chance)
        response = client.post(path, json=body).raise_for_status()
        view = response.json()
        seconds.append(response.elapsed.total_seconds())
        sleep(0.8 * (len(seconds) % 20 == 0))
    report(f"an action, {what}", *seconds)


def measure(folder: Path, runs: int) -> None:
    fill(folder / "full", runs)
    print(f"{runs:,} runs, {(folder / 'full/doorwalker.sqlite3').stat().st_size / 1e6:.0f} MB")
    with client_of(folder / "full", "full profile") as client:
        time_play(client, "full profile")
        print(f"backed up meanwhile: {(folder / 'full/doorwalker.backup.sqlite3').exists()}")
        for query in QUERIES:
            report(query, *(client.get(query).raise_for_status().elapsed.total_seconds() for _ in range(40)))
        export = client.get("/api/profile/export").raise_for_status()
        report(f"export, {len(export.content) / 1e6:.0f} MB", export.elapsed.total_seconds())
    with client_of(folder / "empty", "empty profile") as client:
        time_play(client, "empty profile")
        for what in ("import", "the same import again"):
            response = client.post("/api/profile/import", content=export.content).raise_for_status()
            report(f"{what}: {response.text}", response.elapsed.total_seconds())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 10_000)
