"""Run codes: a `Start` in a few symbols that survive being read aloud.

A code is flags, tier, world, deck, the edition and its closed Keepsakes unless it is the first, any Keepsake
or the Journey unless it is The Journey, seed and checksum. Content is named by a fingerprint of its id, never by its
place in a list, so adding content changes no code.
"""

import unicodedata
from collections.abc import Iterable
from textwrap import wrap

from doorwalker.content.editions import EDITION, FIRST_EDITION
from doorwalker.content.folder import JOURNEY
from doorwalker.content.library import Library
from doorwalker.content.shared import load_shared
from doorwalker.game.errors import Refused
from doorwalker.game.plain import MAX_SEED, Plain
from doorwalker.game.starts import SYMBOLS, Start, fingerprint

IS_JOURNEY, HAS_KEEPSAKE, SPELLED_SEED, HAS_EDITION = 1, 2, 4, 8
OTHER_JOURNEY = IS_JOURNEY | HAS_KEEPSAKE  # no Journey starts with a Keepsake
WORLD_LENGTH, NAME_LENGTH, CHECK_LENGTH = 4, 2, 3
# A prime, so that any one wrong symbol, and any swap of neighbours, changes the checksum.
CHECK_MODULUS = 32749
LOOKALIKES = str.maketrans("oil", "011")
MISTYPED = "That code is not quite right. Check it for a wrong, missing or swapped character."


def _number(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * len(SYMBOLS) + SYMBOLS.index(symbol)
    return number


def _symbols(number: int) -> str:
    symbols = ""
    while number:
        number, digit = divmod(number, len(SYMBOLS))
        symbols = SYMBOLS[digit] + symbols
    return symbols


def _checksum(body: str) -> str:
    return _symbols(_number(f"1{body}000") * -1 % CHECK_MODULUS).rjust(CHECK_LENGTH, "0")


def code_of(start: Start) -> str | None:
    """None for a scenario, which only its file can start."""
    if start.mode == "scenario":
        return None
    spelled = not set(start.seed) <= set(SYMBOLS)
    flags = IS_JOURNEY * (start.mode == "journey") + HAS_KEEPSAKE * bool(start.keepsake) + SPELLED_SEED * spelled
    is_other_journey = start.mode == "journey" and start.journey != JOURNEY
    flags |= OTHER_JOURNEY * is_other_journey
    edition = "" if start.edition == FIRST_EDITION else SYMBOLS[start.edition] + SYMBOLS[start.keepsakes_closed]
    body = SYMBOLS[flags + HAS_EDITION * bool(edition)] + SYMBOLS[start.tier] + fingerprint(start.world, WORLD_LENGTH)
    body += fingerprint(start.deck, NAME_LENGTH) + edition
    body += fingerprint(start.keepsake, NAME_LENGTH) if start.keepsake else ""
    body += fingerprint(start.journey, WORLD_LENGTH) if is_other_journey else ""
    body += _symbols(int.from_bytes(b"\1" + start.seed.encode())) if spelled else start.seed
    return "-".join(wrap((body + _checksum(body)).upper(), 4))


def read_code(code: str, worlds: Iterable[str], journeys: Iterable[str] = ()) -> Start:
    """Raises `Refused`."""
    typed = "".join(char for char in code if not char.isspace() and unicodedata.category(char) != "Pd")
    typed = unicodedata.normalize("NFKC", typed).lower().translate(LOOKALIKES)
    body, check = typed[:-CHECK_LENGTH], typed[-CHECK_LENGTH:]
    deck_at = 2 + WORLD_LENGTH
    seed_at = deck_at + NAME_LENGTH
    if len(body) <= seed_at or not set(typed) <= set(SYMBOLS) or check != _checksum(body):
        raise Refused("invalid", MISTYPED)
    flags, tier, keepsake, journey = _number(body[0]), _number(body[1]), None, JOURNEY
    edition, closed, seed = FIRST_EDITION, 0, body[seed_at:]
    if flags & HAS_EDITION:
        edition, closed, seed = _number(seed[0]), _number(seed[1:2]), seed[2:]
    if flags >= 2 * HAS_EDITION or not FIRST_EDITION <= edition <= EDITION or tier > len(load_shared(edition).tiers):
        raise Refused("invalid", "That code comes from a newer release of Doorwalker.")
    shared = load_shared(edition)
    world = _named("world", body[2:deck_at], worlds)
    deck = _named("deck", body[deck_at:seed_at], shared.starter.decks)
    if flags & OTHER_JOURNEY == OTHER_JOURNEY:
        journey, seed = _named("Journey", seed[:WORLD_LENGTH], journeys), seed[WORLD_LENGTH:]
    elif flags & HAS_KEEPSAKE:
        keepsake, seed = _named("Keepsake", seed[:NAME_LENGTH], shared.keepsakes), seed[NAME_LENGTH:]
    if flags & SPELLED_SEED:
        number = _number(seed)
        seed = number.to_bytes((number.bit_length() + 7) // 8)[1:].decode(errors="replace")
    start = Start(
        "journey" if flags & IS_JOURNEY else "world",
        world,
        seed,
        tier,
        deck,
        keepsake,
        edition=edition,
        keepsakes_closed=closed,
        journey=journey,
    )
    if not 0 < len(seed) <= MAX_SEED:
        raise Refused("invalid", MISTYPED)
    return start


class CodeView(Plain):
    """What a code would start. `title` is its Journey's, or else its world's."""

    title: str
    world: str
    tier: int
    deck: str
    seed: str


def code_view(code: str, library: Library) -> CodeView:
    """Raises `Refused`."""
    start = read_code(code, library.worlds, library.journeys)
    journey = library.journeys.get(start.journey) if start.mode == "journey" else None
    deck = load_shared(start.edition).starter.decks[start.deck]
    return CodeView((journey or library.worlds[start.world]).title, start.world, start.tier, deck.name, start.seed)


def _named(what: str, symbols: str, names: Iterable[str]) -> str:
    """Built-in content is listed first, so a later arrival cannot take its codes."""
    for name in names:
        if fingerprint(name, len(symbols)) == symbols:
            return name
    raise Refused("missing", f"That code is for a {what} that is not installed here.")
