"""The content that every world shares: starter cards, constants, notices, tiers, Keepsakes and the Journey."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from doorwalker.content.files import Content
from doorwalker.content.jsonfile import read_json
from doorwalker.content.pictures import find_pictures
from doorwalker.rules.fields import Data, HazardName, Name, PictureKey, PlayerCardName, Prose
from doorwalker.rules.journey import InterludeRules
from doorwalker.rules.ruleset import Constants, Modifier

BUILT_IN = Path(__file__).parents[1] / "worlds"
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
    """The first of `decks` is the default."""

    constants: Constants
    closer: HazardName
    door: HazardName
    cardfront: PictureKey
    decks: dict[str, Deck]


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
    """The player picks which of `openers` comes first; the rest follow in order, then `finale`.

    `pressure` holds the modifiers of each leg.
    """

    title: str
    story: str
    openers: tuple[str, ...]
    finale: str
    pressure: tuple[tuple[Modifier, ...], ...]
    interlude: InterludeRules


class Shared(Struct, frozen=True):
    content: Content
    starter: Starter
    notices: dict[str, Notice]
    tiers: tuple[Modifier, ...]
    keepsakes: dict[str, Modifier]
    journey: JourneyPlan
    pictures: dict[str, Path]


SHARED_FILES: dict[str, Any] = {
    "cards.json": Content,
    "starter.json": Starter,
    "notices.json": dict[str, Notice],
    "tiers.json": tuple[Modifier, ...],
    "keepsakes.json": dict[str, Modifier],
    "journey.json": JourneyPlan,
}


def read_shared(name: str, expected: type[T]) -> T:
    return msgspec.convert(read_json(SHARED / name), expected)


@cache
def load_shared() -> Shared:
    """These files ship with the game, so the tests check their references and loading does not."""
    content, starter, notices, tiers, keepsakes, journey = (read_shared(*file) for file in SHARED_FILES.items())
    return Shared(content, starter, notices, tiers, keepsakes, journey, find_pictures(SHARED))
