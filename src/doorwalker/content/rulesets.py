"""Putting a world, the shared content and a player's options together into what a run is played with."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from doorwalker.content.files import CardsFile, Content
from doorwalker.content.folder import WorldFolder, title_from
from doorwalker.content.library import Library
from doorwalker.content.names import merged, sections_of
from doorwalker.content.owners import renamed, settle_names
from doorwalker.content.problems import ContentError, Problem, unknown
from doorwalker.content.shared import SHARED_FILES, Shared, load_shared
from doorwalker.rules.effects.lasting import OfferKeepsake
from doorwalker.rules.fields import parts_of
from doorwalker.rules.journey import Route
from doorwalker.rules.ruleset import Ruleset


def _known(what: str, name: str, valid: Iterable[str]) -> str:
    if name not in valid:
        raise ContentError([Problem("", (), unknown(what, name, valid))])
    return name


def default_deck() -> str:
    return next(iter(load_shared().starter.decks))


def linked(folders: Sequence[WorldFolder]) -> tuple[list[CardsFile], Shared]:
    """These worlds and their edition's shared content, in one namespace."""
    shared = load_shared(folders[0].edition)
    *theirs, ours = settle_names([*((title_from(each.id), each.cards) for each in folders), ("shared", shared.content)])
    parts = {part: renamed(getattr(shared, part), kind, ours) for part, (_, kind) in SHARED_FILES.items()}
    worlds = [renamed(folder.cards, CardsFile, renames) for folder, renames in zip(folders, theirs, strict=True)]
    return worlds, replace(shared, **parts)


def build_ruleset(
    folder: WorldFolder, tier: int = 0, deck: str | None = None, keepsakes: Iterable[str] = ()
) -> Ruleset:
    """Raises `ContentError` for an unknown option."""
    (cards,), shared = linked([folder])
    return _ruleset(cards, merged(shared.content, cards), shared, tier, deck, keepsakes)


def _ruleset(
    cards: CardsFile, content: Content, shared: Shared, tier: int, deck: str | None, keepsakes: Iterable[str] = ()
) -> Ruleset:
    if not 0 <= tier <= len(shared.tiers):
        raise ContentError([Problem("", (), f"there is no tier {tier}; they run from 0 to {len(shared.tiers)}")])
    starter = shared.starter
    held = [shared.keepsakes[_known("Keepsake", keepsake, shared.keepsakes)] for keepsake in keepsakes]
    return Ruleset(
        world_id=cards.world_id,
        constants=replace(starter.constants, collapse_turn=cards.collapse_turn or starter.constants.collapse_turn),
        threat=cards.threat,
        acts=cards.deck_composition.acts,
        closer=starter.closer,
        door=starter.door,
        deck=starter.decks[_known("deck", deck or default_deck(), starter.decks)].listed(),
        modifiers=(*shared.tiers[:tier], *held),
        rules=cards.rules,
        starters=tuple(dict.fromkeys(name for each in starter.decks.values() for name in each.cards)),
        own_meters=tuple(cards.meters),
        keepsakes=shared.keepsakes
        if any(isinstance(part, OfferKeepsake) for part in parts_of((cards, content)))
        else {},
        **sections_of(content),
    )


def build_journey(library: Library, first: str, tier: int = 0, deck: str | None = None) -> Route:
    """Every leg knows the cards of all three worlds, so that carried cards keep working."""
    plan = load_shared(library.edition).journey
    order = [_known("first world", first, plan.openers), *(o for o in plan.openers if o != first), plan.finale]
    worlds, shared = linked([library.world(world_id) for world_id in order])
    content = merged(shared.content, *worlds)
    legs = [_ruleset(cards, content, shared, tier, deck) for cards in worlds]
    pressure = zip(legs, shared.journey.pressure, strict=True)
    pressed = (replace(leg, modifiers=(*leg.modifiers, *more)) for leg, more in pressure)
    return Route(tuple(pressed), shared.journey.interlude, shared.keepsakes)
