"""Two workers against one, by the clock. It needs two idle cores."""

from benchmarks.batches import timed
from doorwalker.content.library import Library

RUNS = 200


def main() -> None:
    world = next(iter(Library().worlds))
    one, two = (timed(world, "greedy", RUNS, jobs) for jobs in (1, 2))
    print(f"{RUNS:,} greedy runs of {world}")
    print(f"one worker:  {one.wall_seconds:.1f} s, {one.cpu_seconds:.1f} s of CPU")
    print(f"two workers: {two.wall_seconds:.1f} s, {two.cpu_seconds:.1f} s of CPU")
    print(f"{one.wall_seconds / two.wall_seconds:.2f} times as fast (target 1.7)")


if __name__ == "__main__":
    main()
