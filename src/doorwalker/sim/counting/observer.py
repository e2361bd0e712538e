"""Measuring one leg by playing its actions again, so that measuring never slows or sways a bot."""

from collections import Counter

from doorwalker.rules.abilities import abilities
from doorwalker.rules.actions import Action, Activate, Choose, EndTurn, Play, refusal
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.flow import GateFired, GateGuarded
from doorwalker.rules.effects.forks import TakeWay
from doorwalker.rules.effects.keywords import KeywordRemoved
from doorwalker.rules.effects.rewards import CardGained, TakeBoon
from doorwalker.rules.engine import ContentFault, open_run, step
from doorwalker.rules.events import (
    ActBegan,
    CardDrawn,
    CardEvent,
    CardPlayed,
    Damaged,
    Event,
    HazardCleared,
    HazardDiscarded,
    HookFired,
    ProgressDealt,
    TurnEnded,
)
from doorwalker.rules.face_down import TurnedUp
from doorwalker.rules.keywords import bearers
from doorwalker.rules.state import Choice, State, find
from doorwalker.rules.step import Effect, Option, Place
from doorwalker.rules.template import Card
from doorwalker.rules.text import plain
from doorwalker.sim.counting.tally import WorldTally
from doorwalker.sim.playing.invariants import BrokenInvariant, Census
from doorwalker.sim.playing.inventory import Inventory
from doorwalker.sim.playing.play import Leg

COUNTED: dict[type[Event], str] = {
    CardDrawn: "drawn",
    CardPlayed: "played",
    CardGained: "gained",
    HazardCleared: "cleared",
    HazardDiscarded: "discarded",
}


def wording(options: tuple[Option, ...], played: bool) -> tuple[str, ...]:
    return tuple(plain(option.describe(played)) for option in options)


