"""A player who searches the turn, then plays its best options out against many guesses at the hidden cards."""

from collections.abc import Callable, Hashable
from math import exp
from typing import TypeVar

from doorwalker.rules.actions import END_TURN, Action, legal_actions
from doorwalker.rules.engine import step
from doorwalker.rules.hidden import resampled
from doorwalker.rules.state import State
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.lines import Line, lines, position
from doorwalker.sim.bots.outlook import chance, log_odds
from doorwalker.sim.bots.tactics import finish_turn, still_legal

Option = TypeVar("Option")

FINALISTS = 4
MARGIN = 1.0  # in log odds: a line further behind the best is not played out
SAFE = 4.0  # log odds above which only near ties are played out
TURNS_AHEAD = 2
TURN_BUDGET = 36
OFFER_BUDGET = 36
OFFER_TURNS = 6
PRIOR = 4  # guesses that the first impression counts for


def future(state: State, actions: list[Action], turns: int) -> float:
    """The mean chance of winning at the ends of the next turns, after `actions` and sensible play. In place."""
    turn = state.turn
    for action in actions:
        if not still_legal(state, action):
            break
        step(state, action)
    if state.turn == turn:
        finish_turn(state)
        if still_legal(state, END_TURN):
            step(state, END_TURN)
    total = 0.0
    for ahead in range(turns):
        if ahead and still_legal(state, END_TURN):
            step(state, END_TURN)
        finish_turn(state)
        total += chance(state) * (ahead + 1)
    return total / (turns * (turns + 1) / 2)


class PlannerBot(GreedyBot):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._intended: dict[Hashable, Action] = {}

    def _act(self, guess: State) -> Action:
        if guess.choice:
            return self._answer(guess)
        action = self._intended.pop(position(guess), None)
        if action and still_legal(guess, action):
            return action
        actions = self._best_line(guess)
        self._intended = {}
        for action in actions:
            self._intended[position(guess)] = action
            if action is END_TURN or not still_legal(guess, action):
                break
            step(guess, action)
        return actions[0]

    def _best_line(self, guess: State) -> list[Action]:
        found = lines(guess)
        rolls = [self._roll() for _ in range(2)]
        impressions: dict[float, list[Action]] = {}
        for line in found:
            actions = line.actions if line.open or line.state.status != "playing" else [*line.actions, END_TURN]
            impressions.setdefault(round(self._impression(guess, line, rolls), 6), actions)
        ranked = sorted(impressions, reverse=True)[:FINALISTS]
        if ranked[0] > 20:
            return impressions[ranked[0]]
        margin = MARGIN if ranked[0] < SAFE else MARGIN / 4
        options = [(impressions[odds], 1 / (1 + exp(-odds))) for odds in ranked if odds > ranked[0] - margin]
        return self._race(
            options, lambda actions, roll: future(resampled(guess, roll), actions, TURNS_AHEAD), TURN_BUDGET
        )

    def _impression(self, guess: State, line: Line, rolls: list[int]) -> float:
        if not line.open:
            return log_odds(line.state)
        total = 0.0
        for roll in rolls:
            state = resampled(guess, roll)
            for action in line.actions:
                if not still_legal(state, action):
                    break
                step(state, action)
            finish_turn(state)
            total += min(12, log_odds(state))
        return total / len(rolls)

    def _answer(self, guess: State) -> Action:
        assert guess.choice
        lasting = guess.choice.options[0].shown_card() is not None
        options = []
        for action in legal_actions(guess):
            state = guess.clone()
            step(state, action)
            finish_turn(state)
            options.append((action, chance(state)))
        turns, budget = (OFFER_TURNS, OFFER_BUDGET) if lasting else (TURNS_AHEAD, TURN_BUDGET // 2)
        return self._race(options, lambda action, roll: future(resampled(guess, roll), [action], turns), budget)

    def _race(self, options: list[tuple[Option, float]], trial: Callable[[Option, int], float], budget: int) -> Option:
        """Successive halving over `budget` trials. Every option meets the same guesses, and starts with a prior."""
        field = [(prior * PRIOR, option) for option, prior in options]
        rounds = (len(field) - 1).bit_length()
        while len(field) > 1:
            rolls = [self._roll() for _ in range(max(1, min(budget // 6, budget // rounds // len(field))))]
            field = [(score + sum(trial(option, roll) for roll in rolls), option) for score, option in field]
            field = sorted(field, key=lambda entry: -entry[0])[: (len(field) + 1) // 2]
        return field[0][1]
