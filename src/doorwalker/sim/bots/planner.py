"""A player who tries its options against many guesses at the hidden cards."""

from doorwalker.rules.actions import Action, legal_actions
from doorwalker.rules.engine import step
from doorwalker.rules.state import State
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.tactics import next_move, play_on


class PlannerBot(GreedyBot):
    def _act(self, guess: State) -> Action:
        if not guess.choice:
            return next_move(guess)[0]
        guesses = [self._guess(guess) for _ in range(8)]

        def wins(action: Action) -> int:
            futures = [future.clone() for future in guesses]
            for future in futures:
                step(future, action)
                play_on(future)
            return sum(future.hp for future in futures if future.status == "won")

        return max(legal_actions(guess), key=wins)
