"""Kill the server at random moments of play, and check that no acknowledged action is lost.

python -m benchmarks.kills [KILLS]
"""

import random
import sqlite3
import sys
import tempfile
import threading
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import httpx

from tests.serving import serving

View = dict[str, Any]
LONGEST_LIFE_SECONDS = 0.4


def next_request(view: View | None, worlds: list[str], chance: random.Random) -> tuple[str, View]:
    if view is None or view["status"] != "playing":
        return "/api/runs", {"world": chance.choice(worlds), "seed": chance.randrange(10**6)}
    path, seen = f"/api/runs/{view['id']}", {"revision": view["revision"]}
    if view["canUndo"] and chance.random() < 0.1:
        return f"{path}/undo", seen
    return f"{path}/act", seen | {"action": chance.choice(view["table"]["moves"])["action"]}


def resumed(client: httpx.Client, acknowledged: View, tally: Counter[str]) -> View:
    """The run is as it was last shown, or one move on if the kill fell between saving that move and showing it."""
    path = f"/api/runs/{acknowledged['id']}"
    view: View = client.get(path).raise_for_status().json()
    steps = client.get(f"{path}/replay/0").json()["steps"]
    replays = client.get(f"{path}/replay/{steps}").json()["table"]["piles"] == view["table"]["piles"]
    ahead = view["revision"] - acknowledged["revision"]
    tally["saved but not yet shown"] += ahead == 1
    tally["lost"] += not (replays and (ahead == 1 or (ahead == 0 and view["table"] == acknowledged["table"])))
    return view


def survive(home: Path, kills: int) -> Counter[str]:
    tally, chance, view = Counter({"lost": 0}), random.Random(0), None
    finished: set[str] = set()
    for life in range(kills + 1):
        with serving(home) as (url, server), httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
            opening = client.get("/api/home").json()
            worlds = [world["id"] for world in opening["worlds"] if not world["notice"]]
            tally["recoveries"] += len(opening["messages"])
            view = view and resumed(client, view, tally)
            if life == kills:
                tally["lost"] += sum(client.get(f"/api/runs/{run}").json()["status"] == "playing" for run in finished)
                break
            killer = threading.Timer(chance.uniform(0, LONGEST_LIFE_SECONDS), server.kill)
            with suppress(httpx.TransportError):
                while True:
                    path, body = next_request(view, worlds, chance)
                    view = client.post(path, json=body).raise_for_status().json()
                    tally["acknowledged"] += 1
                    finished.update([view["id"]] * (view["status"] != "playing"))
                    if not killer.ident:
                        killer.start()
            killer.join()
        tally["kills"] += 1
        tally["kills in the middle of a write"] += any(home.glob("*-journal"))
    with closing(sqlite3.connect(home / "doorwalker.sqlite3")) as db:
        tally["damaged"] += db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        result = survive(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 200)
    print("\n".join(f"{number:7,}  {what}" for what, number in result.items()))
    sys.exit(bool(result["lost"] or result["damaged"] or result["recoveries"]))
