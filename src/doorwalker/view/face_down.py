"""What may be said of a face-down hazard: all that it could be, and all that it could do."""

from collections.abc import Iterator

from doorwalker.rules import text
from doorwalker.rules.actions import Action, Discard, EndTurn
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.events import ProgressDealt
from doorwalker.rules.hidden import could_be_under, unplaced_hazards
from doorwalker.rules.state import State
from doorwalker.rules.step import Hook
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.rules.triggers import hook_of
from doorwalker.view.faces import Rule
from doorwalker.view.foresight import Foresight
from doorwalker.view.telling import Line


def possibilities(state: State, back: Card) -> list[Card]:
    """One of each kind of hazard that could lie under this back, by name, as it would be held."""
    fitting = (card for card in unplaced_hazards(state) if could_be_under(state, back, card))
    return list({card.name: card.as_held(back.id) for card in fitting}.values())


def rules_of_back(state: State, back: Card) -> list[Rule]:
    kinds = possibilities(state, back)
    names: list[Text] = [[text.card(card.name), f"\u00a0({effective_cost(state, card).total})"] for card in kinds]
    return [Rule("faceDown", "One of" if len(kinds) > 1 else "It must be", [*text.joined(names, ", "), "."])]


def lines_of_backs(state: State, action: Action, sight: Foresight) -> list[Line]:
    """Where foresight stops short, a line for each face-down hazard that the action sets off or hits."""
    backs = [hazard for hazard in state.hazards if hazard.template.is_back] if sight.unknown else []
    return [Line(back.name, text.sentence(said), False) for back in backs for said in _told(state, action, sight, back)]


def _told(state: State, action: Action, sight: Foresight, back: Card) -> Iterator[Text]:
    if isinstance(action, EndTurn):
        if all(event.source != back for event in sight.events):
            yield from _each_way(state, back, "onEndOfTurn")
    elif action == Discard(back.id):
        yield from _each_way(state, back, "onDiscarded")
    elif sight.spread.complete and any(isinstance(each, ProgressDealt) and each.card == back for each in sight.events):
        stays = {back.id in trial.state.face_down for trial in sight.spread.trials}
        if False in stays:
            yield ["it may be cleared" if True in stays else "it turns up, whichever it is"]


def _each_way(state: State, back: Card, hook: Hook) -> Iterator[Text]:
    ways: list[Text] = []
    for card in possibilities(state, back):
        effect, skipped_by = hook_of(state, card, hook)
        way: Text = effect.describe(False) if effect and not skipped_by else ["nothing"]
        ways += [] if way in ways else [way]
    if ways != [["nothing"]]:
        yield text.joined(sorted(ways, key=lambda way: (way == ["nothing"], text.plain(way))), "; or ")
