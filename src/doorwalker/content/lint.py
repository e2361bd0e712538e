"""Checks of meaning, on the parts of a file whose form is sound."""

from typing import Any, get_args

from doorwalker.content.files import Content, DeckComposition
from doorwalker.content.inspection import Inspection
from doorwalker.content.names import section
from doorwalker.content.problems import Where, quoted
from doorwalker.rules.cards import PlayerCard
from doorwalker.rules.effects.decks import AddCard
from doorwalker.rules.step import Effect, Hook, Place

MAX_ACT_CARDS = 500
PLACES: tuple[Place, ...] = (*get_args(Hook), "effect")


def lint_content(file: Inspection, raw: Any, shared: Content) -> None:
    """For any file that holds cards: a world's or a scenario's."""
    for key, what, taken in (
        ("cardTemplates", "card", shared.card_templates),
        ("keywords", "keyword", shared.keywords),
        ("pools", "pool", shared.pools),
    ):
        for name in section(raw, key):
            if name in taken:
                file.report((key, name), f"{quoted(name)} is a shared {what} and cannot be redefined")
    for where, part in file.sound:
        if isinstance(part, Effect) and (reason := part.misplaced(place_of(where))):
            file.report(where, reason)
        if isinstance(part, AddCard):
            wanted = "hazard" if part.dest.startswith("world") else "player card"
            if part.template not in file.names[wanted]:
                file.report(where, f"{quoted(part.template)} is not a {wanted}, so {part.dest} is the wrong deck")
        if isinstance(part, PlayerCard):
            ways = part.effect.branches_taken() or (part.effect,)
            if any(sum(1 for effect in way.walk() if effect.picks()) > 1 for way in ways):
                file.report((*where, "effect"), "a card can pick other cards only once; split it into Modal branches")


def lint_acts(file: Inspection, raw: Any, closer: str) -> None:
    """The closer is there once, in the last act. Read from the raw file, so that other slips do not hide this."""
    acts = section(raw, "deckComposition").get("acts")
    if not (isinstance(acts, list) and acts and all(isinstance(act, dict) for act in acts)):
        return
    for index, act in enumerate(acts):
        entries = act.get("cards") if isinstance(act.get("cards"), list) else []
        counts = [e.get("count") for e in entries if isinstance(e, dict) and e.get("templateId") == closer]
        where = ("deckComposition", "acts", index, "cards")
        if index == len(acts) - 1 and counts != [1]:
            file.report(
                where, f'missing closer: the last act needs exactly one {{"templateId": "{closer}", "count": 1}}'
            )
        elif index < len(acts) - 1 and counts:
            file.report(where, f"{quoted(closer)} is the closer and belongs only in the last act")
    for where_sound, part in file.sound:
        if isinstance(part, DeckComposition):
            for index, sound_act in enumerate(part.acts):
                if (size := sum(entry.count for entry in sound_act.cards)) > MAX_ACT_CARDS:
                    file.report((*where_sound, "acts", index), f"has {size:,} cards; the limit is {MAX_ACT_CARDS}")


def place_of(where: Where) -> Place:
    """Where the effect at this path stands. The path's second part is a card's name, whatever it spells."""
    return next((place for place in PLACES if place in where[2:]), "trigger")
