"""Learning a setup by self-play, once: a study is kept under its content, and is the same for any number of workers."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from statistics import fmean

import msgspec

from doorwalker.sim.bots.judge import Weights
from doorwalker.sim.bots.knowledge import Study, key_of, shipped_studies, starting_weights
from doorwalker.sim.playing.experiment import Setup
from doorwalker.sim.playing.practice import Game, practise
from doorwalker.sim.playing.workers import worker_pool

USUAL_RUNS = 320
PART, FEWEST_PARTS = 10, 4  # the runs that share their whims, and the parts between two fits
MOST_FITS = 10  # a longer study makes its batches larger, since a fit forgets the early ones
Task = tuple[dict[str, Weights], str, int, int]
Mapper = Callable[[list[Task]], Iterable[dict[str, list[Game]]]]

_worker_setup: Setup


def studied(
    setup: Setup,
    cache: Path,
    runs: int,
    jobs: int,
    on_progress: Callable[[int], None],
    is_late: Callable[[], bool],
) -> Study:
    """The shipped study of this very content, or the one in `cache`, or a new one. One that ran late is not kept."""
    key = study_key(setup)
    for each in shipped_studies().values():
        if each.key == key:
            return each
    file = cache / f"{key}-{runs}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(file.read_bytes(), type=Study)
    found = study(setup, runs, jobs, on_progress, is_late)
    if is_late():
        return found
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        file.write_bytes(msgspec.json.encode(found))
    return found


def study_key(setup: Setup) -> str:
    """Part of a file's name, so an ending is given by a digest of its own."""
    key, ending = key_of(setup.routes), setup.knowledge.wanted_ending
    return f"{key}-{sha256(ending.encode()).hexdigest()[:8]}" if ending else key


def study(
    setup: Setup,
    runs: int,
    jobs: int,
    on_progress: Callable[[int], None] = lambda _: None,
    is_late: Callable[[], bool] = lambda: False,
) -> Study:
    from doorwalker.sim.playing.fitting import Fit  # NumPy is slow to import

    legs = {leg.world_id: leg for route in setup.routes for leg in route.legs}
    fits = {world_id: Fit(starting_weights(leg)) for world_id, leg in legs.items()}
    history, is_winning = [{world_id: fit.weights for world_id, fit in fits.items()}], True
    per_fit = max(FEWEST_PARTS, runs // (PART * MOST_FITS))
    batches = -(-runs // (PART * per_fit))
    with _mapper(setup, min(jobs, per_fit) if batches else 1) as play:
        for batch in range(batches):
            if is_late():
                break
            gifts = 2 if is_winning else 4
            parts = list(play([(history[-1], f"study/{batch}/{part}", PART, gifts) for part in range(per_fit)]))
            by_world = {world_id: [game for part in parts for game in part.get(world_id, ())] for world_id in fits}
            for world_id, games in by_world.items():
                if any(rows for rows, _ in games):
                    fits[world_id].learn(games)
            is_winning = fmean([outcome == 1 for games in by_world.values() for _, outcome in games] or [0]) > 0.3
            history.append({world_id: fit.weights for world_id, fit in fits.items()})
            on_progress((batch + 1) * PART * per_fit)
    # One fit can swing far from the one before, so the later half are averaged.
    kept = history[len(history) // 2 :]
    worlds = {world_id: _mean([each[world_id] for each in kept]) for world_id in fits}
    return Study(study_key(setup), any(leg.shadows for leg in legs.values()), worlds)


def _mean(series: list[Weights]) -> Weights:
    return {name: round(fmean(each[name] for each in series if name in each), 3) for name in sorted(series[-1])}


@contextmanager
def _mapper(setup: Setup, jobs: int) -> Iterator[Mapper]:
    if jobs == 1:
        yield lambda tasks: (practise(setup, *task) for task in tasks)
    else:
        with worker_pool(jobs, _start_worker, setup) as pool:
            yield partial(pool.map, _work)


def _start_worker(setup: Setup) -> None:
    global _worker_setup
    _worker_setup = setup


def _work(task: Task) -> dict[str, list[Game]]:
    return practise(_worker_setup, *task)
