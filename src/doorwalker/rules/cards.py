"""Cards, keywords, meters and families as an author writes them."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from doorwalker.rules import kinds
from doorwalker.rules.fields import (
    Change,
    Data,
    FamilyName,
    MeterName,
    PictureKey,
    Positive,
    Prose,
    ValuedKeyword,
    Whole,
)
from doorwalker.rules.language.standing import PersistentModifier, Rules
from doorwalker.rules.sequence import NOTHING
from doorwalker.rules.step import Effect, Hook

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Icon = Literal[
    "tag",
    "obstructed",
    "creature",
    "slow",
    "lock",
    "bell",
    "scales",
    "weight",
    "drop",
    "flame",
    "eye",
    "sun",
    "steps",
    "fog",
    "frost",
    "leaf",
]
UPGRADE_MARK = "+"


class CostModifier(Data, frozen=True):
    """How a keyword taxes hazards."""

    kind: Literal["ClearCostPerSelfKeyword", "ClearCostPerOtherKeyword", "ClearCostPerKeywordCount"]
    cost_per: Change


class Emblem(Data, frozen=True, kw_only=True):
    """How a named thing is shown and explained. `note` is for other authors."""

    help: Prose = ""
    icon: Icon = "tag"
    color: Colour = "#fff6df"
    note: Prose = ""


class Keyword(Emblem, frozen=True):
    """A word that cards can bear. Unless it is persistent, an applied keyword loses 1 each turn.

    Its `rules` are in force once for each card in hand that bears it, with that card as `this`.
    """

    persistent: bool = False
    cost_modifier: CostModifier | None = None
    stacking: Literal["highest", "add"] = "highest"
    rules: Rules = ()


class Milestone(Data, frozen=True):
    """`do` runs each time the meter rises to or past one of `at`."""

    at: Annotated[tuple[Change, ...], Meta(min_length=1, max_length=50)]
    do: kinds.AnyEffect


class Meter(Emblem, frozen=True):
    """A number that effects change and cards can cost. It changes by `perTurn` between turns."""

    start: Change = 0
    min: Change = 0
    max: Change = 99
    per_turn: Change = 0
    milestones: Annotated[tuple[Milestone, ...], Meta(max_length=20)] = ()

    def __post_init__(self) -> None:
        if not self.min <= self.start <= self.max:
            raise ValueError('"start" must lie between "min" and "max"')


class Family(Emblem, frozen=True):
    """A group of player cards that the table counts, towards `goal` if it has one."""

    goal: Positive | None = None


class WrittenCard(Data, frozen=True, kw_only=True, tag_field="kind"):
    """Its `rules` are in force while it is in hand."""

    keywords: tuple[ValuedKeyword, ...] = ()
    can_exile: bool = True
    inset_key: PictureKey | None = None
    flavor: Prose = ""
    rules: Rules = ()


class CardUpgrade(Data, frozen=True):
    """The fields that differ on the upgraded card."""

    effect: kinds.AnyEffect | None = None
    energy_cost: Whole | Literal["all"] | None = None
    meter_costs: dict[MeterName, Positive] | None = None
    exhaust: bool | None = None
    keywords: Annotated[tuple[ValuedKeyword, ...], Meta(max_length=20)] | None = None


class PlayerCard(WrittenCard, frozen=True, tag="player"):
    """A card that the player plays. One that is `unique` is not offered to a player who owns it."""

    effect: kinds.AnyEffect
    energy_cost: Whole | Literal["all"] = 0
    exhaust: bool = False
    meter_costs: dict[MeterName, Positive] = {}
    family: FamilyName | None = None
    unique: bool = False
    upgrade: CardUpgrade | None = None

    def upgraded(self) -> PlayerCard:
        changes = asdict(self.upgrade) if self.upgrade else {}
        return replace(self, upgrade=None, **{name: value for name, value in changes.items() if value is not None})


class HazardCard(WrittenCard, frozen=True, tag="world"):
    """A card that the world deals into the player's hand."""

    cost: Whole
    discardable: bool = True
    persistent_modifier: PersistentModifier | None = None
    on_draw: kinds.AnyEffect = NOTHING
    on_end_of_turn: kinds.AnyEffect = NOTHING
    on_partial_clear: kinds.AnyEffect = NOTHING
    on_cleared: kinds.AnyEffect = NOTHING
    on_discarded: kinds.AnyEffect = NOTHING

    def hooks(self) -> dict[Hook, Effect]:
        """The hooks that do something, in the order that a face shows them."""
        written = {hook: getattr(self, attribute) for hook, attribute in HOOK_ATTRIBUTES.items()}
        return {hook: effect for hook, effect in written.items() if effect != NOTHING}


HOOK_ATTRIBUTES: dict[Hook, str] = {
    "onDraw": "on_draw",
    "onEndOfTurn": "on_end_of_turn",
    "onPartialClear": "on_partial_clear",
    "onCleared": "on_cleared",
    "onDiscarded": "on_discarded",
}
AnyCard = PlayerCard | HazardCard
