"""Many runs, in parts, on any number of processes. The totals do not depend on how the work was split."""

import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from multiprocessing.synchronize import Event

from doorwalker.sim.counting.runs import measure
from doorwalker.sim.counting.tally import Results
from doorwalker.sim.playing.experiment import Experiment
from doorwalker.sim.playing.workers import CONTEXT, worker_pool

# Short enough for a lively progress bar and an even finish, long enough to make handing results over cheap.
PART_SECONDS = 0.3
# Parts are added in order, so a slow one must not leave the other workers with nothing queued.
PARTS_AHEAD = 4

_worker_task: Callable[[range], Results | None]


def run_batch(
    experiment: Experiment, runs: int, jobs: int = 1, on_progress: Callable[[int], None] = lambda done: None
) -> Results:
    """After Ctrl-C, the totals of the first runs, as far as they got. Raises `BotError`."""
    results = Results()
    parts = _parts_here(experiment, runs) if min(jobs, runs) == 1 else _parts_by_workers(experiment, runs, jobs)
    try:
        with closing(parts):
            for part in parts:
                results = results.followed_by(part)
                on_progress(results.runs)
    except KeyboardInterrupt:
        pass
    return results


class _Portions:
    """Hands out the runs' numbers in order, in parts sized by the pace so far."""

    def __init__(self, runs: int, jobs: int) -> None:
        self.left = range(runs)
        self.done = 0
        self._jobs = jobs
        self._start = time.monotonic()

    def take(self) -> range:
        pace = self.done / self._jobs / max(time.monotonic() - self._start, PART_SECONDS)
        size = max(1, min(int(pace * PART_SECONDS), len(self.left) // self._jobs))
        part, self.left = self.left[:size], self.left[size:]
        return part


def _parts_here(experiment: Experiment, runs: int) -> Generator[Results]:
    portions = _Portions(runs, 1)
    while portions.left and (part := measure(experiment, portions.take())):
        portions.done += part.runs
        yield part


def _parts_by_workers(experiment: Experiment, runs: int, jobs: int) -> Generator[Results]:
    stop, portions = CONTEXT.Event(), _Portions(runs, jobs)
    waiting: deque[Future[Results | None]] = deque()
    with worker_pool(jobs, _start_worker, experiment, stop) as pool:
        try:
            while portions.left or waiting:
                while portions.left and len(waiting) < PARTS_AHEAD * jobs:
                    waiting.append(pool.submit(_work, portions.take()))
                if part := waiting.popleft().result():
                    portions.done += part.runs
                    yield part
        finally:
            stop.set()


def _start_worker(experiment: Experiment, stop: Event) -> None:
    global _worker_task
    _worker_task = partial(measure, experiment, stopped=stop.is_set)


def _work(numbers: range) -> Results | None:
    return _worker_task(numbers)
