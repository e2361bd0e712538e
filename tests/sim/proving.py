"""What the simulator's tests share: small worlds whose outcome is certain, and bots that follow one rule."""

import json

from doorwalker import Choose, Discard, EndTurn, Play, legal_actions
from tests.content.authors import run, world
from tests.support import card, effect, hazard, sequence

WIN = effect("SurviveWorld")


def bot(name):
    return f"{__name__}:{name}"


def idle(state):
    """Takes the first option of a choice, and otherwise only ends turns."""
    return Choose(0) if state.choice else EndTurn()


def contrary(state):
    """Takes the last option of a choice, and otherwise only ends turns."""
    return Choose(len(state.choice.options) - 1) if state.choice else EndTurn()


def hasty(state):
    """Plays any card named Key, and discards all that it can."""
    keys = [held.id for held in state.cards if held.name == "Key"]
    wanted = (a for a in legal_actions(state) if isinstance(a, Discard) or (isinstance(a, Play) and a.card in keys))
    return next(wanted, idle(state))


def keen(state):
    """Takes the first legal action, so it plays before it discards, and discards before it ends a turn."""
    return legal_actions(state)[0]


def dealing(cards, *names, **fields):
    """A world of one act, which deals `names` and then The Walker."""
    act = {"cards": [{"templateId": name, "count": 1} for name in (*names, "The Walker")]}
    return world(cardTemplates={"Rock": hazard(2), **cards}, deckComposition={"acts": [act]}, **fields)


def locked_room(gift="Key"):
    """`hasty` wins if, and only if, the Chest gives the Key."""
    gifts = sequence(*(effect("GainCard", template=name) for name in (gift, "Trinket")))
    chest = hazard(0, onDraw=effect("Modal", branches=[gifts]))
    cards = {"Chest": chest, "Dust": hazard(0), "Key": card(WIN), "Trinket": card(effect("None"))}
    return dealing(cards, "Chest", *["Dust"] * 3, threat="Dust")


def simulate(*arguments, status=0):
    """The JSON of `doorwalker sim`, on one process unless told otherwise."""
    code, output, errors = run("sim", "--jobs", 1, *arguments, "--json")
    assert code == status, errors
    return json.loads(output)
