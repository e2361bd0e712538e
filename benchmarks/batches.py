"""Timing `doorwalker sim` as a user runs it, start-up included. Needs a Unix."""

import json
import os
import subprocess
import sys
import time
from typing import NamedTuple

BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Timing(NamedTuple):
    wall_seconds: float
    cpu_seconds: float  # of the command and its workers
    playing_seconds: float
    megabytes: float  # the peak of the largest process


def timed(world: str, bot: str, runs: int, jobs: int) -> Timing:
    options = f"--bot {bot} --runs {runs} --jobs {jobs} --json".split()
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "doorwalker", "sim", world, *options], stdout=subprocess.PIPE) as sim:
        assert sim.stdout
        playing = json.load(sim.stdout)["cpuSeconds"]
        usage = os.wait4(sim.pid, 0)[2]
    megabytes = usage.ru_maxrss * BYTES_PER_RSS_UNIT / 1e6
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, playing, megabytes)
