"""Cards and keywords as an author writes them."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from doorwalker.rules import kinds
from doorwalker.rules.effects.nothing import NOTHING
from doorwalker.rules.fields import Amount, Change, Data, KeywordName, PictureKey, Prose, ValuedKeyword
from doorwalker.rules.step import Effect, Hook

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Icon = Literal["tag", "obstructed", "creature", "slow", "lock", "bell", "scales", "weight", "drop", "flame", "eye"]


class CostModifier(Data, frozen=True):
    """How a keyword taxes hazards."""

    kind: Literal["ClearCostPerSelfKeyword", "ClearCostPerOtherKeyword", "ClearCostPerKeywordCount"]
    cost_per: Change


class PersistentModifier(Data, frozen=True):
    """While this hazard bears the keyword, it costs more for each other card in hand that does."""

    kind: Literal["ClearCostPerKeyword"]
    keyword: KeywordName
    cost_per_other: Change


class Keyword(Data, frozen=True):
    """A word that cards can bear. Unless it is persistent, an applied keyword loses 1 each turn."""

    persistent: bool = False
    cost_modifier: CostModifier | None = None
    help: Prose = ""
    icon: Icon = "tag"
    color: Colour = "#fff6df"
    note: Prose = ""


class WrittenCard(Data, frozen=True, kw_only=True, tag_field="kind"):
    keywords: tuple[ValuedKeyword, ...] = ()
    can_exile: bool = True
    inset_key: PictureKey | None = None
    flavor: Prose = ""


class PlayerCard(WrittenCard, frozen=True, tag="player"):
    """A card that the player plays."""

    effect: kinds.AnyEffect
    energy_cost: Amount = 0
    exhaust: bool = False


class HazardCard(WrittenCard, frozen=True, tag="world"):
    """A card that the world deals into the player's hand."""

    cost: Amount
    discardable: bool = True
    persistent_modifier: PersistentModifier | None = None
    on_draw: kinds.AnyEffect = NOTHING
    on_end_of_turn: kinds.AnyEffect = NOTHING
    on_partial_clear: kinds.AnyEffect = NOTHING
    on_cleared: kinds.AnyEffect = NOTHING
    on_discarded: kinds.AnyEffect = NOTHING

    def hooks(self) -> dict[Hook, Effect]:
        """The hooks that do something, in the order that a face shows them."""
        written: dict[Hook, Effect] = {
            "onDraw": self.on_draw,
            "onEndOfTurn": self.on_end_of_turn,
            "onPartialClear": self.on_partial_clear,
            "onCleared": self.on_cleared,
            "onDiscarded": self.on_discarded,
        }
        return {hook: effect for hook, effect in written.items() if effect != NOTHING}


AnyCard = PlayerCard | HazardCard
