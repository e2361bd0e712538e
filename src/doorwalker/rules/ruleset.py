"""Everything that a run is played with, as plain data. A save keeps its own copy."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from doorwalker.rules import kinds
from doorwalker.rules.cards import AnyCard, Keyword, PersistentModifier
from doorwalker.rules.fields import (
    Amount,
    Change,
    Copies,
    Data,
    HazardName,
    KeywordName,
    Name,
    PictureKey,
    PlayerCardName,
    Positive,
    Prose,
)
from doorwalker.rules.step import Hook

ConstantName = Annotated[str, Meta(extra={"refers": "constant"})]
Moment = Literal["onActStart", "onTurnStart", "onAnyCleared", "onAnyDiscarded"]


class Constants(Data, frozen=True):
    """The numbers of the base game."""

    max_hp: Positive
    start_energy: Amount
    max_energy: Amount
    energy_per_turn: Amount
    hand_size: Positive
    hand_limit: Positive
    collapse_turn: Positive
    calm_hazard_draws: Amount
    calm_hazard_count: Amount
    busy_hazard_draws: Amount
    discard_divisor: Positive
    discard_surcharge: Amount
    first_discard_discount: Amount
    progress_kept: Amount
    extra_boons_offered: Change


class ActCard(Data, frozen=True):
    template_id: HazardName
    count: Copies


class Act(Data, frozen=True):
    """A part of the world deck, shuffled in when the part before it runs out."""

    cards: Annotated[tuple[ActCard, ...], Meta(min_length=1, max_length=100)]
    name: Name | None = None
    threat: HazardName | None = None


class HazardChange(Data, frozen=True):
    """A change to the hazards that match: one by name, the threats, those with a keyword, or else all."""

    named: HazardName | None = None
    threats: bool = False
    keyword: KeywordName | None = None
    cost: Change = 0
    hooks: dict[Hook, kinds.AnyEffect] = {}
    persistent_modifier: PersistentModifier | None = None


class Modifier(Data, frozen=True):
    """A lasting change of rules: a Keepsake, a tier's hardship, or the pressure of a Journey's later world."""

    name: Name
    flavor: Prose = ""
    picture: PictureKey | None = None
    constants: dict[ConstantName, Change] = {}
    hazards: tuple[HazardChange, ...] = ()
    add_cards: tuple[PlayerCardName, ...] = ()
    triggers: dict[Moment, kinds.AnyEffect] = {}


class Ruleset(Data, frozen=True):
    """`closer` ends the last act; it and the `door` are left alone by changes to hazards in general."""

    world_id: str
    constants: Constants
    keywords: dict[str, Keyword]
    card_templates: dict[str, AnyCard]
    pools: dict[str, tuple[str, ...]]
    threat: str
    acts: tuple[Act, ...]
    closer: str
    door: str
    deck: tuple[str, ...]
    modifiers: tuple[Modifier, ...] = ()
    start_hp: int | None = None
    withheld: tuple[str, ...] = ()
