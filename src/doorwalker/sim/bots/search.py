"""Searching one turn on the engine, with a guess at the hidden cards."""

from collections import defaultdict
from collections.abc import Hashable
from operator import attrgetter
from typing import NamedTuple

from doorwalker.rules.actions import END_TURN, Action, Activate, Play, legal_actions
from doorwalker.rules.state import State
from doorwalker.sim.bots.judge import CHOICE_DEPTH, LOST, WON, Judge, answers_worth_trying
from doorwalker.sim.bots.positions import like_moves, position, try_move

Plan = tuple[Action, ...]
SET_UPS = 3  # the fewest lines continued before any hazard has left: gaining Energy, drawing, marking
PUSH_STEPS = 24  # plays tried, beyond the first, for one hazard from one position
POLISH_STEPS = 12
LINES_PER_WIDTH = 150
SEEN_LATE = 0.005  # for each action before a surprise: other things equal, look first and commit afterwards
SAME_HAZARDS = 0.3  # held against a line when one that leaves the same hazards has been continued
BY_OWN_HAND = 10  # a doomed player ends the turn, so that what doomed it gets the blame


class Line:
    """Some actions, and the worth of ending the turn after them."""

    __slots__ = ("actions", "dents", "odds", "promise", "state", "surprise")

    def __init__(self, actions: Plan, state: State, surprise: int) -> None:
        self.actions, self.state = actions, state
        self.surprise = surprise  # how many actions until something hidden shows; 0 if nothing does
        self.odds = self.promise = 0.0
        self.dents: list[tuple[Action, State]] | None = None  # plays that only add Progress; None until continued

    @property
    def plan(self) -> Plan:
        """The part that can be played without thinking again."""
        if self.surprise:
            return self.actions[: self.surprise]
        return (*self.actions, END_TURN) if self.state.status == "playing" and not self.state.choice else self.actions


class _Hit(NamedTuple):
    """A play that was seen to give a hazard Progress without clearing it. `after` is None for a second like card."""

    dealt: int
    kind: Hashable
    action: Play
    after: State | None


