"""Two bots that a fair world should beat."""

from doorwalker.rules.actions import END_TURN, Action, Discard, legal_actions
from doorwalker.rules.costs import discard_price
from doorwalker.rules.journey import Cross, Loadout, Perk, Route, carriable, room
from doorwalker.rules.state import State
from doorwalker.sim.bots.base import Bot
from doorwalker.sim.bots.greedy import GreedyBot
from doorwalker.sim.bots.search import Plan


class RandomBot(Bot):
    """Every legal action is as likely as any other."""

    def __init__(self, seed: str, knowledge: object = None) -> None:
        super().__init__(seed)

    def _guess(self, state: State) -> State:
        """The legal actions do not depend on what is hidden, so resampling it would only cost time."""
        return state

    def _act(self, guess: State) -> Action:
        actions = legal_actions(guess)
        return actions[self._roll() % len(actions)]

    def _cross(self, route: Route, loadout: Loadout, guess: State, options: list[Perk], world_id: str) -> Cross:
        cards = sorted(carriable(route, guess), key=lambda _: self._roll())
        return Cross(tuple(cards[: room(route, loadout)]), options[self._roll() % len(options)], world_id)


class FleeBot(GreedyBot):
    """Discards every hazard whose price it survives, heals and saves Energy, and fights only what cannot be left."""

    width = 1

    def think(self, guess: State) -> Plan:
        if guess.choice:
            return super().think(guess)
        fighting = guess.clone()
        fighting.hazards = [hazard for hazard in guess.hazards if not hazard.template.discardable]
        if (action := super().think(fighting)[0]) != END_TURN and action in legal_actions(guess):
            return (action,)
        for hazard in guess.hazards:
            if hazard.template.discardable and discard_price(guess, hazard)[1] < guess.hp:
                return (Discard(hazard.id),)
        return (END_TURN,)
