"""What an action will do, as far as a player can know, and the worst that the rest can hold.

The real engine runs on a `Probe`. All is certain up to its first use of chance or of something hidden, and from there
every way that things can turn out is followed.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from doorwalker.rules.actions import END_TURN, Action, Choose, legal_actions
from doorwalker.rules.cards import HazardCard, PlayerCard
from doorwalker.rules.engine import ContentFault, step
from doorwalker.rules.events import UNKNOWN_ID, Event
from doorwalker.rules.probe import Probe, Unseen
from doorwalker.rules.sequence import NOTHING
from doorwalker.rules.state import State
from doorwalker.rules.template import Card, Template
from doorwalker.view.harm import can_hurt_unasked
from doorwalker.view.telling import clause_of

T = TypeVar("T")
UNKNOWN_HAZARD = Card(UNKNOWN_ID, Template("an unknown hazard", HazardCard(0)))
UNKNOWN_CARD = Card(UNKNOWN_ID, Template("an unknown card", PlayerCard(NOTHING)))
STEPS_TO_SET_UP = 10
MAX_ANSWERS = 8  # in a row; a later preview looks further
MAX_OPTIONS_COMPARED = 16
MAX_QUESTIONS = 200
OVERDRAFT = 8000  # steps beyond a budget, for the questions that could still cost HP
NEVER = -1


class Budget:
    """Work, counted in the engine's steps so that the same position always gives the same table."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class _Stop(Exception):
    pass


class _Dealt(NamedTuple):
    """As a new turn's hand was dealt: how many of the probe's questions had been asked, and the HP."""

    questions: int
    hp: int


class Trial:
    """One way that an action turns out, with any choices answered.

    `certain` counts the events before the first use of the unknown, and `pauses` those before each choice. With
    `stop_at`, it stops before that step or at the first choice.
    """

    def __init__(self, state: State, action: Action, script: Sequence[int] = (), stop_at: int | None = None) -> None:
        self.probe = probe = Probe(state, script)
        self.state, self._stop_at = probe.state, stop_at
        self.events: list[Event] = []
        self.steps = self.certain_steps = 0
        self.certain: int | None = None
        self._certain_events: list[Event] = []
        self.step_ends: list[int] = []
        self.pauses: list[int] = []
        self.pauses_while_certain = 0
        self.hps: list[int] = []
        self.choices: set[int] = set()  # which of the probe's questions were the player's
        self.offers: set[int] = set()  # which of those can be declined, and offer what cannot be known yet
        self.next_hand: _Dealt | None = None
        self._turn = state.turn
        self.fault: ContentFault | None = None
        probe.on_first_touch = self._note_touch
        try:
            with suppress(_Stop):
                self._take(action)
                while self.state.choice and len(self.pauses) < MAX_ANSWERS and stop_at is None:
                    self._answer()
        except ContentFault as fault:
            self.fault = fault

    def _take(self, action: Action) -> None:
        self.events += step(self.state, action, self._watch)
        # A rule may reword an earlier event with what it has learned since, as when a hazard arrives face down.
        self.events[: len(self._certain_events)] = self._certain_events
        self._notice_unseen_hazards()
        self.hps.append(self.state.hp)

    def _answer(self) -> None:
        answers = legal_actions(self.state)[::-1]  # declining first, as it is the safest and the quickest
        self.pauses.append(len(self.events))
        self.choices.add(len(self.probe.widths))
        if self.certain is not None and Choose(None) in answers:
            self.offers.add(len(self.probe.widths))
        self._take(answers[self.probe.decide(len(answers))])

    def _watch(self, state: State) -> None:
        self._notice_unseen_hazards()
        if not self.next_hand and state.turn > self._turn and not state.between_turns:
            self.next_hand = _Dealt(len(self.probe.widths), state.hp)
        if self.steps == self._stop_at:
            raise _Stop
        self.steps += 1
        self.step_ends.append(len(self.events) + len(state.events))

    def _notice_unseen_hazards(self) -> None:
        """Whatever it does later, the table cannot be drawn with one in hand."""
        if self.certain is None and any(isinstance(card, Unseen) for card in self.state.hazards):
            self.probe.touch()

    def _note_touch(self) -> None:
        self._certain_events = self.events + self.state.events
        self.certain, self.certain_steps = len(self._certain_events), self.steps
        self.pauses_while_certain = len(self.pauses)

    @property
    def is_certain_until_a_choice(self) -> bool:
        return self.certain is None or self.pauses_while_certain > 0

    def veiled_events(self, start: int, stop: int) -> list[Event]:
        return [_with_unknown_cards(event) for event in self.events[start:stop]]


def _with_unknown_cards(event: Event) -> Event:
    fields = asdict(event).items()
    unknown = {
        name: UNKNOWN_HAZARD if card.template.is_hazard else UNKNOWN_CARD
        for name, card in fields
        if isinstance(card, Unseen) or (isinstance(card, Card) and not isinstance(card.template, Template))
    }
    return replace(event, **unknown) if unknown else event


class Spread(Struct):
    """Every way that an action can turn out, if `complete`. The run `may_end` if one is lost whatever is chosen.

    It `holds_the_worst` if no way that was left out can cost more HP, or the run.
    """

    trials: list[Trial] = []
    complete: bool = True
    holds_the_worst: bool = True
    all_answers: bool = True
    may_end: bool = False
    must_end: bool = False


