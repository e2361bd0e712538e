"""What a batch plays: one setup, and the variants of it that are played on the same seeds."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from doorwalker.rules.journey import Loadout, Route, first_loadout, leg_ruleset
from doorwalker.rules.world import World
from doorwalker.sim.survey import Survey

# Another version of the world, a reward that is withheld, or a Keepsake held from the start.
Variant = tuple[Literal["against", "withheld", "keepsake"], str]


class Setup:
    """Runs take `routes` in turn, and hold `keepsakes` from the start."""

    def __init__(self, routes: Iterable[Route], keepsakes: tuple[str, ...] = ()) -> None:
        self.routes = tuple(routes)
        self.keepsakes = keepsakes

    def __reduce__(self) -> tuple[object, ...]:
        """A worker builds its own worlds."""
        return Setup, (self.routes, self.keepsakes)

    @property
    def is_journey(self) -> bool:
        return len(self.routes[0].legs) > 1

    @cached_property
    def openings(self) -> list[tuple[Route, Loadout, World]]:
        packs = [(route, replace(first_loadout(route), keepsakes=self.keepsakes)) for route in self.routes]
        return [(route, pack, World(leg_ruleset(route, pack))) for route, pack in packs]

    @cached_property
    def surveys(self) -> dict[str, Survey]:
        route, pack, _ = self.openings[0]
        worlds = (World(leg_ruleset(route, replace(pack, leg=leg))) for leg in range(len(route.legs)))
        return {world.ruleset.world_id: Survey(world) for world in worlds}

    @property
    def rewards(self) -> list[str]:
        return list(dict.fromkeys(name for survey in self.surveys.values() for name in survey.rewards))

    def withholding(self, names: Iterable[str]) -> "Setup":
        withheld = tuple(names)
        routes = (
            replace(route, legs=tuple(replace(leg, withheld=leg.withheld + withheld) for leg in route.legs))
            for route in self.routes
        )
        return Setup(routes, self.keepsakes)

    def effect_variants(self) -> dict[Variant, "Setup"]:
        """For a world, one without each reward. For a Journey, one with each Keepsake."""
        route = self.routes[0]
        if self.is_journey:
            unheld = (keepsake for keepsake in route.keepsakes if keepsake not in self.keepsakes)
            return {("keepsake", keepsake): Setup(self.routes, (*self.keepsakes, keepsake)) for keepsake in unheld}
        offered = (name for name in self.rewards if name not in route.legs[0].withheld)
        return {("withheld", name): self.withholding([name]) for name in offered}


class Experiment(Struct, frozen=True):
    """`bot` is a built-in bot's name, or `module:name` for a designer's own."""

    setup: Setup
    bot: str
    seed: str = "0"
    variants: dict[Variant, Setup] = {}
    invariants: bool = False
