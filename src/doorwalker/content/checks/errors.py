"""Checks of meaning, on the parts of a file whose form is sound."""

from math import comb
from typing import Any, get_args

from msgspec.structs import astuple

from doorwalker.content.checks.form import Inspection
from doorwalker.content.editions import FIRST_EDITION
from doorwalker.content.files import Content, DeckComposition
from doorwalker.content.names import declared, section
from doorwalker.content.problems import Where, quoted
from doorwalker.content.shared import RoadPlan, load_shared
from doorwalker.rules.cards import PlayerCard, WrittenCard
from doorwalker.rules.effects.decks import AddCard
from doorwalker.rules.effects.moving import Move, Target, fits
from doorwalker.rules.effects.rewards import OfferBoon
from doorwalker.rules.language.standing import Patch, StandingRule
from doorwalker.rules.ruleset import TriggerName
from doorwalker.rules.step import Effect, Hook, Place
from doorwalker.rules.template import Template, Variant, mentions

MAX_ACT_CARDS = 500
MAX_EFFECTS = 2000
MAX_PLAYS = 2048
MAX_CARD_KEYWORDS = 20
PLACES: tuple[Place, ...] = (*get_args(Hook), "effect")
OUTERMOST = (*PLACES, *get_args(TriggerName), "do")


def lint_reserved_names(file: Inspection, raw: Any) -> None:
    """Only the first edition's names are reserved. One that was shared later gives way to a world's own."""
    for key, name in declared(load_shared(FIRST_EDITION).content):
        if name in section(raw, key):
            what = "card" if key == "cardTemplates" else key.removesuffix("s")
            file.report((key, name), f"{quoted(name)} is a shared {what} and cannot be redefined")


def lint_road(file: Inspection, raw: Any, plan: RoadPlan | None) -> None:
    if not section(raw, "road"):
        return
    if plan is None:
        file.report(("road",), "the road came after this edition")
        return
    for name in astuple(plan.world_pools):
        if name in section(raw, "pools"):
            file.report(("pools", name), f"on the road, the pool {quoted(name)} is made from the road's hazards")


def lint_content(file: Inspection, raw: Any, inherited: Content) -> None:
    """For any file that holds cards: a world's or a scenario's."""
    for name in section(raw, "keywords"):
        if ":" in name:
            file.report(("keywords", name), "a keyword's name cannot hold a colon, which sets off its value")
    for where, part in file.sound:
        if where[:1] == ("effects",):  # these are checked where they are used
            continue
        if isinstance(part, Effect):
            _lint_effect(file, where, part)
        if isinstance(part, Patch) and part.face_down and not (where[0] == "keywords" and len(where) == 4):
            file.report((*where, "faceDown"), 'belongs among the "rules" of a keyword, which a face-down hazard shows')
        if isinstance(part, OfferBoon):
            _lint_offer(file, where, section(raw, "pools").get(part.set_id, inherited.pools.get(part.set_id)))
        if isinstance(part, Effect | StandingRule) and (where[-1] in OUTERMOST or where[-2:-1] == ("rules",)):
            _lint_subjects(file, where, part)
        if isinstance(part, WrittenCard) and len(part.keywords) > MAX_CARD_KEYWORDS:
            file.report((*where, "keywords"), f"has {len(part.keywords):,} items; the limit is {MAX_CARD_KEYWORDS}")
        if isinstance(part, PlayerCard):
            _lint_picks(file, (*where, "effect"), Template("", part).variants)
        if isinstance(part, PlayerCard) and part.upgrade and part.upgrade.effect:
            _lint_picks(file, (*where, "upgrade", "effect"), Template("", part.upgraded()).variants)


