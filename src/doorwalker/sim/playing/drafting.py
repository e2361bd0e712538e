"""A bot that plays as usual but is told how to draft, for measuring what drafting is worth."""

from doorwalker.rules.actions import Action, Choose
from doorwalker.rules.effects.rewards import TakeBoon
from doorwalker.rules.state import State
from doorwalker.sim.bots import Knowledge
from doorwalker.sim.bots.greedy import GreedyBot

AT_RANDOM = ""


class ForcedDrafter(GreedyBot):
    """Takes a card of `family` whenever one is offered or, with `AT_RANDOM`, any card of each offer.

    One that is `curious` takes cards that have no family as readily.
    """

    def __init__(self, family: str, seed: str, knowledge: Knowledge, curious: bool = False) -> None:
        super().__init__(seed, knowledge)
        self._families = (family, None) if curious else (family,)

    def choose(self, state: State) -> Action:
        templates = state.world.templates
        wanted = [
            at
            for at, option in enumerate(state.choice.options if state.choice else ())
            if isinstance(option, TakeBoon)
            and not {AT_RANDOM, templates[option.template].family}.isdisjoint(self._families)
        ]
        return Choose(wanted[self._roll() % len(wanted)]) if wanted else super().choose(state)
