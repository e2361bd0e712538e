"""Effects that deal Progress."""

from doorwalker.rules import text
from doorwalker.rules.clearing import give_progress
from doorwalker.rules.costs import amount_of, effective_cost
from doorwalker.rules.fields import MAX_AMOUNT, Data, KeywordName, Whole
from doorwalker.rules.keywords import value_on
from doorwalker.rules.language.amounts import Amount, phrase
from doorwalker.rules.language.selectors import Selector, spelled_out
from doorwalker.rules.selecting import Selecting
from doorwalker.rules.state import Cause, State
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text


class Bonus(Data, frozen=True):
    """More Progress against a hazard that bears the keyword `tag`."""

    tag: KeywordName
    amount: Whole


class Progress(Selecting, frozen=True):
    base: Amount
    bonus: Bonus | None = None

    def prompt(self, state: State, cause: Cause) -> str:
        return f"a hazard to deal {amount_of(state, cause, self.base)} Progress to"

    def can_act_on(self, state: State, card: Card) -> bool:
        return card in state.hazards

    def act_on(self, state: State, cause: Cause, cards: list[Card], by_chance: bool) -> None:
        base = amount_of(state, cause, self.base)
        for hazard in cards:
            self.deal(state, cause, hazard, self.against(state, hazard, base))

    def against(self, state: State, hazard: Card, base: int) -> int:
        bonus = self.bonus
        return base + bonus.amount if bonus and value_on(state, hazard, bonus.tag) else base

    def deal(self, state: State, cause: Cause, hazard: Card, amount: int) -> None:
        give_progress(state, hazard, amount, cause)

    def describe(self, played: bool) -> Text:
        cards = spelled_out(self.selector())
        aim: Text = [] if cards.pick == "target" and played else [" to ", *cards.describe()]
        bonus: Text = [f", +{self.bonus.amount} against ", text.keyword(self.bonus.tag)] if self.bonus else []
        return ["deal ", *phrase(self.base, text.progress, aim), *bonus]


class DealProgress(Progress, frozen=True):
    """`base` Progress, plus any `bonus`, `to` the target or other hazards in hand.

    With `spill`, what a hazard does not need goes on to the dearest one left, and so on. A face-down hazard
    takes all that reaches it.
    """

    to: Selector = "target"
    spill: bool = False

    def selector(self) -> Selector:
        return self.to

    def resolve(self, state: State, cause: Cause) -> None:
        if self.to != "target":
            self.select_and_act(state, cause)
            return
        for hazard in state.hazards:
            if hazard.id == cause.target:
                base = self.base if type(self.base) is int else amount_of(state, cause, self.base)
                amount = self.against(state, hazard, base) if self.bonus else base
                if self.spill:
                    self.deal(state, cause, hazard, amount)
                else:
                    give_progress(state, hazard, amount, cause)
                return

    def deal(self, state: State, cause: Cause, hazard: Card, amount: int) -> None:
        if self.spill and len(state.hazards) > 1 and not hazard.template.is_back:
            needed = max(1, effective_cost(state, hazard).total - state.progress.get(hazard.id, 0))
            if amount > needed:
                state.stack.append((DealProgress(min(amount - needed, MAX_AMOUNT), to="dearest", spill=True), cause))
                amount = needed
        give_progress(state, hazard, amount, cause)

    def clauses(self, played: bool) -> list[Text]:
        spills: Text = [text.Term("spill", "spills")]
        return [super().describe(played), spills] if self.spill else [super().describe(played)]

    def describe(self, played: bool) -> Text:
        return text.joined(self.clauses(played), ", which ")


class DealProgressAll(Progress, frozen=True):
    """`base` Progress, plus any `bonus`, to each hazard in hand, in the order drawn."""

    def selector(self) -> Selector:
        return "hazards"

    def resolve(self, state: State, cause: Cause) -> None:
        self.act_on(state, cause, state.hazards, False)
