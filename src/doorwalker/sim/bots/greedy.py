"""A sensible player who looks no further than this turn."""

from doorwalker.rules.actions import Action
from doorwalker.rules.journey import Cross, Loadout, Perk, RemoveCard, Rest, Route, TakeKeepsake, leg_ruleset
from doorwalker.rules.state import State
from doorwalker.rules.world import World
from doorwalker.sim.bots.base import Bot
from doorwalker.sim.bots.tactics import next_move
from doorwalker.sim.bots.worth import Appraiser


def next_world(route: Route, pack: Loadout) -> Appraiser:
    """The prices of cards in the world ahead, for the deck as it stands."""
    return Appraiser(World(leg_ruleset(route, Loadout(pack.leg + 1, pack.deck))))


def worth_carrying(route: Route, prices: Appraiser, gained: tuple[str, ...]) -> tuple[str, ...]:
    worths = {name: prices.owning(prices.world.templates[name], 12) for name in gained}
    best = sorted((name for name in gained if worths[name] > 0), key=lambda name: -worths[name])
    return tuple(best[: route.interlude.carry if route.interlude else 0])


def weakest_removal(prices: Appraiser, options: list[Perk]) -> RemoveCard:
    removals = [boon for boon in options if isinstance(boon, RemoveCard)]
    return min(removals, key=lambda boon: prices.strength(prices.world.templates[boon.name]))


class GreedyBot(Bot):
    def _act(self, guess: State) -> Action:
        return next_move(guess)[0]

    def _cross(self, route: Route, pack: Loadout, guess: State, options: list[Perk]) -> Cross:
        """Carries its strongest cards. Rests if it would arrive hurt, or else takes the first Keepsake on offer."""
        assert route.interlude
        prices = next_world(route, pack)
        hurt = guess.hp + route.interlude.recovery < guess.world.constants.max_hp
        keepsakes = (boon for boon in options if isinstance(boon, TakeKeepsake))
        boon = Rest() if hurt else next(keepsakes, weakest_removal(prices, options))
        return Cross(worth_carrying(route, prices, guess.gained), boon)
