"""A player who searches this turn, and looks no further than the position that it leaves."""

from collections.abc import Hashable, Mapping
from functools import lru_cache

from doorwalker.rules.actions import Action, legal_actions
from doorwalker.rules.endings import endings_in
from doorwalker.rules.journey import Cross, Loadout, Perk, Route
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.state import State
from doorwalker.rules.turn import START_TURN
from doorwalker.rules.world import World
from doorwalker.sim.bots.base import Bot
from doorwalker.sim.bots.crossing import best_crossing
from doorwalker.sim.bots.judge import LOST, MOST_ANSWERS, Judge, Weights
from doorwalker.sim.bots.knowledge import nearest_weights
from doorwalker.sim.bots.positions import in_view, try_move
from doorwalker.sim.bots.search import Plan, Search


class Knowledge:
    """Weights by world id. Bots that share one share its judges, whose prices take time to work out."""

    def __init__(self, weights: Mapping[str, Weights] | None = None, wanted_ending: str | None = None) -> None:
        self.weights, self.wanted_ending = weights or {}, wanted_ending
        self.judge = lru_cache(maxsize=8)(self._judge)

    def __reduce__(self) -> tuple[object, ...]:
        return Knowledge, (self.weights, self.wanted_ending)

    def _judge(self, world: World) -> Judge:
        weights = self.weights.get(world.ruleset.world_id) or nearest_weights(world.ruleset)
        return Judge(world, weights, self.wanted_in(world.ruleset))

    def wanted_in(self, ruleset: Ruleset) -> str | None:
        """A Journey's other worlds are left by their Doors."""
        return self.wanted_ending if self.wanted_ending and self.wanted_ending in endings_in(ruleset) else None


UNSTUDIED = Knowledge()
TASTE = 0.12  # in log odds: about the error in a learned price, within which cards are picked by chance
SEARCHED_ANSWERS = 6  # a choice with more is judged without playing the turn out


def _offers_cards(state: State) -> bool:
    """Such a choice is weighed afresh even when it was foreseen, or a fixed offer would always go one way."""
    options = state.choice.options if state.choice else ()
    return any(option.shown_cards() and option.card_in_hand() is None for option in options)


class GreedyBot(Bot):
    """It plays its best line for as long as the turn goes as foreseen, and then thinks again."""

    width = 2

    def __init__(self, seed: str, knowledge: Knowledge = UNSTUDIED) -> None:
        super().__init__(seed)
        self._knowledge = knowledge
        self._plan: list[tuple[Hashable, Action]] = []

    def choose(self, state: State) -> Action:
        is_foreseen = self._plan and self._plan[0][0] == in_view(state) and self._plan[0][1] in legal_actions(state)
        if not is_foreseen or _offers_cards(state):
            return super().choose(state)
        return self._plan.pop(0)[1]

    def _act(self, guess: State) -> Action:
        first, *rest = self.think(guess) or legal_actions(guess)[-1:]
        self._plan, action = [], first
        for following in rest:
            if not (tried := try_move(guess, action)):
                break
            guess, action = tried[0], following
            self._plan.append((in_view(guess), action))
        return first

    def think(self, guess: State) -> Plan:
        judge = self._knowledge.judge(guess.world)
        if guess.choice:
            answers = self._answers(judge, guess)
            return max(answers, key=answers.__getitem__)
        return Search(judge, guess, self.width).best.plan

    def _answers(self, judge: Judge, guess: State) -> dict[Plan, float]:
        answers = legal_actions(guess)
        is_ending_turn = guess.between_turns and guess.stack and guess.stack[0] == START_TURN

        assert guess.choice
        cards = [bool(option.shown_cards() or option.shown_keepsake()) for option in guess.choice.options]
        whims = {
            answer: TASTE * (self._roll() / 2**63 - 1) * is_card
            for answer, is_card in zip(answers, (*cards, False), strict=False)
        }
        if is_ending_turn:
            return {(answer,): judge.after_ending_turn(guess, answer) + whims[answer] for answer in answers}
        if guess.between_turns or len(answers) > SEARCHED_ANSWERS:
            depth = 2 * (len(answers) > MOST_ANSWERS)
            return {(answer,): judge.after_answering(guess, answer, depth) + whims[answer] for answer in answers}

        def searched(answer: Action) -> float:
            tried = try_move(guess, answer)
            return Search(judge, tried[0], 1).best.odds if tried else 2 * LOST

        return {(answer,): searched(answer) + whims[answer] for answer in answers}

    def _cross(self, route: Route, loadout: Loadout, guess: State, options: list[Perk], world_id: str) -> Cross:
        return best_crossing(route, loadout, guess, options, world_id, self._knowledge.judge)
