"""Effects that deal Progress."""

from doorwalker.rules import text
from doorwalker.rules.clearing import give_progress
from doorwalker.rules.fields import Amount, Data, KeywordName
from doorwalker.rules.keywords import value_on
from doorwalker.rules.state import Cause, State
from doorwalker.rules.step import Effect, Place
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text


class Bonus(Data, frozen=True):
    """More Progress against a hazard that bears the keyword `tag`."""

    tag: KeywordName
    amount: Amount


class Progress(Effect, frozen=True):
    gives_progress = True
    base: Amount
    bonus: Bonus | None = None

    def against(self, state: State, hazard: Card) -> int:
        bonus = self.bonus
        return self.base + bonus.amount if bonus and value_on(state, hazard, bonus.tag) else self.base

    def describe_bonus(self) -> Text:
        return [f", +{self.bonus.amount} against ", text.keyword(self.bonus.tag)] if self.bonus else []


class DealProgress(Progress, frozen=True):
    """`base` Progress to the target hazard, plus any `bonus`. Only a player card has a target."""

    needs_target = True

    def resolve(self, state: State, cause: Cause) -> None:
        for hazard in state.hazards:
            if hazard.id == cause.target:
                give_progress(state, hazard, self.against(state, hazard), cause)
                return

    def describe(self, played: bool) -> Text:
        return ["deal ", text.progress(self.base), *self.describe_bonus()]

    def misplaced(self, place: Place) -> str | None:
        return None if place == "effect" else "DealProgress needs a target, and only a player card has one"


class DealProgressAll(Progress, frozen=True):
    """`base` Progress, plus any `bonus`, to each hazard in hand, in the order drawn."""

    def resolve(self, state: State, cause: Cause) -> None:
        for hazard in state.hazards:
            give_progress(state, hazard, self.against(state, hazard), cause)

    def describe(self, played: bool) -> Text:
        return ["deal ", text.progress(self.base), " to every hazard", *self.describe_bonus()]
