"""The content that every world shares: starter cards, constants, notices, tiers, Keepsakes and the road."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from doorwalker.content.editions import BUILT_IN, EDITION, FIRST_EDITION, edition_folder
from doorwalker.content.files import Content
from doorwalker.content.jsonfile import read_json
from doorwalker.content.names import merged
from doorwalker.content.pictures import find_pictures
from doorwalker.rules.effects.keywords import ApplyKeyword
from doorwalker.rules.fields import Data, HazardName, MeterName, Name, PictureKey, PlayerCardName, Prose, parts_of
from doorwalker.rules.journey import InterludeRules
from doorwalker.rules.language.standing import Rules
from doorwalker.rules.ruleset import Constants, Modifier

SHARED = BUILT_IN / "shared"

T = TypeVar("T")


class Deck(Data, frozen=True):
    """A starter deck. `earned_by` is the number of feats that opens it."""

    name: Name
    about: Prose
    cards: dict[PlayerCardName, int]
    earned_by: int = 0

    def listed(self) -> tuple[str, ...]:
        return tuple(name for name, copies in self.cards.items() for _ in range(copies))


class Starter(Data, frozen=True):
    """The first of `decks` is the default. A Keepsake that is earned by so many feats is offered only from then on."""

    constants: Constants
    closer: HazardName
    door: HazardName
    cardfront: PictureKey
    decks: dict[str, Deck]
    keepsakes_earned_by: dict[str, int] = {}


class Link(Data, frozen=True):
    label: str
    url: str


class Resource(Data, frozen=True):
    where: str
    what: str
    links: tuple[Link, ...] = ()


class Notice(Data, frozen=True):
    title: str
    paragraphs: tuple[str, ...]
    resources: tuple[Resource, ...]


class JourneyPlan(Data, frozen=True):
    """The first edition's Journey: `openers`, of which the player picks the first, and then `finale`.

    `pressure` holds the modifiers of each leg.
    """

    title: str
    story: str
    openers: tuple[str, ...]
    finale: str
    pressure: tuple[tuple[Modifier, ...], ...]
    interlude: InterludeRules


class RoadPools(Data, frozen=True):
    """The names under which the road's rules know a world's hazards."""

    first_elite: Name
    elites: Name
    side_hazards: Name
    shadow_parts: Name


class RuleWords(Data, frozen=True):
    name: Name
    says: Prose


class RoadPlan(Content, frozen=True, kw_only=True):
    """What the road adds to a world that asks for it. `last_act_rules` join that act's own."""

    world_pools: RoadPools
    shadow_rule: RuleWords
    shown_meters: tuple[MeterName, ...]
    rules: Rules
    last_act_rules: Rules


class Shared(Struct, frozen=True):
    content: Content
    starter: Starter
    notices: dict[str, Notice]
    tiers: tuple[Modifier, ...]
    keepsakes: dict[str, Modifier]
    pictures: dict[str, Path]
    journey: JourneyPlan | None = None
    road: RoadPlan | None = None

    def content_for(self, on_road: bool) -> Content:
        """All that a world inherits."""
        return merged(self.content, self.road) if on_road and self.road else self.content

    def applied_keywords(self, on_road: bool) -> set[str]:
        return {part.keyword for part in parts_of(self.content_for(on_road)) if isinstance(part, ApplyKeyword)}


# The files of an edition, by the part of `Shared` that each fills.
SHARED_FILES: dict[str, tuple[str, Any]] = {
    "content": ("cards.json", Content),
    "starter": ("starter.json", Starter),
    "tiers": ("tiers.json", tuple[Modifier, ...]),
    "keepsakes": ("keepsakes.json", dict[str, Modifier]),
    "road": ("road.json", RoadPlan),
}


def shared_files(edition: int = EDITION) -> dict[str, tuple[str, Any]]:
    """The first edition has no road, and its Journey is shared content."""
    if edition > FIRST_EDITION:
        return SHARED_FILES
    return {part: file for part, file in SHARED_FILES.items() if part != "road"} | {
        "journey": ("journey.json", JourneyPlan)
    }


def read_shared(name: str, expected: type[T], edition: int = EDITION) -> T:
    return msgspec.convert(read_json(edition_folder(edition) / SHARED.name / name), expected)


def load_shared(edition: int = EDITION) -> Shared:
    """Notices and pictures are always today's. The tests check these files' references, and loading does not."""
    return _load_shared(edition)


@cache
def _load_shared(edition: int) -> Shared:
    parts = {part: read_shared(*file, edition) for part, file in shared_files(edition).items()}
    return Shared(**parts, notices=read_shared("notices.json", dict[str, Notice]), pictures=find_pictures(SHARED))
