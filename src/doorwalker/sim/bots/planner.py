"""A player who searches the turn widely, then plays its best plans on against many guesses at the hidden cards."""

from collections.abc import Callable
from operator import attrgetter

from doorwalker.rules.actions import END_TURN, legal_actions
from doorwalker.rules.state import State
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.judge import LOST, WON, Judge, as_chance
from doorwalker.sim.bots.positions import try_move
from doorwalker.sim.bots.search import Plan, Search

TRIAL_WIDTH = 1
FINALISTS = 4
LINES_PER_TRIAL = 21  # the most positions that a decision's trials may judge, on average
MARGIN = 0.5  # in log odds: a plan further behind is not raced
SAFE = 3.5  # log odds above which nothing is raced
DARK_GUESSES = 7
FIRST_IMPRESSION = 3  # the trials that it counts for


class PlannerBot(GreedyBot):
    width = 8
    trials = 20  # for one decision; this sets the planner's speed
    must_stop: Callable[[], bool] = staticmethod(lambda: False)  # cuts the races short, for one who answers to a clock

    def think(self, guess: State) -> Plan:
        """Successive halving, in which all plans meet the same cards."""
        if guess.choice:
            return super().think(guess)
        judge = self._knowledge.judge(guess.world)
        odds = self._plans(judge, guess)
        if guess.face_down:
            return self._best_in_the_dark(judge, guess, odds)
        ranked = sorted(odds, key=odds.__getitem__, reverse=True)
        # A plan that ends in a surprise was judged on lucky guesses, so a plan without any sets the bar, and races.
        sure = [plan for plan in ranked if plan[-1] is END_TURN][:1]
        bar = (odds[sure[0]] if sure else min(odds[ranked[0]], 3)) - MARGIN
        field = [plan for plan in ranked if odds[plan] > bar][: 1 if bar > SAFE else FINALISTS]
        field += [plan for plan in sure if plan not in field and bar <= SAFE]
        scores = {plan: FIRST_IMPRESSION * as_chance(min(odds[plan], bar + 2 * MARGIN)) for plan in field}
        rounds = (len(field) - 1).bit_length()
        self._lines_left = self.trials * LINES_PER_TRIAL
        while len(field) > 1 and not self._is_spent():
            for _ in range(max(2, min(self.trials // 3, self.trials // rounds // len(field)))):
                sample = self._guess(guess)
                for plan in field if not self._is_spent() else ():
                    scores[plan] += self._trial(judge, sample, plan)
            field = sorted(field, key=scores.__getitem__, reverse=True)[: (len(field) + 1) // 2]
        return field[0]

    def _best_in_the_dark(self, judge: Judge, guess: State, odds: dict[Plan, float]) -> Plan:
        """A plan that suits one guess at what is face down may be fatal on another, so each must meet many."""
        field = sorted(odds, key=odds.__getitem__, reverse=True)[: FINALISTS - 1]
        samples = [self._guess(guess) for _ in range(DARK_GUESSES)]
        field += [Search(judge, sample, TRIAL_WIDTH).best.plan for sample in samples]
        scores = dict.fromkeys(filter(None, field), 0.0)
        for sample in (guess, *samples) if len(scores) > 1 else ():
            for plan in scores:
                scores[plan] += as_chance(_odds_after(judge, sample, plan))
            if self.must_stop():
                break
        return max(scores, key=scores.__getitem__, default=())

    def _is_spent(self) -> bool:
        return self._lines_left <= 0 or self.must_stop()

    def _plans(self, judge: Judge, guess: State) -> dict[Plan, float]:
        """A plan for each distinct outcome."""
        plans: dict[Plan, float] = {}
        outcomes = set()
        for line in sorted(Search(judge, guess, self.width).lines, key=attrgetter("odds"), reverse=True):
            if line.odds >= WON and not line.surprise:
                return {line.plan: line.odds}
            if line.plan and (outcome := round(line.odds + 1e-4 * len(line.actions), 6)) not in outcomes:
                outcomes.add(outcome)
                plans.setdefault(line.plan, line.odds)
        return plans

    def _trial(self, judge: Judge, sample: State, plan: Plan) -> float:
        """The chance of winning as judged two ends of a turn from now, blended with that at the first."""
        state, first = sample, None
        for action in plan:
            if action not in legal_actions(state):
                break
            first = as_chance(judge.after_ending_turn(state)) if action is END_TURN else None
            if not (tried := try_move(state, action)):
                return 0
            state = tried[0]
        for _ in range(2):
            search = Search(judge, state, TRIAL_WIDTH)
            best, self._lines_left = search.best, self._lines_left - len(search.lines)
            chance = as_chance(best.odds)
            if state.turn > sample.turn or best.state.status != "playing" or best.state.choice:
                break
            if not (tried := try_move(best.state, END_TURN)):
                return 0
            first, state = chance, tried[0]
        return chance if first is None else (2 * chance + first) / 3


def _odds_after(judge: Judge, state: State, plan: Plan) -> float:
    """At the end of this turn: following the plan for as long as it can be, and then playing on."""
    for action in plan:
        if action not in legal_actions(state):
            break
        if action is END_TURN:
            return judge.after_ending_turn(state)
        if not (tried := try_move(state, action)):
            return LOST
        state = tried[0]
    return Search(judge, state, TRIAL_WIDTH).best.odds
