"""Time and memory from 1,000 to 10,000 runs, in one process. The random bot shows a batch's own costs most plainly."""

from benchmarks.batches import timed
from doorwalker.content.library import Library


def main() -> None:
    world = next(iter(Library().worlds))
    start_up = timed(world, "random", 1, 1).cpu_seconds
    print(f"{world}, less {start_up:.2f} s of CPU to start")
    for runs in (1_000, 10_000):
        timing = timed(world, "random", runs, 1)
        each = (timing.cpu_seconds - start_up) / runs * 1e3
        print(f"{runs:6,} runs: {each:.2f} ms of CPU each, {timing.megabytes:.1f} MB")


if __name__ == "__main__":
    main()
