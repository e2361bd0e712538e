"""Everything that a run is played with, as plain data. A save keeps its own copy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from doorwalker.rules import kinds
from doorwalker.rules.cards import AnyCard, Family, Keyword, Meter
from doorwalker.rules.fields import (
    Change,
    ConstantName,
    Copies,
    Data,
    HazardName,
    KeywordName,
    Name,
    PictureKey,
    PlayerCardName,
    Positive,
    Prose,
    Whole,
)
from doorwalker.rules.language.selectors import Cards
from doorwalker.rules.language.standing import Adjust, AnyRule, Moment, Patch, PersistentModifier, Rules, Trigger
from doorwalker.rules.step import Hook

TriggerName = Literal["onActStart", "onTurnStart", "onAnyCleared", "onAnyDiscarded"]
TRIGGER_MOMENTS: dict[TriggerName, Moment] = {
    "onActStart": "actStart",
    "onTurnStart": "turnStart",
    "onAnyCleared": "clear",
    "onAnyDiscarded": "discard",
}
WORLD_AS_OWNER = "The world"


class Constants(Data, frozen=True):
    """The numbers of the base game."""

    max_hp: Positive
    start_energy: Whole
    max_energy: Whole
    energy_per_turn: Whole
    hand_size: Positive
    hand_limit: Positive
    collapse_turn: Positive
    calm_hazard_draws: Whole
    calm_hazard_count: Whole
    busy_hazard_draws: Whole
    discard_divisor: Positive
    discard_surcharge: Whole
    first_discard_discount: Whole
    progress_kept: Whole
    extra_boons_offered: Change
    endless_threat: Whole = 1


class ActCard(Data, frozen=True):
    template_id: HazardName
    count: Copies


class Act(Data, frozen=True):
    """A part of the world deck, shuffled in when the part before it runs out."""

    cards: Annotated[tuple[ActCard, ...], Meta(min_length=1, max_length=100)]
    name: Name | None = None
    threat: HazardName | None = None
    rules: Rules = ()


def act_names(acts: tuple[Act, ...]) -> list[str]:
    return [act.name or f"Act {number}" for number, act in enumerate(acts, 1)]


class Shadow(Data, frozen=True):
    """A finale in three parts, which are met in this order."""

    name: Name
    parts: Annotated[tuple[HazardName, ...], Meta(min_length=3, max_length=3)]
    about: Prose = ""


class HazardChange(Data, frozen=True):
    """A change to the hazards that match: one by name, the threats, those with a keyword, or else all."""

    named: HazardName | None = None
    threats: bool = False
    keyword: KeywordName | None = None
    cost: Change = 0
    hooks: dict[Hook, kinds.AnyEffect] = {}
    persistent_modifier: PersistentModifier | None = None

    def as_patch(self) -> Patch:
        cards = Cards(role="threat") if self.threats else Cards(role="ordinary", printed=self.keyword)
        return Patch(
            Cards(named=self.named) if self.named else cards,
            self.cost,
            adds={hook: effect for hook, effect in self.hooks.items()},  # noqa: C416 - its keys' type is wider
            persistent_modifier=self.persistent_modifier,
        )


class Modifier(Data, frozen=True):
    """A lasting change of rules: a Keepsake, a tier's hardship, or the pressure of a Journey's later world.

    `constants`, `hazards` and `triggers` are short forms of `rules`.
    """

    name: Name
    flavor: Prose = ""
    picture: PictureKey | None = None
    constants: dict[ConstantName, Change] = {}
    hazards: tuple[HazardChange, ...] = ()
    add_cards: tuple[PlayerCardName, ...] = ()
    triggers: dict[TriggerName, kinds.AnyEffect] = {}
    rules: Rules = ()

    def as_rules(self) -> tuple[AnyRule, ...]:
        return (
            *([Adjust(self.constants)] if self.constants else []),
            *(Trigger(TRIGGER_MOMENTS[name], effect) for name, effect in self.triggers.items()),
            *(change.as_patch() for change in self.hazards),
            *self.rules,
        )


class Ruleset(Data, frozen=True):
    """`closer` ends the last act; it and the `door` are left alone by changes to hazards in general.

    `keepsakes` are those that may be offered. `own_meters` are the meters that this world's table always shows.
    `shadows` and `roles` are only for display and measuring. A world on the road has `shadows`.
    `starters` are the cards of every starter deck. `habits` are in force from the start.
    """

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
    meters: dict[str, Meter] = {}
    families: dict[str, Family] = {}
    rules: tuple[AnyRule, ...] = ()
    keepsakes: dict[str, Modifier] = {}
    own_meters: tuple[str, ...] = ()
    shadows: tuple[Shadow, ...] = ()
    roles: dict[str, str] = {}
    starters: tuple[str, ...] = ()
    habits: tuple[str, ...] = ()

    def standing_rules(self) -> Iterator[tuple[str, AnyRule]]:
        """The rules that hold for the whole run, each with its owner's name."""
        for rule in self.rules:
            yield rule.name or WORLD_AS_OWNER, rule
        for modifier in self.modifiers:
            yield from ((modifier.name, rule) for rule in modifier.as_rules())

    def rules_by_act(self) -> list[list[tuple[str, AnyRule]]]:
        """The rules that hold during each act alone, each with its owner's name."""
        named = zip(act_names(self.acts), self.acts, strict=True)
        return [[(rule.name or name, rule) for rule in act.rules] for name, act in named]
