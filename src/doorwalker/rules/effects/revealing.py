"""The effect that shows the player what is coming."""

from doorwalker.rules import rng, text
from doorwalker.rules.board import unseen_hazards
from doorwalker.rules.events import Reshuffled
from doorwalker.rules.fields import Whole
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text


class Reveal(Effect, frozen=True):
    """Puts the top `world` hazards and the top `player` cards on [the board](language.md#the-board), if they are not.

    If the player's deck is too short, the discard pile is first shuffled and put under it. No later act is shown.
    """

    world: Whole = 0
    player: Whole = 0

    def resolve(self, state: State, cause: Cause) -> None:
        if (wanted := self.world - state.world_known) > 0:
            unseen = unseen_hazards(state)
            shown = min(wanted, unseen.stop - unseen.start)
            from_below = min(wanted - shown, state.world_known_below)
            state.world_known += shown + from_below
            state.world_known_below -= from_below
        if len(state.player_draw) < self.player and state.player_discard:
            under, state.player_discard = state.player_discard, []
            state.player_rng = rng.shuffle(state.player_rng, under)
            state.player_draw = under + state.player_draw
            state.events.append(Reshuffled(cause.card))
        state.player_known = max(state.player_known, min(self.player, len(state.player_draw)))

    def describe(self, played: bool) -> Text:
        parts = (("the next", self.world, "hazard"), ("your next", self.player, "card"))
        shown = [f"{whose} {noun if n == 1 else text.count(n, noun)}" for whose, n, noun in parts if n]
        return [f"show {' and '.join(shown) or 'nothing'} on ", text.BOARD]
