"""Moving cards between the decks, the hand and nowhere."""

from functools import lru_cache

from doorwalker.rules import rng
from doorwalker.rules.events import ActBegan, CardAdded, CardDrawn, Destination, Reshuffled
from doorwalker.rules.hooks import fire_hook, queue_hook, queue_triggers
from doorwalker.rules.keywords import stamp
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.template import Card, Template


def mint(state: State, template: Template) -> Card:
    state.next_id += 1
    return Card(state.next_id - 1, template, state.act if state.act > 0 else 0)


def mint_all(state: State, templates: tuple[Template, ...]) -> list[Card]:
    first = state.next_id
    state.next_id += len(templates)
    return list(_numbered(templates, first, state.act))


@lru_cache(maxsize=256)
def _numbered(templates: tuple[Template, ...], first: int, act: int) -> tuple[Card, ...]:
    """Cards never change, so runs can share them."""
    return tuple(Card(card_id, template, max(act, 0)) for card_id, template in enumerate(templates, first))


def leave_hand(state: State, card: Card) -> bool:
    """Its Progress and applied keywords vanish. True if it bore a keyword, as only then can a cost have changed."""
    if card.template.is_hazard:
        state.hazards.remove(card)
        if card.id in state.progress:
            del state.progress[card.id]
    else:
        state.cards.remove(card)
    if card.id in state.applied:
        del state.applied[card.id]
        return True
    return state.world.has_authored_taxes and bool(card.template.keywords)


def closer_waits(state: State) -> bool:
    """Whether the bottom card of the world deck is the closer, which nothing is shuffled below."""
    deck = state.world_draw
    return len(deck) > state.world_known and deck[0].template is state.world.closer


def add_card(state: State, template: Template, dest: Destination, source: Card | None) -> None:
    card = mint(state, template)
    if dest == "playerDiscard":
        state.player_discard.append(card)
    elif dest == "playerDrawTop":
        state.player_draw.append(card)
        state.player_known += 1
    elif dest == "worldDrawTop":
        state.world_draw.append(card)
        state.world_known += 1
    else:
        # Below the cards that were put on top, so that what a player was promised stays true.
        lowest = int(closer_waits(state))
        state.chance_rng, depth = rng.below(state.chance_rng, len(state.world_draw) - state.world_known - lowest + 1)
        state.world_draw.insert(lowest + depth, card)
    state.events.append(CardAdded(source, card, dest))


def draw_player_cards(state: State, amount: int, source: Card | None) -> None:
    """Stops at the hand limit, and when both piles are empty."""
    cards, deck, events = state.cards, state.player_draw, state.events
    room = state.world.constants.hand_limit - len(state.hazards) - len(cards)
    left = amount if amount < room else room
    while left > 0:
        if not deck:
            if not state.player_discard:
                return
            state.player_draw, state.player_discard = state.player_discard, deck
            deck = state.player_draw
            state.player_rng = rng.shuffle(state.player_rng, deck)
            events.append(Reshuffled(source))
        card = deck.pop()
        cards.append(card)
        left -= 1
        if state.player_known:
            state.player_known -= 1
            events.append(CardDrawn(source, card, False))
        else:
            events.append(CardDrawn(source, card, True))


def begin_next_act(state: State) -> None:
    state.act += 1
    cards = mint_all(state, state.world.acts[state.act])
    closer = state.world.closer
    closers = [card for card in cards if card.template is closer] if closer in state.world.acts[state.act] else []
    for card in closers:
        cards.remove(card)
    state.world_rng = rng.shuffle(state.world_rng, cards)
    state.world_draw = closers + cards
    state.events.append(ActBegan(None, state.act))
    queue_triggers(state, "onActStart")


class DrawHazard(Step, frozen=True):
    """Deal one hazard: from the deck, else from the next act, else the threat, once a turn."""

    def resolve(self, state: State, cause: Cause) -> None:
        world = state.world
        if len(state.hazards) + len(state.cards) >= world.constants.hand_limit:
            self._skip_the_rest(state)
            return
        if state.world_known:
            state.world_known -= 1
            card, unseen = state.world_draw.pop(), False
        elif state.world_draw:
            card = state.world_draw.pop()
            unseen = card.template is not world.closer
        elif state.act + 1 < len(world.acts):
            state.stack.append((self, cause))
            begin_next_act(state)
            return
        elif state.threat_dealt_this_turn:
            self._skip_the_rest(state)
            return
        else:
            state.threat_dealt_this_turn, unseen = True, False
            card = mint(state, world.templates[world.ruleset.threat])
        state.hazards.append(card)
        state.events.append(CardDrawn(cause.card, card, unseen))
        if state.waiting_keywords:
            for waiting in state.waiting_keywords:
                stamp(state, card, waiting.keyword, waiting.amount, waiting.source)
            state.waiting_keywords = ()
        if "onDraw" in card.template.hooks:
            (queue_hook if state.progress else fire_hook)(state, card, "onDraw")

    def _skip_the_rest(self, state: State) -> None:
        """The draws that wait directly behind this one would fail too, and a world can ask for many thousands."""
        stack = state.stack
        while stack and type(stack[-1][0]) is DrawHazard:
            stack.pop()


DRAW_HAZARD = DrawHazard()
