"""The worth of a position between two turns, when every hook has fired and nothing is dealt yet."""

from collections import Counter
from collections.abc import Callable
from math import exp
from typing import Any

from doorwalker.rules.actions import END_TURN, Action, legal_actions
from doorwalker.rules.engine import ContentFault, step
from doorwalker.rules.state import State
from doorwalker.rules.world import World
from doorwalker.sim.bots.features import facts, hazards_left, terms
from doorwalker.sim.bots.positions import FarEnough

Weights = dict[str, float]
WON, LOST = 50.0, -50.0  # log odds beyond those of any run that is still going
PLAYING_LIMIT = 20.0
CHOICE_DEPTH = 3
MOST_ANSWERS = 12
# In log odds, by how many of one family were gained. A study underrates early picks, so this is added and not learned.
COMMITMENT = (0, 0, 0.3, 0.65, 0.9)


def as_chance(odds: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, odds))))


def answers_worth_trying(state: State, most: int = MOST_ANSWERS) -> list[Action]:
    """The first few, and the last, which is declining if that is allowed."""
    answers = legal_actions(state)
    return answers if len(answers) <= most else [*answers[: most - 1], answers[-1]]


class _Prices(dict[Any, float]):
    """Each fact's price at one stage of the run, worked out when it is first asked for."""

    def __init__(self, world: World, weights: Weights, left: int) -> None:
        self._world, self._weights, self._left = world, weights, left

    def __missing__(self, fact: Any) -> float:
        parts = terms(self._world, self._left, fact)
        price = sum([amount * self._weights.get(name, prior) for name, amount, prior, _ in parts])
        match fact:
            case ("gained", names):
                families = Counter(self._world.templates[name].family for name in names)
                price += sum(COMMITMENT[min(cards, 4)] for family, cards in families.items() if family)
        self[fact] = price
        return price


class Judge:
    """Log odds of winning, as a sum of prices. A weight that is not given keeps its prior.

    A win by any other ending than `wanted`, if that is given, is worth about as much as an even chance.
    """

    def __init__(self, world: World, weights: Weights, wanted: str | None = None) -> None:
        self.world, self.weights, self.wanted = world, weights, wanted
        self._prices: dict[int, _Prices] = {}

    def __call__(self, state: State) -> float:
        if state.status == "won":
            assert state.ending
            return WON + min(state.hp, 30) if self.wanted in (None, state.ending.name) else -1.0
        left = hazards_left(state)
        if left not in self._prices:
            self._prices[left] = _Prices(self.world, self.weights, left)
        odds = sum(map(self._prices[left].__getitem__, facts(state)))
        if not -PLAYING_LIMIT / 2 < odds < PLAYING_LIMIT / 2:  # squeezed, so that it never passes for a win or a loss
            odds = (PLAYING_LIMIT - PLAYING_LIMIT**2 / 4 / abs(odds)) * (1 if odds > 0 else -1)
        return odds if state.status == "playing" else odds + LOST  # losses are ranked too, to guide a search out

    def after_ending_turn(self, state: State, action: Action = END_TURN) -> float:
        """Really end the turn on a copy, with the best answers to any questions, and judge what is left."""
        turn = state.turn

        def stop_at_next_turn(now: State) -> None:
            if now.turn != turn:
                raise FarEnough

        return self._after(state, action, stop_at_next_turn, 0)

    def after_answering(self, state: State, answer: Action, depth: int = 0) -> float:
        """For a choice in the middle of a deal: judge as soon as the answer has resolved, before more is dealt."""
        floor = len(state.stack)

        def stop_when_resolved(now: State) -> None:
            if len(now.stack) <= floor:
                raise FarEnough

        return self._after(state, answer, stop_when_resolved, depth)

    def _after(self, state: State, action: Action, watch: Callable[[State], None], depth: int) -> float:
        after = state.clone()
        try:
            step(after, action, watch)
        except FarEnough:
            return self(after)
        except ContentFault:
            return 2 * LOST
        if after.choice and depth < CHOICE_DEPTH:
            answers = answers_worth_trying(after, MOST_ANSWERS if depth == 0 else 2)
            return max(self._after(after, answer, watch, depth + 1) for answer in answers)
        return self(after)