class Observer:
    """Adds one leg to `tally`. A board is looked at between actions, as a player sees it."""

    def __init__(self, tally: WorldTally, inventory: Inventory, number: int) -> None:
        self.tally, self._number = tally, number
        self._act, self._closer_came = -1, 0
        self._hazards_met: set[str] = set()
        self._carried: set[int] = set()
        self.plays: Counter[str] = Counter()
        self.valves = inventory.valves
        self.clustered = False
        self.turn = 0
        self._pressure: dict[tuple[int, str], int] = {}
        self._act_one_peaks: dict[str, int] = {}
        self._hooks: dict[int, Place] = {}
        self._held: set[int] = set()
        self._valve_chances: set[tuple[int, int, bool]] = set()
        self._same_offer = False
        self._under: dict[int, Card] = {}

    def replay(self, leg: Leg, census: Census | None) -> None:
        """Raises `BrokenInvariant`."""
        ruleset = leg.world.ruleset  # its deck's cards have the first ids
        self._carried = {at for at in range(len(ruleset.deck)) if leg.world.deck[at].base not in ruleset.starters}
        try:
            state, events = open_run(leg.world, leg.seed)
        except ContentFault:
            self._finish(leg, None)
            return
        self._see(state, events, census)
        for action in leg.actions:
            if census and (reason := refusal(state, action)):
                raise BrokenInvariant(f"the bot chose {action}, which is illegal: {reason}")
            self._see(state, self._take(state, action), census)
        self._finish(leg, state)

    def _take(self, state: State, action: Action) -> list[Event]:
        if isinstance(action, Play) and (card := find(state.cards, action.card)):
            if action.branch is not None:
                options = wording(tuple(way.effect for way in card.template.variants), True)
                self.tally.branches[card.name, "effect", options][action.branch] += 1
            if card.name in self.valves:
                return self._play_valve(state, action, card)
        elif isinstance(action, Choose) and state.choice:
            self._choose(state.choice, action.option)
        elif isinstance(action, Activate):
            self._count_ability(state, action.ability)
        elif isinstance(action, EndTurn):
            if not state.abilities_this_turn and any(not each.hindrance(state) for each in abilities(state)):
                self._count_ability(state, None)
            for hazard in map(self._face_up, state.hazards):
                self.tally.cards[hazard.name]["turnsHeld"] += 1
                if hazard.id not in self._held:
                    self._count_card(hazard, "held")
                self._held.add(hazard.id)
        return step(state, action)

    def _count_ability(self, state: State, used: int | None) -> None:
        """Abilities are reported as the branches of one choice, whose last branch is to end a turn without any."""
        names = [ability.name for ability in abilities(state)]
        self.tally.branches["Abilities", "trigger", (*names, "none")][len(names) if used is None else used] += 1

    def _choose(self, choice: Choice, option: int | None) -> None:
        card = choice.cause.card
        if boons := [boon for boon in choice.options if isinstance(boon, TakeBoon)]:
            # An offer of several picks asks again with the cards that are left. It counts as one offer.
            for boon in () if self._same_offer else boons:
                self.tally.cards[boon.template].update(offered=1, contested=int(len(boons) > boon.picks))
            if taken := boons[option] if option is not None and option < len(boons) else None:
                self.tally.cards[taken.template].update(taken=1, preferred=int(len(boons) > taken.picks))
            self._same_offer = taken is not None and taken.picks > 1 and len(boons) > 1
        elif card and isinstance(choice.options[0], TakeWay):
            ways = tuple(way.name for way in choice.options if isinstance(way, TakeWay))
            self.tally.branches[card.name, "trigger", ways][option] += 1
        elif card and isinstance(choice.options[0], Effect):
            self.tally.branches[card.name, self._place(card), wording(choice.options, choice.cause.played)][option] += 1

    def _play_valve(self, state: State, action: Play, card: Card) -> list[Event]:
        counts = self.tally.valves[card.name, self._marked(state, card)]
        costs = {hazard: effective_cost(state, hazard).total for hazard in state.hazards}
        events = step(state, action)
        after = {hazard: effective_cost(state, hazard).total for hazard in state.hazards}
        counts["plays"] += 1
        for event in events:
            if isinstance(event, HazardCleared):
                counts["cleared"] += 1
                after[event.card] = event.cost
            elif isinstance(event, ProgressDealt) and event.source == card:
                counts["progress"] += event.amount
            elif isinstance(event, KeywordRemoved) and event.source == card:
                counts["stripped"] += 1
        counts["relief"] += sum(max(0, cost - after.get(hazard, cost)) for hazard, cost in costs.items())
        return events

    def _marked(self, state: State, valve: Card) -> bool:
        return any(bearers(state, keyword) for keyword in self.valves[valve.name])

    def _face_up(self, card: Card) -> Card:
        return self._under.get(card.id, card) if card.template.is_back else card

    def _place(self, card: Card) -> Place:
        return self._hooks.get(card.id, "trigger" if card.id < 0 else "effect")

    def _see(self, state: State, events: list[Event], census: Census | None) -> None:
        if census:
            census.check(state, events)
        if state.world.hiding:
            turned = (event.card for event in events if isinstance(event, TurnedUp))
            self._under |= state.face_down | {card.id: card for card in turned}
        self._count(events)
        if state.turn != self.turn:
            self.turn = state.turn
            self.tally.turns[state.turn].update(runs=1, hp=state.hp, hazards=len(state.hazards))
        if not self._closer_came and any(card.template.is_closer for card in state.hazards):
            self._closer_came = state.turn
        if state.applied:
            self._feel_pressure(state)
        for card in state.cards if state.status == "playing" else ():
            if card.name in self.valves:
                marked = self._marked(state, card)
                if (state.turn, card.id, marked) not in self._valve_chances:
                    self._valve_chances.add((state.turn, card.id, marked))
                    self.tally.valves[card.name, marked]["chances"] += 1

    def _count(self, events: list[Event]) -> None:
        cards = self.tally.cards
        for event in events:
            if isinstance(event, ActBegan):
                self._act = event.act
                self.tally.acts[event.act]["runs"] += 1
            elif isinstance(event, TurnEnded | Damaged):
                self.tally.acts[self._act].update(
                    {"hpLost": event.amount} if isinstance(event, Damaged) else {"turns": 1}
                )
            if type(event) in COUNTED and isinstance(event, CardEvent):
                self._count_card(self._face_up(event.card), COUNTED[type(event)])
            elif event.source is None:
                continue
            elif isinstance(event, HookFired):
                self._hooks[event.source.id] = event.hook
            elif isinstance(event, Damaged):
                cards[self._face_up(event.source).name]["damage"] += event.amount
            elif isinstance(event, GateFired | GateGuarded):
                outcome = "fired" if isinstance(event, GateFired) else "guarded"
                source = self._face_up(event.source)
                self.tally.gates[source.name, self._place(source), event.keyword][outcome] += 1

    def _count_card(self, card: Card, what: str) -> None:
        template = card.template
        self.tally.cards[template.base].update([what, *([f"spawned {what}"] if card.created else [])])
        if what == "drawn" and template.is_ordinary:
            self._hazards_met.add(template.name)
        elif what == "played":
            self.plays.update(plays=1, carriedPlays=int(card.id in self._carried))

    def _feel_pressure(self, state: State) -> None:
        for keyword, cards in Counter(word for applied in state.applied.values() for word in applied).items():
            tax = state.world.taxes.get(keyword)
            self.clustered |= cards > 1 and not (tax and tax.cost_per < 0)
            self._pressure[state.turn, keyword] = max(cards, self._pressure.get((state.turn, keyword), 0))
            if state.act == 0:
                self._act_one_peaks[keyword] = max(cards, self._act_one_peaks.get(keyword, 0))

    def _finish(self, leg: Leg, state: State | None) -> None:
        tally = self.tally
        tally.totals.update(self.plays, runs=1, wins=int(leg.won))
        tally.endings[leg.ending] += 1
        tally.end_turns[self.turn][leg.ending] += 1
        tally.end_acts[state.act if state else 0][leg.ending] += 1
        if leg.blamed and not leg.won:
            tally.cards[leg.blamed]["kills"] += 1
        if state and state.ending and leg.won:
            tally.finales[self.turn - (self._closer_came or self.turn) + 1] += 1
            tally.other_endings.update(filter(None, [state.ending.name]))
        tally.kinds_met[self._number, frozenset(state.gained if state else ()), frozenset(self._hazards_met)] += 1
        for (turn, keyword), cards in self._pressure.items():
            tally.pressure[turn][keyword] += cards
        for keyword, peak in self._act_one_peaks.items():
            tally.act_one_peaks[keyword][peak] += 1
