"""The sets of cards in a hand that would clear a hazard."""

from functools import lru_cache
from typing import NamedTuple

from doorwalker.rules.actions import Play
from doorwalker.rules.effects.flow import Gate, Modal, ProgressGate
from doorwalker.rules.effects.progress import Progress
from doorwalker.rules.state import State
from doorwalker.rules.step import Effect
from doorwalker.rules.template import Card, Template, Variant
from doorwalker.sim.bots.worth import Appraiser, Scene

MOST_COVERS = 8
SPENT = 0.01  # for each point of Progress, so that of two covers the thriftier wins
ANY_TURN = Scene(4)


class Cover(NamedTuple):
    """`slots` is a bit mask of places in the sorted hand. `plays` holds (place, way), in the order to play them."""

    slots: int
    energy: int
    hp: float
    rest: float
    plays: tuple[tuple[int, Variant], ...]


def sorted_hand(state: State) -> list[Card]:
    """Like cards side by side, so that equal hands share their covers."""
    return sorted(state.cards, key=lambda card: card.template.name)


def tags(state: State, hazard: Card) -> tuple[str, ...]:
    return (*hazard.template.keywords, *state.applied.get(hazard.id, ()))


def power(effect: Effect, against: tuple[str, ...], dealt: int) -> int:
    """The Progress that an effect is sure to deal, after `dealt` this turn."""
    if isinstance(effect, Progress):
        return effect.base + (effect.bonus.amount if effect.bonus and effect.bonus.tag in against else 0)
    if isinstance(effect, ProgressGate):
        return power(effect.then, against, dealt) if dealt >= effect.min else 0
    if isinstance(effect, Gate):
        return 0
    if isinstance(effect, Modal):
        return max(power(branch, against, dealt) for branch in effect.branches)
    total = 0
    for part in effect.children():
        total += power(part, against, dealt + total)
    return total


@lru_cache(maxsize=4096)
def _blows(
    prices: Appraiser, card: Template, against: tuple[str, ...]
) -> list[tuple[Variant, int, bool, float, float]]:
    """Each way to hit: its least Progress, whether earlier Progress raises that, its HP and the rest of its worth."""
    blows = []
    for way in card.variants:
        if way.gives_progress:
            least, most = power(way.effect, against, 0), power(way.effect, against, 10**6)
            worth = prices.way(card, way.branch, ANY_TURN)
            side = min(0.0, worth.rest) - SPENT * most - (prices.par if card.exhaust else 0) / 2
            blows.append((way, least, most > least, min(0.0, worth.hp), side))
    return blows


@lru_cache(maxsize=20_000)
def covers(
    prices: Appraiser, hand: tuple[Template, ...], against: tuple[str, ...], need: int, dealt: int
) -> list[Cover]:
    """The cheapest sets that deal `need` with no card to spare. Cards that build on earlier Progress go last."""
    blows = [(slot, *blow) for slot, card in enumerate(hand) for blow in _blows(prices, card, against)]
    blows.sort(key=lambda blow: (blow[3], -blow[2]))
    found: list[Cover] = []

    def extend(start: int, given: int, picks: int, cover: Cover) -> None:
        for at in range(start, len(blows)):
            slot, way, amount, builds, hp, rest = blows[at]
            picked = picks + (way.picks.least if way.picks else 0)
            if cover.slots >> slot & 1 or len(cover.plays) + picked >= len(hand) or len(found) > 6 * MOST_COVERS:
                continue
            if builds:
                amount = power(way.effect, against, dealt + given)
            longer = Cover(
                cover.slots | 1 << slot,
                cover.energy + hand[slot].cost.total,
                cover.hp + hp,
                cover.rest + rest,
                (*cover.plays, (slot, way)),
            )
            if given + amount >= need:
                found.append(longer)
            elif amount:
                extend(at + 1, given + amount, picked, longer)

    if sum(power(way.effect, against, 10**6) if builds else least for _, way, least, builds, _, _ in blows) >= need:
        extend(0, 0, 0, Cover(0, 0, 0, 0, ()))
    return sorted(found, key=lambda cover: cover.energy - cover.hp - cover.rest)[:MOST_COVERS]


def play(prices: Appraiser, state: State, card: Card, way: Variant, target: int | None, keep: int = 0) -> Play | None:
    """The action, giving up the weakest cards if it must pick some, and last those in the mask `keep`."""
    target = target if way.needs_target else None
    if not way.picks:
        return Play(card.id, target, way.branch)
    others = [
        (keep >> slot & 1, prices.strength(other.template), other.id)
        for slot, other in enumerate(sorted_hand(state))
        if other is not card and (way.picks.verb == "discard" or other.template.written.can_exile)
    ]
    if len(others) < way.picks.least:
        return None
    return Play(card.id, target, way.branch, tuple(sorted(other[2] for other in sorted(others)[: way.picks.least])))
