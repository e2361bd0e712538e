"""A player who searches the turn, then plays its best options out against many guesses at the hidden cards."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from doorwalker.rules.actions import END_TURN, Action, Choose, legal_actions
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.hidden import resampled
from doorwalker.rules.journey import Cross, Loadout, Perk, RemoveCard, Route, leg_ruleset, next_loadout
from doorwalker.rules.state import State
from doorwalker.rules.world import World
from doorwalker.sim.bots.base import Bot
from doorwalker.sim.bots.greedy import next_world, weakest_removal, worth_carrying
from doorwalker.sim.bots.lines import Line, lines, position
from doorwalker.sim.bots.outlook import SURE, as_chance, chance, log_odds
from doorwalker.sim.bots.tactics import answer_sensibly, finish_turn, still_legal

Option = TypeVar("Option")

FINALISTS = 4
MARGIN = 1.0  # in log odds: a line further behind the best is not played out
SAFE = 4.0  # log odds above which only near ties are played out
PRIOR = 4  # the trials that a first impression counts for
# Trials for one decision, and the turns that each looks ahead. These set the planner's speed.
TURN_TRIALS, TURN_DEPTH = 36, 2
OFFER_TRIALS, OFFER_DEPTH = 30, 6
CROSSING_TRIALS, CROSSING_DEPTH = 45, 24  # to the end: the outlook knows nothing of a Keepsake


def _after(state: State, actions: list[Action]) -> State:
    """In place: the actions, as far as they stay legal, then sensible play up to the next end of a turn."""
    for action in actions:
        if not isinstance(action, Choose):
            answer_sensibly(state)
        if not still_legal(state, action):
            break
        step(state, action)
    finish_turn(state)
    return state


def _future(state: State, actions: list[Action], depth: int) -> float:
    """In place: the chance of winning, averaged over the ends of the coming turns. Later turns count for more."""
    turn, total = state.turn, 0.0
    _after(state, actions)
    for ahead in range(1, depth + 1):
        if state.turn < turn + ahead and still_legal(state, END_TURN):
            _after(state, [END_TURN])
        total += chance(state) * ahead
    return total / (depth * (depth + 1) / 2)


class PlannerBot(Bot):
    """It keeps to the line that it chose for as long as the turn goes as foreseen."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._intended: dict[Hashable, Action] = {}

    def _act(self, guess: State) -> Action:
        if guess.choice:
            return self._answer(guess)
        intended = self._intended.pop(position(guess), None)
        if intended and still_legal(guess, intended):
            return intended
        actions = self._best_line(guess)
        self._intended = {}
        for action, following in zip(actions, actions[1:], strict=False):
            step(guess, action)
            if not still_legal(guess, following):
                break
            self._intended[position(guess)] = following
        return actions[0]

    def _best_line(self, guess: State) -> list[Action]:
        rolls = [self._roll(), self._roll()]

        def impression(line: Line) -> float:
            if not line.open:
                return log_odds(line.state)
            return sum(min(SURE, log_odds(_after(resampled(guess, roll), line.actions))) for roll in rolls) / len(rolls)

        by_odds: dict[float, list[Action]] = {}
        for line in lines(guess):
            ends = not line.open and line.state.status == "playing"
            by_odds.setdefault(round(impression(line), 6), [*line.actions, END_TURN] if ends else line.actions)
        best, *others = sorted(by_odds, reverse=True)[:FINALISTS]
        if best > SURE:
            return by_odds[best]
        close = [odds for odds in others if odds > best - (MARGIN if best < SAFE else MARGIN / 4)]
        return self._race(
            [(by_odds[odds], as_chance(odds)) for odds in (best, *close)],
            lambda actions, roll: _future(resampled(guess, roll), actions, TURN_DEPTH),
            TURN_TRIALS,
        )

    def _answer(self, guess: State) -> Action:
        """A choice between cards changes the deck for good, so it is followed further than one between effects."""
        assert guess.choice
        lasting = any(option.shown_card() for option in guess.choice.options)
        trials, depth = (OFFER_TRIALS, OFFER_DEPTH) if lasting else (TURN_TRIALS // 2, TURN_DEPTH)
        options = [(action, chance(_after(guess.clone(), [action]))) for action in legal_actions(guess)]
        return self._race(options, lambda action, roll: _future(resampled(guess, roll), [action], depth), trials)

    def _cross(self, route: Route, pack: Loadout, guess: State, options: list[Perk]) -> Cross:
        """Tries the world ahead, on seeds of its own, with each boon."""
        prices = next_world(route, pack)
        carry = worth_carrying(route, prices, guess.gained)
        tried = [*(boon for boon in options if not isinstance(boon, RemoveCard)), weakest_removal(prices, options)]
        worlds = {
            boon: World(leg_ruleset(route, next_loadout(route, pack, guess, Cross(carry, boon)))) for boon in tried
        }
        boon = self._race(
            [(boon, 0) for boon in tried],
            lambda boon, roll: _future(new_run(worlds[boon], roll), [], CROSSING_DEPTH),
            CROSSING_TRIALS,
        )
        return Cross(carry, boon)

    def _race(self, options: list[tuple[Option, float]], trial: Callable[[Option, int], float], trials: int) -> Option:
        """Successive halving. Each option comes with a first impression, and all meet the same guesses."""
        field = [(impression * PRIOR, option) for option, impression in options]
        rounds = (len(field) - 1).bit_length()
        while len(field) > 1:
            rolls = [self._roll() for _ in range(max(1, min(trials // 5, trials // rounds // len(field))))]
            field = [(score + sum(trial(option, roll) for roll in rolls), option) for score, option in field]
            field = sorted(field, key=lambda entry: -entry[0])[: (len(field) + 1) // 2]
        return field[0][1]
