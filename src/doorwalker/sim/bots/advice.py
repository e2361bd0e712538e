"""The planner's advice to a player, within limits of time."""

from collections.abc import Callable

from doorwalker.rules.actions import legal_actions
from doorwalker.rules.hidden import resampled
from doorwalker.rules.state import State
from doorwalker.sim.bots.planner import PlannerBot
from doorwalker.sim.bots.search import Plan
from doorwalker.sim.bots.sure_wins import sure_win

TRIALS = 24  # more than in a batch, since there is only one decision to make


def advise(state: State, stop_looking_for_a_win: Callable[[], bool], stop_racing: Callable[[], bool]) -> Plan:
    """At least one action. It sees only a guess at what is hidden."""
    guess, bot = resampled(state, state.turn), PlannerBot(f"hint/{state.turn}")
    bot.must_stop, bot.trials = stop_racing, TRIALS
    return sure_win(guess, stop_looking_for_a_win) or bot.think(guess) or (legal_actions(state)[-1],)
