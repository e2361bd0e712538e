"""The deck that a player has built by the end of a world, and trimming it for the next."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from doorwalker.rules.habits import habit_rules
from doorwalker.rules.reading import cards_in
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.state import State
from doorwalker.rules.template import Template


class Build(Struct, frozen=True):
    """`cards` has the gained before the starters, and of each the upgraded first. `habits` are in force."""

    cards: tuple[str, ...]
    habits: tuple[str, ...]


def build_of(state: State) -> Build:
    """Without cards that were created in play or that a modifier added, and with the lost ones that come back.

    Every lost card does, but for a starter without Exhaust: that may have been given up on purpose.
    """
    world, ruleset = state.world, state.world.ruleset
    added = range(len(ruleset.deck), len(world.deck))
    owned = [card for card in cards_in(state, "owned") if not card.created and card.id not in added]
    habits = [card for card in state.habits if card in owned and habit_rules(card.template)]
    cards = [card.template for card in owned if card not in habits]

    ids = {card.id for card in owned}
    brought = [*enumerate(ruleset.deck), *enumerate(ruleset.habits, len(world.deck))]
    lost = [world.templates[name] for card_id, name in brought if card_id not in ids]
    still_here = Counter(card.template.base for card in owned if card.id >= len(world.deck) + len(ruleset.habits))
    for template in (world.templates[name] for name in state.gained):
        still_here[template.base] -= 1
        lost += [template] if still_here[template.base] < 0 else []
    found = [template for template in lost if template.exhaust or template.base not in ruleset.starters]
    cards += [_like_its_family(template, [card.template for card in owned], ruleset) for template in found]

    cards.sort(key=lambda each: (each.base in ruleset.starters, each.name == each.base, each.name))
    return Build(tuple(each.name for each in cards), tuple(card.name for card in habits))


def _like_its_family(lost: Template, owned: list[Template], ruleset: Ruleset) -> Template:
    """Upgraded, if with it the family reaches its goal and the rest are."""
    goal = lost.family and ruleset.families[lost.family].goal
    rest = [each for each in owned if each.family == lost.family]
    are_upgraded = any(each.name != each.base for each in rest) and not any(each.upgrade for each in rest)
    return lost.upgrade if lost.upgrade and goal and len(rest) + 1 >= goal and are_upgraded else lost


def made_up(cards: Sequence[str], room: int, *spares: Sequence[str]) -> tuple[str, ...]:
    """`cards`, and as many more as there is room for: from each of `spares` in turn, those not yet among them."""
    packed = list(cards)
    for spare in spares:
        packed += list((Counter(spare) - Counter(packed)).elements())[: max(0, room - len(packed))]
    return tuple(packed)