class Search:
    """A beam search, in tiers by how many hazards have left, with `width` lines continued in each.

    In one common beam, a discard always looks better than a draw or a discount, and crowds it out.
    """

    def __init__(self, judge: Judge, root: State, width: int) -> None:
        self.lines: list[Line] = []
        self.best = Line((), root, 0)
        self.best.odds = float("-inf")
        self._judge, self._turn, self._most_lines = judge, root.turn, LINES_PER_WIDTH * (width + 1)
        self._seen: set[Hashable] = set()
        self._held = {hazard.id for hazard in root.hazards}
        self._tiers: list[list[Line]] = [[] for _ in range(len(self._held) + 1)]
        self._steps_left = 0
        self._add((), root, 0)
        for gone, tier in enumerate(self._tiers):
            quota = max(SET_UPS, width) if not gone else width if gone < len(self._held) else max(1, width - 1)
            for _ in range(quota):
                if not tier or len(self.lines) > self._most_lines or (self.best.odds >= WON and not self.best.surprise):
                    break
                line = max(tier, key=attrgetter("promise"))
                tier.remove(line)
                for other in tier if gone else ():
                    if other.state.hazards == line.state.hazards:
                        other.promise -= SAME_HAZARDS
                if line.dents is None:
                    self._continue(line)
        self._polish()

    def _polish(self) -> None:
        """Add to the best line for as long as any move improves it."""
        for _ in range(POLISH_STEPS):
            line = self.best
            if not self._goes_on(line.state) or len(self.lines) > 2 * self._most_lines:
                return
            if line.dents is None:
                self._continue(line)
            if self.best is line:
                for action, after in line.dents or ():
                    self._add((*line.actions, action), after, line.surprise)
            if self.best is line:
                return

    def _goes_on(self, state: State) -> bool:
        return state.status == "playing" and not state.choice and state.turn == self._turn

    def _add(self, actions: Plan, state: State, surprise: int, depth: int = 0) -> None:
        """Judge a new position and queue it in its tier. A pending choice gives a line for each answer."""
        if state.choice and state.status == "playing" and depth < CHOICE_DEPTH:
            # After a surprise the options are only a guess, and a rough idea of their worth will do.
            for answer in answers_worth_trying(state, 2) if surprise or depth > 1 else answers_worth_trying(state):
                if tried := try_move(state, answer):
                    self._add((*actions, answer), tried[0], surprise or tried[2] * (len(actions) + 1), depth + 1)
            return
        key = position(state)
        if key in self._seen:
            return
        self._seen.add(key)
        line = Line(actions, state, surprise)
        self.lines.append(line)
        if not self._goes_on(state):
            line.odds = self._judge(state) - BY_OWN_HAND * (state.status == "lost")
        else:
            line.odds = odds = self._judge.after_ending_turn(state) - SEEN_LATE * surprise - 1e-4 * len(actions)
            if state.cards or state.hazards:
                # `promise` only orders the search. At first, what matters most is the means that are left.
                gone = len(self._held.difference([hazard.id for hazard in state.hazards]))
                means = len(state.cards) + 0.4 * (sum(state.progress.values()) + state.energy)
                line.promise = (odds if odds > LOST / 2 else odds - LOST - 3) + means * (0.05 if gone else 0.6)
                self._tiers[gone].append(line)
        if line.odds > self.best.odds:
            self.best = line

    def _continue(self, line: Line) -> None:
        """Try every legal action, like cards once, and then runs of plays against each hazard."""
        state, dealt_by = line.state, dict[Hashable, int]()
        hits: dict[int | None, list[_Hit]] = defaultdict(list)
        line.dents = []
        for kind, action in like_moves(state):
            if kind in dealt_by:
                if dealt_by[kind] and type(action) is Play:
                    hits[action.target].append(_Hit(dealt_by[kind], kind, action, None))
                continue
            dealt_by[kind] = dealt = 0
            if len(dealt_by) > self._most_lines or not (tried := try_move(state, action)):
                continue
            after, events, met_hidden = tried
            if type(action) is Play and action.target in after.progress:
                dealt = after.progress[action.target] - state.progress.get(action.target, 0)
                if dealt > 0 and not met_hidden and self._goes_on(after):
                    dealt_by[kind] = dealt
                    hits[action.target].append(_Hit(dealt, kind, action, after))
            if dealt > 0 and events == 2 and not met_hidden:  # a card was played, Progress was dealt, and that is all
                line.dents.append((action, after))
            else:
                first_new = len(self.lines)
                self._add((*line.actions, action), after, line.surprise or met_hidden * (len(line.actions) + 1))
                if type(action) is Activate and len(after.hazards) > len(state.hazards):
                    self._continue_out_of_turn(self.lines[first_new : first_new + 1])
        for against in hits.values():
            # Strongest first. That gives one order to each set of cards, and puts last a card that grows in the turn.
            against.sort(key=attrgetter("dealt"), reverse=True)
            self._steps_left = PUSH_STEPS
            for at, (_, _, first, dented) in enumerate(against[:-1], 1):
                is_too_little = dented and not self._push((*line.actions, first), dented, against[at:], line.surprise)
                if dented and is_too_little and dented.energy >= state.energy and first.branch is None:
                    break  # it was free, so leaving it out cannot help

    def _continue_out_of_turn(self, lines: list[Line]) -> None:
        """An ability that brings a hazard looks bad until that is cleared, so no tier would get round to it."""
        for line in lines:
            if self._goes_on(line.state) and len(self.lines) <= self._most_lines:
                self._continue(line)

    def _push(self, actions: Plan, state: State, hits: list[_Hit], surprise: int) -> bool:
        """Go on playing at one hazard until it leaves or something surprising happens. True if either did."""
        legal, kinds, found = legal_actions(state), set(), False
        for at, (_, kind, action, _) in enumerate(hits, 1):
            if kind in kinds or action not in legal or self._steps_left <= 0:
                continue
            kinds.add(kind)
            self._steps_left -= 1
            if not (tried := try_move(state, action)):
                continue
            after, _, met_hidden = tried
            if met_hidden or action.target not in after.progress or not self._goes_on(after):
                self._add((*actions, action), after, surprise or met_hidden * (len(actions) + 1))
                found = True
            elif at < len(hits) and self._push((*actions, action), after, hits[at:], surprise):
                found = True
            elif after.energy >= state.energy and action.branch is None:
                break
        return found
