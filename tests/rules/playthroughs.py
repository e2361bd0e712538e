"""Recorded runs over the frozen ruleset. After a deliberate change of rules: `python -m tests.rules.playthroughs`."""

from pathlib import Path

from doorwalker.rules.event_data import event_data
from doorwalker.rules.world import World
from tests.support import FROZEN, at_random, careful, moments

FOLDER = Path(__file__).parent / "recorded"
SEEDS = range(5)
HELD = ("Flock", "Dread", "Broker", "Siren")


def run(seed):
    """Careful enough to go far, and loose enough to meet everything: the higher the seed, the more is held."""
    wild, taken = at_random(seed), 0

    def policy(state):
        nonlocal taken
        taken += 1
        return wild(state) if taken % (2 + seed % 2) == 0 else careful(state, hold=HELD[:seed])

    return moments(World(FROZEN), seed, policy)


def transcript(seed):
    lines = []
    for action, state, events in run(seed):
        lines.append(f"{action or 'Deal'} -> {state.hp} HP, {state.energy} Energy")
        for data in map(event_data, events):
            lines.append("  " + " ".join(str(value) for value in data.values() if value is not None))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in SEEDS:
        (FOLDER / f"{each}.txt").write_text(transcript(each), encoding="utf-8")
