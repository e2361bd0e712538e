"""Effects that put cards into the decks, or take them out."""

from doorwalker.rules import text
from doorwalker.rules.events import CardEvent, Destination
from doorwalker.rules.fields import Amount, CardName, HazardName, PlayerCardName
from doorwalker.rules.piles import add_card
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Term, Text


def _describe_adding(card: Term, dest: Destination) -> Text:
    wording: dict[Destination, Text] = {
        "playerDiscard": ["put ", card, " in your discard pile"],
        "playerDrawTop": ["put ", card, " on top of your deck"],
        "worldDraw": ["shuffle ", card, " into the ", text.WORLD_DECK],
        "worldDrawTop": ["put ", card, " on top of the ", text.WORLD_DECK],
    }
    return wording[dest]


class AddCard(Effect, frozen=True):
    """A new copy of `template` goes to `dest`. `worldDraw` shuffles it in."""

    template: CardName
    dest: Destination

    def resolve(self, state: State, cause: Cause) -> None:
        add_card(state, state.world.templates[self.template], self.dest, cause.card)

    def describe(self, played: bool) -> Text:
        return _describe_adding(text.card(self.template), self.dest)


class AddPlayerCardToTop(Effect, frozen=True):
    """A new copy of `template` goes on top of the player's deck."""

    template: PlayerCardName

    def resolve(self, state: State, cause: Cause) -> None:
        add_card(state, state.world.templates[self.template], "playerDrawTop", cause.card)

    def describe(self, played: bool) -> Text:
        return _describe_adding(text.card(self.template), "playerDrawTop")


class AddWorldCardToDeck(Effect, frozen=True):
    """A new copy of `template` is shuffled into the world deck, or with `bTop` put on top of it."""

    unsettles = False
    template: HazardName
    b_top: bool = False

    @property
    def dest(self) -> Destination:
        return "worldDrawTop" if self.b_top else "worldDraw"

    def resolve(self, state: State, cause: Cause) -> None:
        add_card(state, state.world.templates[self.template], self.dest, cause.card)

    def describe(self, played: bool) -> Text:
        return _describe_adding(text.card(self.template), self.dest)


class AddThreatToWorldDeck(Effect, frozen=True):
    """Shuffles in the threat of the act that dealt the firing hazard (else the current act), by default the world's."""

    unsettles = False

    def resolve(self, state: State, cause: Cause) -> None:
        act = cause.card.act if cause.card and cause.card.template.is_hazard else state.act
        add_card(state, state.world.threat(act), "worldDraw", cause.card)

    def describe(self, played: bool) -> Text:
        return _describe_adding(text.THREAT, "worldDraw")


class CardExiled(CardEvent, frozen=True):
    unseen: bool

    def tell(self) -> Text:
        return [self.named(), " is exiled from the ", text.WORLD_DECK]

    def veiled(self) -> Text | None:
        return ["an unknown hazard is exiled from the ", text.WORLD_DECK] if self.unseen else None


class ExileTopWorldCards(Effect, frozen=True):
    """The top `amount` cards of the world deck leave the run, passing over any with `canExile: false`."""

    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        deck, first_known = state.world_draw, len(state.world_draw) - state.world_known
        for at in [at for at in reversed(range(len(deck))) if deck[at].template.written.can_exile][: self.amount]:
            state.world_known -= at >= first_known
            state.events.append(CardExiled(cause.card, deck.pop(at), at < first_known))

    def describe(self, played: bool) -> Text:
        top = "top card" if self.amount == 1 else f"top {self.amount} cards"
        return [Term("exile", "exile"), f" the {top} of the ", text.WORLD_DECK]
