"""Checks of meaning, on the parts of a file whose form is sound."""

from math import comb
from typing import Any, get_args

from doorwalker.content.checks.form import Inspection
from doorwalker.content.editions import FIRST_EDITION
from doorwalker.content.files import DeckComposition
from doorwalker.content.names import declared, section
from doorwalker.content.problems import Where, quoted
from doorwalker.content.shared import load_shared
from doorwalker.rules.cards import PlayerCard, WrittenCard
from doorwalker.rules.effects.decks import AddCard
from doorwalker.rules.ruleset import Moment
from doorwalker.rules.step import Effect, Hook, Place
from doorwalker.rules.template import Template, Variant

MAX_ACT_CARDS = 500
MAX_EFFECTS = 2000
MAX_PLAYS = 2048
MAX_CARD_KEYWORDS = 20
PLACES: tuple[Place, ...] = (*get_args(Hook), "effect")
OUTERMOST = (*PLACES, *get_args(Moment))


def lint_reserved_names(file: Inspection, raw: Any) -> None:
    """Only the first edition's names are reserved. One that was shared later gives way to a world's own."""
    for key, name in declared(load_shared(FIRST_EDITION).content):
        if name in section(raw, key):
            what = "card" if key == "cardTemplates" else key.removesuffix("s")
            file.report((key, name), f"{quoted(name)} is a shared {what} and cannot be redefined")


def lint_content(file: Inspection, raw: Any) -> None:
    """For any file that holds cards: a world's or a scenario's."""
    for name in section(raw, "keywords"):
        if ":" in name:
            file.report(("keywords", name), "a keyword's name cannot hold a colon, which sets off its value")
    for where, part in file.sound:
        if isinstance(part, Effect):
            _lint_effect(file, where, part)
        if isinstance(part, WrittenCard) and len(part.keywords) > MAX_CARD_KEYWORDS:
            file.report((*where, "keywords"), f"has {len(part.keywords):,} items; the limit is {MAX_CARD_KEYWORDS}")
        if isinstance(part, PlayerCard):
            _lint_picks(file, (*where, "effect"), Template("", part).variants)


def _lint_effect(file: Inspection, where: Where, effect: Effect) -> None:
    if reason := effect.misplaced(place_of(where)):
        file.report(where, reason)
    if where[-1] in OUTERMOST and (size := sum(1 for _ in effect.walk())) > MAX_EFFECTS:
        file.report(where, f"has {size:,} effects; the limit is {MAX_EFFECTS}")
    if isinstance(effect, AddCard):
        wanted = "hazard" if effect.dest.startswith("world") else "player card"
        if effect.template not in file.names[wanted]:
            file.report(where, f"{quoted(effect.template)} is not a {wanted}, so {effect.dest} is the wrong deck")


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
    return next((place for place in PLACES if place in where[2:]), "trigger")
