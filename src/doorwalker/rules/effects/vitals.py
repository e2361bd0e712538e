"""Effects on HP and Energy, and the one that wins."""

from typing import ClassVar, Literal

from doorwalker.rules import text
from doorwalker.rules.costs import amount_of
from doorwalker.rules.events import Event
from doorwalker.rules.fields import Data, KeywordName, Name, Whole
from doorwalker.rules.keywords import bearers
from doorwalker.rules.language.amounts import Amount, phrase
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text
from doorwalker.rules.vitals import end_run, gain_energy, heal, hurt


class Damage(Effect, frozen=True):
    """The player loses `amount` HP. At 0 the run is lost at once."""

    amount: Amount
    hurts: ClassVar[bool] = True

    def resolve(self, state: State, cause: Cause) -> None:
        hurt(state, amount_of(state, cause, self.amount), cause.card)

    def describe(self, played: bool) -> Text:
        return ["take ", *phrase(self.amount, text.damage)]


class Counter(Data, frozen=True):
    """The number of cards in hand that bear a keyword."""

    kind: Literal["KeywordInHand"]
    keyword: KeywordName


class DamageScaled(Effect, frozen=True):
    """`base` damage, plus `amount` for each card in hand that bears the keyword in `per`."""

    base: Whole
    per: Counter
    amount: Whole
    hurts: ClassVar[bool] = True

    def resolve(self, state: State, cause: Cause) -> None:
        hurt(state, self.base + self.amount * len(bearers(state, self.per.keyword)), cause.card)

    def describe(self, played: bool) -> Text:
        each: Text = [" for each card with ", text.keyword(self.per.keyword)]
        if not self.base:
            return ["take ", text.damage(self.amount), *each]
        return ["take ", text.damage(self.base), f", +{self.amount}", *each]


class Heal(Effect, frozen=True):
    """The player regains `amount` HP, up to the maximum."""

    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        if amount := amount_of(state, cause, self.amount):
            heal(state, amount, cause.card)

    def describe(self, played: bool) -> Text:
        return ["heal ", *phrase(self.amount, text.hp)]


class GainEnergy(Effect, frozen=True):
    """The player gains `amount` Energy, up to what can be banked."""

    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        if amount := amount_of(state, cause, self.amount):
            gain_energy(state, amount, cause.card)

    def describe(self, played: bool) -> Text:
        return ["gain ", *phrase(self.amount, text.energy)]


class EnergyLost(Event, frozen=True):
    amount: int

    def tell(self) -> Text:
        return ["you lose ", text.energy(self.amount)] if self.amount else ["you have no Energy to lose"]


class LoseEnergy(Effect, frozen=True):
    """The player loses `amount` Energy, or all that there is."""

    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        lost = min(state.energy, amount_of(state, cause, self.amount))
        state.energy -= lost
        state.events.append(EnergyLost(cause.card, lost))

    def describe(self, played: bool) -> Text:
        return ["lose ", *phrase(self.amount, text.energy)]


class SurviveWorld(Effect, frozen=True):
    """The run is won at once. `ending` names a second way to win, whose words are in meta.json's `endings`."""

    ending: Name | None = None

    def resolve(self, state: State, cause: Cause) -> None:
        end_run(state, "won", "door", cause.card, self.ending)

    def describe(self, played: bool) -> Text:
        return ["you win, by another way than the Door" if self.ending else "you leave this world alive, and win"]
