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

WORLDS, RUNS_EACH = 800, 12
WANDERING = 0.15  # the share of turns played at random, so that positions which sensible play avoids are seen too


def varied_world(library: Library, dice: Random) -> World:
    shared = load_shared()
    ruleset = build_ruleset(
        dice.choice(list(library.worlds.values())),
        tier=dice.choice([0, 0, dice.randint(1, len(shared.tiers))]),
        deck=dice.choice(list(shared.starter.decks)),
    )
    hazards = [name for name, card in ruleset.card_templates.items() if isinstance(card, HazardCard)]
    rewards = [name for pool in ruleset.pools.values() for name in pool]
    change = Modifier(
        "Varied",
        constants={"maxHp": dice.randint(-2, 3), dice.choice(["handSize", "energyPerTurn"]): int(dice.random() < 0.1)},
        hazards=tuple(HazardChange(name, cost=dice.choice([-1, -1, -1, 0, 0, 0, 0, 1])) for name in hazards),
        add_cards=tuple(dice.choices(rewards, k=dice.randint(0, 3))),
    )
    return World(replace(ruleset, modifiers=(*ruleset.modifiers, change)))


def play(world: World, dice: Random) -> tuple[list[dict[str, float]], bool]:
    """The features at each turn's end since the last random turn, and whether the run was won."""
    state, seen = new_run(world, dice.getrandbits(32)), []
    while state.status == "playing":
        if not state.choice and dice.random() < WANDERING:
            found = [line for line in lines(state) if line.state.status == "playing" and not line.open]
            state, seen = dice.choice(found[len(found) // 3 :]).state, []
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
    rows = [row for seen, _ in runs for row in seen]
    x = np.array([list(row.values()) for row in rows], dtype=float)
    won = np.array([won for seen, won in runs for _ in seen], dtype=float)
    fitted, ridge = np.zeros(x.shape[1]), 3 * np.eye(x.shape[1])
    for _ in range(12):  # Newton's method
        chance = 1 / (1 + np.exp(-x @ fitted))
        fitted += np.linalg.solve(x.T * (chance * (1 - chance)) @ x + ridge, x.T @ (won - chance) - ridge @ fitted)
    listed = "".join(f"    {weight:.3f},  # {name}\n" for name, weight in zip(rows[0], fitted, strict=True))
    heading = '"""Log odds of winning for each feature of `outlook`. Written by benchmarks/fit_outlook.py."""'
    Path(weights.__file__).write_text(f"{heading}\n\nWEIGHTS = (\n{listed})\n", encoding="utf-8")
    print(f"{len(rows):,} positions, {won.mean():.0%} won, Brier score {((chance - won) ** 2).mean():.3f}")


if __name__ == "__main__":
    main()
