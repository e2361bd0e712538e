"""What a player has apart from runs: settings, lessons, accepted notices, feats and open tiers."""

from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from doorwalker.content.shared import Deck, load_shared
from doorwalker.game.plain import Plain, Tier
from doorwalker.game.starts import Start
from doorwalker.game.store import tables


class Settings(Plain, forbid_unknown_fields=True):
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.5
    speed: Annotated[float, Meta(ge=0.5, le=3)] = 1.0
    reduced_motion: bool = False
    text_size: Annotated[float, Meta(ge=1, le=1.5)] = 1.0


class Profile(Plain):
    """`settings` holds those that the player changed. The other dates say when a thing happened."""

    settings: dict[str, float | bool] = {}
    taught: dict[str, date] = {}
    notices: dict[str, date] = {}
    feats: dict[str, date] = {}
    tiers: dict[str, Tier] = {}
    reported: dict[str, date] = {}  # damaged runs that the player has been told of

    def __post_init__(self) -> None:
        self.all_settings()

    def all_settings(self) -> Settings:
        """Raises `msgspec.ValidationError`."""
        return msgspec.convert(self.settings, Settings)

    def tier(self, ladder: str) -> int:
        """The highest that is open."""
        return min(self.tiers.get(ladder, 0), len(load_shared().tiers))

    def has_deck(self, deck: Deck) -> bool:
        return len(self.feats) >= deck.earned_by

    def closed_keepsakes(self) -> list[str]:
        return [key for key, feats in load_shared().starter.keepsakes_earned_by.items() if len(self.feats) < feats]

    def barrier(self, start: Start) -> str | None:
        """Why this profile has not opened such a run, if it has not."""
        deck = load_shared().starter.decks.get(start.deck)
        if start.tier > self.tier(start.ladder):
            return f"Tier {start.tier} is not open yet. Win at tier {self.tier(start.ladder)} first."
        if deck and not self.has_deck(deck):
            return f"{deck.name} opens at {deck.earned_by} feats, and you have {len(self.feats)}."
        return None

    def absorb(self, other: "Profile") -> None:
        """Keeps the earlier date, the higher tier, and this profile's own settings and accepted notices."""
        self.settings = other.settings | self.settings
        for mine, theirs in ((self.taught, other.taught), (self.feats, other.feats)):
            mine.update({key: min(day, mine.get(key, day)) for key, day in theirs.items()})
        self.tiers.update({ladder: max(tier, self.tiers.get(ladder, 0)) for ladder, tier in other.tiers.items()})


def _facts(profile: Profile) -> Iterator[tuple[str, str, bytes]]:
    for kind, facts in msgspec.structs.asdict(profile).items():
        for key, value in facts.items():
            yield kind, key, msgspec.json.encode(value)


def read_profile(db: Connection) -> Profile:
    """Each fact has a row of its own, so one that cannot be read costs no other."""
    profile = Profile()
    for kind, key, value in tables.get(db, "facts"):
        try:
            fact: Any = getattr(msgspec.convert({kind: {key: msgspec.json.decode(value)}}, Profile), kind)
        except (msgspec.DecodeError, ValueError, AttributeError):
            continue
        getattr(profile, kind).update(fact)
    return profile


def write_profile(db: Connection, profile: Profile) -> None:
    db.execute("DELETE FROM facts")
    for fact in _facts(profile):
        tables.put(db, "facts", fact)
