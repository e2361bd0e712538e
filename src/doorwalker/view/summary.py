"""The end screen's account of a world: what ended it, how close it was, and HP by turn."""

from msgspec.structs import replace

from doorwalker.rules import text
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.state import State
from doorwalker.rules.text import Text, count
from doorwalker.view.shape import Shown


class TurnPoint(Shown, frozen=True):
    """`hp` is the lowest of that turn."""

    turn: int
    hp: int
    act: int


class Summary(Shown, frozen=True):
    cause: Text
    margin: Text
    max_hp: int
    turns: list[TurnPoint]
    gained: tuple[str, ...]


def summary(states: list[State]) -> Summary:
    """`states` is every state of one world's run, in order."""
    last, final_act = states[-1], len(states[-1].world.acts) - 1
    turns = {state.turn: TurnPoint(state.turn, state.hp, min(state.act, final_act)) for state in states}
    for state in states:
        if state.hp < turns[state.turn].hp:
            turns[state.turn] = replace(turns[state.turn], hp=state.hp)
    top = max(last.world.constants.max_hp, *(state.hp for state in states))
    return Summary(_cause(last), _margin(states), top, list(turns.values()), last.gained)


def _cause(state: State) -> Text:
    if state.ending is None:
        return [f"You turned back on turn {state.turn}."]
    source = text.card(state.ending.source.name) if state.ending.source else "The world"
    full = len(state.hazards) >= state.world.constants.hand_size
    causes: dict[str, Text] = {
        "door": ["You reached the way out"],
        "damage": [source, " took your last HP"],
        "discard": ["Discarding ", source, " cost your last HP"],
        "collapse": ["The world collapsed around you"],
        "overwhelmed": ["Hazards filled every slot" if full else "You had no card left to draw"],
    }
    return [*causes[state.ending.reason], f" on turn {state.turn}."]


def _margin(states: list[State]) -> Text:
    last, ruleset = states[-1], states[-1].world.ruleset
    if last.status == "won":
        lowest = min(state.hp for state in states)
        return ["You had ", text.hp(last.hp), " left" + f", and were once down to {lowest}" * (lowest < last.hp), "."]
    gaps = [
        effective_cost(state, card).total - state.progress.get(card.id, 0)
        for state in states
        for card in state.hazards
        if card.name == ruleset.door
    ]
    if gaps:
        return ["At your closest, the ", text.card(ruleset.door), " was ", text.progress(min(gaps)), " away."]
    if any(card.name == ruleset.closer for state in states for card in state.hazards):
        return ["You had caught up with ", text.card(ruleset.closer), "; only the Door was left."]
    ahead = [*(card.template for card in last.world_draw), *(t for act in last.world.acts[last.act + 1 :] for t in act)]
    between = sum(template is not last.world.closer for template in ahead)
    return [f"{count(between, 'hazard')} still lay between you and ", text.card(ruleset.closer), "."]
