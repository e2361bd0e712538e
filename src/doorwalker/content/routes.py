"""Putting a Journey's worlds and a player's options together into a route."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.structs import replace

from doorwalker.content.editions import FIRST_EDITION
from doorwalker.content.files import CardsFile, Content
from doorwalker.content.folder import JOURNEY, WorldFolder, title_from
from doorwalker.content.journey_folder import JourneyFolder, names_in
from doorwalker.content.library import Library
from doorwalker.content.names import SECTION_OF, SECTIONS, declared, merged, sections_of
from doorwalker.content.owners import Renames, as_data, references_in, renamed, settle_names, uses
from doorwalker.content.rulesets import known, linked, ruleset_of, with_renames
from doorwalker.content.shared import Shared, load_shared
from doorwalker.rules.cards import UPGRADE_MARK, PlayerCard
from doorwalker.rules.effects.lasting import OfferKeepsake
from doorwalker.rules.journey import Exports, InterludeRules, Itinerary, Route, Stage
from doorwalker.rules.language.standing import Trigger
from doorwalker.rules.ruleset import Modifier

Key = tuple[str, str]  # a section and a name


def build_journey(
    library: Library, first: str | None = None, tier: int = 0, deck: str | None = None, journey_id: str = JOURNEY
) -> Route:
    """Raises `ContentError`."""
    if library.edition == FIRST_EDITION:
        known("Journey", journey_id, [JOURNEY])
        return _first_edition_route(library, first, tier, deck)
    openers = library.journey(journey_id).stages[0]
    first = known("first world", first or openers[0], openers)
    route = _route(library, library.version, journey_id, tier, deck)
    return replace(route, legs=tuple(sorted(route.legs, key=lambda leg: leg.world_id != first)))


def _first_edition_route(library: Library, first: str | None, tier: int, deck: str | None) -> Route:
    """Every leg knows the cards of all three worlds, so that carried cards keep working."""
    plan = load_shared(FIRST_EDITION).journey
    assert plan
    first = known("first world", first or plan.openers[0], plan.openers)
    order = [first, *(other for other in plan.openers if other != first), plan.finale]
    worlds, shared = linked([library.world(world_id) for world_id in order])
    assert shared.journey
    content = merged(shared.content, *worlds)
    legs = [ruleset_of(cards, content, shared, tier, deck) for cards in worlds]
    pressure = zip(legs, shared.journey.pressure, strict=True)
    pressed = (replace(leg, modifiers=(*leg.modifiers, *more)) for leg, more in pressure)
    return Route(tuple(pressed), shared.journey.interlude, shared.keepsakes)


@lru_cache(maxsize=16)
def _route(library: Library, version: int, journey_id: str, tier: int, deck: str | None) -> Route:
    """Kept for each `version` of the library, since every view of a run compares it with what is installed."""
    journey = library.journey(journey_id)
    folders = [library.world(world_id) for world_id in journey.world_ids]
    on_road, door = any(folder.cards.road for folder in folders), journey.file.door
    *theirs, ours = _renames(folders, load_shared(library.edition).content_for(on_road), journey.file.common_names)
    shared = with_renames(library.edition, ours)
    meanings = {
        folder.id: {key: new for key, new in ours.items() if key not in declared(folder.cards)} | own
        for folder, own in zip(folders, theirs, strict=True)
    }
    worlds = [renamed(folder.cards, CardsFile, meanings[folder.id]) for folder in folders]
    legs = [ruleset_of(cards, merged(shared.content_for(on_road), cards), shared, tier, deck) for cards in worlds]
    itinerary = Itinerary(
        _stages(journey, library, meanings),
        {cards.world_id: Exports(**sections_of(_only(cards, _exported(cards)))) for cards in worlds},
        _setting_out(shared) if door.keepsakes_offered else (),
    )
    interlude = InterludeRules(door.carry, door.recovery, door.keepsakes_offered, renamed(door.rest, Modifier, ours))
    return Route(tuple(legs), interlude, shared.keepsakes, itinerary)


def _setting_out(shared: Shared) -> tuple[Trigger, ...]:
    """The road's opening offer of a Keepsake, which a Door makes in its place."""
    triggers = (rule for rule in (shared.road.rules if shared.road else ()) if isinstance(rule, Trigger))
    return tuple(rule for rule in triggers if rule.on == "runStart" and isinstance(rule.do, OfferKeepsake))


def _stages(journey: JourneyFolder, library: Library, meanings: dict[str, Renames]) -> tuple[Stage, ...]:
    def pressure_in(world_id: str, pressure: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
        """Without any that names something which this world lacks."""
        names = names_in(library.world(world_id))
        return tuple(
            renamed(each, Modifier, meanings[world_id])
            for each in pressure
            if all(name in names[refers or ""] for _, refers, name in references_in(as_data(each), Modifier))
        )

    usual = journey.file.door.carry
    return tuple(
        Stage({each: pressure_in(each, leg.pressure) for each in worlds}, leg.offered, leg.carry or usual)
        for leg, worlds in zip(journey.file.legs, journey.stages, strict=True)
    )


def _renames(folders: Sequence[WorldFolder], common: Content, common_names: Collection[str]) -> list[Renames]:
    """For each world and then the shared content. A name that no carried card can bring along needs no owner."""
    worlds = [folder.cards for folder in folders]
    named = {key for cards in worlds for key in declared(cards) if key[1] in common_names}
    everywhere = {key for key in named if all(key in declared(cards) for cards in worlds)}
    travelling = {key for cards in worlds for key in _exported(cards, everywhere)} - named
    contested = travelling | declared(common).keys()
    owners = [(title_from(cards.world_id), _only(cards, contested)) for cards in worlds]
    return settle_names([*owners, ("shared", common)])


def _exported(cards: Content, left_out: Collection[Key] = ()) -> set[Key]:
    """The player cards and all of the world's own that they lead to."""
    own, leads_to = declared(cards), defaultdict(list)
    for user, (section, name) in uses(cards):
        leads_to[user].append((section, name if (section, name) in own else name.removesuffix(UPGRADE_MARK)))
    waiting = [
        (SECTION_OF["card"], name) for name, card in cards.card_templates.items() if isinstance(card, PlayerCard)
    ]
    found: set[Key] = set()
    while waiting:
        if (key := waiting.pop()) in own and key not in found and key not in left_out:
            found.add(key)
            waiting += leads_to[key]
    return found


def _only(cards: Content, keys: Collection[Key]) -> Content:
    sections = sections_of(cards)
    for attribute, entries in sections.items():
        sections[attribute] = {name: each for name, each in entries.items() if (SECTIONS[attribute], name) in keys}
    return Content(**sections)
