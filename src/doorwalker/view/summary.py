"""The end screen's account of a world: what ended it, how close it was, and HP by turn."""

from collections.abc import Iterator, Sequence

from doorwalker.rules import text
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.state import State
from doorwalker.rules.text import Text, count
from doorwalker.view.lasting import shadow_view
from doorwalker.view.log import Beat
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
    ending: str | None


def summary(states: list[State], beats: Sequence[list[Beat]] = ()) -> Summary:
    """`states` is every state of one world's run, in order, and `beats` the events that led to each."""
    last, final_act = states[-1], len(states[-1].world.acts) - 1
    acts = {state.turn: min(state.act, final_act) for state in states}
    lowest: dict[int, int] = {}
    for turn, hp in _hp_readings(states, beats):
        lowest[turn] = min(hp, lowest.get(turn, hp))
    # A choice made before the first deal is in no turn.
    turns = [TurnPoint(turn, lowest[turn], act) for turn, act in acts.items() if turn or len(acts) == 1]
    top = max(last.world.constants.max_hp, *(state.hp for state in states))
    return Summary(
        _cause(last),
        _margin(states, min(lowest.values())),
        top,
        turns,
        last.gained,
        last.ending.name if last.ending else None,
    )


def _hp_readings(states: list[State], beats: Sequence[list[Beat]]) -> Iterator[tuple[int, int]]:
    """Each `(turn, hp)` that held. Ending a turn hurts in that turn, though the next state is of the one after."""
    yield from ((state.turn, state.hp) for state in states)
    for before, told in zip(states, beats[1:], strict=False):
        turn, hp = before.turn, before.hp
        for beat in told:
            if beat["kind"] == "TurnStarted":
                turn = beat["turn"]
            elif beat["kind"] == "Healed":
                hp += beat["amount"]
            elif beat["kind"] == "Damaged":
                hp = max(0, hp - beat["amount"])
            yield turn, hp


def _cause(state: State) -> Text:
    if state.ending is None:
        return [f"You turned back on turn {state.turn}." if state.turn else "You turned back before setting out."]
    blamed = state.ending.source
    source = text.card(state.face_down.get(blamed.id, blamed).name) if blamed else "The world"
    full = len(state.hazards) >= state.world.constants.hand_size
    causes: dict[str, Text] = {
        "door": [source, " ended it"] if state.ending.name else ["You reached the way out"],
        "damage": [source, " took your last HP"],
        "discard": ["Discarding ", source, " cost your last HP"],
        "collapse": ["The world collapsed around you"],
        "overwhelmed": ["Hazards filled every slot" if full else "You had no card left to draw"],
    }
    return [*causes[state.ending.reason], f" on turn {state.turn}."]


def _margin(states: list[State], lowest: int) -> Text:
    last, ruleset = states[-1], states[-1].world.ruleset
    if last.status == "won":
        return ["You had ", text.hp(last.hp), " left" + f", and were once down to {lowest}" * (lowest < last.hp), "."]
    if (shadow := shadow_view(last)) and len(last.aside) < len(shadow.parts):
        left = sum(not part.cleared for part in shadow.parts)
        return [f"{shadow.name} had {count(left, 'part')} left."]
    gaps = [
        effective_cost(state, card).total - state.progress.get(card.id, 0)
        for state in states
        for card in state.hazards
        if card.name == ruleset.door
    ]
    if gaps:
        return ["At your closest, the ", text.card(ruleset.door), " was ", text.progress(min(gaps)), " away."]
    closer = text.card(ruleset.closer)
    held = sum(card.name != ruleset.closer for card in last.hazards)
    if held < len(last.hazards):
        others = f", and held {count(held, 'other hazard')}" if held else ""
        return ["You had caught up with ", closer, f" but were not past him{others}."]
    if any(card.name == ruleset.closer for state in states for card in state.hazards):
        return ["You were past ", closer, ", but the ", text.card(ruleset.door), " had not come yet."]
    ahead = [*(card.template for card in last.world_draw), *(t for act in last.world.acts[last.act + 1 :] for t in act)]
    between = held + sum(template is not last.world.closer for template in ahead)
    if not between:
        return [closer, " was next."]
    in_hand = f", counting {held} in your hand" if held else ""
    return [f"{count(between, 'hazard')} still lay between you and ", closer, f"{in_hand}."]
