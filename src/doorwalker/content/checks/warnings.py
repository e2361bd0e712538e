"""Warnings about a cards.json: what is legal, but cannot do what its author must have meant."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from doorwalker.content.checks.errors import place_of
from doorwalker.content.checks.form import Inspection
from doorwalker.content.checks.loops import endless_redraws, reach
from doorwalker.content.checks.meters import out_of_a_meters_reach
from doorwalker.content.names import SECTION_OF, section
from doorwalker.content.problems import Where, quoted
from doorwalker.content.shared import load_shared
from doorwalker.rules.cards import HazardCard, Keyword, WrittenCard
from doorwalker.rules.effects.decks import AddThreatToWorldDeck
from doorwalker.rules.effects.flow import AfterDeal, KeywordGate
from doorwalker.rules.effects.hand import Brace, DestroySelf, Draw
from doorwalker.rules.effects.keywords import ApplyKeyword, GainKeywordGuard, RemoveKeyword
from doorwalker.rules.effects.progress import Progress
from doorwalker.rules.effects.revealing import Reveal
from doorwalker.rules.effects.rewards import GainCard, OfferBoon
from doorwalker.rules.effects.vitals import GainEnergy, Heal, SurviveWorld
from doorwalker.rules.fields import split_keyword
from doorwalker.rules.language.selectors import spelled_out
from doorwalker.rules.language.standing import Patch, PersistentModifier, Trigger
from doorwalker.rules.selecting import Selecting
from doorwalker.rules.step import Effect
from doorwalker.rules.triggers import ON_LEAVING

Advice = Iterator[tuple[Where, str]]
NEVER = {
    "cardTemplates": "can never appear: no act deals it, and no card that can appear gives it",
    "pools": "is never offered by a card that can appear",
    "meters": "is never used by a card that can appear",
    "keywords": "is never used by a card that can appear",
}
HELPFUL = (Brace, GainCard, GainEnergy, GainKeywordGuard, Heal, OfferBoon, Progress, RemoveKeyword, SurviveWorld)
DEALT: Where = ()
ACT_THREATS: Where = ("acts", "threat")


def advise(file: Inspection) -> Advice:
    for adviser in (
        _unreachable,
        _idle_keywords,
        _fading_at_once,
        _too_early,
        _too_late,
        _out_of_range,
        out_of_a_meters_reach,
        _doing_nothing,
        _helpful_gates,
        _never_hidden,
        _free_when_hidden,
        endless_redraws,
    ):
        yield from adviser(file)


def _unreachable(file: Inspection) -> Advice:
    has_unreadable_road = file.value.get("road") and not section(file.value, "road")
    if has_unreadable_road or not section(file.value, "deckComposition"):
        return
    leads_to: dict[Where, set[Where]] = defaultdict(set)
    for where, refers, name in file.references:
        owner = where[:2] if where[:1] and where[0] in NEVER else ACT_THREATS if where[3:] == ("threat",) else DEALT
        leads_to[owner] |= {(key, name) for key in NEVER if refers is None or key == SECTION_OF.get(refers)}
    for where, _ in file.parts(AddThreatToWorldDeck):
        leads_to[where[:2]].add(ACT_THREATS)
    reached = reach([DEALT], leads_to)
    for key, verdict in NEVER.items():
        for name in section(file.value, key):
            if (key, name) not in reached:
                idle_threat = (key, name) in leads_to[ACT_THREATS]
                yield (key, name), verdict + "; an act's threat needs an AddThreatToWorldDeck" * idle_threat


def _idle_keywords(file: Inspection) -> Advice:
    shared = load_shared().content.card_templates.values()
    unread = {name.partition(":")[0] for _, refers, name in file.references if refers is None}
    applied = unread | {effect.keyword for _, effect in file.parts(ApplyKeyword)}
    authored = {split_keyword(written)[0] for card in shared for written in card.keywords}
    authored |= {name for where, refers, name in file.references if refers == "keyword" and where[2:3] == ("keywords",)}
    applied |= {
        name
        for where, refers, name in file.references
        if refers == "keyword" and where[-2] in ("with", "keywords") and where[2:3] != ("keywords",)
    }
    applied |= load_shared().applied_keywords(on_road="road" in file.value)
    effects = dict(file.parts(Effect))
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
    """No hook can use a tax, so for a keyword that taxes it makes no difference whether one reads it."""
    keywords = load_shared().content.keywords | {str(where[1]): word for where, word in file.parts(Keyword)}
    late_rules = [where for where, trigger in file.parts(Trigger) if trigger.on == "turnEnd"]

    def is_late(where: Where) -> bool:
        return place_of(where) == "onEndOfTurn" or any(where[: len(rule)] == rule for rule in late_rules)

    late = {where: effect for where, effect in file.parts(ApplyKeyword) if is_late(where)}
    read_late = {name for where, _, name in file.references if is_late(where) and where[:-1] not in late}
    clustering = {tax.keyword for _, tax in file.parts(PersistentModifier)}
    for where, effect in late.items():
        keyword = keywords.get(effect.keyword)
        if not keyword or keyword.persistent or effect.value != 1 or effect.target == "nextWorldCard":
            continue
        if any(isinstance(rule, Patch) and rule.stays for rule in keyword.rules):
            continue  # it has kept its bearer in hand by then
        if keyword.cost_modifier or effect.keyword in clustering or effect.keyword not in read_late:
            yield where, f'{quoted(effect.keyword)} fades by 1 before the next hand; give it a "value" of 2 or more'


def _too_early(file: Inspection) -> Advice:
    waiting = [where for where, _ in file.parts(AfterDeal)]
    for where, effect in file.parts(Selecting):
        cards, waits = spelled_out(effect.selector()), any(where[: len(outer)] == outer for outer in waiting)
        if place_of(where) == "onDraw" and (cards.side, cards.pile) == ("player", "hand") and not waits:
            yield where, 'hazards are dealt before the player\'s cards, so this misses them; put it in an "AfterDeal"'


def _too_late(file: Inspection) -> Advice:
    hazards = dict(file.parts(HazardCard))
    for where, effect in file.parts(Effect):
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
    for where, gate in file.parts(KeywordGate):
        if gate.min > limit:
            yield (*where, "min"), f"can never be met: a hand holds at most {limit} cards"
    for where, offer in file.parts(OfferBoon):
        pool = section(file.value, "pools").get(offer.set_id)
        if offer.choose_count > offer.offered_count:
            yield (*where, "chooseCount"), f"is more than the {offer.offered_count} offered"
        if isinstance(pool, list) and offer.offered_count > len(pool):
            yield (*where, "offeredCount"), f"is more than the {len(pool)} in the pool {quoted(offer.set_id)}"


def _doing_nothing(file: Inspection) -> Advice:
    for where, draw in file.parts(Draw):
        if not (draw.player or draw.world):
            yield where, 'does nothing: give it "player" or "world", the number of cards to draw'
    for where, reveal in file.parts(Reveal):
        if not (reveal.player or reveal.world):
            yield where, 'does nothing: give it "player" or "world", the number of cards to show'
    for where, patch in file.parts(Patch):
        if not replace(patch, says="").clauses():
            yield where, "does nothing: it changes no part of the card"


def _never_hidden(file: Inspection) -> Advice:
    hiding = {where[1] for where, patch in file.parts(Patch) if patch.face_down}
    for where, card in file.parts(WrittenCard):
        can_hide = isinstance(card, HazardCard) and card.discardable and card.can_exile
        if not can_hide and any(split_keyword(written)[0] in hiding for written in card.keywords):
            yield (*where, "keywords"), "never lies face down: only a hazard that can be discarded and exiled does"
    for where, patch in file.parts(Patch):
        if not patch.can_be_printed and any(split_keyword(written)[0] in hiding for written in patch.keywords):
            yield (*where, "keywords"), "turns nothing face down: only a printed or an applied keyword does"


def _free_when_hidden(file: Inspection) -> Advice:
    patches = file.parts(Patch)
    if not any(patch.discard_price > 0 for _, patch in patches):
        for where in (where for where, patch in patches if patch.face_down):
            yield where, 'a face-down hazard counts as cost 0, and so is free to discard; add a "discardPrice"'


def _helpful_gates(file: Inspection) -> Advice:
    for where, gate in file.parts(KeywordGate):
        leaves = [effect for effect in gate.then.walk() if not effect.children()]
        if leaves and all(
            isinstance(effect, HELPFUL) or isinstance(effect, Draw) and not effect.world for effect in leaves
        ):
            yield where, 'helps the player, yet a Guard would be spent to cancel it; use "If"'
