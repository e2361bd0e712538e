"""What a batch plays: one setup, and the variants of it that are played on the same seeds."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from doorwalker.rules.journey import Loadout, Route, first_loadout, leg_ruleset
from doorwalker.rules.world import World
from doorwalker.sim.bots import Knowledge
from doorwalker.sim.bots.judge import Weights
from doorwalker.sim.playing.inventory import Inventory

# Another version of the world, a reward that is withheld, or a Keepsake held from the start.
Variant = tuple[Literal["against", "withheld", "keepsake"], str]
CARRIED = ("own:", "own, far:", "rule:", "rule, far:")  # the weights of what can cross a Door


class Setup:
    """Runs take `routes` in turn, and hold `keepsakes` from the start."""

    def __init__(
        self, routes: Iterable[Route], keepsakes: tuple[str, ...] = (), knowledge: Knowledge | None = None
    ) -> None:
        self.routes = tuple(routes)
        self.keepsakes = keepsakes
        self.knowledge = knowledge or Knowledge()

    def __reduce__(self) -> tuple[object, ...]:
        """A worker builds its own worlds."""
        return Setup, (self.routes, self.keepsakes, self.knowledge)

    def knowing(self, weights: dict[str, Weights]) -> "Setup":
        return Setup(self.routes, self.keepsakes, Knowledge(weights, self.knowledge.wanted_ending))

    @property
    def is_journey(self) -> bool:
        return self.routes[0].length > 1

    @cached_property
    def openings(self) -> list[tuple[Route, Loadout, World]]:
        loadouts = [(route, replace(first_loadout(route), keepsakes=self.keepsakes)) for route in self.routes]
        return [(route, loadout, World(leg_ruleset(route, loadout))) for route, loadout in loadouts]

    @cached_property
    def inventories(self) -> dict[str, Inventory]:
        route, loadout, _ = self.openings[0]
        held = tuple(route.keepsakes[keepsake] for keepsake in loadout.keepsakes)
        return {leg.world_id: Inventory(World(replace(leg, modifiers=leg.modifiers + held))) for leg in route.legs}

    def worlds_alone(self) -> list["Setup"]:
        """A Journey is studied world by world, since it may have too many routes to study each."""
        wanted_in = self.knowledge.wanted_in
        return [Setup([Route((leg,))], (), Knowledge(None, wanted_in(leg))) for leg in self.routes[0].legs]

    def knowing_each(self, weights: dict[str, Weights]) -> "Setup":
        """A carried card or Keepsake that a world's study never met is worth what it was in the others."""
        anywhere = {name: each for own in weights.values() for name, each in own.items() if name.startswith(CARRIED)}
        return self.knowing({world_id: anywhere | own for world_id, own in weights.items()})

    @property
    def rewards(self) -> list[str]:
        return list(dict.fromkeys(name for inventory in self.inventories.values() for name in inventory.rewards))

    def withholding(self, names: Iterable[str]) -> "Setup":
        withheld = tuple(names)
        routes = (
            replace(route, legs=tuple(replace(leg, withheld=leg.withheld + withheld) for leg in route.legs))
            for route in self.routes
        )
        return Setup(routes, self.keepsakes, self.knowledge)

    def effect_variants(self) -> dict[Variant, "Setup"]:
        """For a world, one without each reward. For a Journey, one with each Keepsake."""
        route = self.routes[0]
        if self.is_journey:
            unheld = (keepsake for keepsake in route.keepsakes if keepsake not in self.keepsakes)
            return {
                ("keepsake", keepsake): Setup(self.routes, (*self.keepsakes, keepsake), self.knowledge)
                for keepsake in unheld
            }
        offered = (name for name in self.rewards if name not in route.legs[0].withheld)
        return {("withheld", name): self.withholding([name]) for name in offered}


class Experiment(Struct, frozen=True):
    """`bot` is a built-in bot's name, or `module:name` for a designer's own. `drafting` forces its picks."""

    setup: Setup
    bot: str
    seed: str = "0"
    variants: dict[Variant, Setup] = {}
    invariants: bool = False
    drafting: str | None = None
