"""Effects that add to the player's deck for good."""

from doorwalker.rules import rng, text
from doorwalker.rules.effects.flow import ask
from doorwalker.rules.events import CardEvent
from doorwalker.rules.fields import Copies, Name, PlayerCardName, PoolName
from doorwalker.rules.piles import mint
from doorwalker.rules.state import Cause, Choice, State
from doorwalker.rules.step import Effect, Option
from doorwalker.rules.text import Text


class CardGained(CardEvent, frozen=True):
    def tell(self) -> Text:
        return ["you gain ", self.named(), ", into your discard pile"]


def _gain(state: State, name: str, cause: Cause) -> None:
    card = mint(state, state.world.templates[name])
    state.player_discard.append(card)
    state.gained += (name,)
    state.events.append(CardGained(cause.card, card))


def _offer(state: State, title: str, names: list[str], picks: int, cause: Cause, by_chance: bool = False) -> None:
    if names and picks:
        options = tuple(TakeBoon(name, title, tuple(names), picks) for name in names)
        ask(state, Choice(title, options, True, cause), by_chance)


class GainCard(Effect, frozen=True):
    """The player gains `template`, into the discard pile."""

    template: PlayerCardName

    def resolve(self, state: State, cause: Cause) -> None:
        if self.template not in state.world.ruleset.withheld:
            _gain(state, self.template, cause)

    def describe(self, played: bool) -> Text:
        return ["gain ", text.card(self.template)]


class OfferBoon(Effect, frozen=True):
    """Offers `offeredCount` distinct random cards of the pool `setId`, under the title `setName`.

    Up to `chooseCount` are gained, one at a time. The offer can be declined.
    """

    set_id: PoolName
    set_name: Name
    offered_count: Copies
    choose_count: Copies

    def resolve(self, state: State, cause: Cause) -> None:
        ruleset = state.world.ruleset
        names = list(dict.fromkeys(ruleset.pools[self.set_id]))
        shown = max(1, self.offered_count + state.world.constants.extra_boons_offered)
        by_chance = shown < len(names)
        if by_chance:
            state.reward_rng = rng.shuffle(state.reward_rng, names)
        offered = [name for name in names[:shown] if name not in ruleset.withheld]
        _offer(state, self.set_name, offered, self.choose_count, cause, by_chance)

    def describe(self, played: bool) -> Text:
        return [f"take {text.count(self.choose_count, 'card')} from ", text.Term("pool", self.set_name, self.set_id)]


class TakeBoon(Option, frozen=True):
    template: str
    title: str
    offered: tuple[str, ...]
    picks: int

    def resolve(self, state: State, cause: Cause) -> None:
        _gain(state, self.template, cause)
        _offer(state, self.title, [name for name in self.offered if name != self.template], self.picks - 1, cause)

    def describe(self, played: bool) -> Text:
        return [text.card(self.template)]

    def shown_card(self) -> str:
        return self.template
