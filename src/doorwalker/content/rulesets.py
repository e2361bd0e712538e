"""Putting a world, the shared content and a player's options together into what a run is played with."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from doorwalker.content.files import CardsFile, Content
from doorwalker.content.folder import WorldFolder, title_from
from doorwalker.content.names import merged, sections_of
from doorwalker.content.owners import Renames, renamed, settle_names
from doorwalker.content.problems import ContentError, Problem, unknown
from doorwalker.content.road import on_the_road
from doorwalker.content.shared import Shared, load_shared, shared_files
from doorwalker.rules.effects.lasting import OfferKeepsake
from doorwalker.rules.fields import parts_of
from doorwalker.rules.ruleset import Ruleset


def known(what: str, name: str, valid: Iterable[str]) -> str:
    if name not in valid:
        raise ContentError([Problem("", (), unknown(what, name, valid))])
    return name


def default_deck() -> str:
    return next(iter(load_shared().starter.decks))


def linked(folders: Sequence[WorldFolder]) -> tuple[list[CardsFile], Shared]:
    """These worlds and their edition's shared content, in one namespace."""
    shared = load_shared(folders[0].edition)
    common = shared.content_for(on_road=any(folder.cards.road for folder in folders))
    *theirs, ours = settle_names([*((title_from(each.id), each.cards) for each in folders), ("shared", common)])
    worlds = [renamed(folder.cards, CardsFile, renames) for folder, renames in zip(folders, theirs, strict=True)]
    return worlds, with_renames(folders[0].edition, ours)


def with_renames(edition: int, renames: Renames) -> Shared:
    shared = load_shared(edition)
    parts = {part: renamed(getattr(shared, part), kind, renames) for part, (_, kind) in shared_files(edition).items()}
    return replace(shared, **parts)


def build_ruleset(
    folder: WorldFolder, tier: int = 0, deck: str | None = None, keepsakes: Iterable[str] = ()
) -> Ruleset:
    """Raises `ContentError` for an unknown option."""
    (cards,), shared = linked([folder])
    return ruleset_of(cards, merged(shared.content_for(bool(cards.road)), cards), shared, tier, deck, keepsakes)


def ruleset_of(
    cards: CardsFile, content: Content, shared: Shared, tier: int, deck: str | None, keepsakes: Iterable[str] = ()
) -> Ruleset:
    if not 0 <= tier <= len(shared.tiers):
        raise ContentError([Problem("", (), f"there is no tier {tier}; they run from 0 to {len(shared.tiers)}")])
    starter = shared.starter
    held = [shared.keepsakes[known("Keepsake", keepsake, shared.keepsakes)] for keepsake in keepsakes]
    ruleset = Ruleset(
        world_id=cards.world_id,
        constants=replace(starter.constants, collapse_turn=cards.collapse_turn or starter.constants.collapse_turn),
        threat=cards.threat,
        acts=cards.deck_composition.acts,
        closer=starter.closer,
        door=starter.door,
        deck=starter.decks[known("deck", deck or default_deck(), starter.decks)].listed(),
        modifiers=(*shared.tiers[:tier], *held),
        rules=cards.rules,
        starters=tuple(dict.fromkeys(name for each in starter.decks.values() for name in each.cards)),
        own_meters=tuple(cards.meters),
        **sections_of(content),
    )
    if cards.road and shared.road:
        ruleset = on_the_road(ruleset, cards.road, shared.road)
    offers_keepsakes = any(isinstance(part, OfferKeepsake) for part in parts_of(ruleset))
    return replace(ruleset, keepsakes=shared.keepsakes) if offers_keepsakes else ruleset
