"""Putting a world, the shared content and a player's options together into what a run is played with."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from doorwalker.content.files import Content
from doorwalker.content.folder import WorldFolder
from doorwalker.content.library import Library
from doorwalker.content.names import merged
from doorwalker.content.problems import ContentError, Problem, unknown
from doorwalker.content.shared import load_shared
from doorwalker.rules.journey import Route
from doorwalker.rules.ruleset import Ruleset


def _known(what: str, name: str, valid: Iterable[str]) -> str:
    if name not in valid:
        raise ContentError([Problem("", (), unknown(what, name, valid))])
    return name


def default_deck() -> str:
    return next(iter(load_shared().starter.decks))


def build_ruleset(
    folder: WorldFolder,
    tier: int = 0,
    deck: str | None = None,
    keepsakes: Iterable[str] = (),
    guests: Sequence[Content] = (),
) -> Ruleset:
    """`guests` are other worlds, whose cards may be carried in. Raises `ContentError` for an unknown option."""
    shared, cards = load_shared(), folder.cards
    if not 0 <= tier <= len(shared.tiers):
        raise ContentError([Problem("", (), f"there is no tier {tier}; they run from 0 to {len(shared.tiers)}")])
    starter, content = shared.starter, merged(shared.content, *guests, cards)
    held = [shared.keepsakes[_known("Keepsake", keepsake, shared.keepsakes)] for keepsake in keepsakes]
    return Ruleset(
        world_id=folder.id,
        constants=replace(starter.constants, collapse_turn=cards.collapse_turn or starter.constants.collapse_turn),
        keywords=content.keywords,
        card_templates=content.card_templates,
        pools=content.pools,
        threat=cards.threat,
        acts=cards.deck_composition.acts,
        closer=starter.closer,
        door=starter.door,
        deck=starter.decks[_known("deck", deck or default_deck(), starter.decks)].listed(),
        modifiers=(*shared.tiers[:tier], *held),
    )


def build_journey(library: Library, first: str, tier: int = 0, deck: str | None = None) -> Route:
    """Every leg knows the cards of all three worlds, so that carried cards keep working."""
    shared = load_shared()
    plan = shared.journey
    order = [_known("first world", first, plan.openers), *(o for o in plan.openers if o != first), plan.finale]
    folders = [library.world(world_id) for world_id in order]
    legs = [build_ruleset(folder, tier, deck, guests=[guest.cards for guest in folders]) for folder in folders]
    pressed = (replace(leg, modifiers=(*leg.modifiers, *more)) for leg, more in zip(legs, plan.pressure, strict=True))
    return Route(tuple(pressed), plan.interlude, shared.keepsakes)
