"""What decides a run before its first action, and the daily run's."""

import secrets
from datetime import date
from hashlib import blake2b
from typing import Annotated

from msgspec import Meta

from doorwalker.content.editions import EDITION, FIRST_EDITION, built_in_folders
from doorwalker.content.folder import JOURNEY
from doorwalker.content.rulesets import default_deck
from doorwalker.content.shared import load_shared
from doorwalker.game.plain import Mode, Plain, Tier

# Crockford's base 32, which leaves out the letters that are mistaken for others.
SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz"
SEED_LENGTH = 5
MAX_EDITION = 31  # one symbol of a run code


class Start(Plain):
    """`world` is a Journey's first. `day` is a daily run's UTC date. A save without an `edition` is of the first.

    `keepsakes_closed` says how many of the hardest to earn are left out of offers.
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

    @property
    def ladder(self) -> str:
        """What its tiers and its results are filed under."""
        return JOURNEY if self.mode == "journey" else self.world


def random_seed() -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(SEED_LENGTH))


def fingerprint(name: str, length: int) -> str:
    """A few symbols that depend on the name alone."""
    return "".join(SYMBOLS[byte % len(SYMBOLS)] for byte in blake2b(name.encode()).digest()[:length])


def daily_start(today: date) -> Start:
    """Each candidate draws its own lot, so adding one changes only the days that it wins."""
    day = today.isoformat()

    def lot(name: str) -> str:
        return fingerprint(f"{day}/{name}", 12)

    world = min((folder.name for folder in built_in_folders()), key=lot)
    keepsake = min(load_shared().keepsakes, key=lot)
    return Start("daily", world, fingerprint(day, SEED_LENGTH), 0, default_deck(), keepsake, day, EDITION)
