"""What a player cannot know: the order of unseen cards, which of them lie face down, and the generators."""

from doorwalker.rules import rng
from doorwalker.rules.board import unseen_hazards, unseen_player_cards
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.state import State
from doorwalker.rules.template import Card

FIRST_STAND_IN_ID = 10**9  # beyond any that a run gives out


def unplaced_hazards(state: State) -> list[Card]:
    """Those that are face down or unseen in the world deck. Neither their order nor their ids tell which are where."""
    deck, unseen = state.world_draw, unseen_hazards(state)
    cards = sorted([*deck[unseen], *state.face_down.values()], key=lambda card: card.likeness)
    placed = (*state.hazards, *state.aside, *deck[: unseen.start], *deck[unseen.stop :])
    first = max([FIRST_STAND_IN_ID, *(card.id + 1 for card in placed)])
    return [card.with_id(card_id) for card_id, card in enumerate(cards, first)]


def could_be_under(state: State, back: Card, hazard: Card) -> bool:
    """It has that back, and the Progress on the back would not have cleared it."""
    if hazard.template.back is not back.template or hazard.marks:
        return False
    dealt = state.progress.get(back.id) if state.status == "playing" else None
    return not dealt or dealt < effective_cost(state, hazard.as_held(back.id)).total


def resampled(state: State, generator: int) -> State:
    """A state that the player cannot tell from this one. It depends on `generator`, never on what is hidden."""
    guess = state.clone()
    for deck, unseen in ((guess.player_draw, unseen_player_cards(state)), (guess.world_draw, unseen_hazards(state))):
        is_shared = deck is guess.world_draw and state.face_down
        cards = unplaced_hazards(state) if is_shared else sorted(deck[unseen], key=lambda card: card.id)
        if is_shared:
            generator = _lay_face_down(guess, cards, generator)
        generator = rng.shuffle(generator, cards)
        deck[unseen] = cards
    generator, guess.player_rng = rng.word(generator)
    generator, guess.world_rng = rng.word(generator)
    generator, guess.reward_rng = rng.word(generator)
    generator, guess.chance_rng = rng.word(generator)
    return guess


def _lay_face_down(guess: State, cards: list[Card], generator: int) -> int:
    """Take one of `cards` for each back in hand, beginning with the back that leaves the least choice."""
    backs = [hazard for hazard in guess.hazards if hazard.template.is_back]
    possible = {back: [card for card in cards if could_be_under(guess, back, card)] for back in backs}
    under = {}
    for back in sorted(backs, key=lambda back: len(possible[back])):
        fitting = [card for card in possible[back] if card in cards]
        fitting = fitting or [card for card in cards if card.template.back is back.template and not card.marks]
        generator, at = rng.below(generator, len(fitting))
        cards.remove(fitting[at])
        under[back.id] = fitting[at].with_id(back.id)
    guess.face_down = under
    return generator
