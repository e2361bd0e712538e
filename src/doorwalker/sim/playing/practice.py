"""The runs that a bot plays in order to learn a world."""

from collections import defaultdict
from contextlib import suppress

from doorwalker.rules import rng
from doorwalker.rules.engine import ContentFault, new_run, step
from doorwalker.rules.piles import mint
from doorwalker.rules.state import State
from doorwalker.sim.bots import Knowledge
from doorwalker.sim.bots.features import Term, facts, hazards_left, terms
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.judge import Weights
from doorwalker.sim.playing.drafting import ForcedDrafter
from doorwalker.sim.playing.experiment import Setup

CONSOLATION = 0.1  # for a loss at the very end, so that a world with no wins yet still teaches something
WHIM = 0.17  # the most that a card's weight is nudged, so that other choices get tried
NUDGED = ("own:", "held:", "top:", "keyword:", "rule:", "family:", "ahead:")
LONGEST_RUN = 600  # in actions

Game = tuple[list[list[Term]], float]  # the terms at the end of each turn, and the outcome


class _Dice:
    def __init__(self, seed: str) -> None:
        self._generator = rng.streams(seed)[0]

    def roll(self, sides: int = 1 << 64) -> int:
        self._generator, number = rng.below(self._generator, sides)
        return number


def practise(setup: Setup, weights: dict[str, Weights], seed: str, runs: int, most_gifts: int) -> dict[str, list[Game]]:
    """Some runs, by world. Each gets rewards at random, and most a family, so that all are measured, wanted or not."""
    dice, games = _Dice(seed), defaultdict(list)
    nudged = {
        world_id: {
            name: each + WHIM * (dice.roll() / 2**63 - 1) * name.startswith(NUDGED) for name, each in own.items()
        }
        for world_id, own in weights.items()
    }
    knowledge = Knowledge(nudged, setup.knowledge.wanted_ending)
    for _ in range(runs):
        run_seed, (*_, world) = str(dice.roll()), setup.openings[dice.roll(len(setup.routes))]
        family = [*world.ruleset.families, None, None][dice.roll(len(world.ruleset.families) + 2)]
        bot = ForcedDrafter(family, run_seed, knowledge, curious=True) if family else GreedyBot(run_seed, knowledge)
        with suppress(ContentFault):
            state = new_run(world, run_seed)
            _give_rewards(state, dice, most_gifts, setup.inventories[world.ruleset.world_id].rewards)
            games[world.ruleset.world_id].append(_play(bot, state, knowledge.wanted_ending))
    return games


def _give_rewards(state: State, dice: _Dice, most: int, rewards: list[str]) -> None:
    for _ in range(dice.roll(most + 1) if rewards else 0):
        name = rewards[dice.roll(len(rewards))]
        state.player_discard.append(mint(state, state.world.templates[name]))
        state.gained += (name,)


def _play(bot: GreedyBot, state: State, wanted_ending: str | None) -> Game:
    """Play the run out in place."""
    turn, at_first, rows = state.turn, hazards_left(state), list[list[Term]]()

    def note_new_turn(now: State) -> None:
        nonlocal turn
        if now.turn != turn:
            turn, left = now.turn, hazards_left(now)
            rows.append([term for fact in facts(now) for term in terms(now.world, left, fact) if term.amount])

    for _ in range(LONGEST_RUN):
        if state.status != "playing":
            break
        step(state, bot.choose(state), note_new_turn)
    if state.status == "won" and state.ending:
        return rows, 1.0 if wanted_ending in (None, state.ending.name) else 0.3
    return rows, CONSOLATION * max(0, 1 - hazards_left(state) / max(1, at_first))
