"""Finding effects that set themselves off for ever."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from doorwalker.content.checks.form import Inspection
from doorwalker.content.problems import Where
from doorwalker.rules.cards import HazardCard, PlayerCard
from doorwalker.rules.effects.decks import AddThreatToWorldDeck
from doorwalker.rules.effects.hand import DestroySelf, Draw
from doorwalker.rules.effects.moving import Move
from doorwalker.rules.effects.progress import Progress
from doorwalker.rules.effects.rewards import GainCard
from doorwalker.rules.effects.vitals import Damage
from doorwalker.rules.language.standing import Trigger
from doorwalker.rules.sequence import Sequence
from doorwalker.rules.step import Effect

T = TypeVar("T")
SELF_ANNOUNCING = {"damage": Damage, "gain": GainCard, "draw": Draw}


def reach(start: Iterable[T], leads_to: Mapping[T, set[T]]) -> set[T]:
    reached, edge = set[T](), set(start)
    while edge:
        reached |= edge
        edge = {further for item in edge for further in leads_to.get(item, ())} - reached
    return reached


def endless_redraws(file: Inspection) -> Iterator[tuple[Where, str]]:
    """Cards that make room, and bring another card into the hand, in a ring. The hand limit stops any other loop."""
    rolling: dict[str, set[str]] = {}
    threats = {name for where, _, name in file.references if where[-1:] == ("threat",)}
    for where, hazard in file.parts(HazardCard):
        effects = list(hazard.on_draw.walk())
        if clears_itself := any(isinstance(effect, Progress) for effect in effects):
            effects += hazard.on_cleared.walk()
        moves_itself = any(isinstance(effect, Move) and effect.cards == "this" for effect in effects)
        if clears_itself or moves_itself or (hazard.can_exile and DestroySelf() in effects):
            added = _added(effects) | (threats if AddThreatToWorldDeck() in effects else set())
            added |= {str(where[1])} if _returns_itself(effects) else set()
            draws = any(isinstance(effect, Draw) and effect.world for effect in effects)
            rolling[str(where[1])] = added if draws else _put_in_hand(effects)
    for where, card in file.parts(PlayerCard):
        effects = list(card.effect.walk())
        if not card.energy_cost and not card.meter_costs:
            draws = any(isinstance(effect, Draw) and effect.player for effect in effects)
            rolling[str(where[1])] = _added(effects) if draws else _put_in_hand(effects)
    certain = {where[1] for where, _ in never_finishing(file)}
    for name, added in rolling.items():
        if name in reach(added, rolling) and name not in certain:
            yield ("cardTemplates", name), "can redraw itself without end, so that a turn might never finish"


def never_finishing(file: Inspection) -> Iterator[tuple[Where, str]]:
    """Loops that nothing in them can stop, so that the action which meets one is always refused."""
    sure: dict[str, set[str]] = {}
    for where, hazard in file.parts(HazardCard):
        effects = list(_sure_to_run(hazard.on_draw))
        if hazard.can_exile and DestroySelf() in effects:
            draws = any(isinstance(effect, Draw) and effect.world for effect in effects)
            on_top = _added([effect for effect in effects if getattr(effect, "dest", None) == "worldDrawTop"])
            sure[str(where[1])] = _put_in_hand(effects) | (on_top if draws else set())
    for name, brought in sure.items():
        if name in reach(brought, sure):
            yield ("cardTemplates", name, "onDraw"), "can never finish: it always brings itself back into the hand"
    for where, trigger in file.parts(Trigger):
        kind = SELF_ANNOUNCING.get(trigger.on)
        is_unbounded = not (trigger.limit or trigger.when or trigger.of)
        if kind and is_unbounded and any(isinstance(effect, kind) for effect in _sure_to_run(trigger.do)):
            yield where, 'sets itself off again each time; give it a "limit" or a "when"'


def _sure_to_run(effect: Effect) -> Iterator[Effect]:
    yield effect
    for step in effect.steps if isinstance(effect, Sequence) else ():
        yield from _sure_to_run(step)


def _added(effects: list[Effect]) -> set[str]:
    return {name for effect in effects if (name := getattr(effect, "template", None) or getattr(effect, "new", None))}


def _put_in_hand(effects: list[Effect]) -> set[str]:
    return _added([effect for effect in effects if isinstance(effect, Move) and effect.to == "hand"])


def _returns_itself(effects: list[Effect]) -> bool:
    return any(isinstance(each, Move) and each.cards == "this" and each.to.startswith("world") for each in effects)
