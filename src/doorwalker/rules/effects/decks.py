"""Short forms for putting a new card into a deck, and exiling hazards."""

from itertools import islice

from doorwalker.rules import text
from doorwalker.rules.effects.moving import describe_moving
from doorwalker.rules.events import CardEvent, Destination
from doorwalker.rules.fields import CardName, HazardName, PlayerCardName, Whole
from doorwalker.rules.piles import add_card, take_from_world_deck
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Term, Text


class AddCard(Effect, frozen=True):
    """A new copy of `template` goes to `dest`. `worldDraw` shuffles it in."""

    template: CardName
    dest: Destination

    def resolve(self, state: State, cause: Cause) -> None:
        add_card(state, state.world.templates[self.template], self.dest, cause.card)

    def describe(self, played: bool) -> Text:
        return describe_moving([text.card(self.template)], self.dest)


class AddPlayerCardToTop(Effect, frozen=True):
    """A new copy of `template` goes on top of the player's deck."""

    template: PlayerCardName

    def resolve(self, state: State, cause: Cause) -> None:
        add_card(state, state.world.templates[self.template], "playerDrawTop", cause.card)

    def describe(self, played: bool) -> Text:
        return describe_moving([text.card(self.template)], "playerDrawTop")


class AddWorldCardToDeck(Effect, frozen=True):
    """A new copy of `template` is shuffled into the world deck, or with `bTop` put on top of it."""

    template: HazardName
    b_top: bool = False

    @property
    def dest(self) -> Destination:
        return "worldDrawTop" if self.b_top else "worldDraw"

    def resolve(self, state: State, cause: Cause) -> None:
        add_card(state, state.world.templates[self.template], self.dest, cause.card)

    def describe(self, played: bool) -> Text:
        return describe_moving([text.card(self.template)], self.dest)


class AddThreatToWorldDeck(Effect, frozen=True):
    """Shuffles in the threat of the act that dealt the firing hazard (else the current act), by default the world's."""

    def resolve(self, state: State, cause: Cause) -> None:
        act = cause.card.act if cause.card and cause.card.template.is_hazard else state.act
        add_card(state, state.world.threat(act), "worldDraw", cause.card)

    def describe(self, played: bool) -> Text:
        return describe_moving([text.THREAT], "worldDraw")


class CardExiled(CardEvent, frozen=True):
    unseen: bool

    def tell(self) -> Text:
        return [self.named(), " is exiled from the ", text.WORLD_DECK]


class ExileTopWorldCards(Effect, frozen=True):
    """The top `amount` cards of the world deck leave the run, passing over any with `canExile: false`."""

    amount: Whole

    def resolve(self, state: State, cause: Cause) -> None:
        deck, first_known = state.world_draw, len(state.world_draw) - state.world_known
        for at in list(islice((at for at in reversed(range(len(deck))) if deck[at].template.can_exile), self.amount)):
            state.events.append(CardExiled(cause.card, take_from_world_deck(state, at), at < first_known))

    def describe(self, played: bool) -> Text:
        top = "top card" if self.amount == 1 else f"top {self.amount} cards"
        return [Term("exile", "exile"), f" the {top} of the ", text.WORLD_DECK]
