"""Cards coming into the hand, and the acts that hazards come from."""

from msgspec.structs import replace

from doorwalker.rules import rng
from doorwalker.rules.events import ActBegan, CardDrawn, Reshuffled
from doorwalker.rules.face_down import back_if_hidden, turn_down
from doorwalker.rules.in_force import constants_now, expire
from doorwalker.rules.keywords import stamp, value_on
from doorwalker.rules.piles import mint, mint_all, take_from_world_deck
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Step
from doorwalker.rules.template import Card
from doorwalker.rules.triggers import announce


def hand_is_full(state: State) -> bool:
    return len(state.hazards) + len(state.cards) >= state.world.constants.hand_limit


def enter_hand(state: State, card: Card, source: Card | None, unseen: bool) -> None:
    """Its marks are applied. A hazard also takes any keyword that waited for it, and is announced."""
    if marks := card.marks:
        card = card.with_marks(())
    is_hazard, told = card.template.is_hazard, len(state.events)
    (state.hazards if is_hazard else state.cards).append(card)
    state.events.append(CardDrawn(source, card, unseen))
    for keyword, value in marks:
        stamp(state, card, keyword, value, source)
    if is_hazard:
        if state.waiting_keywords:
            _take_waiting_keywords(state, card)
        if state.world.has_rules or "onDraw" in card.template.hooks:
            announce(state, "deal", _hidden_on_arrival(state, card, told) if state.world.hiding else card)


def _take_waiting_keywords(state: State, hazard: Card) -> None:
    due, state.waiting_keywords = state.waiting_keywords, ()
    for waiting in due:
        if waiting.if_new and value_on(state, hazard, waiting.keyword):
            state.waiting_keywords += (waiting,)
        else:
            stamp(state, hazard, waiting.keyword, waiting.amount, waiting.source)


def _hidden_on_arrival(state: State, hazard: Card, told: int) -> Card:
    """The hazard as the hand now holds it. If that is face down, the events from `told` on name only its back."""
    if not (back := back_if_hidden(state, hazard)):
        return hazard
    turn_down(state, hazard, back)
    state.events[told:] = [replace(event, card=back) for event in state.events[told:]]
    return back


def draw_player_cards(state: State, amount: int, source: Card | None) -> int:
    """Returns how many were drawn: it stops at the hand limit, and when both piles are empty."""
    if amount > (room := state.world.constants.hand_limit - len(state.hazards) - len(state.cards)):
        amount = room
    hand, events = state.cards, state.events
    for drawn in range(amount):
        if not state.player_draw:
            if not state.player_discard:
                return drawn
            state.player_draw, state.player_discard = state.player_discard, state.player_draw
            state.player_rng = rng.shuffle(state.player_rng, state.player_draw)
            events.append(Reshuffled(source))
        card, unseen = state.player_draw.pop(), True
        if state.player_known:
            unseen = False
            state.player_known -= 1
        if card.marks:
            enter_hand(state, card, source, unseen)
        else:
            hand.append(card)
            events.append(CardDrawn(source, card, unseen))
    return amount if amount > 0 else 0


def begin_next_act(state: State) -> None:
    state.act += 1
    expire(state, "act")
    cards = mint_all(state, state.world.acts[state.act])
    others = [card for card in cards if not card.template.is_closer]
    state.world_rng = rng.shuffle(state.world_rng, others)
    state.world_draw = [card for card in cards if card.template.is_closer] + others
    state.events.append(ActBegan(None, state.act))
    announce(state, "actStart")


class DrawHazard(Step, frozen=True):
    """Deal one hazard: from the deck, else from the next act, else the threat, once a turn."""

    def resolve(self, state: State, cause: Cause) -> None:
        world = state.world
        if len(state.hazards) + len(state.cards) >= world.constants.hand_limit:
            self._skip_the_rest(state)
        elif state.world_draw:
            known = state.world_known + state.world_known_below
            card = (
                take_from_world_deck(state, len(state.world_draw) - 1)
                if known or world.hiding
                else state.world_draw.pop()
            )
            was_known = known and state.world_known + state.world_known_below < known
            enter_hand(state, card, cause.card, not (was_known or card.template.is_closer))
        elif state.act + 1 < len(world.acts):
            state.stack.append((self, cause))
            begin_next_act(state)
        elif state.threat_dealt_this_turn or not constants_now(state).endless_threat:
            self._skip_the_rest(state)
        else:
            state.threat_dealt_this_turn = True
            enter_hand(state, mint(state, world.templates[world.ruleset.threat], created=True), cause.card, False)

    def _skip_the_rest(self, state: State) -> None:
        """The draws that wait directly behind this one would fail too, and a world can ask for many thousands."""
        stack = state.stack
        while stack and type(stack[-1][0]) is DrawHazard:
            stack.pop()


DRAW_HAZARD = DrawHazard()