def _explore(state: State, action: Action, first: Trial, budget: Budget) -> Spread:
    spread = Spread()
    can_skip = (action == END_TURN or state.between_turns) and not can_hurt_unasked(state.world)

    def visit(trial: Trial, path: tuple[int, ...]) -> tuple[bool, bool]:
        """Whether the run may, and must, be lost from here."""
        asked, probe = len(path), trial.probe
        if asked == len(probe.widths) or asked == MAX_QUESTIONS:
            if not probe.exact or asked == MAX_QUESTIONS:
                spread.complete = spread.holds_the_worst = False
            spread.trials += [] if trial.fault else [trial]
            return (is_lost := trial.state.status == "lost"), is_lost
        is_choice, ways = asked in trial.choices, probe.widths[asked]
        # An offer that is still hidden gets previews of its own once it is shown, and can be declined then.
        is_hidden_offer = asked in trial.offers and trial.state.status == "playing"
        is_compared = asked == 0 and ways <= MAX_OPTIONS_COMPARED and not is_hidden_offer
        results = [visit(trial, (*path, 0))]
        for way in range(1, ways):
            if is_choice and not is_compared and not all(may for may, _ in results):
                spread.all_answers = False
                break
            if budget.steps <= 0:
                spread.complete = False
                if can_skip and trial.next_hand and asked >= trial.next_hand.questions:
                    trial.hps.append(trial.next_hand.hp)  # the ways that are skipped may not heal as this one did
                    break
                if budget.steps <= -OVERDRAFT * can_skip:
                    spread.holds_the_worst = False
                    break
            other = Trial(state, action, (*path, way))
            budget.steps -= STEPS_TO_SET_UP + other.steps
            results.append(visit(other, (*path, way)))
        return (all if is_choice else any)(may for may, _ in results), all(must for _, must in results)

    spread.may_end, spread.must_end = visit(first, ())
    return spread


class Foresight:
    """`events` will happen, but one with `veiled()` wording must be told in those words only. Raises `ContentFault`.

    If `unknown`, more may follow them. `state` is the last moment that is certain; read its cards through `read`.
    """

    def __init__(self, state: State, action: Action, budget: Budget) -> None:
        first = Trial(state, action)
        budget.steps -= STEPS_TO_SET_UP + first.steps
        if first.fault and first.certain is None and not first.pauses:
            raise first.fault
        self.spread = _explore(state, action, first, budget)
        self.unknown = not first.is_certain_until_a_choice
        if self.unknown:
            self.events = first.veiled_events(0, first.certain or 0) + self._agreed_surprise(first)
            self._known = Trial(state, action, stop_at=first.certain_steps - 1) if first.certain_steps else None
        else:
            self.events = first.veiled_events(0, first.pauses[0] if first.pauses else len(first.events))
            self._known = Trial(state, action, stop_at=NEVER) if first.pauses else first
        self.state = self._known.state if self._known else state

    def _agreed_surprise(self, first: Trial) -> list[Event]:
        """The rest of the step that met the unknown, as far as it is veiled and told alike however it turns out."""
        start = first.certain or 0
        end = next((seen for seen in first.step_ends[first.certain_steps :]), len(first.events))
        agreed = first.veiled_events(start, end) if self.spread.complete else []
        agreed = agreed[: next((at for at, event in enumerate(agreed) if not is_veiled(event)), len(agreed))]
        for trial in self.spread.trials[1:] if agreed else ():
            theirs = trial.veiled_events(start, start + len(agreed))
            same = [is_veiled(b) and clause_of(a) == clause_of(b) for a, b in zip(agreed, theirs, strict=False)]
            agreed = agreed[: [*same, False].index(False)]
        return agreed

    def read(self, reading: Callable[[State], T]) -> T | None:
        """Something about `state`, or None if it depends on an unseen card, which makes the whole `unknown`."""
        if not self._known:
            return reading(self.state)
        probe = self._known.probe
        candidates, touches = [card.candidates for card in probe.unseen], probe.touches
        value = reading(self.state)
        if probe.touches == touches:
            return value
        for card, before in zip(probe.unseen, candidates, strict=True):
            card.candidates = before
        self.unknown = True
        return None

    def after_each_answer(self) -> list[list[Event]]:
        """What is certain to follow each answer to the choice that the action leads to, if it certainly does."""
        spread, answers = self.spread, {}
        if self.unknown or not self.state.choice:
            return []
        for trial in spread.trials:
            stop = min([len(trial.events), *trial.pauses[1:2], *([] if trial.certain is None else [trial.certain])])
            answers[trial.probe.script[0] if trial.probe.script else 0] = trial.veiled_events(trial.pauses[0], stop)
        return list(answers.values()) if len(answers) == len(legal_actions(self.state)) else []

    def after_hidden_offers(self) -> list[list[Event]]:
        """In each way that the action can turn out, what follows the hidden offers that it leads to, if declined."""
        followings = []
        for trial in self.spread.trials if self.spread.complete else ():
            pauses = zip(trial.pauses, sorted(trial.choices), strict=False)
            stop = next((seen for seen, question in pauses if question not in trial.offers), len(trial.events))
            followings.append(trial.veiled_events(trial.pauses[0], stop) if trial.pauses else [])
        return followings


def is_veiled(event: Event) -> bool:
    return event.veiled() is not None or getattr(event, "card", None) in (UNKNOWN_HAZARD, UNKNOWN_CARD)


def reveals(state: State, action: Action) -> bool:
    """Whether taking the action shows the player anything that was hidden or left to chance."""
    trial = Trial(state, action, stop_at=NEVER)
    after = trial.state
    on_top = (after.player_draw[::-1][: after.player_known], after.world_draw[::-1][: after.world_known])
    shown = (*after.cards, *on_top[0], *on_top[1], *(getattr(event, "card", None) for event in trial.events))
    return trial.certain is not None or any(isinstance(card, Unseen) for card in shown)
