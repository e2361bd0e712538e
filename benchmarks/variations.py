"""Wins at each tier, or with each starter deck or Keepsake: `python -m benchmarks.variations KIND BOT RUNS [ONLY...]`.

KIND is `tier`, `deck` or `keepsake`, and RUNS is for each of the three first worlds. Every variation is played with the
shipped study of its plain world. `doorwalker sim` would study each afresh, and the studies' errors would hide the
differences.
"""

import os
import sys
from collections.abc import Iterator

from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset, default_deck
from doorwalker.content.shared import load_shared
from doorwalker.rules.journey import Route
from doorwalker.sim.bots.knowledge import nearest_weights
from doorwalker.sim.counting.side_by_side import run_side_by_side
from doorwalker.sim.playing.experiment import Experiment, Setup

WORLDS = ("new-derelict", "eden-prime", "answers")
SEED = "20"


def variations(kind: str) -> dict[str, tuple[int, str, tuple[str, ...]]]:
    """The tier, deck and Keepsakes of each."""
    shared = load_shared()
    if kind == "tier":
        return {str(tier): (tier, default_deck(), ()) for tier in range(len(shared.tiers) + 1)}
    if kind == "deck":
        return {deck: (0, deck, ()) for deck in shared.starter.decks}
    if kind == "keepsake":
        return {keepsake: (0, default_deck(), (keepsake,)) for keepsake in shared.keepsakes}
    raise SystemExit(__doc__)


def win_rates(bot: str, runs: int, tier: int, deck: str, keepsakes: tuple[str, ...]) -> Iterator[float]:
    legs = [build_ruleset(Library().world(world_id), tier, deck, keepsakes) for world_id in WORLDS]
    setups = [Setup([Route((leg,))]).knowing({leg.world_id: nearest_weights(leg)}) for leg in legs]
    batches = [(Experiment(setup, bot, SEED), runs) for setup in setups]
    for results in run_side_by_side(batches, os.cpu_count() or 1, lambda: False, lambda _: None):
        yield results.tally.totals["wins"] / runs


def main(kind: str, bot: str, runs: str, *only: str) -> None:
    for name, variation in variations(kind).items():
        if name in only or not only:
            rates = list(win_rates(bot, int(runs), *variation))
            each = ", ".join(f"{world_id} {rate:.0%}" for world_id, rate in zip(WORLDS, rates, strict=True))
            print(f"{kind} {name}: {sum(rates) / len(rates):.0%} ({each})", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
