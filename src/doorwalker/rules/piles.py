"""Making cards, and putting them into piles or taking them out."""

from functools import lru_cache

from doorwalker.rules import rng
from doorwalker.rules.board import closer_waits, unseen_hazards, unseen_player_cards
from doorwalker.rules.events import CardAdded, Destination
from doorwalker.rules.face_down import turn_up
from doorwalker.rules.faults import runaway
from doorwalker.rules.in_force import grant_keywords
from doorwalker.rules.state import State
from doorwalker.rules.template import Card, Template

MAX_CARDS = 20_000


def mint(state: State, template: Template, created: bool = False) -> Card:
    state.next_id += 1
    return Card(state.next_id - 1, template, state.act if state.act > 0 else 0, created)


def mint_all(state: State, templates: tuple[Template, ...]) -> list[Card]:
    first = state.next_id
    state.next_id += len(templates)
    return list(_numbered(templates, first, state.act))


@lru_cache(maxsize=256)
def _numbered(templates: tuple[Template, ...], first: int, act: int) -> tuple[Card, ...]:
    """Cards never change, so runs can share them."""
    return tuple(Card(card_id, template, max(act, 0)) for card_id, template in enumerate(templates, first))


def leave_hand(state: State, card: Card) -> Card:
    """Its Progress and applied keywords vanish. Returns it marked with them, for whatever reacts to its going."""
    if card.template.is_hazard:
        if state.face_down and card.template.is_back:
            card = turn_up(state, card, "removed")
        state.hazards.remove(card)
        state.progress.pop(card.id, None)
    else:
        state.cards.remove(card)
    applied = state.applied.pop(card.id, None) if state.applied else None
    if state.granted:
        grant_keywords(state)
    return card.with_marks(tuple(applied.items())) if applied else card


def put(state: State, card: Card, dest: Destination, source: Card | None, within: int | None = None) -> None:
    """Put a card that is in no pile into one. One that is shuffled in may be kept `within` so many of the top."""
    match dest:
        case "playerDiscard":
            state.player_discard.append(card)
        case "playerDrawTop":
            state.player_draw.append(card)
            state.player_known += 1
        case "worldDrawTop":
            state.world_draw.append(card)
            state.world_known += 1
        case "worldDrawBottom":
            state.world_draw.insert(closer_waits(state), card)
            state.world_known_below += not card.template.is_closer  # which waits there, and is not counted twice
        case "aside":
            state.aside += (card,)
        case "playerDraw" | "worldDraw":
            # Among the unseen cards, so that what a player was promised stays true.
            is_own = dest == "playerDraw"
            deck, span = (
                (state.player_draw, unseen_player_cards(state)) if is_own else (state.world_draw, unseen_hazards(state))
            )
            lowest = max(span.start, span.stop + 1 - within) if within else span.start
            state.chance_rng = rng.insert(state.chance_rng, deck, slice(lowest, span.stop), card)
    if len(state.player_discard) + len(state.player_draw) + len(state.world_draw) + len(state.aside) > MAX_CARDS:
        raise runaway(source, f"more than {MAX_CARDS:,} cards")


def add_card(state: State, template: Template, dest: Destination, source: Card | None) -> None:
    card = mint(state, template, created=True)
    put(state, card, dest, source)
    state.events.append(CardAdded(source, card, dest))


def _place_of(state: State, card: Card) -> tuple[list[Card], int] | None:
    for pile in state.piles:
        if card in pile:
            return pile, pile.index(card)
    return None


def take(state: State, card: Card) -> Card:
    """Take a card out of whatever pile it is in, if any. Returns it with the keywords that it bore as marks."""
    if card in state.aside:
        state.aside = tuple(each for each in state.aside if each != card)
    elif place := _place_of(state, card) or rng.locate(state.chance_rng, state.piles, card):
        pile, at = place
        if pile is state.hazards or pile is state.cards:
            return leave_hand(state, pile[at])
        if pile is state.world_draw:
            return take_from_world_deck(state, at)
        state.player_known -= pile is state.player_draw and at >= len(pile) - state.player_known
        del pile[at]
    return card


def take_from_world_deck(state: State, at: int) -> Card:
    if at >= len(state.world_draw) - state.world_known:
        state.world_known -= 1
    elif state.world_known_below and closer_waits(state) <= at < unseen_hazards(state).start:
        state.world_known_below -= 1
    elif state.world.hiding and at >= closer_waits(state):
        # Ids follow the act's list, so the one that it had would name it even face down.
        state.next_id += 1
        return state.world_draw.pop(at).with_id(state.next_id - 1)
    return state.world_draw.pop(at)


def exchange(state: State, old: Card, new: Card) -> None:
    """Put `new` where `old` is."""
    if old in state.aside:
        state.aside = tuple(new if each == old else each for each in state.aside)
    elif place := _place_of(state, old):
        place[0][place[1]] = new
    else:
        rng.rewrite(state.chance_rng, old, new)