def _lint_effect(file: Inspection, where: Where, effect: Effect) -> None:
    if reason := effect.misplaced(place_of(where)):
        file.report(where, reason)
    if where[-1] in OUTERMOST and (size := sum(1 for _ in effect.walk())) > MAX_EFFECTS:
        file.report(where, f"has {size:,} effects; the limit is {MAX_EFFECTS}")
    if isinstance(effect, AddCard):
        _lint_deck(file, where, effect.template, effect.dest)
    elif isinstance(effect, Move) and effect.new:
        _lint_deck(file, where, effect.new, effect.to)


def _lint_deck(file: Inspection, where: Where, name: str, dest: Target) -> None:
    for is_hazard, wanted in ((False, "hazard"), (True, "player card")):
        if not fits(is_hazard, dest) and name not in file.names[wanted]:
            file.report(where, f"{quoted(name)} is not a {wanted}, so {dest} is the wrong deck")


def _lint_offer(file: Inspection, where: Where, pool: Any) -> None:
    for name in pool if isinstance(pool, list | tuple) else ():
        if isinstance(name, str) and name in file.names["card"] and name not in file.names["player card"]:
            file.report(where, f"offers {quoted(name)}, which is not a player card, so it would go to the wrong deck")


def _lint_subjects(file: Inspection, where: Where, part: Effect | StandingRule) -> None:
    above = where[0 if where[0] == "rules" else 2 : -1 if isinstance(part, Effect) else -2]
    is_outermost = not any(key in (*OUTERMOST, "rules") for key in above)
    if is_outermost and where[-1] != "effect" and mentions(part, "target"):
        file.report(
            where, 'this needs a target, and only a player card has one; say which cards, as in "to": "dearest"'
        )


def _lint_picks(file: Inspection, where: Where, ways: tuple[Variant, ...]) -> None:
    """Every set of picked cards is an action of its own, to be listed and previewed, so their number is bounded."""
    if any(sum(1 for effect in way.effect.walk() if effect.picks()) > 1 for way in ways):
        file.report(where, "a card can pick other cards only once; split it into Modal branches")
    others = load_shared().starter.constants.hand_limit - 1
    picks = [way.picks for way in ways if way.picks]
    plays = sum(comb(others, size) for each in picks for size in range(each.least, min(each.most, others) + 1))
    if plays > MAX_PLAYS:
        file.report(where, f'could pick from a full hand in {plays:,} ways; the limit is {MAX_PLAYS:,}, so lower "max"')


def lint_acts(file: Inspection, raw: Any, closer: str) -> None:
    """The closer is there once, in the last act. Read from the raw file, so that other slips do not hide this."""
    acts = section(raw, "deckComposition").get("acts")
    if not (isinstance(acts, list) and acts and all(isinstance(act, dict) for act in acts)):
        return
    for index, act in enumerate(acts):
        entries = act.get("cards") if isinstance(act.get("cards"), list) else []
        counts = [e.get("count") for e in entries if isinstance(e, dict) and e.get("templateId") == closer]
        where = ("deckComposition", "acts", index, "cards")
        if index == len(acts) - 1 and sum(count if type(count) is int else 1 for count in counts) != 1:
            file.report(
                where, f'missing closer: the last act needs exactly one {{"templateId": "{closer}", "count": 1}}'
            )
        elif index < len(acts) - 1 and counts:
            file.report(where, f"{quoted(closer)} is the closer and belongs only in the last act")
    lint_act_sizes(file)


def lint_act_sizes(file: Inspection) -> None:
    for where_sound, part in file.sound:
        if isinstance(part, DeckComposition):
            for index, sound_act in enumerate(part.acts):
                if (size := sum(entry.count for entry in sound_act.cards)) > MAX_ACT_CARDS:
                    file.report((*where_sound, "acts", index), f"has {size:,} cards; the limit is {MAX_ACT_CARDS}")


def place_of(where: Where) -> Place:
    """Where the effect at this path stands. The path's second part is a card's name, whatever it spells."""
    innermost = next((key for key in reversed(where[2:]) if key in (*PLACES, "do")), None)
    return next((place for place in PLACES if place == innermost), "trigger")
