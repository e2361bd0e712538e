"""What a player cannot know: the order of unseen cards, and the generators."""

from doorwalker.rules import rng
from doorwalker.rules.board import unseen_hazards, unseen_player_cards
from doorwalker.rules.state import State


def resampled(state: State, generator: int) -> State:
    """A state that the player cannot tell from this one. It depends on `generator`, never on what is hidden."""
    guess = state.clone()
    for deck, unseen in ((guess.player_draw, unseen_player_cards(state)), (guess.world_draw, unseen_hazards(state))):
        cards = sorted(deck[unseen], key=lambda card: card.id)
        generator = rng.shuffle(generator, cards)
        deck[unseen] = cards
    generator, guess.player_rng = rng.word(generator)
    generator, guess.world_rng = rng.word(generator)
    generator, guess.reward_rng = rng.word(generator)
    generator, guess.chance_rng = rng.word(generator)
    return guess
