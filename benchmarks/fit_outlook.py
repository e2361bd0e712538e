"""Fits the planner's outlook to sensible play in randomly varied worlds, and rewrites sim/bots/weights.py.

Run it after changing the features: python benchmarks/fit_outlook.py
"""

from pathlib import Path
from random import Random

import numpy as np
from msgspec.structs import replace

from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.shared import load_shared
from doorwalker.rules.actions import END_TURN
from doorwalker.rules.cards import HazardCard
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.ruleset import HazardChange, Modifier
from doorwalker.rules.world import World
from doorwalker.sim.bots import weights
from doorwalker.sim.bots.lines import lines
from doorwalker.sim.bots.outlook import features
from doorwalker.sim.bots.tactics import finish_turn

WORLDS, RUNS_EACH = 800, 8
# The fit sees a hazard held once, by a player who then tidies up. The planner can hold it every turn, and with a
# crowded hand it earns no rewards. These corrections were found by playing the planner with and without them.
CORRECTIONS = {"held": -0.45, "held spoils": 0.5, "edge by turns": 0.5}


def varied_world(library: Library, dice: Random) -> World:
    shared = load_shared()
    ruleset = build_ruleset(
        dice.choice(list(library.worlds.values())), tier=dice.choice([0, 0, 0, dice.randint(1, len(shared.tiers))])
    )
    hazards = [name for name, card in ruleset.card_templates.items() if isinstance(card, HazardCard)]
    rewards = [name for pool in ruleset.pools.values() for name in pool]
    change = Modifier(
        "Varied",
        constants={"maxHp": dice.randint(-2, 3), dice.choice(["handSize", "energyPerTurn"]): int(dice.random() < 0.1)},
        hazards=tuple(HazardChange(name, cost=dice.choice([-1, -1, 0, 0, 0, 0, 1])) for name in hazards),
        add_cards=tuple(dice.choices(rewards, k=dice.choice([0, 0, 1, 2]))),
    )
    return World(replace(ruleset, modifiers=(*ruleset.modifiers, change)))


def play(world: World, dice: Random) -> tuple[list[dict[str, float]], bool]:
    """The features at each turn's end from the last of a few random turns on, and whether the run was won.

    The random turns lead to positions that sensible play avoids, and that the planner must judge all the same.
    """
    state, seen = new_run(world, dice.getrandbits(32)), list[dict[str, float]]()
    first = dice.choice([1, dice.randint(1, 14)])
    wandering = range(first, first + dice.randint(1, 3))
    while state.status == "playing":
        if not state.choice and state.turn in wandering:
            found = [line for line in lines(state) if line.state.status == "playing" and not line.open]
            state, seen = dice.choice(found).state, []
        else:
            finish_turn(state)
        if state.status == "playing":
            seen.append(features(state))
            step(state, END_TURN)
    return seen, state.status == "won"


def main() -> None:
    library, dice = Library(), Random(0)
    worlds = (varied_world(library, dice) for _ in range(WORLDS))
    runs = [play(world, dice) for world in worlds for _ in range(RUNS_EACH)]
    runs = [([row for row in seen if row["hp"]], won) for seen, won in runs]  # certain death needs no model
    rows = [row for seen, _ in runs for row in seen]
    x = np.array([list(row.values()) for row in rows], dtype=float)
    won = np.array([won for seen, won in runs for _ in seen], dtype=float)
    fitted, ridge = np.zeros(x.shape[1]), 3 * np.eye(x.shape[1])
    for _ in range(12):  # Newton's method
        chance = 1 / (1 + np.exp(-x @ fitted))
        fitted += np.linalg.solve(x.T * (chance * (1 - chance)) @ x + ridge, x.T @ (won - chance) - ridge @ fitted)
    fitted += [CORRECTIONS.get(name, 0) for name in rows[0]]
    listed = "".join(f"    {weight:.3f},  # {name}\n" for name, weight in zip(rows[0], fitted, strict=True))
    heading = '"""Log odds of winning for each feature of `outlook`. Written by benchmarks/fit_outlook.py."""'
    Path(weights.__file__).write_text(f"{heading}\n\nWEIGHTS = (\n{listed})\n", encoding="utf-8")
    print(f"{len(rows):,} positions, {won.mean():.0%} won, Brier score {((chance - won) ** 2).mean():.3f}")


if __name__ == "__main__":
    main()
