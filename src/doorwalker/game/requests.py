"""What a player can ask for, as types that check themselves when they are decoded."""

from datetime import date
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from doorwalker.game.plain import Plain, Tier
from doorwalker.rules.actions import Action
from doorwalker.rules.fields import Name
from doorwalker.rules.journey import Cross

Seed = str | Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
RunCode = Annotated[str, Meta(max_length=2000)]


class NewRun(Plain, forbid_unknown_fields=True):
    """Exactly one of `world`, `journey` (its first world), `daily`, `code` and `again` (a run's id).

    `journey_id` names a Journey other than The Journey, and then the first world may be left out.
    `day` is the date of the daily that the player was shown.
    """

    world: Name | None = None
    journey: Name | None = None
    daily: bool = False
    code: RunCode | None = None
    again: Name | None = None
    seed: Seed | None = None
    tier: Tier | None = None
    deck: Name | None = None
    new_seed: bool = False
    day: date | None = None
    journey_id: Name | None = None

    def __post_init__(self) -> None:
        ways = (self.world, self.journey or self.journey_id, self.code, self.again)
        if self.daily + sum(way is not None for way in ways) != 1:
            raise ValueError('a run starts from exactly one of "world", "journey", "daily", "code" and "again"')


class AtRevision(Plain, forbid_unknown_fields=True):
    """A change to a run, asked of the revision that the player saw."""

    revision: int


class Act(AtRevision):
    """`cards_key` is that of the view which the player holds."""

    action: Action
    cards_key: str | None = None


class Crossing(AtRevision):
    decision: Cross


class Lessons(Plain, forbid_unknown_fields=True):
    """Prompts that need not be shown again. `reset` first forgets all others."""

    ids: Annotated[list[Name], Meta(max_length=100)] = []
    reset: bool = False


class Acceptance(Plain, forbid_unknown_fields=True):
    """A notice was read on the way into the run `entering`, or into none. Left unset, no run is closed."""

    entering: Name | None | UnsetType = UNSET
