"""Effects on HP and Energy, and the one that wins."""

from typing import Literal

from doorwalker.rules import text
from doorwalker.rules.fields import Amount, Data, KeywordName
from doorwalker.rules.keywords import bearers
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text
from doorwalker.rules.vitals import end_run, gain_energy, heal, hurt


class Damage(Effect, frozen=True):
    """The player loses `amount` HP. At 0 the run is lost at once."""

    unsettles = False
    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        hurt(state, self.amount, cause.card)

    def describe(self, played: bool) -> Text:
        return ["take ", text.damage(self.amount)]


class Counter(Data, frozen=True):
    """The number of cards in hand that bear a keyword."""

    kind: Literal["KeywordInHand"]
    keyword: KeywordName


class DamageScaled(Effect, frozen=True):
    """`base` damage, plus `amount` for each card in hand that bears the keyword in `per`."""

    unsettles = False
    base: Amount
    per: Counter
    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        hurt(state, self.base + self.amount * len(bearers(state, self.per.keyword)), cause.card)

    def describe(self, played: bool) -> Text:
        each: Text = [" for each card with ", text.keyword(self.per.keyword)]
        if not self.base:
            return ["take ", text.damage(self.amount), *each]
        return ["take ", text.damage(self.base), f", +{self.amount}", *each]


class Heal(Effect, frozen=True):
    """The player regains `amount` HP, up to the maximum."""

    unsettles = False
    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        heal(state, self.amount, cause.card)

    def describe(self, played: bool) -> Text:
        return ["heal ", text.hp(self.amount)]


class GainEnergy(Effect, frozen=True):
    """The player gains `amount` Energy, up to what can be banked."""

    unsettles = False
    amount: Amount

    def resolve(self, state: State, cause: Cause) -> None:
        gain_energy(state, self.amount, cause.card)

    def describe(self, played: bool) -> Text:
        return ["gain ", text.energy(self.amount)]


class SurviveWorld(Effect, frozen=True):
    """The run is won at once."""

    def resolve(self, state: State, cause: Cause) -> None:
        end_run(state, "won", "door", cause.card)

    def describe(self, played: bool) -> Text:
        return ["you leave this world alive, and win"]
