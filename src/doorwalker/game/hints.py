"""The planner's advice. It has a seed of its own and sees only what the player sees."""

from time import monotonic

from doorwalker.game.plain import Plain
from doorwalker.game.run import Run
from doorwalker.rules.actions import Action, EndTurn
from doorwalker.rules.engine import apply
from doorwalker.rules.text import Text
from doorwalker.view.log import reveals
from doorwalker.view.preview import title_of

FOLLOW_UP_SECONDS = 0.4
MAX_FOLLOW_UPS = 12


class Hint(Plain):
    """`then` names the moves after `action`, up to the first that reveals something or ends the turn."""

    revision: int
    action: Action
    then: list[Text]


def hint_for(run: Run) -> Hint:
    """For a leg that is not over. Raises `ContentFault`."""
    from doorwalker.sim.bots import BOTS  # slow to import, and most starts need no hint

    deadline = monotonic() + FOLLOW_UP_SECONDS
    bot, state = BOTS["planner"](f"hint/{run.state.turn}"), run.state
    action = bot.choose(state)
    hint = Hint(run.saved.revision, action, [])
    while not isinstance(action, EndTurn) and len(hint.then) < MAX_FOLLOW_UPS and monotonic() < deadline:
        state, events = apply(state, action)
        if reveals(events) or state.status != "playing":
            break
        action = bot.choose(state)
        hint.then.append(title_of(state, action))
    return hint
