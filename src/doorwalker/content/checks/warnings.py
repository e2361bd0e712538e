"""Warnings about a cards.json: what is legal, but cannot do what its author must have meant."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from doorwalker.content.checks.errors import place_of
from doorwalker.content.checks.form import Inspection
from doorwalker.content.names import SECTION_OF, section
from doorwalker.content.problems import Where, quoted
from doorwalker.content.shared import load_shared
from doorwalker.rules.cards import HazardCard, Keyword, PlayerCard
from doorwalker.rules.effects.decks import AddThreatToWorldDeck
from doorwalker.rules.effects.flow import KeywordGate
from doorwalker.rules.effects.hand import DestroySelf, Draw
from doorwalker.rules.effects.keywords import ApplyKeyword, RemoveKeyword
from doorwalker.rules.effects.rewards import OfferBoon
from doorwalker.rules.fields import split_keyword
from doorwalker.rules.hooks import ON_LEAVING
from doorwalker.rules.step import Effect

T = TypeVar("T")
Advice = Iterator[tuple[Where, str]]
NEVER = {
    "cardTemplates": "can never appear: no act deals it, and no card that can appear gives it",
    "pools": "is never offered by a card that can appear",
    "keywords": "is never used by a card that can appear",
}
DEALT: Where = ()
ACT_THREATS: Where = ("acts", "threat")


def advise(file: Inspection) -> Advice:
    for adviser in (_unreachable, _idle_keywords, _fading_at_once, _too_late, _out_of_range, _endless):
        yield from adviser(file)


def _parts(file: Inspection, kind: type[T]) -> list[tuple[Where, T]]:
    return [(where, part) for where, part in file.sound if isinstance(part, kind)]


def _reach(start: Iterable[T], leads_to: Mapping[T, set[T]]) -> set[T]:
    reached, edge = set[T](), set(start)
    while edge:
        reached |= edge
        edge = {further for item in edge for further in leads_to.get(item, ())} - reached
    return reached


def _unreachable(file: Inspection) -> Advice:
    if not section(file.value, "deckComposition"):
        return
    leads_to: dict[Where, set[Where]] = defaultdict(set)
    for where, refers, name in file.references:
        owner = where[:2] if where[:1] and where[0] in NEVER else ACT_THREATS if where[3:] == ("threat",) else DEALT
        leads_to[owner] |= {(key, name) for key in NEVER if refers is None or key == SECTION_OF.get(refers)}
    for where, _ in _parts(file, AddThreatToWorldDeck):
        leads_to[where[:2]].add(ACT_THREATS)
    reached = _reach([DEALT], leads_to)
    for key, verdict in NEVER.items():
        for name in section(file.value, key):
            if (key, name) not in reached:
                idle_threat = (key, name) in leads_to[ACT_THREATS]
                yield (key, name), verdict + "; an act's threat needs an AddThreatToWorldDeck" * idle_threat


def _idle_keywords(file: Inspection) -> Advice:
    shared = load_shared().content.card_templates.values()
    unread = {name.partition(":")[0] for _, refers, name in file.references if refers is None}
    applied = unread | {effect.keyword for _, effect in _parts(file, ApplyKeyword)}
    authored = {split_keyword(written)[0] for card in shared for written in card.keywords}
    authored |= {name for where, refers, name in file.references if refers == "keyword" and where[2:3] == ("keywords",)}
    effects = dict(_parts(file, Effect))
    # A part with a fault of its own is not among the sound ones, and may be the one that applies the keyword.
    faulty = {problem.where[:-1] for problem in file.problems} | {problem.where for problem in file.problems}
    uses = [(where, name) for where, refers, name in file.references if refers == "keyword"]
    applied |= {name for where, name in uses if where[:-1] in faulty}
    for where, name in uses:
        if name in applied or name not in file.names["keyword"]:
            continue
        if name not in authored:
            yield where, f"no card in this world ever bears {quoted(name)}, so this does nothing"
        elif isinstance(effects.get(where[:-1]), RemoveKeyword):
            yield where, f"{quoted(name)} is only ever authored, and RemoveKeyword strips only applied keywords"


def _fading_at_once(file: Inspection) -> Advice:
    keywords = load_shared().content.keywords | {str(where[1]): word for where, word in _parts(file, Keyword)}
    late = {where: effect for where, effect in _parts(file, ApplyKeyword) if place_of(where) == "onEndOfTurn"}
    read_late = {
        name for where, _, name in file.references if place_of(where) == "onEndOfTurn" and where[:-1] not in late
    }
    for where, effect in late.items():
        transient = effect.keyword in keywords and not keywords[effect.keyword].persistent
        if transient and effect.value == 1 and effect.target != "nextWorldCard" and effect.keyword not in read_late:
            yield where, f'{quoted(effect.keyword)} fades by 1 before the next hand; give it a "value" of 2 or more'


def _too_late(file: Inspection) -> Advice:
    hazards = dict(_parts(file, HazardCard))
    for where, effect in _parts(file, Effect):
        on_self = isinstance(effect, DestroySelf) or (isinstance(effect, ApplyKeyword) and effect.target == "self")
        if on_self and place_of(where) in ON_LEAVING:
            yield where, f"does nothing: the hazard has already left the hand when {place_of(where)} fires"
        elif isinstance(effect, DestroySelf) and where[:2] in hazards and not hazards[where[:2]].can_exile:
            yield where, 'does nothing: a card with "canExile": false is never destroyed'
    for where, hazard in hazards.items():
        if not hazard.discardable and "onDiscarded" in hazard.hooks():
            yield (*where, "onDiscarded"), "never fires, since the hazard cannot be discarded"


def _out_of_range(file: Inspection) -> Advice:
    limit = load_shared().starter.constants.hand_limit
    for where, gate in _parts(file, KeywordGate):
        if gate.min > limit:
            yield (*where, "min"), f"can never be met: a hand holds at most {limit} cards"
    for where, offer in _parts(file, OfferBoon):
        pool = section(file.value, "pools").get(offer.set_id)
        if offer.choose_count > offer.offered_count:
            yield (*where, "chooseCount"), f"is more than the {offer.offered_count} offered"
        if isinstance(pool, list) and offer.offered_count > len(pool):
            yield (*where, "offeredCount"), f"is more than the {len(pool)} in the pool {quoted(offer.set_id)}"


def _endless(file: Inspection) -> Advice:
    """Cards that make room, put a card in a deck and draw from it, in a ring. The hand limit stops any other loop."""
    rolling: dict[str, set[str]] = {}
    threats = {name for where, _, name in file.references if where[-1:] == ("threat",)}
    for where, hazard in _parts(file, HazardCard):
        effects = list(hazard.on_draw.walk())
        if clears_itself := any(effect.gives_progress for effect in effects):
            effects += hazard.on_cleared.walk()
        leaves = clears_itself or (hazard.can_exile and DestroySelf() in effects)
        if leaves and any(isinstance(effect, Draw) and effect.world for effect in effects):
            rolling[str(where[1])] = _added(effects) | (threats if AddThreatToWorldDeck() in effects else set())
    for where, card in _parts(file, PlayerCard):
        effects = list(card.effect.walk())
        if not card.energy_cost and any(isinstance(effect, Draw) and effect.player for effect in effects):
            rolling[str(where[1])] = _added(effects)
    for name, added in rolling.items():
        if name in _reach(added, rolling):
            yield ("cardTemplates", name), "can redraw itself without end, so that a turn might never finish"


def _added(effects: list[Effect]) -> set[str]:
    return {name for effect in effects if (name := getattr(effect, "template", None))}
