"""How long the greedy bot takes over 1,000 runs on two workers, and the planner over one run."""

from benchmarks.batches import timed
from doorwalker.content.library import Library

PLANNER_RUNS = 4


def main() -> None:
    for world in Library().worlds:
        greedy, planner = timed(world, "greedy", 1_000, 2), timed(world, "planner", PLANNER_RUNS, 2)
        print(
            f"{world:14} 1,000 greedy runs: {greedy.wall_seconds:.1f} s (target 30), {greedy.cpu_seconds:.1f} s of CPU."
            f" A planner run: {planner.playing_seconds / PLANNER_RUNS:.2f} s of CPU (target 3)"
        )


if __name__ == "__main__":
    main()
