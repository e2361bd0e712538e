"""The effect that lets the player choose which hazards to meet."""

from typing import Annotated

from msgspec import Meta

from doorwalker.rules import rng, text
from doorwalker.rules.events import CardAdded
from doorwalker.rules.fields import Copies, Data, Name, PoolName
from doorwalker.rules.piles import mint, put
from doorwalker.rules.selecting import ask
from doorwalker.rules.state import Cause, Choice, State
from doorwalker.rules.step import Effect, Option
from doorwalker.rules.text import Text


class Stop(Data, frozen=True):
    """One hazard of a `pool`, to be shuffled in `within` so many cards of the top."""

    pool: PoolName
    within: Copies | None = None


class Branch(Data, frozen=True):
    name: Name
    hazards: Annotated[tuple[Stop, ...], Meta(min_length=1, max_length=4)]


class Fork(Effect, frozen=True):
    """Shows each of `ways` with hazards drawn from its pools. Those of the chosen way join the world deck.

    No hazard is shown twice, and those not yet met in this run come first.
    """

    ways: Annotated[tuple[Branch, ...], Meta(min_length=2, max_length=4)]

    def resolve(self, state: State, cause: Cause) -> None:
        world, shown = state.world, list[str]()
        options = []
        for way in self.ways:
            stops = []
            for stop in way.hazards:
                names = [name for name in world.ruleset.pools[stop.pool] if world.templates[name].is_hazard]
                state.world_rng = rng.shuffle_offer(state.world_rng, names)
                if names:
                    shown.append(min(names, key=lambda name: (name in shown, name in state.forked)))
                    stops.append((shown[-1], stop.within))
            options.append(TakeWay(way.name, tuple(stops)))
        ask(state, Choice("which way?", tuple(options), False, cause), by_chance=True)

    def describe(self, played: bool) -> Text:
        return ["choose a way: " + " or ".join(way.name for way in self.ways)]


class TakeWay(Option, frozen=True):
    name: str
    stops: tuple[tuple[str, int | None], ...]

    def resolve(self, state: State, cause: Cause) -> None:
        for name, within in self.stops:
            card = mint(state, state.world.templates[name])
            put(state, card, "worldDraw", cause.card, within)
            state.forked += (name,)
            state.events.append(CardAdded(cause.card, card, "worldDraw"))

    def describe(self, played: bool) -> Text:
        return [f"{self.name}: ", *text.joined(([text.card(name)] for name in self.shown_cards()), " and ")]

    def shown_cards(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.stops)
