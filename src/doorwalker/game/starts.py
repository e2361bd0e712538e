"""What decides a run before its first action, and the daily run's."""

import secrets
from datetime import date
from functools import cache
from hashlib import blake2b
from typing import Annotated

import msgspec
from msgspec import Meta

from doorwalker.content.editions import EDITION, FIRST_EDITION, built_in_folders
from doorwalker.content.files import MetaFile
from doorwalker.content.folder import JOURNEY
from doorwalker.content.jsonfile import read_json
from doorwalker.content.rulesets import default_deck
from doorwalker.content.shared import load_shared
from doorwalker.game.plain import Mode, Plain, Tier

# Crockford's base 32, which leaves out the letters that are mistaken for others.
SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz"
SEED_LENGTH = 5
MAX_EDITION = 31  # one symbol of a run code


class Start(Plain):
    """`world` is a Journey's first. `day` is a daily run's UTC date. A save without an `edition` is of the first.

    `keepsakes_closed` says how many of the hardest to earn are left out of offers. `journey` is a Journey's id.
    """

    mode: Mode
    world: str
    seed: str
    tier: Tier
    deck: str
    keepsake: str | None = None
    day: str | None = None
    edition: Annotated[int, Meta(ge=FIRST_EDITION, le=MAX_EDITION)] = FIRST_EDITION
    keepsakes_closed: Annotated[int, Meta(ge=0, le=MAX_EDITION)] = 0
    journey: str = JOURNEY

    @property
    def ladder(self) -> str:
        """What its tiers and its results are filed under."""
        return ladder_of(self.journey) if self.mode == "journey" else self.world


def ladder_of(journey_id: str) -> str:
    """No world's id has a slash or is "journey", so a world and a Journey may have the same id."""
    return JOURNEY if journey_id == JOURNEY else f"{JOURNEY}/{journey_id}"


def random_seed() -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(SEED_LENGTH))


def fingerprint(name: str, length: int) -> str:
    """A few symbols that depend on the name alone."""
    return "".join(SYMBOLS[byte % len(SYMBOLS)] for byte in blake2b(name.encode()).digest()[:length])


@cache
def _daily_worlds() -> list[str]:
    """Nobody chooses the daily's world, so it is never one with a content notice."""
    metas = {folder.name: msgspec.convert(read_json(folder / "meta.json"), MetaFile) for folder in built_in_folders()}
    return [world_id for world_id, meta in metas.items() if not meta.content_notice]


def daily_start(today: date) -> Start:
    """Each candidate draws its own lot, so adding one changes only the days that it wins."""
    day = today.isoformat()

    def lot(name: str) -> str:
        return fingerprint(f"{day}/{name}", 12)

    world = min(_daily_worlds(), key=lot)
    keepsake = min(load_shared().keepsakes, key=lot)
    return Start("daily", world, fingerprint(day, SEED_LENGTH), 0, default_deck(), keepsake, day, EDITION)
