"""Several batches played side by side, so that stopping at any time leaves each with the same share of its runs."""

from collections.abc import Callable, Generator
from contextlib import closing
from multiprocessing.synchronize import Event

from doorwalker.sim.counting.runs import measure
from doorwalker.sim.counting.tally import Results
from doorwalker.sim.playing.experiment import Experiment
from doorwalker.sim.playing.workers import CONTEXT, worker_pool

MOST_PARTS = 200  # of one batch

Batch = tuple[Experiment, int]
Part = tuple[int, range]  # the index of a batch, and the numbers of some of its runs

_worker_batches: list[Batch]
_worker_stop: Event


def run_side_by_side(
    batches: list[Batch], jobs: int, is_late: Callable[[], bool], on_progress: Callable[[int], None]
) -> list[Results]:
    """Once it `is_late`, the totals of each batch's first runs. Each has at least one."""
    parts: list[Part] = []
    for at, (_, runs) in enumerate(batches):
        size = -(-runs // MOST_PARTS)
        parts += [(at, range(first, min(first + size, runs))) for first in range(0, runs, size)]
    parts.sort(key=lambda part: part[1].start / batches[part[0]][1])
    totals = [Results() for _ in batches]
    with closing(_played(batches, parts, jobs)) as played:
        for (at, _), results in zip(parts, played, strict=False):
            assert results
            totals[at] = totals[at].followed_by(results)
            on_progress(sum(each.runs for each in totals))
            if is_late() and all(each.runs for each in totals):
                break
    return totals


def _played(batches: list[Batch], parts: list[Part], jobs: int) -> Generator[Results | None]:
    if jobs == 1:
        yield from (measure(batches[at][0], numbers) for at, numbers in parts)
        return
    stop = CONTEXT.Event()
    with worker_pool(jobs, _start_worker, batches, stop) as pool:
        try:
            yield from pool.map(_work, parts)
        finally:
            stop.set()


def _start_worker(batches: list[Batch], stop: Event) -> None:
    global _worker_batches, _worker_stop
    _worker_batches, _worker_stop = batches, stop


def _work(part: Part) -> Results | None:
    return measure(_worker_batches[part[0]][0], part[1], _worker_stop.is_set)
